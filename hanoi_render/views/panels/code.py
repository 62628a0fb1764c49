"""The solver's code, with the line at work lit."""

import re
from functools import cached_property

from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Drawing, Layer, Rect
from hanoi_render.views.panels.panel import CLASSIC_SOLVERS, MONO_ADVANCE, Panel
from hanoi_render.views.timing import Moment

_PIECE = re.compile(
    r"(?P<keyword>\b(?:def|if|else|for|in|return)\b)|(?:(?!\b(?:def|if|else|for|in|return)\b).)+"
)

HEAD, BASE_CASE, FIRST_CALL, OWN_MOVE, SECOND_CALL = 0, 2, 3, 4, 5
"""The lines of the recursive listing."""


class CodePanel(Panel):
    beside = True
    solvers = CLASSIC_SOLVERS
    subject = "the code of a classic solver"

    @cached_property
    def _lines(self) -> list[str]:
        return self.pen.words(f"board.code.{self.run.solver}").replace("\u00a0", " ").splitlines()

    @property
    def _step(self) -> float:
        return round(self.size * 1.5)

    @property
    def height(self) -> float:
        return self._step * len(self._lines) + self.size

    def at(self, moment: Moment) -> Drawing:
        if moment.move is None:
            return self.lit(HEAD)
        disk = moment.move.disk
        if self.run.solver == "recursive":
            return self.lit(BASE_CASE if disk == 1 else OWN_MOVE)
        if self.run.solver == "iterative":
            return self.lit(2 if disk == 1 else 4)
        return self.lit(3 if disk % 2 else 5)

    def lit(self, lit_line: int | None) -> Drawing:
        pen, rect = self.pen, self.rect._replace(bottom=self.rect.top + self.height)
        shapes = [pen.slab(rect, self.theme.panel, key="code")]
        for row, line in enumerate(self._lines):
            y = rect.top + self.size / 2 + self._step * (row + 0.5)
            ground = self.theme.highlight if row == lit_line else self.theme.panel
            if row == lit_line:
                bar = Rect.around(rect.x, y, rect.width - self.size * 0.7, self._step)
                shapes.append(pen.slab(bar, ground, Layer.STAND))
            for piece in _PIECE.finditer(line):
                text = piece[0].lstrip()
                x = rect.left + self.size * (0.9 + MONO_ADVANCE * (piece.end() - len(text)))
                colour = self.theme.keyword if piece["keyword"] else self.theme.text
                style = TextStyle(self.size, "mono", colour, LEFT, ground)
                shapes.append(pen.text(text.rstrip(), x, y, style, key=f"code {row} {piece.start()}"))
        return tuple(shapes)
