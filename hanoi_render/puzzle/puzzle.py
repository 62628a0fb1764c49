"""A start, a goal and a rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from hanoi_render.puzzle.rules import Rule
from hanoi_render.puzzle.state import State, check_size
from hanoi_render.support.errors import HanoiError, unknown

AnyPlateau = State | Sequence[Sequence[int]] | str


@dataclass(frozen=True, slots=True, init=False)
class Puzzle:
    """What is to be solved. `Puzzle(4)` is the classic one: four disks from the first peg to the last.

    `source` and `target` name a peg by index or label; `start` and `goal` give whole plateaus instead.
    """

    start: State
    goal: State
    rule: Rule
    labels: tuple[str, ...]

    def __init__(
        self,
        n: int | None = None,
        *,
        pegs: int | None = None,
        rule: Rule | str = Rule.CLASSIC,
        source: int | str | None = None,
        target: int | str | None = None,
        start: AnyPlateau | None = None,
        goal: AnyPlateau | None = None,
        labels: Sequence[str] | str | None = None,
    ) -> None:
        rule = rule.strip().lower() if isinstance(rule, str) else rule
        if rule not in tuple(Rule):
            raise unknown("rule", rule, [known.value for known in Rule])
        if start is not None and source is not None:
            raise HanoiError("--from and --start both say where the disks begin: give only one.")
        if goal is not None and target is not None:
            raise HanoiError("--to and --goal both say where the disks end: give only one.")
        first, last = (None if plateau is None else State.of(plateau) for plateau in (start, goal))
        names = _split(labels)
        if given := first or last:
            n, pegs = (given.n if n is None else n), (len(given.pegs) if pegs is None else pegs)
        n, pegs = (3 if n is None else n), (max(3, len(names)) if pegs is None else pegs)
        check_size(n, pegs)
        object.__setattr__(self, "rule", Rule(rule))
        object.__setattr__(self, "labels", _checked_labels(names, pegs))
        if first is None:
            first = State.tower(n, 0 if source is None else self.peg(source), pegs)
        if last is None:
            last = State.tower(n, pegs - 1 if target is None else self.peg(target), pegs)
        _check_fit("start", first, n, pegs)
        _check_fit("goal", last, n, pegs)
        if first == last and start is None and goal is None:
            label = self.labels[first.places[0]]
            raise HanoiError(f"The tower would start and end on peg {label}: change --from or --to.")
        object.__setattr__(self, "start", first)
        object.__setattr__(self, "goal", last)

    @property
    def n(self) -> int:
        """The number of disks."""
        return self.start.n

    @property
    def pegs(self) -> int:
        """The number of pegs."""
        return len(self.labels)

    @property
    def ends(self) -> tuple[int, int] | None:
        """The source and target pegs, if a whole tower is to go from one peg to another."""
        source, target = self.start.tower_peg, self.goal.tower_peg
        return None if source is None or target is None or source == target else (source, target)

    @property
    def is_classic(self) -> bool:
        """Whether this is the textbook puzzle: a whole tower, three pegs, any direction."""
        return self.ends is not None and self.pegs == 3 and self.rule is Rule.CLASSIC

    def peg(self, name: int | str) -> int:
        """The index of a peg given as an index, or as text: its label, its letter or its number from 1."""
        if isinstance(name, int):
            if 0 <= name < self.pegs:
                return name
            raise HanoiError(f"There is no peg with index {name}: choose from 0 to {self.pegs - 1}.")
        if name in self.labels:
            return self.labels.index(name)
        numbers = [str(number) for number in range(1, self.pegs + 1)]
        for names in (self.labels, ascii_uppercase[: self.pegs], numbers):
            for index, known in enumerate(names):
                if known.casefold() == name.strip().casefold():
                    return index
        raise unknown("peg", name, self.labels)

    def name_of(self, state: State) -> str:
        """A tower by its peg, and any other state as its plateau."""
        return str(state) if state.tower_peg is None else self.labels[state.tower_peg]

    def starting_from(self, state: State) -> Puzzle:
        """The same goal, rule and labels from another state."""
        return Puzzle(start=state, goal=self.goal, rule=self.rule, labels=self.labels)


def _split(labels: Sequence[str] | str | None) -> tuple[str, ...]:
    if isinstance(labels, str):
        labels = labels.replace("，", ",").split(",")
    return tuple(" ".join(label.split()) for label in labels or ())


def _checked_labels(names: tuple[str, ...], pegs: int) -> tuple[str, ...]:
    letters = tuple(ascii_uppercase[:pegs])
    if names and (len(names) != pegs or len(set(names)) != pegs or not all(names)):
        raise HanoiError(f'{pegs} pegs need {pegs} different labels, as in --labels "{",".join(letters)}".')
    return names or letters


def _check_fit(role: str, state: State, n: int, pegs: int) -> None:
    if len(state.pegs) != pegs:
        raise HanoiError(
            f"The {role} has {len(state.pegs)} pegs but the puzzle has {pegs}: give a list for each peg."
        )
    if state.n != n:
        cause = f"lacks disk {state.n + 1}" if state.n < n else f"has an extra disk {n + 1}"
        raise HanoiError(f"The {role} {cause}: --n, the start and the goal must agree on the disks ({n}).")
