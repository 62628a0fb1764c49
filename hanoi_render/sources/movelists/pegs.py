"""Finds the names that a file gives its pegs, and puts them in order."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from string import ascii_lowercase
from typing import NamedTuple

from hanoi_render.puzzle import MAX_PEGS
from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.entries import Entry
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.tokens import LEFT, NUMBER, RIGHT, Tokenizer, Value, folded

MOST = 0.75
"""The share that counts as nearly all. No peg is in so many moves: each is in about two of three."""
_MARKS = (NUMBER, LEFT, RIGHT)
_LETTERS = tuple(ascii_lowercase)
_CAPITALS = re.compile(r".|[iv]+")


class Naming(NamedTuple):
    pegs: Mapping[Value, int]
    """Each value's peg. One that is no peg's name is left out."""
    labels: tuple[str, ...]
    """What to call the pegs; there may be more labels than pegs."""
    guessed: bool = False
    """The names have no order of their own, so it is taken from where the moves begin and end."""


def own_names(entries: Sequence[Entry], tokenize: Tokenizer) -> Iterator[set[str]]:
    """Words that take turns in two places of lines that are otherwise alike: single ones, then phrases."""
    texts = [entry.text for entry in entries if len(entry.shape) > 1]
    tokens = {text: [each for each in tokenize(text) if each.kind not in _MARKS] for text in set(texts)}
    words = {text: [folded(str(each.value)) for each in found] for text, found in tokens.items()}
    uses = Counter(use for text in texts for use in Counter(words[text]).items())
    wording = {word for (word, _), count in uses.items() if count > MOST * len(texts)}
    for joints in ((), (" ", "-", "_")):
        pairs = []
        for text in texts:
            names, end = list[str](), 0
            for word, token in zip(words[text], tokens[text], strict=True):
                gap = text[end : token.start] if end else None
                if word not in wording:
                    names.append(f"{names.pop()}{gap}{word}" if gap in joints else word)
                end = 0 if word in wording else token.end
            pairs += [names] if len(names) == 2 else []
        # A phrase that recurs is two words that only ever meet each other.
        partners = Counter(chain(*set(map(frozenset, pairs))))
        pairs = [pair for pair in pairs if max(map(partners.__getitem__, pair)) > 1]
        found = {name for name, count in Counter(chain(*pairs)).items() if count > 1}
        both = {one for one, _ in pairs} & {two for _, two in pairs}
        small_letters = all(len(each) == 1 and each.islower() for each in found)
        if both and 3 <= len(found) <= MAX_PEGS and not small_letters:
            yield found


def naming(used: Mapping[Value, int], last: Value, given: Given, cased: bool = False) -> Naming:
    """`used` counts each peg, in the order of first use. `cased` says that a and A are two pegs."""
    cased |= len(set(map(folded, given.labels))) < len(given.labels)
    keys = {value: value if cased or isinstance(value, int) else folded(value) for value in used}
    uses: Counter[Value] = Counter()
    for value, count in used.items():
        uses[keys[value]] += count

    def share(names: Iterable[Value]) -> float:
        return sum(uses[name] for name in set(names)) / uses.total()

    def named(names: Sequence[Value], labels: Sequence[str] = (), guessed: bool = False) -> Naming:
        shown = (each if cased or not _CAPITALS.fullmatch(each) else each.upper() for each in map(str, names))
        pegs = {value: names.index(key) for value, key in keys.items() if key in names}
        return Naming(pegs, tuple(labels or shown), guessed)

    own = [
        int(each) if re.fullmatch(r"\d{1,3}", each) else each if cased else folded(each)
        for each in given.labels
    ]
    if share(own) >= MOST:
        return named(own, given.labels)
    numbers, first = sorted(key for key in uses if isinstance(key, int)), next(iter(uses))
    if share(numbers) >= MOST:
        real = [each for each in numbers if uses[each] > 1 or len(numbers) <= 3]
        if len(real) > 3 or (given.pegs or 3) > 3 or any({*real} <= {*range(at, at + 3)} for at in (0, 1)):
            if numbers[-1] > MAX_PEGS and real == numbers:
                return named(numbers)
            # A list that begins on 1 and goes up to the last peg counts from 1, and a 0 in it is a slip.
            base = 1 if not uses[0] or (first == 1 and numbers[-1] >= (given.pegs or 3)) else 0
            labels = tuple(map(str, range(base, base + MAX_PEGS)))
            return Naming({each: each - base for each in numbers}, labels)
        if len(real) == 3 and first == real[0] == 2 * real[1] - real[2]:  # Such as 10, 20 and 30.
            return named(real)
        names: Sequence[Value] = [key for key in uses if key in numbers]
    else:
        names = letters = [key for key in uses if isinstance(key, str)]
        series = [*lexicon.SERIES, _places(letters)]
        if first == min(letters) and first in _LETTERS:
            length = MAX_PEGS if first == "a" else max(3, len(names))
            series.append(_LETTERS[_LETTERS.index(first) :][:length])
        if len(names) == (given.pegs or 3) == 3:  # Three names are three pegs: B, E and A are not five.
            series = [each[:3] for each in series]
        best = max(series, key=share)
        if share(best) == 1 or (share(best) >= MOST and len(names) > 3):
            return named(_LETTERS[:MAX_PEGS] if best[0] == "a" else best)
    # Any other names are only names: the tower begins on the first and is meant for the last.
    order = [name for name in names if uses[name] > 1 or len(names) <= 3 or name == first][:MAX_PEGS]
    order.sort(key=lambda name: name == keys[last] != first)
    return named([order[0], "(spare)", order[1]] if len(order) == 2 else order, guessed=True)


def _places(names: Sequence[str]) -> tuple[str, ...]:
    """The names as first, middle and last peg. One name that says nothing takes the place that is left."""
    first, middle, last, unknown = places = list[str](), list[str](), list[str](), list[str]()
    for name in names:
        fits = [at for at, words in enumerate(lexicon.PLACES) if words & {*re.split("[ _-]", name)}]
        places[fits[0] if len(fits) == 1 else -1].append(name)
    if len(unknown) == 1 and sum(map(bool, places[:3])) == 2:
        min(places, key=len).extend(unknown)
    if len(middle) > 1 and not last:
        return ()
    return (*(first[:1] or ["(first)"]), *(middle[: MAX_PEGS - 2] or ["(middle)"]), *(last[:1] or ["(last)"]))
