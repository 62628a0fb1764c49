"""Named places in a frame of any shape, so that one chapter serves a wide frame and a tall one."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from hanoi_render.drawing.shapes import Rect

WIDE = 1.3
"""The least width, for a height of 1, at which things stand side by side."""


class Fixed(float):
    """A size in pixels, among shares of what is left."""


Share = float | tuple[float, float]
"""One for any frame, or one for a wide frame and one for a tall."""


@dataclass(frozen=True)
class Layout:
    """`layout.above(scene=1, steps=Fixed(90)).beside("scene", board=2, code=1).board` is a rectangle."""

    whole: Rect
    gap: float
    wide: bool
    places: Mapping[str, Rect] = field(default_factory=dict)

    @classmethod
    def of(cls, frame: Rect, whole: Rect, gap: float) -> Layout:
        return cls(whole, gap, frame.width >= WIDE * frame.height)

    def __getattr__(self, name: str) -> Rect:
        try:
            places: Mapping[str, Rect] = vars(self)["places"]
            return places[name]
        except KeyError:
            raise AttributeError(f"This layout has no place {name!r}.") from None

    def above(self, place: str | None = None, /, **shares: Share) -> Layout:
        """Divides a place, or the whole, from the top down."""
        rect = self._rect(place)
        return self._with(shares, rect.rows(*self._sizes(shares, rect.height), gap=self.gap))

    def across(self, place: str | None = None, /, **shares: Share) -> Layout:
        """Divides it from left to right."""
        rect = self._rect(place)
        return self._with(shares, rect.columns(*self._sizes(shares, rect.width), gap=self.gap))

    def beside(self, place: str | None = None, /, **shares: Share) -> Layout:
        """Side by side in a wide frame, and otherwise one above another."""
        return (self.across if self.wide else self.above)(place, **shares)

    def grid(self, count: int, place: str | None = None, aspect: float = 1) -> list[Rect]:
        """Cells in reading order, in as many columns as gives most room to things of this width to height."""
        rect = self._rect(place)

        def cells(columns: int) -> list[Rect]:
            rows = rect.rows(*[1] * math.ceil(count / columns), gap=self.gap)
            return [cell for row in rows for cell in row.columns(*[1] * columns, gap=self.gap)][:count]

        grids = map(cells, range(1, count + 1))
        return max(grids, key=lambda grid: min(grid[0].width / aspect, grid[0].height))

    def _rect(self, place: str | None) -> Rect:
        return self.whole if place is None else self.places[place]

    def _sizes(self, shares: Mapping[str, Share], total: float) -> list[float]:
        chosen = [
            each[0 if self.wide else 1] if isinstance(each, tuple) else each for each in shares.values()
        ]
        left = total - self.gap * (len(chosen) - 1) - sum(each for each in chosen if isinstance(each, Fixed))
        shared = sum(each for each in chosen if not isinstance(each, Fixed))
        return [each if isinstance(each, Fixed) else left * each / shared for each in chosen]

    def _with(self, names: Mapping[str, Share], rects: list[Rect]) -> Layout:
        return replace(self, places={**self.places, **dict(zip(names, rects, strict=True))})
