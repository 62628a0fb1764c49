"""Decides for every piece whether it is a move, something printed beside the moves, or damage."""

import re
from array import array
from collections import Counter
from difflib import SequenceMatcher
from itertools import compress, islice

from hanoi_render.notation import lexicon
from hanoi_render.notation.forms import Form, Layout
from hanoi_render.notation.pieces import Pieces, Record
from hanoi_render.notation.source import Text, Unreadable, printable
from hanoi_render.notation.tokens import LEFT, NUMBER, RIGHT, SLOTS, Value

Spelled = tuple[int | None, Value | None, Value]
"""A move's disk, source and target as the file has them."""

_ASIDE = re.compile(r"(?:#|//|;|%|```|~~~|[-=*]{2,}\s*\w).*|.*\w.*[:：]\W*|.*\w\w \w+ .*\w[.!。！]\W*")
_CODE = re.compile(r"""[({%]\w|\(f?["']|<<""")
_LOOKED_AT = 50
"""How far from the moves a damaged first or last one is looked for, in pieces."""


def is_aside(piece: str) -> bool:
    """Whether a piece is plainly a comment, a heading or a sentence."""
    return bool(_ASIDE.fullmatch(piece.strip()[:200]))


class Sifted:
    """The pieces that are moves. Making one raises Unreadable if a piece among them is damaged."""

    def __init__(self, text: Text, pieces: Pieces, main: Form) -> None:
        self._text, self._pieces, self.main = text, pieces, main
        self._forms = {main.shape: main}
        self._borrowed: dict[tuple[str, ...], int] = {}
        """Shapes that hold the main one with more around it, and how many slots come before it."""
        self._moves = {main.shape}
        self._kin: Counter[frozenset[str]] = Counter()
        for shape, count in pieces.shapes.items():
            self._kin[_wording(shape)] += count * (shape != main.shape)
        layout = main.layouts[0]
        slots = [slot for slot in (layout.source, layout.target) if slot is not None]
        self._pegs = {row[slot] for row in pieces.rows(main.shape) for slot in slots}
        self.asides: list[int] = []
        """Pieces among the moves that were passed over, though they are not printed with every move."""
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
        self._check_outside(first, last)

    def spelled(self, record: Record, layout: Layout) -> Spelled:
        """The move in a piece, if the main form has this layout."""
        values = record.values[self._borrowed.get(record.shape, 0) :]
        if record.shape != self.main.shape and record.shape not in self._borrowed:
            layout = self._adapted(self._forms[record.shape], layout)
        disk = None if layout.disk is None else int(values[layout.disk])
        return disk, None if layout.source is None else values[layout.source], values[layout.target]

    def other_wordings(self) -> list[tuple[str, ...]]:
        """The shapes besides the main one that are taken for moves again and again."""
        return [shape for shape in self._moves - {self.main.shape} if self._pieces.shapes[shape] > 1]

    def is_trace(self, at: int) -> bool:
        """Whether a piece tells of a tower that is being moved."""
        record = self._pieces.records[at]
        return self._speaks_of_towers(record) and not self._pegs.isdisjoint(record.values)

    def _adapted(self, form: Form, layout: Layout) -> Layout:
        own = form.layouts[0]
        if form.signature == self.main.signature:
            slots = dict(zip(self.main.visible, form.visible, strict=True))
            disk, source = (None if slot is None else slots[slot] for slot in layout[:2])
            same = Layout(own.disk if form.names_disk(own) else disk, source, slots[layout.target])
            if not form.evidence or same[1:] == own[1:]:
                return same
        return own if form.names_disk(own) or form.count > 2 else own._replace(disk=None)

    def _form(self, shape: tuple[str, ...]) -> Form:
        if shape not in self._forms:
            self._forms[shape] = Form(self._pieces, shape)
        return self._forms[shape]

    def _sift_between(self, first: int, last: int) -> None:
        records = self._pieces.records
        odd: dict[Record, bool] = {}
        for record in dict.fromkeys(islice(records, first, last)):
            if record.shape in self._moves or self._accompanies(record):
                continue
            if self._is_move(record):
                self._moves.add(record.shape)
            elif (self._speaks_of_towers(record) or is_aside(record.text)) and not self._is_damaged(record):
                odd[record] = True
            else:
                raise self._damage(records.index(record, first))
        if odd:
            self.asides = [at for at in range(first, last) if records[at] in odd]

    def _edge(self, end: int, step: int) -> int:
        """The outermost move on one side, past any that are worded differently."""
        records, at, strangers = self._pieces.records, end + step, 0
        while 0 <= at < len(records) and abs(at - end) <= _LOOKED_AT:
            record = records[at]
            if record.shape in self._moves and not strangers:
                end = at
            elif self._accompanies(record):
                pass
            elif not strangers and (self._is_move(record) or (step < 0 and self._follows_prompt(record))):
                self._moves.add(record.shape)
                end = at
                if self._pieces.shapes[record.shape] == 1 and (step < 0 or not self._resembles(record)):
                    self.doubtful.append(at)
            elif not strangers and (self._is_damaged(record) or self._is_remnant(record, step)):
                raise self._damage(at)
            else:
                strangers += 1
                if self._is_damaged(record) and not is_aside(record.text) and not _CODE.search(record.text):
                    raise self._damage(at)
            at += step
        return end

    def _accompanies(self, record: Record) -> bool:
        """Whether a piece is of a kind printed along with the moves: a prompt, a trace, the board."""
        form, moves = self._form(record.shape), self.main.count
        kin = self._kin[_wording(record.shape)]
        if form.layouts and form.count > 1 and self._pairs(form) == self._pairs(self.main):
            return True
        if kin < 2 or self._is_move(record):
            return False
        alike = self._is_damaged(record) or _wording(record.shape) == _wording(self.main.shape)
        return kin >= (max(moves - 1, 3) if alike else moves / 3)

    def _pairs(self, form: Form) -> list[tuple[Value | None, Value]]:
        _, source, target = form.layouts[0]
        return [
            (None if source is None else row[source], row[target]) for row in self._pieces.rows(form.shape)
        ]

    def _speaks_of_towers(self, record: Record) -> bool:
        if self.main.about_towers:
            return not lexicon.TOWER.isdisjoint(set(record.shape) - self.main.words)
        return self._form(record.shape).about_towers

    def _is_move(self, record: Record) -> bool:
        """Whether a piece is a whole move in other words, or the usual one with a remark after it."""
        form, main = self._form(record.shape), self.main
        if self._has_remark(record):
            self._borrowed[record.shape] = 0
            return True
        if not form.layouts or self._speaks_of_towers(record):
            return False
        own, usual = form.layouts[0], main.layouts[0]
        if form.kinds[own.target] != main.kinds[usual.target] or (own.source is None) != (
            usual.source is None
        ):
            return False
        if form.signature == main.signature:
            return bool(form.evidence) or self._resembles(record)
        # With a number fewer than usual, it is more likely damaged than worded differently.
        fuller = len(form.visible) > len(main.visible) and form.words != main.words
        reworded = form.count > 1 and not form.words <= main.words
        shortened = form.count > 2 and form.count >= main.count / 2
        return bool(form.evidence) and (fuller or reworded or shortened or bool(form.words & lexicon.SIZE))

    def _has_remark(self, record: Record) -> bool:
        size = len(self.main.shape)
        if record.shape[:size] != self.main.shape or len(record.shape) == size:
            return False
        tokens = self._pieces.scanner.tokens(record.text)
        gap, rest = record.text[tokens[size - 1].end : tokens[size].start], record.shape[size:]
        pegs = sum(value in self._pegs for value in record.values[len(self.main.places) :])
        worded = any(part not in (*SLOTS, LEFT, RIGHT) for part in rest)
        marked = re.search(r"[(\[#/—]|\s-", gap) or (rest[0] not in SLOTS and re.search(r"[.,;:!\n]", gap))
        return bool(marked) and worded and (pegs < 2 or "#" in gap or "(" in gap or "\n" in gap)

    def _follows_prompt(self, record: Record) -> bool:
        """Whether a move shares its line with a prompt, as it does when a program's input is piped."""
        size = len(self.main.shape)
        if record.shape[-size:] != self.main.shape or len(record.shape) == size:
            return False
        prompt = record.text[: self._pieces.scanner.tokens(record.text)[-size].start]
        if not re.search(r"\w.*[:：?？>=]", prompt):
            return False
        self._borrowed[record.shape] = len(record.values) - len(self.main.places)
        return True

    def _resembles(self, record: Record) -> bool:
        return SequenceMatcher(None, self.main.shape, record.shape, autojunk=False).ratio() >= 0.7

    def _is_damaged(self, record: Record) -> bool:
        """Whether a piece has the words of a move, or begins as one and breaks off."""
        if not self.main.words or self._speaks_of_towers(record):
            return False
        shape, usual = record.shape, self.main.shape
        if self._resembles(record) and not self.main.words.isdisjoint(shape):
            return bool(record.values)
        broken = 0 < len(shape) < len(usual) and shape[:-1] == usual[: len(shape) - 1]
        begun = broken and usual[len(shape) - 1].startswith(shape[-1]) and shape != (NUMBER,)
        ended = 2 < len(shape) < len(usual) and shape == usual[-len(shape) :]
        spelled = "".join(shape).startswith("".join(usual)) or "".join(shape).endswith("".join(usual))
        return (begun and not is_aside(record.text)) or ended or spelled

    def _is_remnant(self, record: Record, step: int) -> bool:
        """Whether a piece just above or below wordless moves is what is left of one."""
        shape, values, usual = record.shape, record.values, self.main.shape
        if self._speaks_of_towers(record) and any(part not in SLOTS for part in shape):
            return False
        if {LEFT, RIGHT} & set(shape) & set(usual) and len(shape) <= len(usual) + 1:
            return not self._pegs.isdisjoint(values) or shape[0] == usual[0]
        if self.main.words or not shape or shape[0] not in SLOTS or len(shape) > len(usual) + 2:
            return False
        if not lexicon.TALLY.isdisjoint((*shape, *values)) or is_aside(record.text):
            return False
        if shape == (NUMBER,):
            counts = values[0] == self.main.count or (step < 0 and int(values[0]) > 1)
            return not counts and values[0] in self._pegs
        if step < 0 and (set(values) >= self._pegs and len(values) >= 3 and NUMBER not in shape):
            return False  # The pegs' names, as a heading.
        if step < 0 and NUMBER not in usual and shape[0] == NUMBER:
            return False  # The program's input.
        return not self._pegs.isdisjoint(values) and len(_wording(shape)) <= 1

    def _drop_sizes(self) -> None:
        """A first line such as "3 7" gives the disks and the moves, though it has the shape of a move."""
        values, moves = self._pieces.records[self.rows[0]].values, len(self.rows) - 1
        if moves > 4 and self.main.shape == (NUMBER, NUMBER) and values == (moves.bit_length(), moves):
            del self.rows[0]

    def _check_outside(self, first: int, last: int) -> None:
        """Refuses a file where what was passed over may well be the real list."""
        pieces, main = self._pieces, self.main
        for shape, count in pieces.shapes.most_common(20):
            at = pieces.firsts[shape][0]
            if (
                shape in self._moves
                or count < 3
                or first <= at <= last
                or at < first <= pieces.firsts[shape][-1]
            ):
                continue
            form = self._form(shape)
            listed = form.evidence and not form.about_towers and form.count >= main.count / 2
            if listed and not self._same_moves(form):
                reason = "A second, different list of moves begins here: keep one list in a file."
                raise self._text.error(reason, pieces.starts[max(at, first)])
        if len(self.rows) <= 2:
            others = [at for at in range(min(len(pieces.records), 200)) if at not in self.rows]
            busy = [at for at in others if len(pieces.records[at].values) > 1]
            if sum(len(pieces.records[at].values) for at in busy) > 10 * len(self.rows):
                raise self._damage(busy[0])

    def _same_moves(self, form: Form) -> bool:
        """Whether a form tells the same story as the main one, whatever it calls the pegs."""

        def pattern(each: Form) -> list[int]:
            seen: dict[Value | None, int] = {}
            return [seen.setdefault(peg, len(seen)) for pair in self._pairs(each) for peg in pair]

        return pattern(form) == pattern(self.main)

    def _damage(self, at: int) -> Unreadable:
        tokens, usual = self._pieces.tokens(self._text.content, at), self.main.shape
        differs = (
            token.start for token, part in zip(tokens, (*usual, ""), strict=False) if token.shape != part
        )
        offset = next(differs, tokens[-1].end if tokens else self._pieces.starts[at])
        example = " ".join(self._text.quote(self._pieces.starts[self.main.first]).text.split())
        if len(self.main.example) + 5 < len(example) or "\n" in self.main.example:
            example = " ".join(printable(self.main.example).split())
        return self._text.error(f'This is not a whole move like "{example}": mend it or remove it.', offset)


def _wording(shape: tuple[str, ...]) -> frozenset[str]:
    return frozenset(shape).difference(SLOTS)
