"""Ordinary slide content for a teacher's chapter: paragraphs, lists and formulas."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from textwrap import dedent
from typing import NamedTuple

from hanoi_render.drawing import line_breaks
from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.pen import CENTRE, LEADING, LEFT, RIGHT, Pen, TextStyle
from hanoi_render.drawing.shapes import Rect
from hanoi_render.drawing.typeface import is_right_to_left
from hanoi_render.support.errors import HanoiError

_ITEM = re.compile(r"( *)(?:([-*•]|\d+[.)]) +)?(.*)")
_HANG, _BETWEEN = 0.45, 0.4
"""Of the text's size: after an item's mark, and between two paragraphs."""
_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠", "->": "→", "**": "^", "*": "×", "-": "−"}
_SCRIPT = re.compile(r"([\^_])(?:\{([^{}]*)\}|\(([^()]*)\)|(−?[^\W_]+))")
_TOKEN = re.compile(r"[TM]\(|\w+|\S")
"""A function's name keeps its bracket, by which it is set in italics."""
_SMALLER, _SHIFTS = 0.62, {"": 0, "^": -0.36, "_": 0.26}
"""Of the text's size, for exponents and indices."""


class _Paragraph(NamedTuple):
    depth: int
    mark: str
    """A bullet or a number, if it is an item."""
    text: str


def prose(pen: Pen, text: str, place: Rect, size: float) -> Node:
    """Each line is a paragraph, with the key "paragraph 1" or, in a list, "item 1"."""
    paragraphs = list(_paragraphs(text))
    for each in range(round(max(size, pen.least)), round(pen.least) - 1, -1):
        if (group := _set(pen, paragraphs, place, each)) is not None:
            return group
    raise HanoiError(
        f"The text that begins {text.strip()[:30]!r} does not fit its place at a size that can be read: "
        "give it more room, or show a part at a time."
    )


def _paragraphs(text: str) -> Iterator[_Paragraph]:
    first, _, rest = text.expandtabs(4).partition("\n")
    # The line that shares the opening quotes is not indented with the others.
    lines = f"{first.strip()}\n{dedent(rest)}".strip("\n").rstrip().splitlines()
    indents: list[int] = []
    for line in lines:
        match = _ITEM.fullmatch(line.rstrip())
        assert match
        indent, mark, words = match.groups("")
        indents = [*(each for each in indents if each < len(indent)), len(indent)] if words else indents
        depth = max(0, len(indents) - 1)
        if len(lines) == 1:  # "- 1" and "3. Mai" alone are no lists.
            mark, words = "", line.strip()
        yield _Paragraph(depth, mark if len(mark) != 1 else "–" if depth else "•", words)


def _set(pen: Pen, paragraphs: list[_Paragraph], place: Rect, size: float) -> Group | None:
    """None if they do not fit. One paragraph is a statement, bold and centred; more read as a page does."""
    alone = len(paragraphs) == 1
    style = TextStyle(size, "bold" if alone else "sans", align=LEFT)
    width, rules = partial(pen.width, style=style), pen.words.language.breaks
    hang = round(max((width(each.mark) for each in paragraphs), default=0) + _HANG * size)
    backwards = is_right_to_left(" ".join(each.text for each in paragraphs))
    groups, seen, y, widest = [], Counter[str](), 0.0, 0.0
    for depth, mark, text in paragraphs:
        indent = hang * (depth + bool(mark))
        room = place.width - indent
        if room < 2 * size or (size > pen.least and line_breaks.widest_word(text, width, rules) > room):
            return None
        lines = (line_breaks.balanced if alone else line_breaks.wrapped)(text, room, width, rules)
        way, align = (-1, RIGHT) if backwards else (1, LEFT)
        ink = style._replace(align=CENTRE if alone else align)
        ys = [y + size * LEADING * (row + 0.5) for row in range(len(lines))]
        shapes = [pen.text(line, way * indent, at, ink) for line, at in zip(lines, ys, strict=True)]
        if mark:
            accent = style._replace(colour=pen.theme.accent, align=align)
            shapes.insert(0, pen.text("\u200f" * backwards + mark, way * (indent - hang), ys[0], accent))
        if text:
            seen[kind := "item" if mark else "paragraph"] += 1
            groups.append(Group(f"{kind} {seen[kind]}", shapes))
        y += size * (LEADING * len(lines) * bool(text) + _BETWEEN)
        widest = max(widest, indent + max(map(width, lines)))
    if (height := y - _BETWEEN * size) > max(place.height, size * LEADING * (size <= pen.least)):
        return None
    start = 0 if alone else widest / 2 if backwards else -widest / 2
    return Group("", groups).moved(round(place.x + start), round(place.y - height / 2))


def formula(pen: Pen, text: str, place: Rect, size: float) -> Node:
    """On one line. Each token has a key, as "n#2" for the second n, by which it morphs."""
    typed = re.sub("|".join(map(re.escape, _SIGNS)), lambda sign: _SIGNS[sign[0]], " ".join(text.split()))
    pieces, done = [], 0
    for match in _SCRIPT.finditer(typed):
        pieces += [("", typed[done : match.start()]), (match[1], "".join(match.groups("")[1:]))]
        done = match.end()
    pieces.append(("", typed[done:]))
    if any(re.search(r"[\\^]", piece) for _, piece in pieces):
        raise HanoiError(
            f"The formula {text!r} cannot be set: it takes no LaTeX commands, and one level of exponents, "
            "as in 2^n or 2^{n-1}. Type a sign as itself, such as ≤ or √."
        )

    def style(level: str, size: float) -> TextStyle:
        return TextStyle(max(pen.least, round(size * _SMALLER)) if level else size, "bold", align=LEFT)

    def width(size: float) -> float:
        return sum(pen.width(piece, style(level, size)) for level, piece in pieces)

    sizes = range(round(max(size, pen.least)), round(pen.least) - 1, -1)
    fitting = (each for each in sizes if width(each) <= place.width and each <= max(place.height, pen.least))
    if not (size := next(fitting, 0)):
        raise HanoiError(f"The formula {text!r} is too long for its place: give it more room, or split it.")
    x, seen, shapes = place.x - width(size) / 2, Counter[str](), []
    for level, piece in pieces:
        ink, y = style(level, size), place.y + _SHIFTS[level] * size
        for token in _TOKEN.finditer(piece):
            seen[name := token[0].removesuffix("(") or "("] += 1
            left = pen.width(piece[: token.end()], ink) - pen.width(token[0], ink)
            shapes.append(pen.text(token[0], x + left, y, ink, key=f"{name}#{seen[name]}"))
        x += pen.width(piece, ink)
    return shapes
