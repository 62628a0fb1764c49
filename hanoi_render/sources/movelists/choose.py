"""Picks the list to judge: the run that --n asks for, or the answer that the working leads to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from hanoi_render.puzzle import MAX_DISKS
from hanoi_render.sources.movelists.document import Document, Places
from hanoi_render.sources.movelists.entries import Entry
from hanoi_render.sources.movelists.facts import ANSWER, ASSIGNED, CORRECTION, Facts, facts_in
from hanoi_render.sources.movelists.lists import FEW
from hanoi_render.sources.movelists.tokens import Value

_INTRO = 4
"""The entries just above a list that can announce it: a sentence, a blank line, a code fence, `moves =`."""
SEVERAL_RUNS = "The file holds several runs, for {} disks: give one of these as --n."
_FINAL = "the final list, after the working"


@dataclass(eq=False)
class MoveList:
    document: Document
    places: Places
    above: list[Entry]
    """What stands between the list before and this one."""

    @cached_property
    def rows(self) -> list[Entry]:
        return list(map(self.document.entries.__getitem__, self.places))

    @cached_property
    def counts(self) -> Counter[Entry]:
        return Counter(self.rows)

    @cached_property
    def facts(self) -> Facts:
        # A line that also comes among the moves, such as "n = 2" in a trace, is not about the whole run.
        among = {entry.shape for entry in set(self.document.entries[self.places[0] : self.places[-1]])}
        above = dict.fromkeys(self.above)
        return facts_in(each for each in above if each.directions or each.shape not in among)

    @property
    def n(self) -> int | None:
        return self.facts.n or self.facts.mentioned

    @property
    def size(self) -> int:
        """The number of disks that a right list of this length has."""
        return len(self.places).bit_length()

    @cached_property
    def outline(self) -> list[tuple[int, int]]:
        """The moves with each peg as its rank, so that letters can be compared with numbers."""
        moves = [self.document.move(at) for at in self.places]
        pegs: list[Value | None] = sorted({peg for move in moves for peg in move[2:4]}, key=str)
        rank = {peg: at for at, peg in enumerate(pegs)}
        return [(rank[move.source], rank[move.target]) for move in moves]

    def begins(self, other: "MoveList") -> bool:
        return self.outline == other.outline[: len(self.outline)]

    def is_answer(self, is_whole: bool) -> bool:
        """Whether words announce it. For a whole list amid prose, `moves =` or a code fence will do."""
        intro = "\n".join(entry.text for entry in (*self.above[-_INTRO:], self.rows[0]))
        shown = is_whole and (ASSIGNED.search(intro) or "```" in intro)
        return bool(shown or ANSWER.search(intro) or CORRECTION.search(intro))


def choose(document: Document, found: list[Places]) -> tuple[MoveList, str | None]:
    """The list to judge, and why it is that one if there are several."""
    tops = zip(found, [0, *(max(places) + 1 for places in found)], strict=False)
    every = [MoveList(document, each, document.entries[top : each[0]]) for each, top in tops]
    n, longest = document.given.n, max(map(len, found))
    told = set(document.entries[: found[-1][0]])
    prose = any(entry.is_prose and document.shapes[entry.shape] == 1 for entry in told)
    few = min(FEW, longest - 1)
    lists = [each for each in every if len(each.places) > few or (each.n == 1 and not prose)]
    if len(lists) == 1:
        only, before = lists[0], every[: every.index(lists[0])]
        if not any(each.n for each in before) or not only.n:
            only = MoveList(document, only.places, document.entries[: only.places[0]])
        return only, None
    # Runs are told apart by the size above each, or by their lengths. Prose mentions other sizes too.
    titles = [each.facts.n if prose and each.n != each.size else each.n for each in lists]
    titled = len({*titles} - {None}) > 1 and (prose or titles[0])
    sizes = [(titled and title) or each.size for each, title in zip(lists, titles, strict=True)]
    runs = len(set(sizes)) > 1 and (titled or not prose)
    fitting = [each for each, size in zip(lists, sizes, strict=True) if size == n or not (n and runs)]
    # Working is shorter than the answer, or begins it. A list of its length after it is a rival.
    half = min(longest, 2 ** (n or MAX_DISKS)) / 2
    answers = [each for each in fitting or lists if each.is_answer(prose and len(each.places) > half)]
    final = answers[-1] if answers else None
    later = lists[lists.index(final) :] if final else []
    if final and all(len(each.places) < len(final.places) or each.begins(final) for each in later):
        return final, _FINAL
    if not fitting or (runs and not n):
        listed = ", ".join(map(str, dict.fromkeys(sizes)))
        raise document.error(SEVERAL_RUNS.format(listed), lists[1].places[0])
    best = max(reversed(fitting), key=lambda each: (len(each.places), each.rows[0].value("disk") is not None))
    if len(fitting) == 1:
        return best, f"the run for {n} disks, of {len(lists)} in the file"
    # With nothing between them, equal lists may as well be one program's fault.
    apart = all(each.above or each.rows != fitting[0].rows for each in fitting[1:])
    if apart and all(each.outline == best.outline for each in fitting):
        return best, f"one of {len(fitting)} equal lists"
    shorter = all(2 * len(each.places) <= len(best.places) + 1 or each.begins(best) for each in fitting)
    if prose and shorter and all(each.begins(best) for each in fitting[fitting.index(best) :]):
        return best, _FINAL
    second = fitting[1].places[0] - (1 if fitting[1].facts.n else 0)
    raise document.error("A second list of moves begins here: keep one list in a file.", second)
