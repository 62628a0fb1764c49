"""A listing as words and signs, without its comments. This is all that depends on the language."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

from pygments.token import String

from hanoi_render.drawing.pseudocode import KEYWORDS
from hanoi_render.drawing.syntax import PSEUDOCODE, is_comment, lexer_for
from hanoi_render.puzzle.trace import Listing

MARK = re.compile(r"@hanoi\b:?[ \t]*(.*?)[ \t]*(?:\*/|\*\)|$)", re.MULTILINE)
"""In a comment: the line is read as if it said what follows."""
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")

_TOKEN = re.compile(r"\w+|[=!]==|[-+<>=!:/]=|<>|<<|<-|[-=]>|&&|\|\||::|\+\+|--|\S")
_LOOSE_TOKEN = re.compile(rf"[^\W\d]\w+(?:-[^\W\d]\w*)+(?= ?\()|{_TOKEN.pattern}")
"""In pseudocode a function's name may have hyphens: Move-Tower(."""
_NUMBER_SUFFIX = re.compile(r"(?<=\b\d)[uUlLn]+\b")
_FIELD = re.compile(r"(?:\{|\$|\\\()(\w+)")
"""A variable in a string, in the languages whose lexers do not pick it out."""
_SPELLINGS = {
    **dict.fromkeys("−–—", "-"),
    **dict(zip("（），：；", "(),:;", strict=True)),
    "←": "=",
    "<-": "=",
    ":=": "=",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "<>": "!=",
    "/=": "!=",
    "===": "==",
    "!==": "!=",
    "&&": "and",
    "||": "or",
    "!": "not",
    "elsif": "elif",
    "elseif": "elif",
}
_KEYWORDS = {word: keyword for keyword, words in KEYWORDS.items() for word in words.split()}

Kind = Literal["word", "number", "sign", "string"]


class CodeToken(NamedTuple):
    text: str
    """In one spelling for all languages."""
    written: str
    kind: Kind
    line: int
    indent: int
    """The indentation of its line."""
    first: bool
    """Whether its line begins with it."""
    is_move: bool = False
    """Whether its line is marked `@hanoi move`."""


def tokens_of(listing: Listing) -> list[CodeToken]:
    tokens, marks = _lexed(listing)
    for line, said in marks:
        # A mark on a line of its own is for the next one.
        marked = next((token.line for token in tokens if token.line >= line), None)
        tokens = [
            token
            for number, group in groupby(tokens, lambda token: token.line)
            for token in (_reworded(list(group), said, listing) if number == marked else group)
        ]
    return tokens


def _lexed(listing: Listing) -> tuple[list[CodeToken], list[tuple[int, str]]]:
    """Also returns the marks, each with its line."""
    tokens: list[CodeToken] = []
    marks, loose = [], listing.language == PSEUDOCODE
    line, column, indent, first = 1, 0, 0, True
    runs = groupby(lexer_for(listing.language).get_tokens(listing.text), _family)
    for family, run in runs:
        whole = "".join(text for _, text in run)
        for index, text in enumerate(whole.split("\n")):
            if index:
                line, column, first = line + 1, 0, family != "string"
            if family == "comment":
                marks += [(line, said) for said in MARK.findall(text)]
            for start, written, kind in _pieces(text, family, loose):
                spelt = _KEYWORDS.get(written.casefold(), written.casefold()) if loose else written
                spelt = '"' if kind == "string" else _SPELLINGS.get(spelt.lower(), spelt)
                if spelt.lower() in KEYWORDS:  # Pascal and Basic ignore case.
                    spelt = spelt.lower()
                indent = column + start if first else indent
                tokens.append(CodeToken(spelt, written, kind, line, indent, first))
                first = False
            column += len(text)
    return tokens, marks


def _family(token: tuple[Any, str]) -> str:
    return "comment" if is_comment(token[0]) else "string" if token[0] in String else ""


def _pieces(text: str, family: str, loose: bool) -> Iterator[tuple[int, str, Kind]]:
    if family == "string":
        yield 0, text, "string"
        for name in re.findall(r"\w+", text) if loose else _FIELD.findall(text):
            if name.casefold() not in _KEYWORDS or not loose:
                yield 0, name, "word"
    elif not family:
        text = _NUMBER_SUFFIX.sub(lambda suffix: " " * len(suffix[0]), text)
        for match in (_LOOSE_TOKEN if loose else _TOKEN).finditer(text):
            word = match[0]
            if word != "$":
                kind: Kind = "number" if word.isdecimal() else "word" if re.match(r"\w", word) else "sign"
                yield match.start(), word, kind


def _reworded(line: list[CodeToken], said: str, listing: Listing) -> list[CodeToken]:
    """The braces and the `else` round the line's statement stay."""
    if said.lower() == "move":
        return [token._replace(is_move=True) for token in line]
    start = next((index for index, token in enumerate(line) if token.text not in ("}", "else")), len(line))
    start += [token.text for token in line[start : start + 1]] == [":"]
    end = line[-1:] if line[-1].text in ("{", ":", ";") and start < len(line) else []
    new = _lexed(listing._replace(text="pass" if said.lower() == "skip" else said))[0]
    tokens = [*line[:start], *new, *end]
    place = line[0]
    return [
        token._replace(line=place.line, indent=place.indent, first=place.first and not index)
        for index, token in enumerate(tokens)
    ]


def closing(tokens: Sequence[CodeToken], start: int) -> int:
    """The index of the bracket that closes the one at `start`; past the end if none does."""
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index].text in OPENING) - (tokens[index].text in CLOSING)
        if not depth:
            return index
    return len(tokens)


def split(tokens: Sequence[CodeToken], *separators: str) -> list[Sequence[CodeToken]]:
    """Cuts the tokens at the separators that are in no brackets."""
    parts, start, index = [], 0, 0
    while index < len(tokens):
        if tokens[index].text in separators:
            parts.append(tokens[start:index])
            start = index + 1
        index = closing(tokens, index) + 1 if tokens[index].text in OPENING else index + 1
    return [*parts, tokens[start:]] if tokens else []
