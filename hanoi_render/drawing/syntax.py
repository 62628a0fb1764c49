"""Source code as coloured tokens."""

from functools import lru_cache
from typing import Any, NamedTuple

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype

from hanoi_render.drawing.pseudocode import PseudocodeLexer
from hanoi_render.drawing.theme import Colour, Theme

PSEUDOCODE = "pseudocode"
_MODULE_WORDS = {"to", "with", "open", "opens", "uses", "provides", "requires", "exports", "transitive"}
"""Pygments takes these for Java's keywords everywhere. Outside a module's declaration they are names."""


class Piece(NamedTuple):
    column: int
    text: str
    colour: Colour
    is_code: bool
    """And no comment."""
    is_prose: bool
    """In a string or a comment, where a word is no name."""


def is_comment(kind: Any) -> bool:
    return kind in Token.Comment or kind in Token.Literal.String.Doc


def lexer_for(language: str) -> Lexer:
    if language == PSEUDOCODE:
        return PseudocodeLexer(stripnl=False, tabsize=4)
    return get_lexer_by_name(language, stripnl=False, tabsize=4)


@lru_cache(maxsize=8)
def highlighted(code: str, language: str, theme: Theme) -> list[tuple[str, list[Piece]]]:
    """Each line, with tabs expanded, and its pieces."""
    colours = {
        Token.Keyword: theme.keyword,
        Token.Operator.Word: theme.keyword,
        Token.Comment: theme.muted,
        Token.Literal.String: theme.accent,
    }
    lines: list[tuple[str, list[Piece]]] = [("", [])]
    for kind, text in lexer_for(language).get_tokens(code):
        if language == "java" and text in _MODULE_WORDS:
            kind = Token.Name
        colour = next(
            (colour for family, colour in colours.items() if is_token_subtype(kind, family)), theme.text
        )
        is_code = not is_comment(kind)
        is_prose = not is_code or is_token_subtype(kind, Token.Literal.String)
        for index, run in enumerate(text.split("\n")):
            if index:
                lines.append(("", []))
            line, pieces = lines[-1]
            if run.strip():
                column = len(line) + len(run) - len(run.lstrip())
                pieces.append(Piece(column, run.strip(), colour, is_code, is_prose))
            lines[-1] = line + run, pieces
    return lines[:-1]  # Pygments ends the last line too.
