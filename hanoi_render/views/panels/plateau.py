"""The board as a list of lists, each number on its disk's colour."""

import math

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.puzzle import State
from hanoi_render.views.panels.panel import Panel
from hanoi_render.views.timing import Moment


class PlateauPanel(Panel):
    @property
    def _step(self) -> float:
        return round(self.size * 1.9)

    @property
    def _chip(self) -> float:
        return self.size * (0.65 * len(str(self.run.puzzle.n)) + 0.7)

    def _width(self, token: int | str) -> float:
        return self._chip if isinstance(token, int) else self.pen.width(token, TextStyle(self.size, "mono"))

    @property
    def _longest(self) -> float:
        puzzle = self.run.puzzle
        return sum(map(self._width, _tokens(self._name, State.tower(puzzle.n, 0, puzzle.pegs))))

    @property
    def _name(self) -> str:
        style = TextStyle(self.size, "mono")
        return self.pen.shortened(self.pen.words("board.lists.name"), style, self.size * 12)

    @property
    def height(self) -> float:
        room = self.rect.width - 2 * self.size
        rows = 1 if self._longest <= room else math.ceil(self._longest / (room - 2 * self._chip))
        return rows * self._step + self.size * 0.5

    def at(self, moment: Moment) -> Group:
        state, move = moment.state, moment.move
        # A disk in the air has been popped, and not yet appended.
        state = state.without_top(move.source) if move and moment.flight is not None else state
        pen, rect = self.pen, self.used
        shapes: list[Shape | Group] = [pen.slab(rect, self.theme.panel, key="ground")]
        left = max(rect.left + self.size, rect.x - self._longest / 2)
        x, y = left, rect.top + self.size * 0.25 + self._step / 2
        style = TextStyle(self.size, "mono", self.theme.text, LEFT, self.theme.panel)
        for token in _tokens(self._name, state):
            width = self._width(token)
            if x + width > rect.right - self.size + 1 and token != ",":
                x, y = left, y + self._step
            if isinstance(token, int):
                box = Rect(x, y - self.size * 0.72, x + width, y + self.size * 0.72).inset(
                    self.size * 0.05, 0
                )
                shapes.append(pen.chip(str(token), box, self.size, self.theme.disk(token), f"item {token}"))
            else:
                shapes.append(pen.text(token.rstrip(), round(x), y, style))
            x += width
        return Group("plateau", shapes)


def _tokens(name: str, state: State) -> list[int | str]:
    tokens: list[int | str] = [f"{name} = "]
    for peg, stack in enumerate(state.pegs):
        tokens.append("[" if peg else "[[")
        for disk in stack:
            tokens += [disk] if disk == stack[-1] else [disk, ","]
        tokens.append("]]" if peg == len(state.pegs) - 1 else "], ")
    return tokens
