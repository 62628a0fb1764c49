"""The smaller disks travel as one box, and the box opens into the same puzzle."""

from hanoi_render.lecture.chapters.recursion.shots import CodeShots, RecursionShots
from hanoi_render.lecture.figures.code import recursion_of
from hanoi_render.lecture.stage import Stage


def recursion(stage: Stage) -> None:
    stage.use_disks(5, least=3, most=8)
    show, code = same_puzzle(stage), recursion_of(stage)
    n, _, spare, target = show.top.call
    stage.say("recursion.deeper", show.down_to_one_disk())
    stage.say("recursion.base" if code.base else "recursion.base_empty", show.base_case())
    stage.say("recursion.waiting", show.back_up())
    ends = {"source": stage.peg(spare), "target": stage.peg(target)}
    stage.say("recursion.third", show.inside_the_third_step(), count=n - 1, **ends)
    stage.say("recursion.name", show.move_by_move())

    listing, base_first = CodeShots(show.top), code.base_lines[-1] < code.step_lines[0]
    stops = "stops_empty" if not code.base else "stops" if base_first else "stops_test"
    stage.say("recursion.code", listing.cards_into_lines())
    stage.say(f"recursion.{stops}", listing.base_case(), line=code.base_lines[0])


def same_puzzle(stage: Stage) -> RecursionShots:
    """The three steps, and then the first of them opened."""
    show = RecursionShots(stage)
    n, (source, spare, target) = stage.puzzle.n, map(stage.peg, show.top.call[1:])
    stage.say("recursion.question", show.largest_disk(), n=n)
    stage.say("recursion.block", show.box_the_rest(), count=n - 1)
    stage.ask("recursion.ask", disk=n, target=target)
    stage.say("recursion.aside", show.box_aside(), spare=spare)
    stage.say("recursion.cross", show.largest_across(), target=target)
    stage.say("recursion.back", show.box_on_top())
    stage.say("recursion.cheat", show.back_to_the_box())
    stage.say("recursion.same", show.open_the_box(), count=n - 1, source=source, target=spare)
    stage.say("recursion.again", show.three_steps_again())
    return show
