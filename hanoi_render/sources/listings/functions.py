"""Finds the functions of a listing, and their calls of themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from hanoi_render.drawing.syntax import PSEUDOCODE
from hanoi_render.puzzle.trace import Listing
from hanoi_render.sources.function import Function
from hanoi_render.sources.listings.statements import Parser, Statement, every
from hanoi_render.sources.listings.tokens import CodeToken, closing, split, tokens_of

_NO_NAMES = {"if", "elif", "while", "for", "switch", "catch", "return", "with"}
_BEFORE_PARAMETERS = {"=", ":", "function", "async", "lambda", "[", "&", "]"}
"""What stands between the name and the bracket when a function is assigned: `f = async function (`."""
_RECEIVERS = ("self", "cls")


class SelfCall(NamedTuple):
    span: range
    """Where it stands among its statement's tokens."""
    line: int
    arguments: dict[str, Sequence[CodeToken]]
    """The tokens that are given for each parameter."""


@dataclass(frozen=True, eq=False)
class ListedFunction(Function):
    head: Sequence[CodeToken]
    """Its name and its parameters, as they stand in the listing."""
    body: Sequence[Statement]
    lines: range

    def bound(self, arguments: Sequence[Sequence[CodeToken]]) -> dict[str, Sequence[CodeToken]]:
        """A call's arguments, by parameter."""
        return dict(map(_named, self.parameters, arguments))

    @property
    def is_definition(self) -> bool:
        """Where no sign opens a body, a call looks like a head, but what follows it is not indented."""
        name, first = self.head[0], next((each.tokens[0] for each in self.body if each.tokens), None)
        return bool(first and (first.line == name.line or first.indent > name.indent))

    def calls_in(self, tokens: Sequence[CodeToken]) -> Iterator[SelfCall]:
        """Another function of the same name is told apart by its number of arguments."""
        for index, token in enumerate(tokens):
            start = _after_name(tokens, index)
            if token.text == self.name and _texts(tokens[start : start + 1]) == ["("]:
                end = closing(tokens, start)
                given = [each for each in split(tokens[start + 1 : end], ",", ";") if each]
                if len(self.required) <= len(given) <= len(self.parameters):
                    yield SelfCall(range(index, end + 1), token.line, self.bound(given))

    @property
    def calls(self) -> list[SelfCall]:
        return [call for statement in every(self.body) for call in self.calls_in(statement.tokens)]


def _named(parameter: str, argument: Sequence[CodeToken]) -> tuple[str, Sequence[CodeToken]]:
    if len(argument) > 2 and argument[1].text in ("=", ":"):
        return argument[0].text, argument[2:]
    return parameter, argument


def functions(listing: Listing) -> Iterator[ListedFunction]:
    """Whatever looks like a name with parameters and a body. In pseudocode, a call can look like that too."""
    tokens = tokens_of(listing)
    for index, name in enumerate(tokens):
        if name.kind != "word" or name.text in _NO_NAMES | _BEFORE_PARAMETERS:
            continue
        start = _after_name(tokens, index)
        while start < len(tokens) and (
            tokens[start].text in _BEFORE_PARAMETERS
            or (tokens[start].text == "procedure" and start > index + 1)
        ):
            start += 1
        opens = _texts(tokens[start : start + 1]) == ["("]
        if opens and (found := _function(listing, tokens, index, start)):
            yield found


def _function(listing: Listing, tokens: Sequence[CodeToken], at: int, start: int) -> ListedFunction | None:
    name, end = tokens[at], closing(tokens, start)
    declared = [each for each in split(_without_generics(tokens[start + 1 : end]), ",", ";") if each]
    heads = [split(each, "=")[0] for each in declared]
    if len(declared) < 2 or any(token.text in ("-", "+", '"') for head in heads for token in head):
        return None
    index = _after_head(tokens, end + 1)
    following = _texts(tokens[index : index + 2])
    if not following or (following[0] == ";" and "begin" not in following):
        return None
    python = listing.language == "python"
    braces = tokens[index].text == "{" and not python and listing.language != PSEUDOCODE
    parser = Parser(tokens, index + (tokens[index].text == ";"), braces, python)
    body = parser.block(name.indent)
    parser.close(name.indent)
    used = [token.text for statement in every(body) for token in statement.tokens]
    lowered = {before for before, sign in pairwise(used) if sign in ("-", "--", "-=")}
    parameters, required = [], []
    for whole, head in zip(declared, heads, strict=True):
        # The name stands after its type in C, and before it in Go or, with a colon, in Python.
        words = [token for token in (split(head, ":") or [head])[0] if token.kind == "word"]
        if words and words[-1].text not in _RECEIVERS:
            parameters.append(next((word for word in reversed(words) if word.text in used), words[-1]))
            required += [parameters[-1].text] if len(whole) == len(head) else []
    first = next(token for token in reversed(tokens[: at + 1]) if token.first)
    last = tokens[min(parser.index, len(tokens)) - 1]
    lines = range(first.line, last.line + 1)
    return ListedFunction(name.text, _texts(parameters), required, lowered, [name, *parameters], body, lines)


def _after_name(tokens: Sequence[CodeToken], index: int) -> int:
    """The index after a name, and after its type if it is like hanoi<Peg>."""
    return index + (4 if _texts(tokens[index + 1 : index + 4 : 2]) == ["<", ">"] else 1)


def _texts(tokens: Sequence[CodeToken]) -> list[str]:
    return [token.text for token in tokens]


def _without_generics(tokens: Sequence[CodeToken]) -> list[CodeToken]:
    kept, depth = [], 0
    for token in tokens:
        depth += token.text == "<"
        if not depth:
            kept.append(token)
        depth -= token.text == ">" and depth > 0
    return kept


def _after_head(tokens: Sequence[CodeToken], index: int) -> int:
    """Passes a result's type, `const`, `throws …` and the like."""
    while index < len(tokens) and (not tokens[index].first or tokens[index].text == "throws"):
        if tokens[index].text == "=>":
            return index + 1
        if tokens[index].text in ("{", ";", "if"):
            break
        index += 1
    return index
