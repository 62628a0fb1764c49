"""Picks the list to judge: the run that --n asks for, or the answer that the working leads to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from hanoi_render.sources.movelists.document import Document, Places
from hanoi_render.sources.movelists.entries import Entry
from hanoi_render.sources.movelists.facts import ANSWER, ASSIGNED, CORRECTION, Facts, facts_in
from hanoi_render.sources.movelists.lists import FEW
from hanoi_render.sources.movelists.tokens import Value

_INTRO = 4
"""The entries just above a list that can announce it: a sentence, a blank line, a code fence, `moves =`."""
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
        return facts_in(
            entry for entry in dict.fromkeys(self.above) if entry.directions or entry.shape not in among
        )

    @property
    def n(self) -> int | None:
        return self.facts.n or self.facts.mentioned

    @property
    def is_small_run(self) -> bool:
        return self.n == len(self.places) == 1 and self.document.move(self.places[0]).step in (None, 0, 1)

    @cached_property
    def outline(self) -> list[tuple[int, int]]:
        """The moves with each peg as its rank, so that letters can be compared with numbers."""
        moves = [self.document.move(at) for at in self.places]
        pegs: list[Value | None] = sorted({peg for move in moves for peg in move[2:4]}, key=str)
        rank = {peg: at for at, peg in enumerate(pegs)}
        return [(rank[move.source], rank[move.target]) for move in moves]

    def begins(self, other: "MoveList") -> bool:
        return self.outline == other.outline[: len(self.outline)]

    def quotes(self, other: "MoveList") -> bool:
        moves = {self.document.move(at)[2:4] for at in other.places}
        return self.begins(other) or all(self.document.move(at)[2:4] in moves for at in self.places)

    def is_answer(self, in_prose: bool) -> bool:
        intro = [entry.text for entry in (*self.above[-_INTRO:], self.document.entries[self.places[0]])]
        return any(ANSWER.search(text) or (in_prose and ASSIGNED.search(text)) for text in intro)


def choose(document: Document, found: list[Places]) -> tuple[MoveList, str | None]:
    """The list to judge, and why it is that one if there are several."""
    tops = [0, *(max(places) + 1 for places in found)]
    every = [
        MoveList(document, each, document.entries[top : each[0]])
        for each, top in zip(found, tops, strict=False)
    ]
    n, longest = document.given.n, max(map(len, found))
    told = set(document.entries[: found[-1][0]])
    prose = any(entry.is_prose and document.shapes[entry.shape] == 1 for entry in told)
    lists = [
        each
        for each in every
        if len(each.places) > min(FEW, longest - 1) or (each.is_small_run and not prose)
    ]
    if every[-1] not in lists and len(every[-1].places) == FEW and every[-1].is_answer(False):
        lists.append(every[-1])
    if len(lists) == 1:
        only, before = lists[0], every[: every.index(lists[0])]
        if not any(each.n for each in before) or not only.n:
            only = MoveList(document, only.places, document.entries[: only.places[0]])
        return only, None
    runs = len({each.n for each in lists} - {None}) > 1 or (not prose and all(each.n for each in lists))
    runs &= prose or bool(lists[0].n)  # Else each run's size stands under it, and not above the next.
    fitting = lists
    if n and runs:
        fitting = [each for each in lists if each.n in (n, None)]
    elif n and not prose and not lists[-1].is_answer(False):
        fitting = [each for each in lists if len(each.places).bit_length() == n] or lists
    answers = [each for each in fitting if each.is_answer(prose)]
    if answers and (n or not runs or len(answers) < len(lists)):
        final = answers[-1]
        if all(
            len(each.places) < len(final.places) or each.begins(final)
            for each in fitting[fitting.index(final) :]
        ):
            return final, _FINAL
    if len(fitting) == 1:
        return fitting[0], f"the run for {n} disks, of {len(lists)} in the file"
    if fitting and (n or not runs):
        best = max(
            reversed(fitting),
            key=lambda each: (len(each.places), document.move(each.places[0]).disk is not None),
        )
        # With nothing between them, equal lists may as well be one program's fault.
        if all(
            each.outline == best.outline and (each.above or each is fitting[0] or each.rows != best.rows)
            for each in fitting
        ):
            return best, f"one of {len(fitting)} equal lists"
        last = fitting[-1]
        if len(last.places) >= len(best.places) and any(CORRECTION.search(each.text) for each in last.above):
            return last, _FINAL
        # Working is a part of the answer or a smaller case. A list of nearly its length is a rival.
        shorter = all(2 * len(each.places) <= len(best.places) + 1 or each.begins(best) for each in fitting)
        if prose and shorter and all(each.quotes(best) for each in fitting[fitting.index(best) :]):
            return best, _FINAL
    sizes = list(dict.fromkeys(str((runs and each.n) or len(each.places).bit_length()) for each in lists))
    if not fitting or (not n and len(sizes) > 1 and (runs or not prose)):
        reason = f"The file holds several runs, for {', '.join(sizes)} disks: give one of these as --n."
        raise document.error(reason, lists[1].places[0])
    raise document.error(
        "A second list of moves begins here: keep one list in a file.",
        fitting[1].places[0] - (1 if fitting[1].facts.n else 0),
    )
