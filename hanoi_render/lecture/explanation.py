"""The chapters of `render --video`: the task, the solver's idea, the solution and the count."""

from collections.abc import Callable, Iterator
from functools import partial

from hanoi_render.drawing.group import flattened
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.binary import count_along
from hanoi_render.lecture.chapters.iterative import go_round
from hanoi_render.lecture.chapters.recursion import same_puzzle
from hanoi_render.lecture.chapters.trace import follow_calls
from hanoi_render.lecture.ideas import IDEAS
from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.props import attempt, outlines
from hanoi_render.lecture.stage import HUGE, Stage
from hanoi_render.locales.words import raised
from hanoi_render.puzzle import Fault, Reason, Rule, Run, State
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.solvers import is_optimal
from hanoi_render.views.board import Board
from hanoi_render.views.timing import own_moves

Script = Callable[[Stage], object]

_FROM_THE_LECTURE: dict[str | None, tuple[str, Script]] = {
    "recursive": ("trace", follow_calls),
    "iterative": ("iterative", go_round),
    "binary": ("binary", count_along),
}


def explanation(run: Run) -> Iterator[tuple[str, Script]]:
    yield "task", _task
    if run.solver == "recursive" and run.puzzle.n > 2:
        yield "recursion", same_puzzle
    elif run.solver in IDEAS and run.puzzle.n > 1 and run.count:
        yield "idea", IDEAS[run.solver]
    yield _FROM_THE_LECTURE.get(run.solver, ("solution" if run.solver else "given", partial(_solution, run)))
    if run.solved and not (run.fault and run.taken_over is None):
        yield "total", partial(_total, run)


def _task(stage: Stage) -> None:
    puzzle = stage.puzzle
    heading, rest = stage.body.rows(1, 6)
    title = stage.pen.paragraph(stage.production.title, heading, TextStyle(72, "bold"))
    if puzzle.ends:
        board, (source, target) = Board(stage.pen, rest.inset(60, 0), puzzle), puzzle.ends
        stage.say("task.tower", count=puzzle.n, source=stage.peg(source), target=stage.peg(target))
        stage.cut(heading=title, stand=board.stand(), disks=board.disks(puzzle.start))
        stage.show(marks=outlines(board, target))
    else:
        stage.say("task.anywhere")
        shapes, names = title, (stage.label("start"), stage.pen.words("board.goal"))
        for half, name, state in zip(
            rest.columns(1, 1, gap=100), names, (puzzle.start, puzzle.goal), strict=True
        ):
            label, room = half.inset(0, 40).rows(1, 7)
            board = Board(stage.pen, room, puzzle)
            shapes += stage.pen.paragraph(name, label, TextStyle(45, "bold", stage.theme.accent))
            shapes += flattened((board.stand({}), board.disks(state)))
        stage.cut(boards=shapes)
    stage.say("task.rules")
    if puzzle.rule is not Rule.CLASSIC:
        stage.say(f"task.{puzzle.rule}")


def _solution(run: Run, stage: Stage) -> None:
    board = Board(stage.pen, stage.body.inset(60, 0), run.puzzle)
    player = Player(stage, run, board)
    player.made, last = stage.timing.span(run) if stage.timing else (0, run.count)
    player.share(last - player.made)
    own = own_moves(run)
    stage.say("solution.watch" if run.solver else "solution.own")
    stage.only(stand=board.stand(), **player.parts())
    if player.made <= own <= last:
        stage.play(player.until(own))
        if run.fault:
            _refuse(stage, board, run.state(own), run.fault, own + 1)
        elif run.state(own) != run.puzzle.goal:
            stage.say("solution.unfinished")
        if own < last:
            stage.say("solution.finish")
            stage.show(marks=())
    stage.play(player.until(last))
    stage.wait(0.8)


def _refuse(stage: Stage, board: Board, state: State, fault: Fault, number: int) -> None:
    words, liftable = stage.pen.words, fault.reason in (Reason.LARGER_ON_SMALLER, Reason.AGAINST_RULE)
    stage.say("solution.refused", number=number, reason=why_refused(fault, stage.puzzle, words))
    stage.cut(aside=stage.aside(words("board.line", line=fault.line)) if fault.line else ())
    if liftable:
        stage.animate(1.2, partial(attempt, board, state, fault))
    stage.show(0.3, marks=board.refusal(state, fault))
    stage.wait(1.2)
    if liftable:
        stage.animate(1, lambda t: attempt(board, state, fault, 1 - t))
    stage.wait(2.5)


def _total(run: Run, stage: Stage) -> None:
    pen, optimal = stage.pen, is_optimal(run)
    heading, rest = stage.body.rows(1, 5)
    board = Board(pen, rest.inset(160, 0), run.puzzle)
    verdict = "shortest" if optimal else "best_known" if run.solver else "solved"
    count = stage.label("moves", count=run.count)
    if optimal and run.puzzle.is_classic:
        count = f"2{raised(run.puzzle.n)} − 1 = {count}"
    if optimal and run.puzzle.rule is Rule.ADJACENT and run.count == 3**run.puzzle.n - 1:
        count = f"3{raised(run.puzzle.n)} − 1 = {count}"
    if run.taken_over is None or (run.taken_over == run.count and not run.fault):
        stage.say(f"total.{verdict}", count=run.count)
    else:
        stage.say("total.finished", given=run.taken_over, added=run.count - run.taken_over)
        parts = " + ".join(map(pen.words.number, (run.taken_over, run.count - run.taken_over)))
        count = f"{parts} = {stage.label('moves', count=run.count)}"
    figures = pen.text(count, heading.x, heading.y, TextStyle(HUGE, "bold"), heading.width)
    stage.only(count=(figures,), stand=board.stand(), disks=board.disks(run.puzzle.goal))
    stage.wait(3.5)
