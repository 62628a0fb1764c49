"""Which lines are moves is a guess, so a verdict stands only if no doubtful line can have decided it.

A damaged line may be the list's bad move, so a list that has one never passes. Any other doubt can only
excuse: it counts if the list fails. Neither counts once it comes after the first illegal move.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import chain, islice, pairwise, takewhile

from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.document import Document, Places
from hanoi_render.sources.movelists.entries import BLANK, BOARD, FIELD, HEADING, MARKED, Entry, by_shape
from hanoi_render.sources.movelists.facts import CORRECTION, states_fact
from hanoi_render.sources.movelists.lists import FEW, play, tell_the_same
from hanoi_render.sources.movelists.pegs import MOST
from hanoi_render.sources.movelists.reading import Reading
from hanoi_render.sources.movelists.tokens import LEFT, NUMBER, RIGHT, Value
from hanoi_render.support.text import printable

_DOTS = re.compile(r"[\s#/,|\[(*-]*(?:\.\s?\.\s?\.|…|⋮)")
_GIVES_UP = re.compile(
    r"(?i)\b(?:and so on|etc|omitted|truncated|continu\w+ (?:th|with|in|like)\w*|remaining (?:moves|steps))\b"
)
_SENTENCE = re.compile(r"\w+\W+\w+\W+\w|\w[.!]\W*$|[^\W -~]{4}")
_HALF_A_STATE = re.compile(r"^\W*\[[\d\s,\[\]]*[\d\]]|\[[\s,]*\d[^\]]*$")

_DAMAGED = 'This is not a whole move like "{}": mend it or remove it.'
DAMAGED_STATE = "This is not a whole state: mend it or remove it."
_LEFT_OUT = "Moves are left out here: list every one."
_TAKEN_BACK = "A move seems to be taken back here: give the corrected list alone."
_MAY_BE_A_MOVE = "This line may stand for a move: write it like the others, or remove it."

Doubt = tuple[int, str]
"""A place among the entries, and what is doubtful there."""


class Doubts:
    """The lines of one list, which are moves or states, set against all the others in it and next to it."""

    def __init__(self, document: Document, places: Places, reading: Reading, pegs: Collection[Value]) -> None:
        run = reading.run
        self._horizon = reading.starts[run.count] if run.fault else len(document.text.content)
        self._document, self._places, self._run, self._pegs = document, places, run, pegs
        self._entries = entries = document.entries
        self._first, self._last = min(places), max(places)
        self._members = Counter(map(entries.__getitem__, places))
        self._others = Counter(entries[self._first : self._last + 1]) - self._members
        usual = by_shape(self._members).most_common(1)[0][0]
        self._model = next(entry for entry in self._members if entry.shape == usual)
        self._names_disks = self._model.value("disk") is not None
        # With a move missing, a list that names no disks can still solve a smaller puzzle, the long way.
        shortest = run.count < 2**run.puzzle.n or not run.puzzle.is_classic or self._model is BOARD
        self._passes = run.solved and not run.fault and (shortest or self._names_disks)
        self._numbered = (self._step(0), self._step(-1)) in ((1, len(places)), (0, len(places) - 1))

    def settle(self) -> int:
        """Raises `Unreadable` for the first doubt that counts. Returns how many lines were passed over."""
        doubts = [*self._about_moves(), *self._about_others()]
        # Among bare values, much damage anywhere shows that they may be no moves at all.
        anywhere = len(doubts) > FEW and not self._model.directions
        lines = (doubt for doubt in doubts if anywhere or self._document.starts[doubt[0]] <= self._horizon)
        for at, reason in chain(self._corrections(), lines):
            column = self._difference(at) if reason == _DAMAGED else 0
            raise self._document.error(reason.format(printable(self._model.text.strip(" \t,"))), at, column)
        return sum(count for entry, count in self._others.items() if entry.shape)

    def _corrections(self) -> Iterator[Doubt]:
        """A move may be taken back, in words or by a step's number that is used again."""
        if self._passes or self._model is BOARD:
            return
        for entry in self._members + self._others:
            is_routine = 2 * self._document.shapes[entry.shape] > len(self._places)
            if not is_routine and CORRECTION.search(entry.text):
                yield self._place(entry), _TAKEN_BACK
        if self._step(0) == 1 and self._step(-1) == len(self._places) - 1 > FEW:
            again = (at for at in range(1, len(self._places)) if self._step(at) == self._step(at - 1))
            yield from ((self._places[at], _TAKEN_BACK) for at in again)

    def _about_moves(self) -> Iterator[Doubt]:
        """A line that was taken for a move, but is worded unlike the rest, may be damaged or a remark."""
        document, places, model, made = self._document, self._places, self._model, self._run.count
        odd = [entry for entry in self._members if entry.shape != model.shape]
        if len(odd) == 1 and self._members[entry := odd[0]] == 1 and len(places) > 2:
            lost, gained = Counter(model.shape) - Counter(entry.shape), {*entry.shape} - {*model.shape}
            telling = not lost.keys().isdisjoint({*model.kinds, LEFT, RIGHT, *lexicon.FROM, *lexicon.TO})
            swapped = len(entry.shape) == len(model.shape) and entry.words == model.words
            if telling and (swapped or not (gained or self._passes)):
                yield self._place(entry), _DAMAGED
        if model is BOARD or not self._run.fault or self._numbered:
            return
        if made and tell_the_same(document, places[made - 1], places[made]):
            rest = (two for one, two in pairwise(places) if not tell_the_same(document, one, two))
            if play(map(document.move, [places[0], *rest])).complete:
                yield places[made], _MAY_BE_A_MOVE
        unlike = [at for at in places[: made + 1] if document.is_unique(at)]
        unlike += places[:1] if document.follows_title(self._first) else []
        if model.directions and not self._entries[places[made]].directions:
            yield places[made], _MAY_BE_A_MOVE
        for at in unlike[-FEW:] if self._members.total() > len(by_shape(self._members)) else ():
            is_remark = at == places[made] and self._entries[at].is_aside and not model.is_aside
            if is_remark or play(document.move(each) for each in places if each != at).legal > made:
                yield at, _MAY_BE_A_MOVE

    def _about_others(self) -> Iterator[Doubt]:
        """A line that was passed over may be what remains of a move, or stand for some."""
        recurring = by_shape(self._others)
        # Prompts, headings and boards come with every move, or in crowds between them.
        crowd = self._model.words and self._others.total() > 2 * len(self._places)

        def is_routine(entry: Entry) -> bool:
            times = recurring[entry.shape] if entry.shape else self._others[entry]
            return times >= len(self._places) - 1 > 1 or bool(crowd and (times > FEW or not entry.words))

        within = ((each, why) for each in self._others if not is_routine(each) for why in self._within(each))
        yield from ((self._place(entry), why) for entry, why in islice(within, FEW + 1))
        for near in (range(self._first - 1, -1, -1), range(self._last + 1, len(self._entries))):
            at = next((at for at in near if self._entries[at].text.strip("`])}, ")), None)
            if at is not None and recurring[self._entries[at].shape] < 2:
                yield from ((at, reason) for reason in self._beside(at))

    def _within(self, entry: Entry) -> Iterator[str]:
        if _DOTS.match(entry.text):
            yield _LEFT_OUT
        if entry in (BLANK, BOARD, FIELD) or _has_a_purpose(entry):
            return
        lone = self._document.shapes[entry.shape] == 1 if entry.shape else "?" in entry.text
        is_junk = lone and not _SENTENCE.search(entry.text)
        if entry not in self._document.moves and (is_junk or self._is_remnant(entry)):
            yield DAMAGED_STATE if self._model is BOARD else _DAMAGED
        may_move = self._names_two_pegs(entry) or (lone and not self._names_disks)
        if may_move and not self._passes and not self._numbered:
            yield _MAY_BE_A_MOVE

    def _beside(self, at: int) -> Iterator[str]:
        entry, touches = self._entries[at], at in (self._first - 1, self._last + 1)
        if not self._passes and at > self._last and (_DOTS.match(entry.text) or _GIVES_UP.search(entry.text)):
            yield _LEFT_OUT
        opens = entry.text.endswith(("[", "{")) and self._model is not BOARD
        if opens or _has_a_purpose(entry) or entry in self._document.moves or states_fact(entry):
            return
        if (touches or entry.words) and self._is_remnant(entry):
            yield DAMAGED_STATE if self._model is BOARD else _DAMAGED
        if touches and not self._passes and self._names_two_pegs(entry) and not entry.is_prose:
            yield _MAY_BE_A_MOVE

    def _place(self, entry: Entry) -> int:
        return self._entries.index(entry, self._first)

    def _step(self, index: int) -> Value | None:
        move = self._document.moves.get(self._entries[self._places[index]])
        return move and move.step

    def _names_two_pegs(self, entry: Entry) -> bool:
        values = zip(entry.values, entry.roles, strict=True)
        return sum(value in self._pegs and role in (None, "from", "to") for value, role in values) == 2

    def _is_remnant(self, entry: Entry) -> bool:
        """Whether a line that is no move is what remains of one."""
        model = self._model
        if model is BOARD:
            return bool(_HALF_A_STATE.search(entry.text))
        if entry.shape == (NUMBER,) and not model.words:  # By itself it may be a total, or the disks.
            number, above = entry.values[0], self._entries.index(entry) < self._first
            count = number == len(self._places) or (above and number not in (0, 1) and self._step(0) != 2)
            numbering = self._step(-1) is not None and number == len(self._places) + 1
            return not count and (numbering or any(number in move.values for move in self._members))
        if entry.shape in ((), (NUMBER,)):
            return False
        pegs, begins = any(value in self._pegs for value in entry.values), entry.shape[0] == model.shape[0]
        one, two = (re.sub(r"\d+", "0", each.text.strip().lower()) for each in (entry, model))
        if two.startswith(one) or (not Counter(entry.shape) - Counter(model.shape) and (pegs or begins)):
            return True
        if model.words:
            alike = len(one) < 2 * len(two) and SequenceMatcher(None, one, two).ratio() >= MOST
            return alike and bool(entry.values)
        return pegs and len(entry.words) < 2 and (begins or entry.shape[-2:] == model.shape[-2:])

    def _difference(self, at: int) -> int:
        """The column where a line begins to differ from the moves."""
        entry = self._entries[at]
        alike = len(list(takewhile(bool, map(str.__eq__, entry.shape, self._model.shape))))
        tokens = self._document.tokenize(entry.text)
        return tokens[alike].start if alike < len(tokens) else len(entry.text.rstrip())


def _has_a_purpose(entry: Entry) -> bool:
    """Whether it is a call, a task, a heading, a comment or a prompt."""
    return entry.tower or entry.shape == HEADING or bool(MARKED.search(entry.text))
