"""Puts a slide's flat shapes back into the groups that they came from, without changing what covers what."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import NamedTuple

from hanoi_render.drawing.group import KeyPath
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.export.slides.text_boxes import TextBox

Item = Shape | TextBox
Keyed = tuple[KeyPath, Item]


class Bundle(NamedTuple):
    """One thing to select: a shape alone, or a group."""

    name: str
    members: Sequence[Item | Bundle]


def bundled(items: Sequence[Keyed], travellers: str, most: int) -> list[Bundle]:
    """At most so many things, in paint order. While there is room, travellers stand outside their groups.

    That is where Morph is known to pair them.
    """
    for apart in reversed(_kept_apart(items, travellers)):
        bundles = _nested([(apart.get(path, path), item) for path, item in items], travellers)
        if len(bundles) <= most:
            return bundles
    return [Bundle("figure", bundles)]


def _kept_apart(items: Sequence[Keyed], travellers: str) -> list[dict[KeyPath, KeyPath]]:
    """Shorter paths for the travellers of ever more groups, the largest first. No name is given out twice."""
    homes: dict[KeyPath, dict[KeyPath, KeyPath]] = defaultdict(dict)
    for path, _ in sorted(items, key=lambda each: -each[1].bounds.width):
        if depth := next((at for at, key in enumerate(path) if fnmatchcase(key, travellers)), 0):
            homes[path[:depth]][path] = path[depth:]
    steps: list[dict[KeyPath, KeyPath]] = [{}]
    for paths in homes.values():
        if {path[0] for path in paths.values()}.isdisjoint(path[0] for path in steps[-1].values()):
            steps.append(steps[-1] | paths)
    return steps


@dataclass(eq=False)
class _Pile:
    key: str
    items: dict[int, Keyed] = field(default_factory=dict)
    """By their places in the paint order."""
    rects: list[Rect] = field(default_factory=list)
    under: set[_Pile] = field(default_factory=set)
    """The piles that it covers a part of."""

    def beneath(self) -> set[_Pile]:
        """Those, what they cover, and so on."""
        found, waiting = set[_Pile](), [self]
        while waiting:
            fresh = waiting.pop().under - found
            found |= fresh
            waiting += fresh
        return found

    def take_in(self, other: _Pile) -> None:
        self.items |= {at: ((other.key, *path), item) for at, (path, item) in other.items.items()}
        self.rects += other.rects
        self.under |= other.under


def _nested(items: Sequence[Keyed], travellers: str = "") -> list[Bundle]:
    bundles = []
    for pile in _piles(items, travellers):
        inside = [each for _, each in sorted(pile.items.items())]
        if len(inside) == 1:
            bundles.append(Bundle(pile.key, [inside[0][1]]))
        else:
            inner = _nested(inside)
            bundles.append(Bundle(pile.key, inner[0].members if len(inner) == 1 else inner))
    return bundles


def _piles(items: Sequence[Keyed], travellers: str) -> list[_Pile]:
    """One for each first key, from the bottom up.

    What lies between two shapes of a pile joins it. Only a traveller does not, and so splits the pile.
    """
    piles: list[_Pile] = []
    for at, (path, item) in enumerate(items):
        key, rect = path[0] if path else "", item.bounds
        covered = {each for each in piles if any(map(rect.meets, each.rects))}
        for pile in (each for each in piles if key and each.key == key):
            others = covered - {pile}
            below = others.union(*(each.beneath() for each in others))
            between = [each for each in below if pile in each.beneath()]
            if not any(travellers and fnmatchcase(each.key, travellers) for each in between):
                break
        else:
            piles.append(pile := _Pile(key))
            between = []
        pile.items[at] = path[1:], item
        pile.rects.append(rect)
        pile.under |= covered - {pile}
        for other in between:
            pile.take_in(other)
            piles.remove(other)
        for each in piles if between else ():
            each.under = {pile if other in between else other for other in each.under} - {each}
    ordered: list[_Pile] = []
    while piles:
        done = set(ordered)
        ordered.append(next(each for each in piles if each.under <= done))
        piles.remove(ordered[-1])
    return ordered
