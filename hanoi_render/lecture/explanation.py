"""The chapters of `render --video`: the task, the solver's idea, the solution and the count."""

from collections.abc import Callable, Iterator
from functools import partial

from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Parts, draw_on, enter_from, morph
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Drawing
from hanoi_render.lecture.chapters.binary import count_along
from hanoi_render.lecture.chapters.iterative import go_round
from hanoi_render.lecture.chapters.recursion import same_puzzle
from hanoi_render.lecture.chapters.trace import follow_calls
from hanoi_render.lecture.figures.attempts import refused
from hanoi_render.lecture.figures.move_totals import given_and_added, grown, ruler_for, sorted_by_disk
from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.solver_chapters import SOLVER_CHAPTERS
from hanoi_render.lecture.solver_chapters.task import task
from hanoi_render.lecture.stage import HUGE, LARGE, Stage
from hanoi_render.locales.words import raised
from hanoi_render.puzzle import Fault, Rule, Run, State
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.solvers import is_optimal
from hanoi_render.views.board import Board
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment, own_moves

Script = Callable[[Stage], object]

_FROM_THE_LECTURE: dict[str | None, tuple[str, Script]] = {
    "recursive": ("trace", follow_calls),
    "iterative": ("iterative", go_round),
    "binary": ("binary", count_along),
}


def explanation(run: Run) -> Iterator[tuple[str, Script]]:
    yield "task", task
    if run.solver == "recursive" and run.puzzle.n > 2:
        yield "recursion", same_puzzle
    elif run.solver in SOLVER_CHAPTERS and run.puzzle.n > 1 and run.count:
        yield "idea", SOLVER_CHAPTERS[run.solver]
    yield _FROM_THE_LECTURE.get(run.solver, ("solution" if run.solver else "given", partial(_solution, run)))
    if run.solved and not (run.fault and run.taken_over is None):
        yield "total", partial(_total, run)


def _solution(run: Run, stage: Stage) -> None:
    at, own = stage.layout.above(board=(3.2, 2), ruler=1), own_moves(run)
    # An illegal move that ends the run gets a place on the ruler.
    ruler = ruler_for(stage.pen, at.ruler, run, max(run.count, own + 1 if run.fault else 0))
    board = Board(stage.pen, at.board if ruler else stage.body, run.puzzle)

    def bars(moment: Moment) -> Parts:
        return {"ruler": grown(ruler, moment)} if ruler else {}

    player = Player(stage, run, board, bars)
    player.made, last = stage.timing.span(run) if stage.timing else (0, run.count)
    player.share(last - player.made)
    stage.say("solution.watch" if run.solver else "solution.own")
    if player.made:  # The moves before it are skipped, so the disks must not seem to travel there.
        stage.play(morph(disks=()).lasting(0.3))
    stage.open(stand=board.stand(), **player.parts())
    if player.made <= own <= last:
        stage.play(player.until(own))
        if run.fault:
            _refuse(stage, board, ruler, run.state(own), run.fault, own + 1)
        elif run.state(own) != run.puzzle.goal:
            stage.say("solution.unfinished")
            stage.play(draw_on(marks=_missing(board, run.state(own))).lasting(1.6))
        if own < last:
            stage.say("solution.finish")
            stage.play(morph(marks=(), crossed=()).lasting(0.5))
    stage.play(player.until(last))
    stage.wait(0.8)


def _refuse(stage: Stage, board: Board, ruler: Ruler | None, state: State, fault: Fault, number: int) -> None:
    pen, words = stage.pen, stage.pen.words
    stage.say("solution.refused", number=number, reason=why_refused(fault, stage.puzzle, words))
    stage.play(
        morph(aside=stage.aside(words("board.line", line=fault.line)) if fault.line else ()).lasting(0.3)
    )
    stage.play(refused(board, state, fault, 1.5))
    if ruler:
        slot = ruler.place(number, 1)
        reach = max(pen.px(3), min(slot.width, slot.height) * 0.4)
        stage.play(
            enter_from("marks", crossed=pen.cross(slot.left + reach + 4, slot.bottom - reach - 4, reach))
        )
    stage.wait(1.5)


def _missing(board: Board, state: State) -> list[Drawing]:
    """An outline for each disk that is not yet where the goal has it."""
    return [
        board.outline(disk, peg, level, board.theme.accent)
        for peg, stack in enumerate(board.puzzle.goal.pegs)
        for level, disk in enumerate(stack)
        if level >= len(state.pegs[peg])
    ]


def _total(run: Run, stage: Stage) -> None:
    pen, at = stage.pen, stage.layout.above(top=(1.5, 2.2), ruler=1, terms=Fixed(LARGE))
    if ruler := ruler_for(pen, at.ruler, run, run.count):
        upright = stage.body.height > stage.body.width
        at = (
            at.above("top", board=3, count=1)
            if upright
            else at.across("top", board=run.puzzle.pegs, count=2.3)
        )
    else:
        at = stage.layout.above(count=1, board=5)
    board, given = Board(pen, at.board, run.puzzle), own_moves(run)
    helped = bool(run.fault) or given < run.count

    if helped:
        stage.say("total.finished", given=given, added=run.count - given)
    else:
        verdict = "shortest" if is_optimal(run) else "best_known" if run.solver else "solved"
        stage.say(f"total.{verdict}", count=run.count)
    bars = ruler.upto(run.count) if ruler else ()
    stage.open(stand=board.stand(), disks=board.disks(run.puzzle.goal), ruler=bars)
    if ruler and helped:
        stage.play(draw_on(terms=given_and_added(stage, ruler, at.terms, given)).lasting(1.2))
    elif ruler and (groups := sorted_by_disk(pen, at.ruler, at.terms, run)):
        stage.play(morph(ruler=groups[0]).lasting(1.4), morph(terms=groups[1]))
    worked = (
        f"{pen.words.number(given)} + {pen.words.number(run.count - given)} = " if helped else _formula(run)
    )
    text = worked + stage.label("moves", count=run.count)
    stage.play(morph(count=pen.text(text, *at.count.centre, TextStyle(HUGE, "bold"), at.count.width)))
    stage.wait(1.3)


def _formula(run: Run) -> str:
    """The left side of the equation, if the count is the well-known one for a whole tower."""
    puzzle = run.puzzle
    base = {Rule.CLASSIC: 2, Rule.ADJACENT: 3}.get(puzzle.rule)
    known = base and puzzle.pegs == 3 and puzzle.ends and run.count == base**puzzle.n - 1
    return f"{base}{raised(puzzle.n)} − 1 = " if known else ""
