"""The smaller disks travel as one box, which is the same puzzle. The three steps become three lines."""

from hanoi_render.lecture.chapters.recursion.calls import CodeShots
from hanoi_render.lecture.chapters.recursion.shots import RecursionShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import peg_offers


def recursion(stage: Stage) -> None:
    stage.use_disks(stage.production.recursion_disks, least=3, most=5)
    show, listing = same_puzzle(stage, stage.puzzle.n), CodeShots(stage)
    code = listing.recursion
    stage.say("recursion.deeper", show.down_to_one_disk())
    stage.say("recursion.base" if code.base else "recursion.base_empty", show.base_case())
    stage.say("recursion.climb", show.climb(2, 2))
    stage.say("recursion.climb_on", show.climb(3, show.n))
    stage.say("recursion.induction", show.induction())
    stage.say("recursion.name", show.move_by_move())

    stage.say("recursion.roles", listing.name_the_roles())
    stage.say("recursion.first", listing.first_call())
    stage.say("recursion.middle", listing.middle_move())
    stage.ask("recursion.ask_call", listing.second_calls())
    stage.say("recursion.second", listing.second_call())
    base_first = code.base_lines[-1] < code.step_lines[0]
    stops = "stops_empty" if not code.base else "stops" if base_first else "stops_test"
    stage.say(f"recursion.{stops}", listing.base_case(), line=code.base_lines[0])


def same_puzzle(stage: Stage, levels: int = 2) -> RecursionShots:
    """The three steps, and then the first of them opened."""
    show = RecursionShots(stage, levels)
    n, (source, spare, target) = stage.puzzle.n, map(stage.peg, show.call[1:])
    stage.say("recursion.question", show.largest_disk(), n=n)
    stage.say("recursion.block", show.box_the_rest(), count=n - 1)
    pegs = peg_offers(show.plan.board, show.call.spare, goal=show.call.target)
    stage.ask("recursion.ask", pegs, disk=n, target=target)
    stage.say("recursion.aside", show.box_aside(), spare=spare)
    stage.say("recursion.cross", show.largest_across(), target=target)
    stage.say("recursion.back", show.box_on_top())
    stage.say("recursion.cheat", show.back_to_the_box())
    stage.say("recursion.same", show.open_the_box(), count=n - 1, source=source, target=spare)
    stage.say("recursion.again", show.three_steps_again())
    return show
