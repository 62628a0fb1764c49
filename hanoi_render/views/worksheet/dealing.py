"""Which exercises a worksheet has, and which questions each student gets."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from random import Random
from typing import Any

from hanoi_render.drawing.pen import Pen
from hanoi_render.puzzle import Puzzle, Rule, Run
from hanoi_render.solvers import solve
from hanoi_render.support.errors import HanoiError, unknown
from hanoi_render.views.calls import with_code
from hanoi_render.views.look import Look
from hanoi_render.views.worksheet import cutout, questions
from hanoi_render.views.worksheet.exercises import MOST_CODE_LINES, Exercises

MOST_COPIES = 500
NEEDS = {
    "next": "a move",
    "missing": "a move that follows from those around it",
    "mistake": "two disks or more",
    "tree": f"two disks or more, and a recursive function of up to {MOST_CODE_LINES} lines with a short name",
    "count": "a solver's or a shortest solution, of a whole tower or of over 15 moves",
    "cutout": "few enough disks and pegs to fit on a page, such as 12 on 3 or 6 on 5",
}
"""The exercises in their usual order, each with what it cannot do without."""
_USUAL = tuple(name for name in NEEDS if name != "cutout")
_ON_THE_SOLUTION = {"next", "missing", "tree"}

Sheet = tuple[Exercises, dict[str, Any]]
"""A run's exercises, and by name what each of the chosen ones asks."""


@dataclass(frozen=True)
class Order:
    """What the teacher asks for. The fields are those of `save_worksheet`."""

    copies: int | None = None
    seed: int = 0
    exercises: Sequence[str] | None = None
    vary_pegs: bool = False

    def __post_init__(self) -> None:
        if self.copies is not None and not 1 <= self.copies <= MOST_COPIES:
            raise HanoiError(f"There cannot be {self.copies} sheets: give --copies from 1 to {MOST_COPIES}.")
        if self.exercises is None:
            return
        given = (
            self.exercises.replace(",", " ").split() if isinstance(self.exercises, str) else self.exercises
        )
        names = tuple(dict.fromkeys(name.lower() for name in given))
        for name in names or [""]:
            if name not in NEEDS:
                raise unknown("exercise", name, NEEDS)
        object.__setattr__(self, "exercises", names)


class Dealer:
    """Hands out each question as seldom as it can, so that neighbours share little, and no sheet twice."""

    def __init__(self, run: Run, look: Look, pen: Pen, order: Order) -> None:
        self._order, self._chance, self._used = order, Random(str(order.seed)), Counter[Hashable]()
        self._mistakes = cache(lambda: questions.mistakes(run.puzzle, self._chance))
        self._questions = cache(self._all_questions)
        self._exercises = cache(lambda ends: Exercises(with_code(_between(run, ends), look.code), pen))
        self._wanted = order.exercises or _USUAL
        self._names = [name for name in self._wanted if self._questions(run.puzzle.ends, name)]
        for name in order.exercises or ():
            if name not in self._names:
                raise HanoiError(
                    f"The exercise {name!r} needs {NEEDS[name]}: change that, or leave it out of --exercises."
                )
        if look.code is not None and "tree" not in self._names:
            cure = (
                f"That takes {NEEDS['tree']}: change that"
                if "tree" in self._wanted
                else "Add tree to --exercises"
            )
            raise HanoiError(
                f"This worksheet has no tree of calls to show --code in. {cure}, or leave out --code."
            )
        varies = (
            order.copies and order.vary_pegs and run.solver and _ON_THE_SOLUTION.intersection(self._names)
        )
        self._ends = _like(run.puzzle) if varies else [run.puzzle.ends]

    def sheets(self) -> list[Sheet]:
        """With more copies, the first ones stay as they were."""
        dealt: dict[tuple[Any, ...], Sheet] = {}
        # The moves to draw have to suit the blanks, so those come first.
        names = sorted(self._names, key=lambda name: name != "missing")
        while len(dealt) < (self._order.copies or 1):
            hands = (
                (ends, *hand.values())
                for ends in self._least_used("ends", self._ends)
                for hand in self._hands(ends, names, {})
            )
            if not (hand := next((each for each in hands if each not in dealt), None)):
                there = "is only one sheet" if len(dealt) == 1 else f"are only {len(dealt)} different sheets"
                raise HanoiError(
                    f"There {there} of this kind, not {self._order.copies}: use more disks or more "
                    f"--exercises, or give --copies {len(dealt)} and print it more than once."
                )
            self._used.update(zip(["ends", *names], hand, strict=True))
            asked = dict(zip(names, hand[1:], strict=True))
            dealt[hand] = self._exercises(hand[0]), {name: asked[name] for name in self._names}
        return list(dealt.values())

    def _hands(self, ends: Hashable, names: Sequence[str], hand: dict[str, Any]) -> Iterator[dict[str, Any]]:
        if not names:
            yield hand
            return
        name, run = names[0], self._exercises(ends).run
        for question in self._least_used(name, self._questions(ends, name)):
            if name != "next" or questions.go_together(run, question, hand.get("missing", ())):
                yield from self._hands(ends, names[1:], {**hand, name: question})

    def _least_used(self, name: str, choices: Sequence[Any]) -> list[Any]:
        # Of all that Random does, only random() is promised to be the same in every version of Python.
        return sorted(choices, key=lambda each: self._used[name, each] + self._chance.random())

    def _all_questions(self, ends: Hashable, name: str) -> Sequence[Any]:
        exercises = self._exercises(ends)
        match name:
            case "next":
                lists = self._questions(ends, "missing") if "missing" in self._wanted else []
                return questions.moves_to_draw(exercises.run, exercises.most_to_draw, lists or [()])
            case "missing":
                return questions.missing_moves(exercises.run)
            case "mistake":
                return self._mistakes()
            case "tree":
                return exercises.examples()
            case "count":
                return [None] if exercises.count() else []
        return [None] if cutout.diameters(exercises.puzzle) else []


def _like(puzzle: Puzzle) -> list[tuple[int, int] | None]:
    """The sources and targets that make the same puzzle under its rule, but for the names of the pegs."""
    if not puzzle.ends:
        return [None]
    (source, target), pegs = puzzle.ends, puzzle.pegs
    if puzzle.rule is Rule.CYCLIC:
        return [((source + step) % pegs, (target + step) % pegs) for step in range(pegs)]
    if puzzle.rule is Rule.ADJACENT:
        return [(source, target), (pegs - 1 - source, pegs - 1 - target)]
    return list(permutations(range(pegs), 2))


def _between(run: Run, ends: tuple[int, int] | None) -> Run:
    puzzle = run.puzzle
    if ends is None or ends == puzzle.ends:
        return run
    other = Puzzle(puzzle.n, rule=puzzle.rule, labels=puzzle.labels, source=ends[0], target=ends[1])
    return solve(other, run.solver or "auto")
