"""What the slots of one shape can mean: which is the source, the target, the disk or a step number."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from hanoi_render.movelists import lexicon
from hanoi_render.movelists.headings import Cue, heading_cues
from hanoi_render.movelists.pieces import Pieces, Shape
from hanoi_render.movelists.tokens import BIG, LEFT, LETTER, LONGEST, NUMBER, RIGHT, SLOTS, Value
from hanoi_render.puzzle import MAX_DISKS, MAX_PEGS

MOST_SLOTS = 9
_LIST_MARK = re.compile(r"\d+[.)]\s")


class Layout(NamedTuple):
    """Which slots make the move. Without a source, a move starts wherever its disk is."""

    disk: int | None
    source: int | None
    target: int


class Form:
    """All the pieces of one shape, and the layouts that their words and values leave possible."""

    def __init__(
        self, pieces: Pieces, shape: Shape, columns: Sequence[str] | None = None, headed: bool = True
    ) -> None:
        """`headed` lets the piece above the first one be a table's heading."""
        self.shape, self.count = shape, pieces.shapes[shape]
        self.first = pieces.firsts[shape][0]
        self.example = pieces.records[self.first].text
        self.places = [at for at, part in enumerate(shape) if part in SLOTS]
        self.kinds = [shape[at] for at in self.places]
        self.words = frozenset(shape) - {*SLOTS, RIGHT, LEFT}
        self.alone = len(pieces.records) == 1
        self.layouts: list[Layout] = []
        self.evidence = 0
        """How many words, arrows and headings say which way the disk goes."""
        self.about_towers = not self.words.isdisjoint(lexicon.TOWER)
        self.visible = list(range(len(self.places)))
        """The slots that a person sees as values, and not as words."""
        if not 2 <= len(self.places) <= MOST_SLOTS or len(self.example) > LONGEST:
            return
        self._columns = list(zip(*pieces.rows(shape), strict=True))
        self._fixed = [len(set(column)) == 1 for column in self._columns]
        above = pieces.records[self.first - 1].text if self.first and headed else ""
        self._headings = heading_cues(above, self.example, pieces.scanner)
        if not _repeats(shape):
            self._find_layouts()
        if columns:
            self._impose(columns)

    @property
    def signature(self) -> list[str]:
        return [self.kinds[slot] for slot in self.visible]

    @cached_property
    def soundness(self) -> float:
        """The share of the rows that take a disk from a peg that has one, to another peg.

        Even a faulty program's moves mostly do; numbers that merely stand in rows mostly do not.
        """
        return max(map(self._soundness, self.layouts), default=0)

    def _soundness(self, layout: Layout) -> float:
        if layout.source is None:
            return 1
        moves = list(zip(self._columns[layout.source], self._columns[layout.target], strict=True))[:200]
        heights, sound = Counter({moves[0][0]: len(moves) // 2 + 2}), 0
        for source, target in moves:
            sound += source != target and heights[source] > 0
            heights[source] = max(0, heights[source] - 1)
            heights[target] += 1
        begins = layout.disk is None or self.names_disk(layout) or int(self._columns[layout.disk][0]) <= 1
        return sound / len(moves) * (1 if begins else 0.5) if len(heights) <= MAX_PEGS else 0

    def pairs(self) -> list[tuple[Value | None, Value]]:
        """The pegs of the first moves, by the likeliest layout."""
        _, source, target = self.layouts[0]
        return [
            (None if source is None else row[source], row[target]) for row in zip(*self._columns, strict=True)
        ]

    def names_disk(self, layout: Layout) -> bool:
        """Whether a word or a heading says that the layout's disk is one."""
        return layout.disk is not None and self._number_cue(layout.disk) is Cue.DISK

    def roles(self, layout: Layout) -> str:
        """The layout as --columns spells it."""
        names = {layout.disk: "disk", layout.source: "from", layout.target: "to"}
        return ",".join(names.get(slot, "step" if self._counts(slot) else "skip") for slot in self.visible)

    def _impose(self, columns: Sequence[str]) -> None:
        if len(columns) != len(self.visible):
            self.visible = list(range(len(self.places)))
        self.layouts = []
        if len(columns) == len(self.visible):
            slots = dict(zip(columns, self.visible, strict=True))
            disk, source, target = layout = Layout(slots.get("disk"), slots.get("from"), slots["to"])
            numbered = disk is None or self.kinds[disk] == NUMBER
            if numbered and (source is None or self.kinds[source] == self.kinds[target]):
                self.layouts = [layout]

    def _find_layouts(self) -> None:
        pegs = [slot for slot in range(len(self.places)) if self._can_be_peg(slot)]
        ranks = {
            (one, two): self._rank(one, two)
            for one, two in combinations(pegs, 2)
            if self.kinds[one] == self.kinds[two]
        }
        best = max(ranks.values(), default=None)
        # The last two come first: steps and disks are mostly written ahead of the pegs.
        for one, two in sorted(ranks, key=lambda pair: (pair[1] - pair[0], -pair[0])):
            if ranks[one, two] == best:
                self._add_pair(one, two)
        if not ranks:
            self._add_lone_target(pegs)

    def _rank(self, one: int, two: int) -> tuple[bool, int, bool, bool, bool]:
        differ = self._columns[one] != self._columns[two]
        vary = not (self._fixed[one] and self._fixed[two])
        kind = self.kinds[one]
        return differ, abs(self._direction(one, two)), vary, kind != NUMBER, kind == LETTER

    def _add_pair(self, one: int, two: int) -> None:
        direction, kind = self._direction(one, two), self.kinds[one]
        rest = [slot for slot in range(len(self.places)) if slot not in (one, two)]
        bare = not self.words and not direction and not self._headings
        if kind != NUMBER:
            few = self.count < 3
            spare = [slot for slot in rest if self.kinds[slot] == kind and (few or not self._fixed[slot])]
            spare = [slot for slot in spare if bare or not self._acts_as_word(slot)]
            if len(spare) > 1 or (spare and (bare or (not direction and not self._headings))):
                return
            self.about_towers |= bool(spare)
        disks = self._disks([slot for slot in rest if self.kinds[slot] == NUMBER])
        if bare and (len(disks) > 1 or len(self.places) > 5):
            return
        source, target = (two, one) if direction < 0 else (one, two)
        self.evidence = abs(direction)
        shown = self.visible if self.layouts else [slot for slot in rest if self.kinds[slot] == NUMBER]
        self.visible = sorted({one, two, *shown})
        self.layouts += [Layout(disk, source, target) for disk in disks] or [Layout(None, source, target)]

    def _add_lone_target(self, pegs: list[int]) -> None:
        numbers = [slot for slot, kind in enumerate(self.kinds) if kind == NUMBER]
        for target in pegs:
            cue = self._peg_cue(target, ())
            plain = self.kinds[target] != NUMBER or any(map(self._number_cue, numbers))
            arrow = plain and RIGHT in self._before(target, ())
            disks = self._disks([slot for slot in numbers if slot != target])
            said = cue is Cue.TO or arrow or (len(self.shape) == 2 and self.count > 2 and not cue)
            begins = len(disks) == 1 and int(self._columns[disks[0]][0]) <= MAX_DISKS
            if said and begins and self.words.isdisjoint(lexicon.FROM | lexicon.FROM_AFTER):
                self.layouts, self.evidence = [Layout(disks[0], None, target)], int(cue is Cue.TO or arrow)
                self.visible = sorted({target, *numbers})

    def _acts_as_word(self, slot: int) -> bool:
        """Whether a letter or a name is only a prefix or a preposition, as in "d1" and "start: A"."""
        word = self._columns[slot][0]
        return self._fixed[slot] and word in lexicon.KNOWN and not self._peg_cue(slot, ())

    def _can_be_peg(self, slot: int) -> bool:
        column = self._columns[slot]
        if self._headings.get(slot) in (Cue.DISK, Cue.OTHER):
            return False
        if self.kinds[slot] != NUMBER:
            return True
        small = sum(int(value) <= MAX_PEGS for value in column) > len(column) / 2
        return (
            small
            and not self._number_cue(slot)
            and not (len(set(column)) == len(column) > 4 and self._counts(slot))
        )

    def _counts(self, slot: int) -> bool:
        """Whether a column goes up or down by one, as step numbers do and disks never do for long."""
        column = [value for value in self._columns[slot] if isinstance(value, int)]
        if len(column) < 3:
            listed = self.places[slot] == 0 and bool(_LIST_MARK.match(self.example))
            return len(column) == 2 and (column[1] == column[0] + 1 or (listed and column[1] > column[0]))
        steps = [1 if after == BIG else after - before for before, after in pairwise(column)]
        return min(steps) > 0 or max(steps.count(1), steps.count(-1)) > len(steps) / 2

    def _disks(self, numbers: list[int]) -> list[int]:
        """Those of the numbers that can name the disk. One that nothing else explains must."""
        cues = {slot: self._number_cue(slot) for slot in numbers}
        if named := [slot for slot in numbers if cues[slot] is Cue.DISK]:
            return named[:1]
        if numbers and self.places[numbers[0]] == 0 and _LIST_MARK.match(self.example):
            cues[numbers[0]] = Cue.OTHER if self._fixed[numbers[0]] else None
        free = [slot for slot in numbers if not cues[slot] and not self._counts(slot)]
        if len(self._columns[0]) == 1:
            free = [slot for slot in free if self._columns[slot][0] != BIG]
            return free[-1:] if len(free) < 3 else free
        return [slot for slot in free if not self._fixed[slot]] or [
            slot for slot in free if int(self._columns[slot][0]) <= 1
        ]

    def _before(self, slot: int, pair: tuple[int, ...]) -> list[str]:
        """The words since the last slot. A letter or a name that never changes counts as a word."""
        words: list[str] = []
        for at in range(self.places[slot] - 1, -1, -1):
            word = self.shape[at]
            if word in SLOTS:
                other = self.places.index(at)
                if word == NUMBER or other in pair or not self._fixed[other]:
                    break
                word = str(self._columns[other][0])
            words.append(word)
        return words[::-1]

    def _after(self, slot: int) -> str:
        """The next word that says something."""
        rest = self.shape[self.places[slot] + 1 :]
        return next((word for word in rest if word not in lexicon.FILLER and word not in lexicon.PEG), "")

    def _peg_cue(self, slot: int, pair: tuple[int, ...]) -> Cue | None:
        before, after = set(self._before(slot, pair)), self._after(slot)
        if slot in self._headings:
            return self._headings[slot]
        if after in lexicon.FROM_AFTER or after in lexicon.TO_AFTER:
            return Cue.FROM if after in lexicon.FROM_AFTER else Cue.TO
        return Cue.TO if before & lexicon.TO else Cue.FROM if before & lexicon.FROM else None

    def _number_cue(self, slot: int) -> Cue | None:
        if self._headings.get(slot) in (Cue.DISK, Cue.OTHER):
            return self._headings[slot]
        before, after = self._before(slot, ()), self._after(slot)
        word = next((word for word in reversed(before) if word not in lexicon.FILLER), "")
        following = self.shape[self.places[slot] + 1 :][:1]
        if word in lexicon.DISK and after not in lexicon.OTHER_AFTER:
            return Cue.DISK
        if self._fixed[slot] and self._columns[slot][0] == 1 and after in lexicon.DISK:
            # "Move 1 disk" says how many; 1号盘 and 第1个盘 say which.
            counted = (after.isascii() and after != "d") or (
                following in (("个",), ("個",)) and "第" not in before
            )
            if counted and len(self._columns[slot]) > 1:
                return Cue.OTHER
        if after in lexicon.DISK_AFTER and following[0] not in lexicon.PEG:
            return None if word in lexicon.FROM or word in lexicon.TO else Cue.DISK
        return Cue.OTHER if word in lexicon.OTHER or after in lexicon.OTHER_AFTER else None

    def _direction(self, one: int, two: int) -> int:
        """Above 0 if the words say that the disk goes from slot `one` to slot `two`, below 0 if back."""
        between = self._before(two, (one, two)) if self._next_to(one, two) else []
        first, second = self._peg_cue(one, (one, two)), self._peg_cue(two, (one, two))
        if LEFT in between:
            return -2
        if RIGHT in between:
            return 1 + (first is Cue.FROM)
        return (first is Cue.FROM) + (second is Cue.TO) - (first is Cue.TO) - (second is Cue.FROM)

    def _next_to(self, one: int, two: int) -> bool:
        alike = (slot for slot in range(one + 1, two) if self.kinds[slot] == self.kinds[one])
        return all(self.kinds[one] == NUMBER and self._number_cue(slot) for slot in alike)


def _repeats(shape: Shape) -> bool:
    """Whether a shape holds the same arrow or word between two slots twice, and so two moves."""
    joints = Counter(
        shape[at : at + 3] for at in range(len(shape) - 2) if shape[at] == shape[at + 2] in SLOTS
    )
    chained = any(shape[at + 1] == shape[at + 3] == RIGHT for at in range(len(shape) - 4))
    return not chained and any(count > 1 and joint[1] in (RIGHT, "to") for joint, count in joints.items())
