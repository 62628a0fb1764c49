"""The end of `render --video`: how many moves it took, and whether fewer would do."""

from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import draw_on, morph
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.total.sums import given_and_added, sorted_by_disk
from hanoi_render.lecture.figures.run_ruler import ruler_for
from hanoi_render.lecture.stage import HUGE, LARGE, Stage
from hanoi_render.locales.words import raised
from hanoi_render.puzzle import Rule, Run
from hanoi_render.solvers import is_optimal
from hanoi_render.views.board import Board
from hanoi_render.views.timing import own_moves


def total(run: Run, stage: Stage) -> None:
    pen, at = stage.pen, stage.layout.above(top=(1.5, 2.2), ruler=1, terms=Fixed(LARGE))
    if ruler := ruler_for(pen, at.ruler, run, run.count):
        upright = stage.tall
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
