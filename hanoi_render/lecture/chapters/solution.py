"""A run's moves, up to its illegal one if it has one, and on to the goal."""

from hanoi_render.drawing.motion import Parts, draw_on, enter_from, morph
from hanoi_render.drawing.shapes import Drawing
from hanoi_render.lecture.figures.attempts import refused
from hanoi_render.lecture.figures.run_ruler import grown, ruler_for
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Fault, Run, State
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.views.board import Board
from hanoi_render.views.ruler import Ruler
from hanoi_render.views.timing import Moment, own_moves


def solution(run: Run, stage: Stage) -> None:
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
