"""A whole picture: header, board and panels, laid out once and then drawn for any moment."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from hanoi_render.drawing.group import KeyPath, Node, flattened, key_paths
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Box, Drawing, Layer, Rect, Shape, Text
from hanoi_render.drawing.theme import mix
from hanoi_render.drawing.timeline import CREDITS
from hanoi_render.puzzle import Puzzle, Run, State
from hanoi_render.solvers.registry import trace_of
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.calls import roles, step_index, with_code
from hanoi_render.views.captions import Caption, Captions
from hanoi_render.views.header import Header
from hanoi_render.views.look import Look, credits_for, pen_for
from hanoi_render.views.timing import Moment

if TYPE_CHECKING:
    from hanoi_render.views.panels import Panel

WIDTH, HEIGHT = 640, 360
MARGIN, GAP, PANEL_TEXT = 24, 14, 13
NARROW, LEAST_BOARD, ENDLESS = 440, 190, 2000
"""In design units. A tall or square picture is designed narrow, so that its text is larger."""
TALLEST_BOARD = 1.15
"""As a share of its width. More would only make the pegs longer and the disks stubbier."""


class Picture:
    margin = MARGIN

    def __init__(
        self,
        run: Run,
        look: Look,
        span: tuple[int, int],
        default_theme: str = "light",
        ring: Sequence[int] = (),
        flying: bool = False,
    ) -> None:
        """`ring` is another order for a triangle's pegs. `flying` is whether disks will be in the air."""
        run = with_code(run, look.code)
        if look.code is not None and not {"code", "stack"} & set(look.show):
            look = replace(look, show=(*look.show, "code"))
        self.run, self.look, self.span = run, look, span
        self._kinds = _fitting_panels(run, look)
        self.pen = pen_for(look, default_theme)
        self.credits = credits_for(look, self.pen.words)
        self.trace = trace_of(run, self.pen.words) if any(kind.traced for kind in self._kinds) else None
        self.theme, self.captions = self.pen.theme, Captions(run, self.pen.words, self.trace)
        self._lay_out(ring or (triangle(run.puzzle) if look.layout == "triangle" else ()), flying)

    def _lay_out(self, ring: Sequence[int], flying: bool) -> None:
        self._fit()
        frame = Rect(0, 0, *self.size)
        self._header, rect, self._panels = self._arranged(frame)
        tallest = max(rect.width * TALLEST_BOARD * (1.4 if ring else 1), self._column_height(self._panels))
        if (spare := round((rect.height - tallest) / 2)) > 0:
            self._header, rect, self._panels = self._arranged(frame.inset(0, spare))
        self.header_rows = round(rect.top) - self.pen.px(8)
        self.board = Board(self.pen, rect, self.run.puzzle, ring)
        self._stand = self.board.stand()
        self._track = mix(self.theme.background, self.theme.peg, 0.35)
        self._progress = lru_cache(1)(self._bar)  # It stands still through the frames of a move.

    def _fit(self) -> None:
        """Takes the size that is asked for, with the arrangement that lets the text be largest."""
        self._stacked = self._tall = False
        self.size = natural = self._natural_size()
        if not self.look.size:
            return
        width, height = self.look.size
        unit = min(width / natural[0], height / natural[1])
        if not self._kinds:
            unit = min(width / NARROW, height / HEIGHT)
        elif height / width > max(0.75, 1.15 * natural[1] / natural[0]):
            self._stacked = True
            narrow = max(NARROW, 72 * self.run.puzzle.pegs, self._column_width(PANEL_TEXT) + 2 * MARGIN)
            _, board, _ = self._arranged(Rect(0, 0, narrow, ENDLESS))
            needed = ENDLESS - board.height + LEAST_BOARD + self._second_row
            stacked_unit = min(width / narrow, height / needed)
            self._stacked, unit = stacked_unit > unit, max(unit, stacked_unit)
        if self._kinds and unit * PANEL_TEXT < self.pen.least - 1:
            least = "x".join(str(math.ceil(side * 0.62)) for side in natural)
            raise HanoiError(f"These panels cannot be read at this size: give --size {least} or more.")
        self._tall = not self._kinds and height > 1.2 * width
        self.size, self.pen = (width, height), replace(self.pen, unit=unit)

    @property
    def _second_row(self) -> int:
        """The height that a triangle of pegs takes beyond a row's."""
        return 120 if self.look.layout == "triangle" else 0

    def _natural_size(self) -> tuple[int, int]:
        """The canvas that leaves the board its usual room after the panels have theirs."""
        width = max(WIDTH, 96 * self.run.puzzle.pegs)
        if column := self._column_width(PANEL_TEXT):
            width = max(WIDTH - 120, 96 * self.run.puzzle.pegs) + 2 * math.ceil(column / 2) + MARGIN
        header, board, panels = self._arranged(Rect(0, 0, width, ENDLESS))
        wanted = HEIGHT - header.bottom + self._second_row - (40 if self._kinds else 0)
        middle = max(wanted, self._column_height(panels) + GAP)
        return width, 2 * round((header.bottom + middle + ENDLESS - MARGIN / 2 - board.bottom) / 2)

    def _column_height(self, panels: list[Panel]) -> float:
        return sum(panel.height + self.pen.px(GAP) for panel in panels if panel.beside and not self._stacked)

    def _column_width(self, text_size: float) -> float:
        """Of the panels beside the board; 0 if there are none."""
        panels = (
            kind(self.pen, Rect(0, 0, 0, 0), self.run, text_size) for kind in self._kinds if kind.beside
        )
        return max((panel.width for panel in panels), default=0)

    @property
    def _lettering(self) -> Pen:
        """For the header and the panels."""
        return self.pen

    def _panel(self, kind: type[Panel], rect: Rect) -> Panel:
        return kind(self.pen, rect, self.run, self.pen.size(PANEL_TEXT))

    def _arranged(self, frame: Rect) -> tuple[Header, Rect, list[Panel]]:
        pen, number = self.pen, self.pen.words.number
        size, gap, margin = pen.size(PANEL_TEXT), pen.px(GAP), pen.px(self.margin)
        rect = Rect(
            margin, frame.top + pen.px(16), frame.right - margin, frame.bottom - pen.px(self.margin / 2)
        )
        counter = f"{number(self.span[1])} / {number(self.run.count)}"
        header = Header(self._lettering, rect, self.credits, counter, self.captions.has_details, self._tall)
        rect = rect._replace(top=header.bottom + pen.px(16))
        panels = []
        beside, under = ([kind for kind in self._kinds if kind.beside == side] for side in (True, False))
        if self._stacked:
            beside, under = [], beside + under
        for kind in reversed(under):
            needs = self._panel(kind, rect).height
            top = round(rect.bottom - needs - gap / 2)
            panels.append(self._panel(kind, rect._replace(top=top, bottom=top + needs + 1)))
            rect = rect._replace(bottom=top - gap / 2)
        if beside:
            column = rect._replace(left=rect.right - self._column_width(size))
            needed = sum(self._panel(kind, column).height + gap for kind in beside)
            column = column._replace(top=round(max(rect.top, rect.y - (needed - gap) / 2)))
            for kind in beside:
                panels.append(self._panel(kind, column))
                column = column._replace(top=column.top + panels[-1].height + gap)
            rect = rect._replace(right=column.left - margin)
        return header, rect, panels

    def drawing(self, moment: Moment) -> Drawing:
        header = self._header.shapes(self.captions.caption(moment))
        panels = [each.at(moment) for each in self._panels]
        progress = self._progress(moment.number, moment.refused)
        return self.plated(flattened((header, self._board(moment), progress, panels)))

    def key_paths(self, moment: Moment) -> dict[Shape, KeyPath]:
        board = key_paths(self._board(moment))  # What has no key there marks the move.
        return (
            key_paths(self._header.credits, CREDITS)
            | {shape: ("board", *path) if path else ("move",) for shape, path in board.items()}
            | key_paths(self._progress(moment.number, moment.refused), "progress")
            | key_paths([each.at(moment) for each in self._panels])
        )

    def _board(self, moment: Moment) -> Node:
        if moment.flight is None and moment.state == self.run.puzzle.goal and moment.number == self.run.count:
            moment = moment._replace(move=None)  # The finished tower stands alone.
        board, state, move = self.board, moment.state, moment.move
        stand = self._stand
        calls = self.trace.step(step_index(self.trace, self.run, moment)).stack if self.trace else ()
        if calls and {"code", "stack"} & set(self.look.show):
            notes = {peg: self.pen.drawable(name) for peg, name in roles(calls[-1], self.pen.words).items()}
            stand = board.stand(notes, self.theme.accent)
        if moment.refused and self.run.fault:
            return stand, board.refusal(state, self.run.fault), board.disks(state)
        guides = board.guides(move) if board.geometry.ring else ()
        marks = board.marks(move, len(state.pegs[move.source]) - (moment.flight is not None)) if move else ()
        return stand, guides, marks, board.showing(moment)

    def _bar(self, number: int, refused: bool) -> Drawing:
        (first, last), pen, header = self.span, self.pen, self._header
        if first == last:
            return ()
        (left, _, right, _), y, thickness = header.rect, round(header.bottom) + pen.px(5), pen.px(3)
        done = int(right - left) * (number - first) // (last - first)
        colour = self.theme.error if refused else self.theme.accent
        track = Shape(Box(right - left, thickness, 0, self._track), left, y, Layer.PANEL)
        bar = Shape(Box(done, thickness, 0, colour, growing=True), left, y, Layer.STAND)
        return (track, bar) if done else (track,)

    def plated(self, shapes: Drawing) -> Drawing:
        """No one colour of text reads on every page, so if transparent, bare text gets a plate."""
        if not self.look.transparent:
            return shapes
        plates = (
            self.pen.slab(
                shape.bounds.inset(-shape.form.size * 0.35, -shape.form.size * 0.14), self.theme.background
            )
            for shape in shapes
            if isinstance(shape.form, Text) and shape.form.ground is None
        )
        return (*plates, *shapes)


class StatePicture(Picture):
    """A state alone, under its plateau: no goal, moves or counter."""

    def __init__(self, state: State) -> None:
        super().__init__(Run.from_moves(Puzzle(start=state, goal=state), []), Look(), (0, 0))

    def drawing(self, moment: Moment) -> Drawing:
        header = self._header.shapes(Caption(str(moment.state), counter=""))
        return flattened((header, self.board.stand({}), self.board.disks(moment.state)))


def _fitting_panels(run: Run, look: Look) -> list[type[Panel]]:
    if not look.show:
        return []
    from hanoi_render.views.panels import KINDS  # Most pictures have none, and start sooner without them.

    for name in look.show:
        KINDS[name].check(run, name, f"take {name} out of --show")
    return [kind for name, kind in KINDS.items() if name in look.show]
