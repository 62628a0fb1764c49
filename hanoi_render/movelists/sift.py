"""Picks the moves out of a text's pieces, and refuses a piece among them that it cannot account for."""

import re
from array import array
from itertools import compress, islice

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.forms import Form
from hanoi_render.movelists.likeness import Likeness, is_aside
from hanoi_render.movelists.pieces import ELLIPSIS, Pieces, Record, Shape
from hanoi_render.movelists.source import Text, Unreadable, printable
from hanoi_render.movelists.tokens import NUMBER

_CODE = re.compile(r"""[({%]\w|\(f?["']|<<""")
_LOOKED_AT = 50
"""How far from the moves a damaged first or last one is looked for, in pieces."""


class Sifted:
    """The pieces that are moves. Making one raises Unreadable if a piece among them is damaged."""

    def __init__(self, text: Text, pieces: Pieces, main: Form) -> None:
        self.text, self.pieces, self.main = text, pieces, main
        self.likeness = Likeness(pieces, main)
        self._moves = {main.shape}
        self._asides: set[Record] = set()
        """Pieces that are passed over, though nothing like them is printed with every move."""
        self.doubtful: list[int] = []
        """A first or last move that may be a title or a summary."""
        first, last = main.first, len(pieces.records) - 1
        while pieces.records[last].shape != main.shape:
            last -= 1
        self._sift_between(first, last)
        first, last = self._edge(first, -1), self._edge(last, 1)
        wanted = {record for record in pieces.counts if record.shape in self._moves}
        chosen = map(wanted.__contains__, islice(pieces.records, first, last + 1))
        self.rows = array("I", compress(range(first, last + 1), chosen))
        self._drop_sizes()
        self._refuse_stray_moves()

    def other_wordings(self) -> list[Shape]:
        return [shape for shape in self.likeness.wordings[1:] if shape in self._moves]

    def last_aside(self, after: int, before: int) -> int | None:
        """The last piece between two others that was passed over, and is no trace and nothing regular."""
        like = self.likeness
        for at in range(before - 1, after, -1):
            record = self.pieces.records[at]
            if record.shape in self._moves or (self._has_peg(record) and like.has_tower_word(record)):
                continue
            if record in self._asides or (
                self._has_peg(record) and not like.is_regular(record, len(self.rows))
            ):
                return at
        return None

    def may_be_move(self, at: int) -> bool:
        """Whether a piece next to the list has anything of a move about it, for all that it is none."""
        if not 0 <= at < len(self.pieces.records):
            return False
        record = self.pieces.records[at]
        if not record.shape:
            return True
        if self.likeness.accompanies(record):
            return False
        if record.shape == (NUMBER,) == self.main.shape[:1] and not self.main.words:
            # The smallest disk makes the first and the last move, and a step number goes on counting.
            number, stepped = int(record.values[0]), 0 not in self.main.layouts[0]
            if number <= 1 or (stepped and at > self.rows[-1] and number == len(self.rows) + 1):
                return True
        after_prompt = self.pieces.scanner.tokens(re.split(r"[:?：？]", record.text, maxsplit=1)[-1])
        if len(after_prompt) < len(record.shape) and len(after_prompt) >= max(2, len(self.main.shape) - 1):
            return self._has_peg(record) and not is_aside(record.text)
        tally = not lexicon.TALLY.isdisjoint(set(record.shape) - self.main.words)
        return self._has_peg(record) and not tally and not self.likeness.has_tower_word(record)

    def damage(self, at: int) -> Unreadable:
        if ELLIPSIS.fullmatch(self.pieces.records[at].text):
            return self.text.error("Moves are left out here: write every one.", self.pieces.starts[at])
        tokens = self.pieces.tokens(self.text.content, at)
        pairs = zip(tokens, (*self.main.shape, ""), strict=False)
        end = tokens[-1].end if tokens else self.pieces.starts[at]
        offset = next((token.start for token, part in pairs if token.shape != part), end)
        start = self.pieces.starts[self.main.first]
        usual = self.pieces.tokens(self.text.content, self.main.first)
        written = self.text.content[start : max(usual[-1].end, start + len(self.main.example.rstrip()))]
        example = " ".join(printable(written.strip()).split())[:80]
        return self.text.error(f'This is not a whole move like "{example}": mend it or remove it.', offset)

    def _has_peg(self, record: Record) -> bool:
        return not self.likeness.pegs.isdisjoint(record.values)

    def _sift_between(self, first: int, last: int) -> None:
        records, like = self.pieces.records, self.likeness
        for record in dict.fromkeys(islice(records, first, last)):
            if record.shape in self._moves or like.accompanies(record):
                continue
            if like.is_move(record):
                self._moves.add(record.shape)
            elif (like.speaks_of_towers(record) or is_aside(record.text)) and not like.is_damaged(record):
                self._asides.add(record)
            else:
                raise self.damage(records.index(record, first))

    def _edge(self, end: int, step: int) -> int:
        """The outermost move on one side, past any that are worded differently."""
        records, like = self.pieces.records, self.likeness
        at, above, adjoins = end + step, step < 0, True
        while 0 <= at < len(records) and abs(at - end) <= _LOOKED_AT:
            record = records[at]
            if record.shape in self._moves and adjoins:
                end = at
            elif like.accompanies(record):
                pass
            elif not adjoins:
                if like.is_damaged(record) and not is_aside(record.text) and not _CODE.search(record.text):
                    raise self.damage(at)
            elif like.is_move(record) or (above and like.follows_prompt(record)):
                self._moves.add(record.shape)
                end = at
                sure = not above and self.main.words and like.resembles(record)
                if self.pieces.shapes[record.shape] == 1 and not sure:
                    self.doubtful.append(at)
            elif like.is_damaged(record) or like.is_remnant(record, above):
                raise self.damage(at)
            else:
                adjoins = False
            at += step
        return end

    def _drop_sizes(self) -> None:
        """A first line such as "3 7" gives the disks and the moves, though it has the shape of a move."""
        values, moves = self.pieces.records[self.rows[0]].values, len(self.rows) - 1
        if moves > 4 and self.main.shape == (NUMBER, NUMBER) and values == (moves.bit_length(), moves):
            del self.rows[0]

    def _refuse_stray_moves(self) -> None:
        """A move or two beside rows of other values are likely the title of a list not understood."""
        if len(self.rows) <= 2:
            records = self.pieces.records
            busy = [at for at, record in enumerate(records[:200]) if len(record.values) > 1]
            busy = [at for at in busy if at not in self.rows and not _CODE.search(records[at].text)]
            if len(busy) > 2 * len(self.rows) + 1 or any(len(records[at].values) > 12 for at in busy):
                raise self.damage(busy[0])
            if sum(self.likeness.resembles(records[at]) for at in busy) > len(self.rows) == 1:
                reason = "This is the only move among longer lines like it: mend it, or remove the others."
                raise self.text.error(reason, self.pieces.starts[self.rows[0]])
