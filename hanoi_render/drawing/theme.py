"""Colours: the built-in themes, and users' own from TOML."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hanoi_render.support.errors import HanoiError, log, unknown
from hanoi_render.support.files import pop_version, read_toml

Colour = tuple[int, int, int]

LEAST_CONTRAST = 4.5
FORMAT_VERSION = 1
STYLES = ("solid", "flat")


def rgb(code: str) -> Colour:
    digits = code.removeprefix("#")
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    return red, green, blue


def hex_code(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from the first to the second."""
    (red, green, blue), (r, g, b) = first, second
    return (
        round(red + (r - red) * share),
        round(green + (g - green) * share),
        round(blue + (b - blue) * share),
    )


@lru_cache(maxsize=1024)
def contrast(first: Colour, second: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""

    def luminance(colour: Colour) -> float:
        linear = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


class Theme(NamedTuple):
    background: Colour
    text: Colour
    muted: Colour
    peg: Colour
    accent: Colour
    error: Colour
    keyword: Colour
    disks: tuple[Colour, ...]
    style: str = "solid"
    board: Colour | None = None
    pole: Colour | None = None
    """Of a solid board's base and pegs, if they are not to come from `peg`."""
    metal: bool = False
    """Whether solid disks shine."""

    @property
    def colours(self) -> tuple[Colour, ...]:
        """Those of everything flat but the disks."""
        return *self[:7], self.panel, self.highlight

    @property
    def board_colour(self) -> Colour:
        return self.board or self.peg

    @property
    def pole_colour(self) -> Colour:
        return self.pole or self.peg

    @property
    def is_grey(self) -> bool:
        return all(min(colour) == max(colour) for colour in (*self[:7], *self.disks))

    @property
    def right(self) -> Colour:
        """Of a tick. It means something, so a course's accent doesn't change it."""
        if self.is_grey:
            return self.accent
        return self.legible(rgb("17753a" if shade(self.background) == "light" else "5fd38a"), None)

    @property
    def panel(self) -> Colour:
        return mix(self.background, self.text, 0.055)

    @property
    def highlight(self) -> Colour:
        return mix(self.background, self.accent, 0.2)

    def gilded(self) -> Theme:
        """With the disks and the stand of the gold theme, unless it is for printing in grey."""
        if self.is_grey:
            return self._replace(disks=self.disks[:2])
        gold = THEMES["gold"]
        return self._replace(disks=gold.disks, board=gold.board, pole=gold.pole, metal=True)

    def card(self, lit: bool) -> tuple[Colour, Colour]:
        """The ground and the ink of one among several cards, of which the one at work is lit."""
        return (self.highlight, self.text) if lit else (self.panel, self.muted)

    def disk(self, number: int) -> Colour:
        """A disk's colour. It does not depend on how many disks there are, so it is the same everywhere."""
        return self.disks[(number - 1) % len(self.disks)]

    def dimmed(self, colour: Colour) -> Colour:
        return mix(colour, self.background, 0.68)

    def ink_on(self, ground: Colour) -> Colour:
        """A colour for text that can be read on this ground."""
        inks = (self.text, self.background, (0, 0, 0), (255, 255, 255))
        return next(ink for ink in inks if contrast(ink, ground) >= LEAST_CONTRAST)

    def legible(self, ink: Colour, ground: Colour | None) -> Colour:
        """This ink, unless it cannot be read on the ground."""
        ground = ground or self.background
        return ink if contrast(ink, ground) >= LEAST_CONTRAST else self.ink_on(ground)

    def quiet_ink_on(self, ground: Colour) -> Colour:
        """The faintest ink that can still be read on this ground."""
        inks = (mix(ground, self.ink_on(ground), tenths / 10) for tenths in range(1, 11))
        return next(ink for ink in inks if contrast(ink, ground) >= LEAST_CONTRAST)


def _theme(colours: str, disks: str, stand: str = "") -> Theme:
    background, text, muted, peg, accent, error, keyword = map(rgb, colours.split())
    theme = Theme(background, text, muted, peg, accent, error, keyword, tuple(map(rgb, disks.split())))
    if not stand:
        return theme._replace(style="flat")
    board, pole = map(rgb, stand.split())
    return theme._replace(board=board, pole=pole)


_RAINBOW = "f4b43a f08156 52b7a5 62a0ea b692ee ee8ab8 9bc85a 58c4e0 d2a679 9aa7f5"
THEMES = {
    "light": _theme("ffffff 1f2328 5c6570 b7bfca 2166d4 cf222e 7139c8", _RAINBOW, "e2be8d d9b07a"),
    "dark": _theme("0e1117 e8edf4 99a3b1 434d5e 6cb0ff ff7b72 cfa9ff", _RAINBOW, "434d5e 939eb2"),
    "print": _theme("ffffff 000000 505050 c8c8c8 303030 000000 000000", "a4a4a4 585858 848484 383838"),
    "wood": _theme(
        "fbf6ec 33251a 6e5b49 cdb08a 1d6b68 b42318 8a3b86",
        "efcf9a d0803f e2b672 a94f2a d9a35e 8a5630 e8c48c c06f3a cfa066 96432a",
        "7d5233 d9b583",
    ),
    "gold": _theme(
        "14100c f5ecdc b3a48c 574a39 f2c35c ff8a7a 9fd0e8", "f0b93c dfa228", "4a3626 c5ccd6"
    )._replace(metal=True),
}


def shade(background: Colour) -> str:
    """Whether a background is "light" or "dark"."""
    return max(("light", "dark"), key=lambda name: contrast(THEMES[name].text, background))


def load_theme(name: str | Path | None, default: str) -> Theme:
    """A built-in theme by name, or a TOML file that changes some colours of one."""
    name = default if name is None else name
    if isinstance(name, str) and name in THEMES:
        return THEMES[name]
    path = Path(name)
    if not (path.suffix or path.exists()):
        raise unknown("theme", str(name), [*THEMES, "FILE.toml"])
    table = read_toml(path)
    try:
        theme = _from_table(table, default)
    except HanoiError as error:
        raise HanoiError(f"{path}: {error}") from None
    for key in ("text", "muted", "accent", "error", "keyword"):
        if (ratio := contrast(getattr(theme, key), theme.background)) < LEAST_CONTRAST:
            log.warning(f"{path}: {key} is hard to read on the background (contrast {ratio:.1f}, under 4.5).")
    return theme


def _from_table(table: dict[str, object], default: str) -> Theme:
    pop_version(table, FORMAT_VERSION)
    base = table.pop("base", None)
    for key in table:
        if key not in Theme._fields:
            raise unknown("theme key", key, ["base", *Theme._fields])
    disks, style, metal = (table.pop(key, None) for key in ("disks", "style", "metal"))
    colours = {key: _colour(key, value) for key, value in table.items()}
    if base is None:
        # A new background takes the colours that were made for backgrounds like it.
        base = shade(colours["background"]) if "background" in colours else default
    if not isinstance(base, str):
        raise HanoiError(f"base must be a theme's name in quotes: choose from {', '.join(THEMES)}.")
    if (base := base.lower()) not in THEMES:
        raise unknown("base theme", base, THEMES)
    # Light and dark lend no colours to a solid stand: in a file made from them, it has always been `peg`.
    theme = THEMES[base]
    if "peg" in colours or base in ("light", "dark"):
        theme = theme._replace(board=None, pole=None)
    theme = Theme(**{**theme._asdict(), **colours})
    if style is not None:
        if (style := str(style).lower()) not in STYLES:
            raise unknown("style", style, STYLES)
        theme = theme._replace(style=style)
    if metal is not None:
        if not isinstance(metal, bool):
            raise HanoiError("metal must be true or false, without quotes.")
        theme = theme._replace(metal=metal)
    if disks is None:
        return theme
    if not isinstance(disks, list) or not disks:
        raise HanoiError('disks must be a list of colours, smallest disk first: ["#f4b43a", "#62a0ea"].')
    return theme._replace(disks=tuple(_colour("disks", value) for value in disks))


def _colour(key: str, value: object) -> Colour:
    if not isinstance(value, str):
        raise HanoiError(f'{key} is not a colour in quotes: write it like "#2166d4".')
    if re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", value.strip()):
        return rgb(value.strip())
    raise HanoiError(f'{value!r} is not a colour for {key}: write it like "#2166d4".')
