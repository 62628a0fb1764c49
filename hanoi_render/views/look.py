"""How a picture or a video is to look."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hanoi_render.drawing.pen import Pen, TextStyle
from hanoi_render.drawing.theme import STYLES, THEMES, Theme, load_theme
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.loading import load_language
from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError, log, unknown

if TYPE_CHECKING:
    from hanoi_render.drawing.picture_file import PictureFile

LAYOUTS = ("row", "triangle")
SIDES = range(64, 4097)
PHONE = 1080, 1620
"""The shape of what an upright phone leaves for the picture, between its browser's bars and our controls."""
_PEG_LETTERS = "CABDEFGH"
"""Each is set as wide as C, so that a caption holds still while its pegs change."""


@dataclass(frozen=True, kw_only=True)
class Look:
    """The choices that the Look options of the command line make."""

    theme: str | Path | None = None
    """light, dark, wood, gold, print or a TOML file. By default pictures are light and videos dark."""
    style: str | None = None
    """solid or flat. By default it is the theme's: solid, but for print."""
    lang: str | Path = "en"
    """The code of a bundled language, or a language file."""
    title: str | None = None
    author: str | None = None
    logo: str | Path | None = None
    font: str | Path | None = None
    size: tuple[int, int] | None = None
    show: Sequence[str] = ()
    layout: str = "row"
    transparent: bool = False
    bare: bool = False
    """Only pegs and disks."""
    code: str | Path | None = None
    """The recursive listing to show: a file, or python, java, c, cpp, javascript or pseudocode."""
    script: str | Path | None = None
    """A TOML file that rewords lines."""

    def __post_init__(self) -> None:
        for name, known in (("lang", LANGUAGES), ("theme", THEMES), ("style", STYLES)):
            if isinstance(value := getattr(self, name), str) and value.lower() in known:
                object.__setattr__(self, name, value.lower())
        load_language(self.lang)
        names = self.show.split(",") if isinstance(self.show, str) else self.show
        object.__setattr__(self, "show", tuple(dict.fromkeys(filter(None, map(str.strip, names)))))
        for name in ("title", "author"):
            object.__setattr__(self, name, " ".join((getattr(self, name) or "").split()) or None)
        for name in self.show:
            from hanoi_render.views.panels import KINDS  # Commands that draw nothing need not load them.

            if name not in KINDS:
                raise unknown("panel", name, KINDS)
        for name in ("title", "author", "logo", "show", "code"):
            if self.bare and getattr(self, name):
                raise HanoiError(f"--bare draws only pegs and disks: leave out --{name}, or --bare.")
        if self.style is not None and self.style not in STYLES:
            raise unknown("style", self.style, STYLES)
        if self.layout not in LAYOUTS:
            raise unknown("layout", self.layout, LAYOUTS)
        if isinstance(self.size, str):
            raise TypeError("size is a pair of numbers, as in size=(640, 360).")
        if self.size and not all(side in SIDES for side in self.size):
            raise HanoiError(
                f"A size of {self.size[0]}x{self.size[1]} is out of bounds: "
                f"give --size from {SIDES[0]} to {SIDES[-1]} pixels a side."
            )

    def for_phone(self) -> "PhoneLook":
        return PhoneLook(**{**vars(self), "size": PHONE})


class PhoneLook(Look):
    """For a page's tall layout. A run's picture takes only the width of its size."""


class Credits(NamedTuple):
    """What makes a picture or a film the user's own."""

    title: str = ""
    """The course's name and the topic's, if there is a course."""
    author: str = ""
    logo: "PictureFile | None" = None
    course: str = ""


def full_title(look: Look, words: Words) -> str:
    """The topic's name, after the course's unless that holds it already."""
    course, topic = look.title or "", words("board.name")
    return course if topic.casefold() in course.casefold() else " · ".join(filter(None, (course, topic)))


def canvas_for(size: tuple[int, int], theme: Theme) -> Canvas:
    scheme = theme.muted, theme.panel, theme.accent, *map(theme.disk, range(1, 5)), theme.error
    return Canvas(size, theme.background, theme.text, theme.colours, scheme=scheme, travellers="disk *")


def credits_for(look: Look, words: Words) -> Credits:
    credits = Credits(
        full_title(look, words) if look.title else "", look.author or "", course=look.title or ""
    )
    if not look.logo:
        return credits
    from hanoi_render.drawing.picture_file import PictureFile  # It needs Pillow; most formats do not.

    return credits._replace(logo=PictureFile(look.logo, "logo"))


def pen_for(look: Look, default_theme: str, unit: float = 1) -> Pen:
    font = None if look.font is None else str(Path(look.font).absolute())
    words = Words(str(look.lang)).with_script(Path(look.script)) if look.script else Words(str(look.lang))
    theme = load_theme(look.theme, default_theme)
    return Pen(theme._replace(style=look.style or theme.style), words, font, unit, _PEG_LETTERS)


def with_drawable_labels(run: Run, look: Look) -> Run:
    """For labels that came from a file, not from the user: letters stand in if no font can draw them."""
    pen, puzzle = pen_for(replace(look, theme=None, script=None), "light"), run.puzzle
    pen.width("A", TextStyle(1))  # A font that cannot be used at all stays an error.
    try:
        pen.width("".join(puzzle.labels), TextStyle(1))
    except HanoiError:
        log.warning(
            "No font here has the file's peg names, so the pegs are lettered; --font can supply them."
        )
        return replace(run, puzzle=Puzzle(start=puzzle.start, goal=puzzle.goal, rule=puzzle.rule))
    return run
