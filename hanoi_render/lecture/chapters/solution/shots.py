"""The moves are played on a board, over their ruler."""

from hanoi_render.drawing.motion import Motion, Parts, draw_on, enter_from, morph
from hanoi_render.lecture.figures.attempts import refused
from hanoi_render.lecture.figures.run_ruler import grown, ruler_for
from hanoi_render.lecture.stage import Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Fault, Run
from hanoi_render.views.board import Board
from hanoi_render.views.timing import Moment, own_moves


class SolutionShots:
    def __init__(self, stage: Stage, run: Run) -> None:
        self.stage, self.own, at = stage, own_moves(run), stage.layout.above(board=(3.2, 2), ruler=1)
        # An illegal move that ends the run gets a place on the ruler.
        self.ruler = ruler_for(stage.pen, at.ruler, run, max(run.count, self.own + 1 if run.fault else 0))
        self.board = Board(stage.pen, at.board if self.ruler else stage.body, run.puzzle)
        first, self.last = stage.timing.span(run) if stage.timing else (0, run.count)
        self.player = Player(stage, run, self.board, self._bars, first)
        self.player.share(self.last - first)
        self.reaches_own_end, self._end = first <= self.own <= self.last, run.state(self.own)

    def _bars(self, moment: Moment) -> Parts:
        return {"ruler": grown(self.ruler, moment)} if self.ruler else {}

    def own_moves(self) -> Shots:
        if self.player.made:  # The moves before it are skipped, so the disks must not seem to travel there.
            yield morph(disks=()).lasting(0.3)
        yield self.stage.opening(stand=self.board.stand(), **self.player.parts())
        yield self.player.until(self.own) if self.reaches_own_end else ()

    def refusal(self, fault: Fault) -> Shots:
        pen = self.stage.pen
        line = self.stage.aside(pen.words("board.line", line=fault.line)) if fault.line else ()
        yield morph(aside=line).lasting(0.3), refused(self.board, self._end, fault, 1.5)
        if self.ruler:
            slot = self.ruler.place(self.own + 1, 1)
            reach = max(pen.px(3), min(slot.width, slot.height) * 0.4)
            cross = pen.cross(slot.left + reach + 4, slot.bottom - reach - 4, reach)
            yield enter_from("marks", crossed=cross)
        yield Hold(1.5)

    def missing_disks(self) -> Motion:
        """An outline for each disk that is not yet where the goal has it."""
        marks = [
            self.board.outline(disk, peg, level, self.board.theme.accent)
            for peg, stack in enumerate(self.board.puzzle.goal.pegs)
            for level, disk in enumerate(stack)
            if level >= len(self._end.pegs[peg])
        ]
        return draw_on(marks=marks).lasting(1.6)

    def clear_marks(self) -> Motion:
        return morph(marks=(), crossed=()).lasting(0.5)

    def other_moves(self) -> Shots:
        yield self.player.until(self.last), Hold(0.8)
