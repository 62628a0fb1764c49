"""The board in characters: towers where they fit, and otherwise a line for each peg."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from hanoi_render.drawing.theme import Colour, Theme
from hanoi_render.play.cells import printable, shortened
from hanoi_render.puzzle import Puzzle, State

Line = list[Segment]

NARROWEST_COLUMN = 8
LONGEST_LABEL = 16
OTHER_ROWS = 7
"""Rows without a disk: peg tops, base, labels, notes, an empty line, the score and the prompt."""
GREY = (128, 128, 128)
"""Shows on a light terminal and on a dark one."""


class BoardColours(NamedTuple):
    theme: Theme
    own_background: bool
    """Whether the board brings its theme's background, or stands on the terminal's."""

    def ink(self, colour: Colour, bold: bool = False) -> Style:
        return (
            _style(colour, self.theme.background, bold) if self.own_background else _style(None, None, bold)
        )

    def peg_style(self) -> Style:
        return self.ink(self.theme.peg) if self.own_background else _style(GREY, None, False)

    def disk(self, disk: int) -> Style:
        fill = self.theme.disk(disk)
        # Not bold: many terminals show bold black as grey.
        return _style(self.theme.ink_on(fill), fill, False)


@cache
def _style(ink: Colour | None, ground: Colour | None, bold: bool) -> Style:
    color, bgcolor = (colour and Color.from_rgb(*colour) for colour in (ink, ground))
    return Style(color=color, bgcolor=bgcolor, bold=bold or None)


class TextBoard:
    """Without colours it is plain ASCII, apart from the labels."""

    def __init__(self, puzzle: Puzzle, goal_note: str, colours: BoardColours | None) -> None:
        self._puzzle, self._colours = puzzle, colours
        self._labels = [shortened(printable(label), LONGEST_LABEL) for label in puzzle.labels]
        self._notes = [goal_note if peg == puzzle.goal.tower_peg else "" for peg in range(puzzle.pegs)]
        self._bold = colours and colours.ink(colours.theme.text, bold=True)
        self._muted = colours and colours.ink(colours.theme.muted)
        self._peg_style = colours and colours.peg_style()

    def lines(self, state: State, columns: int, rows: int) -> list[Line]:
        n, room = self._puzzle.n, (columns - 1) // self._puzzle.pegs
        if room < min(NARROWEST_COLUMN, 2 * n + 3) or n + OTHER_ROWS > rows:
            return list(self._listed(state, columns))
        # From the pole to the rim of the largest disk. Cells are tall, so a few disks get double steps.
        reach = min(2 * n if n <= 6 and 4 * n + 3 <= room else n, (room - 2) // 2)
        wanted = max(2 * reach + 1, *map(cell_len, self._labels + self._notes)) // 2 * 2 + 3
        return list(self._towers(state, reach, min(wanted, room)))

    def _towers(self, state: State, reach: int, column: int) -> Iterator[Line]:
        pole = Segment("┃" if self._colours else "|", self._peg_style)
        for level in reversed(range(self._puzzle.n + 1)):
            cells = (self._disk(stack[level], reach) if level < len(stack) else pole for stack in state.pegs)
            yield self._row(cells, column)
        yield [Segment(("▀" if self._colours else "-") * column * self._puzzle.pegs, self._peg_style)]
        for texts, style in ((self._labels, self._bold), (self._notes, self._muted)):
            if any(texts):
                yield self._row((Segment(shortened(text, column - 1), style) for text in texts), column)

    def _disk(self, disk: int, reach: int) -> Segment:
        # Where cells run short, neighbours may share a width; their numbers still tell them apart.
        half = max(len(str(disk)), -(-reach * disk // self._puzzle.n))
        if self._colours:
            return Segment(f"{disk:^{2 * half + 1}}", self._colours.disk(disk))
        return Segment(f"[{disk:=^{2 * half - 1}}]")

    def _row(self, cells: Iterable[Segment], column: int) -> Line:
        line: Line = []
        for cell in cells:
            width = cell.cell_length
            left = (column - 1) // 2 - (width - 1) // 2
            line += (
                Segment(" " * left, self._muted),
                cell,
                Segment(" " * (column - left - width), self._muted),
            )
        return line if self._colours else [Segment("".join(part.text for part in line).rstrip())]

    def _listed(self, state: State, columns: int) -> Iterator[Line]:
        heads = [shortened(label, max(2, columns // 4)) for label in self._labels]
        indent = max(map(cell_len, heads))
        for head, note, stack in zip(heads, self._notes, state.pegs, strict=True):
            line = [Segment(head + " " * (indent - cell_len(head))), Segment(" |")]
            colours = self._colours
            items = [Segment(f" {d} ", colours.disk(d)) if colours else Segment(f" {d}") for d in stack]
            for item in [*items, Segment(f" ({note})")] if note else items:
                if Segment.get_line_length(line) + item.cell_length >= columns:
                    yield line
                    line = [Segment(" " * indent + " |")]
                line.append(item)
            yield line
