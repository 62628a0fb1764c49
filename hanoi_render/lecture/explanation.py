"""The chapters of `render --video`: the task, the solver's idea, the solution and the count."""

from collections.abc import Callable, Iterator
from functools import partial

from hanoi_render.board.board import Board
from hanoi_render.board.pen import Type
from hanoi_render.lecture.chapters.binary import count_along
from hanoi_render.lecture.chapters.iterative import go_round
from hanoi_render.lecture.chapters.recursion import three_steps
from hanoi_render.lecture.chapters.trace import follow_calls
from hanoi_render.lecture.ideas import IDEAS
from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.props import outlines
from hanoi_render.lecture.stage import HUGE, Stage
from hanoi_render.puzzle import Rule, Run
from hanoi_render.solvers import is_optimal
from hanoi_render.style.words import raised

Script = Callable[[Stage], object]

_FROM_THE_LECTURE: dict[str | None, tuple[str, Script]] = {
    "recursive": ("trace", follow_calls),
    "iterative": ("iterative", go_round),
    "binary": ("binary", count_along),
}


def explanation(run: Run) -> Iterator[tuple[str, Script]]:
    yield "task", _task
    if run.solver == "recursive" and run.puzzle.n > 2:
        yield "recursion", three_steps
    elif run.solver in IDEAS and run.puzzle.n > 1 and run.count:
        yield "idea", IDEAS[run.solver]
    yield _FROM_THE_LECTURE.get(run.solver, ("solution", partial(_solution, run)))
    if run.solved and not (run.fault and run.taken_over is None):
        yield "total", partial(_total, run)


def _task(stage: Stage) -> None:
    puzzle = stage.puzzle
    heading, rest = stage.body.rows(1, 6)
    board = Board(stage.pen, rest.inset(60, 0), puzzle)
    if puzzle.ends:
        source, target = map(stage.peg, puzzle.ends)
        stage.say("task.tower", count=puzzle.n, source=source, target=target)
    else:
        stage.say("task.anywhere")
    title = stage.pen.paragraph(stage.film_title, heading, Type(72, "bold"))
    stage.cut(heading=title, stand=board.stand(), disks=board.disks(puzzle.start))
    stage.show(marks=outlines(board, puzzle.goal))
    stage.say("task.rules")
    if puzzle.rule is not Rule.CLASSIC:
        stage.say(f"task.{puzzle.rule}")


def _solution(run: Run, stage: Stage) -> None:
    board = Board(stage.pen, stage.body.inset(60, 0), run.puzzle)
    player = Player(stage, run, board)
    player.made, last = stage.timing.span(run) if stage.timing else (0, run.count)
    player.share(last - player.made)
    own = run.count if run.taken_over is None else run.taken_over
    stage.say("solution.watch" if run.solver else "solution.own")
    stage.only(stand=board.stand(), **player.parts())
    if player.made <= own <= last:
        player.until(own)
        if run.fault:
            stage.say("solution.refused", number=own + 1, reason=stage.pen.words.fault(run.fault, run.puzzle))
            stage.show(0.3, marks=board.refusal(run.state(own), run.fault))
            stage.wait(4)
        elif run.state(own) != run.puzzle.goal:
            stage.say("solution.unfinished")
        if own < last:
            stage.say("solution.finish")
            stage.show(marks=())
    player.until(last)
    stage.wait(0.8)


def _total(run: Run, stage: Stage) -> None:
    pen, optimal = stage.pen, is_optimal(run)
    heading, rest = stage.body.rows(1, 5)
    board = Board(pen, rest.inset(160, 0), run.puzzle)
    verdict = "shortest" if optimal else "best_known" if run.solver else "solved"
    count = stage.label("moves", count=run.count)
    if optimal and run.puzzle.is_classic:
        count = f"2{raised(run.puzzle.n)} − 1 = {count}"
    stage.say(f"total.{verdict}", count=run.count)
    figures = pen.text(count, heading.x, heading.y, Type(HUGE, "bold"), heading.width)
    stage.only(count=(figures,), stand=board.stand(), disks=board.disks(run.puzzle.goal))
    stage.wait(3.5)
