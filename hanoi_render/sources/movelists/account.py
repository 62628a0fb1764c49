"""Accounts for every line in and around the list: one that might be a move is never passed over."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from itertools import takewhile

from hanoi_render.puzzle import Run
from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.document import Document, Places
from hanoi_render.sources.movelists.entries import BLANK, BOARD, FIELD, HEADING, Entry, by_shape
from hanoi_render.sources.movelists.facts import CORRECTION, states_fact
from hanoi_render.sources.movelists.lists import FEW, play
from hanoi_render.sources.movelists.pegs import MOST
from hanoi_render.sources.movelists.tokens import LEFT, LETTER, NUMBER, RIGHT, Value
from hanoi_render.support.text import Unreadable, printable

_DOTS = re.compile(r"[\s#/,|\[(*-]*(?:\.\s?\.\s?\.|…|⋮)")
_GIVES_UP = re.compile(
    r"(?i)\b(?:and so on|etc|omitted|truncated|continu\w+ (?:th|with|in|like)\w*|remaining (?:moves|steps))\b"
)
_MARKED = re.compile(r"^\s*(?:#(?![A-Z])|//|;|%|\*\*|[-=]{2}[^>]|<|```)|(?:[:：]|\w ?[=?>])[*_\s]*$")
"""A comment, a heading or a prompt."""
_SENTENCE = re.compile(r"\w+\W+\w+\W+\w|\w[.!]\W*$|[^\W -~]{4}")
_HALF_A_STATE = re.compile(r"^\W*\[[\d\s,\[\]]*[\d\]]|\[[\s,]*\d[^\]]*$")
_LEFT_OUT = "Moves are left out here: list every one."
_TAKEN_BACK = "A move seems to be taken back here: give the corrected list alone."
_MAY_BE_A_MOVE = "This line may stand for a move: write it like the others, or remove it."


class Account:
    """The lines of one list, which are moves or states, set against all the others near them."""

    def __init__(self, document: Document, places: Places, run: Run, pegs: Collection[Value]) -> None:
        self._document, self._places, self._run, self._pegs = document, places, run, pegs
        self._items = items = document.entries
        self._first, self._last = min(places), max(places)
        self._members = Counter(map(items.__getitem__, places))
        self._others = Counter(items[self._first : self._last + 1]) - self._members
        self._recurring = by_shape(self._others)
        usual = by_shape(self._members).most_common(1)[0][0]
        self._model = next(entry for entry in self._members if entry.shape == usual)
        # With a move missing, a list that names no disks can still solve a smaller puzzle, the long way.
        shortest = run.count < 2**run.puzzle.n or not run.puzzle.is_classic or self._model is BOARD
        self._solved = run.solved and not run.fault and (shortest or self._model.value("disk") is not None)

    def settle(self) -> int:
        """Raises `Unreadable` for a damaged or doubtful line. Returns how many lie harmless in the list."""
        self._check_odd_move()
        if self._model is not BOARD and not self._solved:
            self._check_corrections()
            if self._run.fault:
                self._check_blame()
        for entry in self._others:
            if entry not in (BLANK, BOARD, FIELD):
                self._check_inside(entry)
        for at in self._neighbours():
            self._check_outside(at)
        return sum(count for entry, count in self._others.items() if entry.shape)

    def _check_odd_move(self) -> None:
        """The one move that is worded differently may have a letter for a number, or have lost a part."""
        model = self._model
        odd = [entry for entry in self._members if entry.shape != model.shape]
        if len(odd) == 1 and self._members[odd[0]] == 1 and len(self._places) > 2:
            lost, gained = Counter(model.shape) - Counter(odd[0].shape), set(odd[0].shape) - set(model.shape)
            telling = not lost.keys().isdisjoint({*model.kinds, LEFT, RIGHT, *lexicon.FROM, *lexicon.TO})
            swapped = len(odd[0].shape) == len(model.shape) and odd[0].words == model.words
            if telling and (swapped or not (gained or self._solved)):
                raise self._damage(self._items.index(odd[0], self._first))

    def _check_corrections(self) -> None:
        """A list that fails may still hold a move that its writer took back."""
        for entry in (self._members + self._others).keys() - self._recurs():
            if CORRECTION.search(entry.text):
                raise self._document.error(_TAKEN_BACK, self._items.index(entry, self._first))
        if self._step(0) == 1 and self._step(-1) == len(self._places) - 1 > FEW:
            for index in range(1, len(self._places)):
                if self._step(index) == self._step(index - 1):
                    raise self._document.error(_TAKEN_BACK, self._places[index])

    def _recurs(self) -> set[Entry]:
        """The lines that are worded like half the list or more: a program's own."""
        shapes, lines = self._document.shapes, self._members + self._others
        return {entry for entry in lines if 2 * shapes[entry.shape] > len(self._places)}

    def _check_blame(self) -> None:
        """A move worded like no other may be a title or a remark, so no fault may hang on it."""
        document, model, made = self._document, self._model, self._run.count
        if self._is_numbered() or self._members.total() == len(by_shape(self._members)):
            return
        odd = [at for at in self._places[: made + 1] if document.is_unique(at)]
        odd += self._places[:1] if document.follows_title(self._first) else []
        for at in odd[-FEW:]:
            entry = self._items[at]
            aside = (entry.is_prose and not model.is_prose) or (
                _MARKED.search(entry.text) and not _MARKED.search(model.text)
            )
            others = (document.move(each) for each in self._places if each != at)
            if (aside and at == self._places[made]) or play(others).legal > made:
                raise document.error(_MAY_BE_A_MOVE, at)

    def _check_inside(self, entry: Entry) -> None:
        times = self._recurring[entry.shape] if entry.shape else self._others[entry]
        board = not entry.words and self._model.words and self._others.total() > 2 * len(self._places)
        if self._model.roles.count("disk") == len(self._model.roles) > 0 and entry.kinds.count(LETTER) > 1:
            raise self._document.error(_MAY_BE_A_MOVE, self._items.index(entry, self._first))
        if times >= len(self._places) - 1 > 1 or board:
            return  # It comes with every move, as a prompt, a step's heading or a board does.
        marked = entry.tower or entry.shape == HEADING or _MARKED.search(entry.text)
        lone = self._document.shapes[entry.shape] == 1 if entry.shape else "?" in entry.text
        told = entry in self._document.moves
        if _DOTS.match(entry.text):
            raise self._document.error(_LEFT_OUT, self._items.index(entry, self._first))
        if (
            not marked
            and not told
            and (self._is_remnant(entry) or (lone and not _SENTENCE.search(entry.text)))
        ):
            raise self._damage(self._items.index(entry, self._first))
        # A remark is harmless if the list is whole without it, or if it comes after the first illegal move.
        doubtful = not marked and (
            self._names_two_pegs(entry) or (lone and self._model.value("disk") is None)
        )
        if doubtful and not self._solved and not self._is_numbered():
            at = self._items.index(entry, self._first)
            if not self._run.fault or at < self._places[self._run.count]:
                raise self._document.error(_MAY_BE_A_MOVE, at)

    def _check_outside(self, at: int) -> None:
        entry = self._items[at]
        stops_short = at > self._last and not self._solved and not self._run.fault
        if stops_short and (_DOTS.match(entry.text) or _GIVES_UP.search(entry.text)):
            raise self._document.error(_LEFT_OUT, at)
        if at < self._first and not self._solved and self._hides_move(entry):
            raise self._document.error(_MAY_BE_A_MOVE, at)
        known = entry.tower or entry.shape == HEADING or entry in self._document.moves or states_fact(entry)
        if (
            known
            or (entry.text.endswith(("[", "{")) and self._model is not BOARD)
            or self._recurring[entry.shape] > 1
            or _MARKED.search(entry.text)
        ):
            return
        touches = at in (self._first - 1, self._last + 1)
        if (touches or entry.words) and self._is_remnant(entry):
            raise self._damage(at)
        if touches and not self._solved and self._names_two_pegs(entry) and not entry.is_prose:
            raise self._document.error(_MAY_BE_A_MOVE, at)

    def _hides_move(self, entry: Entry) -> bool:
        """Whether a line may be a prompt with the first move after it."""
        prompt, _, rest = entry.text.replace("?", ":").partition(":")
        ending = [token.kind for token in self._document.tokenize(rest)]
        return len(ending) > 1 and tuple(ending) == self._model.shape and not re.search(r"\d", prompt)

    def _neighbours(self) -> Iterator[int]:
        """The nearest line above the list, and the nearest below."""
        for near in (range(self._first - 1, -1, -1), range(self._last + 1, len(self._items))):
            yield from next(([at] for at in near if self._items[at].text.strip("`])}, ")), [])

    def _step(self, index: int) -> Value | None:
        move = self._document.moves.get(self._items[self._places[index]])
        return move and move.step

    def _is_numbered(self) -> bool:
        """Whether the steps' numbers show that none is missing."""
        return (self._step(0), self._step(-1)) in ((1, len(self._places)), (0, len(self._places) - 1))

    def _names_two_pegs(self, entry: Entry) -> bool:
        free = [
            value
            for value, role in zip(entry.values, entry.roles, strict=True)
            if role in (None, "from", "to")
        ]
        return (
            not entry.tower
            and sum(value in self._pegs for value in free) == 2
            and not entry.text.endswith(":")
        )

    def _is_remnant(self, entry: Entry) -> bool:
        """Whether a line that is no move is what remains of one."""
        model = self._model
        if model is BOARD:
            return bool(_HALF_A_STATE.search(entry.text))
        if entry.shape == (NUMBER,) and not model.words:  # By itself it may be a total, or the disks.
            above, number = self._items.index(entry) < self._first, entry.values[0]
            count = number == len(self._places) or (above and number not in (0, 1) and self._step(0) != 2)
            numbering = self._step(-1) is not None and number == len(self._places) + 1
            return not count and (numbering or any(number in move.values for move in self._members))
        one, two = (re.sub(r"\d+", "0", each.text.strip().lower()) for each in (entry, model))
        if not entry.shape or entry.shape == (NUMBER,):
            return bool(entry.shape) and two.startswith(one) and not one.isdecimal()
        pegs = sum(value in self._pegs for value in entry.values)
        part = not Counter(entry.shape) - Counter(model.shape) and (pegs or entry.shape[0] == model.shape[0])
        if model.words:
            alike = len(one) < 2 * len(two) and SequenceMatcher(None, one, two).ratio() >= MOST
            return bool(
                part
                or two.startswith(one)
                or (alike and entry.values)
                or (pegs and entry.shape[:-1] == model.shape[:-1])
            )
        near = len(entry.words) < 2 and len(entry.shape) <= len(model.shape) + 2
        return bool(
            part
            or (near and pegs and (entry.shape[0] == model.shape[0] or entry.shape[-2:] == model.shape[-2:]))
        )

    def _damage(self, at: int) -> Unreadable:
        """The error for a line that is not like the others, with the caret where it begins to differ."""
        if self._model is BOARD:
            return self._document.error("This is not a whole state: mend it or remove it.", at)
        entry = self._items[at]
        alike = len(list(takewhile(bool, map(str.__eq__, entry.shape, self._model.shape))))
        tokens = self._document.tokenize(entry.text)
        column = tokens[alike].start if alike < len(tokens) else len(entry.text.rstrip())
        example = printable(self._model.text.strip(" \t,"))
        return self._document.error(
            f'This is not a whole move like "{example}": mend it or remove it.', at, column
        )
