"""What the user said about a list, checked before any file is opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from hanoi_render.puzzle import Puzzle, Rule, State
from hanoi_render.puzzle.puzzle import AnyPlateau
from hanoi_render.support.errors import HanoiError, unknown

ROLES = ("disk", "from", "to", "step", "skip")


class Options(TypedDict, total=False):
    """The arguments of `Puzzle`, and what each value in a move means. None is as good as left out."""

    n: int | None
    pegs: int | None
    rule: Rule | str | None
    source: int | str | None
    target: int | str | None
    start: AnyPlateau | None
    goal: AnyPlateau | None
    labels: Sequence[str] | str | None
    columns: Sequence[str] | str | None


@dataclass(frozen=True)
class Given:
    """The options, with all that follows from them. What is None is left to the file."""

    n: int | None
    pegs: int | None
    rule: Rule | None
    source: int | str | None
    target: int | str | None
    start: State | None
    goal: State | None
    labels: tuple[str, ...]
    columns: tuple[str, ...] | None
    any_target: bool = False
    """`--to any`: the tower may end on any peg but its own."""


def checked(options: Options) -> Given:
    if stray := sorted(options.keys() - Options.__annotations__.keys()):
        raise unknown("option", stray[0], Options.__annotations__)
    n, pegs, rule, labels = options.get("n"), options.get("pegs"), options.get("rule"), options.get("labels")
    source, target = options.get("source"), options.get("target")
    start, goal = options.get("start"), options.get("goal")
    # A peg may go by a name that only the file knows, so --from and --to are passed on only to clash.
    puzzle = Puzzle(
        n,
        pegs=pegs,
        rule=rule or Rule.CLASSIC,
        source=None if start is None else source,
        target=None if goal is None else target,
        start=start,
        goal=goal,
        labels=labels,
    )
    any_target = str(target).lower() == "any" and target not in puzzle.labels
    whole = start is not None or goal is not None
    return Given(
        n=puzzle.n if whole else n,
        pegs=puzzle.pegs if whole or labels else pegs,
        rule=puzzle.rule if rule else None,
        source=source,
        target=None if any_target else target,
        start=None if start is None else puzzle.start,
        goal=None if goal is None else puzzle.goal,
        labels=puzzle.labels if labels else (),
        columns=_columns(options.get("columns")),
        any_target=any_target,
    )


def _columns(columns: Sequence[str] | str | None) -> tuple[str, ...] | None:
    if columns is None:
        return None
    words = columns.replace(",", " ").split() if isinstance(columns, str) else columns
    roles = tuple(word.lower() for word in words)
    for role in roles:
        if role not in ROLES:
            raise unknown("column", role, ROLES)
    disk, source, target = (roles.count(role) for role in ROLES[:3])
    if target != 1 or max(disk, source) != 1:
        raise HanoiError('--columns needs "to" and "from" or "disk", each once, as in disk,from,to.')
    return roles
