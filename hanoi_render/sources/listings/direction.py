"""Which way a line moves a disk: by what it does to its pegs, or else by how it names them."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hanoi_render.sources.listings.functions import ListedFunction
from hanoi_render.sources.listings.statements import every
from hanoi_render.sources.listings.tokens import CodeToken, closing, split
from hanoi_render.sources.names import role

_END = r"(?:_?(?:back|front|left|last|first|top|at|dis[ck]|ring))?"
_VERBS = {
    "source": re.compile(rf"(?i)(?:array_)?(?:pop|remove|poll|shift|d[eé]pile\w*|desempilha\w*){_END}"),
    "target": re.compile(rf"(?i)(?:array_)?(?:push|append|add|insert|unshift|empil\w+){_END}"),
}
_WORD = re.compile(r"(?<![\w${])\w+|<-|←")
"""A word or an arrow that is said to the reader, which a variable within a string is not."""

Pegs = Mapping[str, int]
Helpers = Mapping[str, ListedFunction]
"""The other functions of a listing, by name."""


class Direction(NamedTuple):
    """What a line leaves open is None."""

    source: int | None = None
    target: int | None = None


def direction_of(tokens: Sequence[CodeToken], pegs: Pegs, helpers: Helpers, depth: int = 2) -> Direction:
    """The way that a line moves a disk. Helpers that call helpers are followed `depth` deep."""
    texts = ["", *(token.text for token in tokens), ""]
    # In move(source=a), the word before the sign is a label, even if a peg has that name.
    labels = {at for at in range(len(tokens)) if texts[at] in "(,{" and texts[at + 2] in ("=", ":") and at}
    places = {at: pegs[each.text] for at, each in enumerate(tokens) if each.text in pegs and at not in labels}
    if not places:
        return Direction()
    if depth and (found := _in_helper(tokens, pegs, helpers, depth)) != Direction():
        return found
    if ends := {end: peg for at, peg in places.items() if (end := _verb(texts, at + 1))}:
        return Direction(**ends)
    named, sides = list(places.values()), split(tokens, "=", "+=")
    if len(sides) == 2 and 0 < sum(at < len(sides[0]) for at in places) < len(places):
        return Direction(next((peg for peg in named if peg != named[0]), None), named[0])
    said = [_WORD.findall(each.written) * (at not in places) for at, each in enumerate(tokens)]
    cued = {role([*sum(said[max(0, at - 2) : at], [""])][-1]): peg for at, peg in places.items()}
    if "source" in cued and "target" in cued:
        return Direction(cued["source"], cued["target"])
    if len(set(named)) != 2 or named[0] == named[-1]:
        return Direction()
    words = [word if word in ("<-", "←") else role(word) for each in said for word in each]
    order = [word for word in words if word in ("source", "target")]
    turned = (order[:1] == ["target"] and "source" in order) or ("<-" in words or "←" in words)
    return Direction(*(named[0], named[-1])[:: -1 if turned and '"' in texts else 1])


def _verb(texts: Sequence[str], at: int) -> str | None:
    """The end that a peg is, if it is taken from or put on: `pegs[a].pop()`, `push(&b, disk)`."""
    after = [text for text in texts[at + 1 : at + 7] if text not in ("]", ")")]
    before = [text for text in texts[max(0, at - 5) : at] if text not in ("&", "*")]
    before = before[:-2] if before[-1:] == ["["] else before
    words = [word for sign, word in zip(after[:3:2], after[1::2], strict=False) if sign in (".", "->")]
    words += before[-2:-1] if before[-1:] == ["("] and before[-3:-2] not in (["."], ["->"]) else []
    return next((end for end, verbs in _VERBS.items() for word in words if verbs.fullmatch(word)), None)


def _in_helper(tokens: Sequence[CodeToken], pegs: Pegs, helpers: Helpers, depth: int) -> Direction:
    """What the listing's own helper does with the pegs that it is given, if all its lines agree."""
    for at, token in enumerate(tokens[:-1]):
        if (helper := helpers.get(token.text)) and tokens[at + 1].text == "(":
            arguments = helper.bound(split(tokens[at + 2 : closing(tokens, at + 1)], ","))
            named = ((name, each.text) for name in arguments for each in arguments[name])
            given = {name: pegs[text] for name, text in named if text in pegs}
            lines = (each.tokens for each in every(helper.body) if not each.is_test)
            found = [direction_of(line, given, helpers, depth - 1) for line in lines]
            ends = [{*end} - {None} for end in zip(*found, strict=True)]
            if any(ends) and all(len(each) < 2 for each in ends):
                return Direction(*(next(iter(each), None) for each in ends))
    return Direction()
