"""HTML: a player in one file, which needs no network."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hanoi_render.drawing.timeline import Timeline

LEAST_FPS = 25
"""Samples a second. With fewer, a quick flight has too few to be blended, and jumps."""
LIBRARIES = "fonttools", "pillow", "pygments", "python-bidi", "uharfbuzz"
"""Those on whose versions a page's drawings and fonts depend."""


class PageExtras(NamedTuple):
    """What a page needs beside its timeline. The makers are pickled, so that workers can call them."""

    again: Callable[[], Timeline] | None = None
    """Makes the same timeline."""
    tall: Callable[[], Timeline] | None = None
    """Makes it for an upright phone, with the same stops."""
    game: Callable[[], str] | None = None
    """Makes the page that opens when it is the viewer's turn."""
    chapter: int | None = None
    """Of what the makers make, the only chapter that the page shows."""
    begun: tuple[int, Iterator[tuple[int, object]]] | None = None
    """If workers are at it already: into how many shares they have cut a layout, and their results."""

    def of_chapter(self, number: int) -> "PageExtras":
        return self._replace(chapter=number, begun=None)


NO_EXTRAS = PageExtras()
