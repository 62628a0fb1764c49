"""How one piece compares with a list's usual move: another wording of it, a companion, or damage."""

import re
from collections import Counter
from difflib import SequenceMatcher

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.forms import Form, Layout
from hanoi_render.movelists.pieces import Pieces, Record, Shape
from hanoi_render.movelists.tokens import LEFT, NUMBER, RIGHT, SLOTS, Value

Spelled = tuple[int | None, Value | None, Value]
"""A move's disk, source and target as the file has them."""

_ASIDE = re.compile(
    r"(?:#(?![A-Z]{3}|N/A)|//|;|%|```|~~~|[-=*]{2,}\s*\w).*|.*\w.*[:：]\W*|.*\w\w \w+ .*\w[.!。！]\W*"
)


def is_aside(piece: str) -> bool:
    """Whether a piece is plainly a comment, a heading or a sentence."""
    return bool(_ASIDE.fullmatch(piece.strip()[:200]))


class Likeness:
    """Holds pieces against the main form."""

    def __init__(self, pieces: Pieces, main: Form) -> None:
        self._pieces, self._main = pieces, main
        self._forms = {main.shape: main}
        self._borrowed: dict[Shape, int] = {}
        """Shapes that hold the main one with more around it, and how many slots come before it."""
        self._kin: Counter[frozenset[str]] = Counter()
        for shape, count in pieces.shapes.items():
            self._kin[_wording(shape)] += count * (shape != main.shape)
        self._said = {
            token.value for token in pieces.scanner.tokens(main.example) if token.shape not in SLOTS
        }
        """The usual move's words, as they are written."""
        self._usual = main.pairs()
        self.pegs = {peg for pair in self._usual for peg in pair}
        self.wordings = [main.shape]
        """The shapes that moves are often printed in. A recursive program may well have two."""
        for shape, count in pieces.shapes.most_common(8):
            record = pieces.records[pieces.firsts[shape][0]]
            if count > 1 and shape != main.shape and not self._echoes(shape) and self.is_move(record):
                self.wordings.append(shape)

    def form(self, shape: Shape) -> Form:
        if shape not in self._forms:
            # A heading speaks for the usual rows only, or it would vouch for a damaged first one.
            self._forms[shape] = Form(self._pieces, shape, headed=False)
        return self._forms[shape]

    def spelled(self, record: Record, layout: Layout) -> Spelled:
        """The move in a piece, if the main form has this layout."""
        values = record.values[self._borrowed.get(record.shape, 0) :]
        if record.shape != self._main.shape and record.shape not in self._borrowed:
            layout = self._adapted(self._forms[record.shape], layout)
        disk = None if layout.disk is None else int(values[layout.disk])
        return disk, None if layout.source is None else values[layout.source], values[layout.target]

    def _adapted(self, form: Form, layout: Layout) -> Layout:
        own, main = form.layouts[0], self._main
        if form.signature == main.signature:
            slots = dict(zip(main.visible, form.visible, strict=True))
            disk, source = (None if slot is None else slots[slot] for slot in layout[:2])
            same = Layout(own.disk if form.names_disk(own) else disk, source, slots[layout.target])
            if not form.evidence or same[1:] == own[1:] or form.words < main.words:
                return same
        return own if form.names_disk(own) or form.count > 2 else own._replace(disk=None)

    def accompanies(self, record: Record) -> bool:
        """Whether a piece is of a kind printed along with the moves: a prompt, a trace, the board."""
        moves, wording = self._main.count, _wording(record.shape)
        if self._echoes(record.shape):
            return True
        if self._kin[wording] < 2 or self.is_move(record):
            return False
        if self.is_damaged(record) or wording in map(_wording, self.wordings):
            return self._pieces.shapes[record.shape] >= max(moves - 1, 2)
        return self._kin[wording] >= moves / 3

    def _echoes(self, shape: Shape) -> bool:
        form = self.form(shape)
        return form.count == self._main.count > 1 and bool(form.layouts) and form.pairs() == self._usual

    def has_tower_word(self, record: Record) -> bool:
        return not lexicon.TOWER.isdisjoint(set(record.shape) - self._main.words)

    def is_regular(self, record: Record, moves: int) -> bool:
        """Whether something like this piece is printed with every move."""
        return self._kin[_wording(record.shape)] >= moves - 1

    def speaks_of_towers(self, record: Record) -> bool:
        if self.has_tower_word(record):
            return True
        form = self.form(record.shape)
        return form.about_towers and not self._main.about_towers and not self.resembles(record)

    def is_move(self, record: Record) -> bool:
        """Whether a piece is a whole move in other words, or the usual one with a remark after it."""
        form, main = self.form(record.shape), self._main
        if self._has_remark(record):
            self._borrowed[record.shape] = 0
            return True
        if not form.layouts or self.speaks_of_towers(record) or form.about_towers > main.about_towers:
            return False
        if self._is_garbled(record):
            return False
        own, usual = form.layouts[0], main.layouts[0]
        lone = own.source is None
        if form.kinds[own.target] != main.kinds[usual.target] or lone != (usual.source is None):
            return False
        # With a value fewer than usual and nothing said in its place, it is damaged, not reworded.
        if len(form.places) < len(main.places) and form.words <= main.words:
            often = form.count >= max(2, main.count / 2)
            return bool(form.evidence) and (often or bool(main.words and not form.words))
        if form.signature == main.signature:
            return bool(form.evidence) or (bool(main.words) and self.resembles(record))
        fuller = len(form.visible) > len(main.visible) and form.words != main.words
        reworded = form.count > 1 and not form.words <= main.words
        return bool(form.evidence) and (fuller or reworded or bool(form.words & lexicon.SIZE))

    def _is_garbled(self, record: Record) -> bool:
        """Whether a piece has lost words of the usual move, without which its pegs cannot be told.

        One of the usual words may then pass for a peg ("da a B"), or a third peg for the source.
        """
        words, main = _words(record.shape), self._main
        if not words < main.words or len(record.shape) >= len(main.shape):
            return False
        kind = main.kinds[main.layouts[0].target]
        if kind != NUMBER and record.shape.count(kind) > 2:
            if not words or main.words - words <= lexicon.PEG | lexicon.FILLER:
                return False
            if self.resembles(record):
                return True
        tokens = self._pieces.scanner.tokens(record.text)
        return any(token.shape in SLOTS and token.value in self._said for token in tokens)

    def _has_remark(self, record: Record) -> bool:
        size = len(self._main.shape)
        if record.shape[:size] != self._main.shape or len(record.shape) == size:
            return False
        tokens = self._pieces.scanner.tokens(record.text)
        gap, rest = record.text[tokens[size - 1].end : tokens[size].start], record.shape[size:]
        pegs = sum(value in self.pegs for value in record.values[len(self._main.places) :])
        worded = any(part not in (*SLOTS, LEFT, RIGHT) for part in rest)
        marked = re.search(r"[(\[#/—]|\s-", gap) or (rest[0] not in SLOTS and re.search(r"[.,;:!\n]", gap))
        return bool(marked) and worded and (pegs < 2 or "#" in gap or "(" in gap)

    def follows_prompt(self, record: Record) -> bool:
        """Whether a move shares its line with a prompt, as it does when a program's input is piped."""
        size = len(self._main.shape)
        if record.shape[-size:] != self._main.shape or len(record.shape) == size:
            return False
        prompt = record.text[: self._pieces.scanner.tokens(record.text)[-size].start]
        if not re.search(r"\w.*[:：?？>=]", prompt):
            return False
        self._borrowed[record.shape] = len(record.values) - len(self._main.places)
        return True

    def resembles(self, record: Record, shape: Shape | None = None) -> bool:
        return SequenceMatcher(None, shape or self._main.shape, record.shape, autojunk=False).ratio() >= 0.7

    def is_damaged(self, record: Record) -> bool:
        """Whether a piece has the words of a move, or begins as one and breaks off."""
        damaged = any(self._is_part(record, usual) for usual in self.wordings if _words(usual))
        return (damaged and not self.speaks_of_towers(record)) or self._is_garbled(record)

    def _is_part(self, record: Record, usual: Shape) -> bool:
        shape = record.shape
        if not _words(usual).isdisjoint(shape) and self.resembles(record, usual):
            return bool(record.values)
        broken = 0 < len(shape) < len(usual) and shape[:-1] == usual[: len(shape) - 1]
        begun = broken and usual[len(shape) - 1].startswith(shape[-1]) and shape != (NUMBER,)
        ended = 2 < len(shape) < len(usual) and shape == usual[-len(shape) :]
        joined, whole = "".join(shape), "".join(usual)
        return (
            (begun and not is_aside(record.text))
            or ended
            or joined.startswith(whole)
            or joined.endswith(whole)
        )

    def is_remnant(self, record: Record, above: bool) -> bool:
        """Whether a piece just above or below the moves is what is left of one."""
        shape, values, usual = record.shape, record.values, self._main.shape
        if self.speaks_of_towers(record) and _words(shape):
            return False
        if record.text[0].isalpha() and self._main.example.startswith(record.text.rstrip()):
            return True
        if {LEFT, RIGHT} & set(shape) & set(usual) and len(shape) <= len(usual) + 1:
            return not self.pegs.isdisjoint(values) or shape[0] == usual[0]
        if self._main.words or not shape or shape[0] not in SLOTS or len(shape) > len(usual) + 2:
            return False
        if not lexicon.TALLY.isdisjoint((*shape, *values)) or is_aside(record.text):
            return False
        if shape == (NUMBER,):
            counts = values[0] == self._main.count or (above and int(values[0]) > 1)
            return abs(int(values[0])) in self.pegs and not (counts and record.text.strip().isdecimal())
        names_pegs = set(values) >= self.pegs and len(values) >= 3 and NUMBER not in shape
        is_input = NUMBER not in usual and shape[0] == NUMBER
        if above and (names_pegs or is_input):
            return False
        return not self.pegs.isdisjoint(values) and len(_wording(shape)) <= 1


def _wording(shape: Shape) -> frozenset[str]:
    return frozenset(shape).difference(SLOTS)


def _words(shape: Shape) -> frozenset[str]:
    return _wording(shape) - {LEFT, RIGHT}
