"""The picture of a run for an upright phone: one column, as high as it needs to be."""

import math
from dataclasses import replace

from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Rect
from hanoi_render.views.look import PHONE
from hanoi_render.views.panels import CodePanel, Panel
from hanoi_render.views.picture import ENDLESS, Picture

_UNIT = PHONE[0] / 390
"""A design unit is then one CSS pixel of a phone that is 390 wide."""
_WORDS, _LEAST = 12.1, 10.1
"""The smallest sizes: of captions and panels, and of what is on the board."""
_BOARD = 160, 380
"""Its least and its greatest height."""


class PhonePicture(Picture):
    margin = 8

    def _fit(self) -> None:
        self._stacked, self._tall = True, False
        self.pen = replace(self.pen, unit=_UNIT, smallest=_LEAST * _UNIT)
        _, board, _ = self._arranged(Rect(0, 0, PHONE[0], ENDLESS * _UNIT))
        others = ENDLESS * _UNIT - board.height
        least = max(_BOARD[0], 60 + 6 * self.run.puzzle.n) + (100 if self.look.layout == "triangle" else 0)
        height = max(least * _UNIT, min(_BOARD[1] * _UNIT, PHONE[1] - others))
        self.size = PHONE[0], round(others + height)

    @property
    def _lettering(self) -> Pen:
        return replace(self.pen, smallest=_WORDS * _UNIT)

    def _panel(self, kind: type[Panel], rect: Rect) -> Panel:
        pen = self._lettering
        if kind is CodePanel:
            return CodePanel(pen, rect, self.run, pen.least, (rect.width, math.inf))
        return kind(pen, rect, self.run, pen.least)
