"""One call at a time: it gets a card and a branch, its arguments cross, and it returns to a bookmark."""

from hanoi_render.lecture.chapters.trace.call_cards import swapped
from hanoi_render.lecture.chapters.trace.shots import QUICKLY, SLOWLY, TraceShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.solvers.call import Call


def trace(stage: Stage) -> None:
    stage.use_disks(3, least=2, most=4)
    show = follow_calls(stage)
    stage.say("trace.bars", show.tree_into_ruler())


def follow_calls(stage: Stage) -> TraceShots:
    show = TraceShots(stage)
    program, code = show.program, show.program.recursion
    stage.say("trace.code" if code.count_name.lower() == "n" else "trace.code_tower", show.code_and_roles())
    stage.say("trace.stack", show.first_call())
    if show.recurses:
        _way_down(stage, show)
    if code.base:
        stage.say("trace.base", program.until("move", SLOWLY))
    else:
        _no_disks(stage, show)
    if show.recurses:
        _way_back(stage, show)

    if stage.timing or show.is_long:
        stage.play(program.let_run())
        program.player.finish("solution.faster")
    else:
        stage.play(show.to_the_end())
    if not stage.timing:
        done = "trace.done" if show.every_call_moves else "trace.done_calls"
        stage.say(done, show.whole_tree(), count=program.run.count, calls=code.call_count)
    return show


def _way_down(stage: Stage, show: TraceShots) -> None:
    program, n, line = show.program, stage.puzzle.n, show.inner.line
    stage.say("trace.test", show.first_test(), count=n, line=line)
    stage.ask("trace.ask", show.targets(), line=line)
    stage.say("trace.descend", show.second_call(), disk=n, target=stage.peg(Call.of(stage.puzzle).spare))
    if swapped(program.root, show.inner):
        stage.say("trace.swap")
    stage.play(show.swap_roles())
    if program.trace.calls_of(show.inner):
        stage.say("trace.deeper" if program.recursion.base else "trace.deeper_empty", show.to_the_bottom())


def _no_disks(stage: Stage, show: TraceShots) -> None:
    """The base case does nothing, so disk 1 moves between two calls, as every other disk does."""
    program = show.program
    if not show.recurses:
        stage.say("trace.test_empty", program.until("call", SLOWLY), line=show.inner.line)
    stage.say("trace.base_empty", program.up_to("return", SLOWLY))
    stage.say("trace.resume", program.until("move", SLOWLY), disk=1)
    stage.say("trace.second_empty", program.until("call", QUICKLY), program.until("return", QUICKLY))


def _way_back(stage: Stage, show: TraceShots) -> None:
    program = show.program
    stage.say("trace.resume", show.first_return(), disk=program.run.move(2).disk)
    stage.say("trace.second", show.call_after_the_move())
    if program.player.made < program.run.count:
        stage.say("trace.rest", show.up_one_more())
    stage.say("trace.tree" if show.every_call_moves else "trace.tree_calls")
