"""One call at a time: a card lifts out of its line, its arguments cross, and it returns to a bookmark."""

from hanoi_render.drawing.group import members
from hanoi_render.drawing.motion import draw_on, enter_from, morph, morph_all, staggered
from hanoi_render.lecture.chapters.trace.call_cards import swapped
from hanoi_render.lecture.chapters.trace.code_marks import CodeMarks
from hanoi_render.lecture.chapters.trace.role_tags import RoleTags
from hanoi_render.lecture.chapters.trace.stepper import Stepper, fitting_tree
from hanoi_render.lecture.figures.code import centred_code, recursive_run
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.stage import LARGE, Stage
from hanoi_render.lecture.stage.playback import STEADY_MOVES
from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers.call import Call
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.board import Board
from hanoi_render.views.calls import call_key

SLOWLY, BRISKLY, QUICKLY = 1.1, 0.8, 0.65


def trace(stage: Stage) -> None:
    stage.use_disks(3, least=2, most=4)
    _into_ruler(stage, follow_calls(stage))


def follow_calls(stage: Stage) -> Stepper:
    if stage.puzzle.n > 1 and recursive_run(stage, Puzzle(2))[2].call_count == 1:
        raise HanoiError(
            "The listing moves two disks by hand, and the chapter trace follows calls down to one: "
            "leave out those lines, or that chapter."
        )
    program = Stepper(stage)
    _first_call(stage, program)
    if stage.puzzle.n > 1:
        _way_down(stage, program)
    if program.recursion.base:
        stage.say("trace.base")
        stage.play(program.until("move", SLOWLY))
    else:
        _no_disks(stage, program)
    if stage.puzzle.n > 1:
        _way_back(stage, program)
    _to_the_end(stage, program)
    return program


def _first_call(stage: Stage, program: Stepper) -> None:
    root, heading, at = program.root, program.coming.line, stage.layout.beside(code=(1.25, 1), board=1)
    board, start = Board(stage.pen, at.board, stage.puzzle), stage.puzzle.start
    code, procedure = centred_code(stage, at.code), program.recursion
    pegs = {argument.name for argument in root.arguments if argument.peg is not None}
    names = (
        f"line {line}/{name}#1" if CodeMarks(stage, code).place(line, name) else "lit"
        for name, line in procedure.parameter_lines.items()
        if name in pegs
    )
    tags = (
        enter_from(f"code/{name}", roles=RoleTags(board).of(root, shown))
        for shown, name in enumerate(names, start=1)
    )
    stage.say("trace.code" if procedure.count_name.lower() == "n" else "trace.code_tower")
    stage.open(code=code.lit(heading))
    stage.play(morph(stand=board.stand({}), disks=board.disks(start)), staggered(*tags, lag=0.6))
    stage.say("trace.stack")
    stage.play(program.make_room(), program.call(1.3 * SLOWLY))


def _way_down(stage: Stage, program: Stepper) -> None:
    root, inner = program.root, program.trace.calls_of(program.root)[0]
    heading, names = program.step.line, swapped(root, inner)
    target = Call.of(stage.puzzle).spare
    stage.say("trace.test", count=root.disks, line=inner.line)
    stage.play(program.up_to("call", 1.2 * SLOWLY))
    stage.play(
        draw_on(marks=[program.marks.underline(line, names, inner.line) for line in (inner.line, heading)])
    )
    stage.ask("trace.ask", line=inner.line)

    stage.say("trace.descend", disk=root.disks, target=stage.peg(target))
    stage.play(program.bookmark(SLOWLY), program.call(1.6 * SLOWLY))
    if names:
        stage.say("trace.swap")
    stage.play(program.swap_roles(2 * SLOWLY))
    if program.trace.calls_of(inner):
        stage.say("trace.deeper" if program.recursion.base else "trace.deeper_empty")
        stage.play(program.until("call", BRISKLY))
    if program.trace.calls_of(program.step.stack[-1]):
        stage.play(program.descend(min(6, stage.puzzle.n / 2)))


def _no_disks(stage: Stage, program: Stepper) -> None:
    """The base case does nothing, so disk 1 moves between two calls, as every other disk does."""
    if stage.puzzle.n == 1:
        stage.say("trace.test_empty", line=program.trace.calls_of(program.root)[0].line)
        stage.play(program.until("call", SLOWLY))
    stage.say("trace.base_empty")
    stage.play(program.up_to("return", SLOWLY))
    stage.say("trace.resume", disk=1)
    stage.play(program.until("move", SLOWLY))
    stage.say("trace.second_empty")
    stage.play(program.until("call", QUICKLY))
    stage.stop()
    stage.play(program.until("return", QUICKLY))


def _way_back(stage: Stage, program: Stepper) -> None:
    # Calls for no disks have been explained, and there are as many of them as of all the others.
    hurry = 1 if program.recursion.base else 0.55
    stage.say("trace.resume", disk=program.run.move(2).disk)
    stage.play(program.until("return", 1.2 * SLOWLY))
    stage.stop()
    stage.play(program.until("move", SLOWLY))
    stage.say("trace.second")
    stage.play(program.until("call", BRISKLY))
    stage.stop()
    stage.play(program.until("move", QUICKLY * hurry))
    if program.player.made < program.run.count:
        stage.say("trace.rest")
        stage.play(program.until("move", BRISKLY * hurry), program.until("call", BRISKLY))
    stage.say("trace.tree" if program.recursion.call_count == program.run.count else "trace.tree_calls")
    stage.play(program.into_tree())
    stage.stop()


def _to_the_end(stage: Stage, program: Stepper) -> None:
    run, calls = program.run, program.recursion.call_count
    done = "trace.done" if calls == run.count else "trace.done_calls"
    if stage.timing:
        stage.play(program.let_run())
        program.player.finish()
    elif run.count > STEADY_MOVES:
        stage.play(program.let_run())
        program.player.finish("solution.faster")
        stage.say(done, count=run.count, calls=calls)
        stage.play(program.widen_tree().lasting(2))
    else:
        stage.play(program.until("end", QUICKLY))
        stage.say(done, count=run.count, calls=calls)
        if program.in_tree:
            stage.play(program.widen_tree())
            for made in range(1, run.count + 1):
                stage.play(morph(numbers=program.numbers(made)).lasting(2.2 / run.count))


def _into_ruler(stage: Stage, program: Stepper) -> None:
    run, trace, at = program.run, program.trace, stage.layout.above(tree=1, ruler=1)
    tree = fitting_tree(stage, at.tree, run, LARGE - 9).at_step(trace.last)
    ruler = LargeRuler(stage.pen, at.ruler.inset(at.ruler.width / (run.count + 1) / 2, 0), run)
    stage.say("trace.ruler")
    stage.play(morph_all(tree=program.tree.at_step(trace.last)).lasting(0.4), morph(tree=tree).lasting(1.1))
    nodes, drops = {member.key for member in members(tree.children)}, []
    for number in range(1, run.count + 1):
        # Where the tree is folded, a bar comes from the nearest call that is shown.
        stack = trace.step(trace.index_of_move(number)).stack
        node = next(key for key in map(call_key, reversed(stack)) if key in nodes)
        drops.append(enter_from(f"tree/{node}", 0, ruler=ruler.upto(number)))
    stage.play(staggered(*drops, lag=3 / run.count))
