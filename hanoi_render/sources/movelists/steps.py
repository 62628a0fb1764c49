"""Translates a list from the file's own terms into disks and pegs, and plays it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Puzzle, Rule, Run
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.choose import MoveList
from hanoi_render.sources.movelists.columns import Said
from hanoi_render.sources.movelists.disks import by_number, by_size
from hanoi_render.sources.movelists.entries import Entry
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.pegs import Naming, naming
from hanoi_render.sources.movelists.setting import Hints, Step, puzzle_for, to_nearest_tower
from hanoi_render.sources.movelists.states import States
from hanoi_render.sources.movelists.tokens import Value

Moves = Mapping[Entry, Said]


class Playing(NamedTuple):
    run: Run
    names: Naming
    notes: list[str]
    """How the values were understood."""
    why: str | None
    """The illegal move's fault in words, with the disks under the list's own numbers."""


def played(chosen: MoveList, moves: Moves, given: Given) -> Playing:
    names = _names(chosen, moves, given)
    notes = ["the pegs' order taken from where the moves begin and end"] if names.guessed else []
    uses = Counter[int]()
    for entry, move in moves.items():
        uses.update({move.disk: chosen.counts[entry]} if isinstance(move.disk, int) else {})
    hints = _hints(chosen, names, len(uses) or chosen.size)
    disks: dict[Any, int] = {}
    if uses:
        start, n = given.start or hints.start, given.n or hints.n or chosen.size
        disks, note = by_number(uses, n, not start or start.tower_peg is not None)
        notes.append(note)
    index: dict[Value | None, int] = dict([(None, 0), *names.pegs.items()])
    known: dict[Entry, Step] = {
        each: (disks.get(move.disk), index.get(move.source, -1), index.get(move.target, -1))
        for each, move in moves.items()
    }
    steps = list(map(known.__getitem__, chosen.rows))
    puzzle = puzzle_for(steps, given, hints)
    if any(move.source is None for move in moves.values()):
        steps = list(_with_sources(puzzle, steps, map(moves.__getitem__, chosen.rows)))
    elif not disks and not given.columns and (sizes := by_size(moves, puzzle.n)):
        steps = [(sizes[row], *step[1:]) for row, step in zip(chosen.rows, steps, strict=True)]
        notes.append("disks named by size")
    run, why = Run.from_moves(puzzle, steps), None
    if (fault := run.fault) and isinstance(named := moves[chosen.rows[run.count]].disk, int):
        other = next((name for name, disk in disks.items() if disk == fault.other), fault.other)
        why = why_refused(fault._replace(disk=named, other=other), puzzle, Words())
    return Playing(to_nearest_tower(run) if given.any_target else run, names, notes, why)


def _names(chosen: MoveList, moves: Moves, given: Given) -> Naming:
    document, uses = chosen.document, Counter[Value]()
    for entry, move in moves.items():
        for peg in move[2:4]:
            uses.update({} if peg is None else {peg: chosen.counts[entry]})
    turns = (*lexicon.TURNS, "none")
    if all(move.source is None and str(move.target).lower() in turns for move in moves.values()):
        return Naming({}, ())
    cased = any(move.source != move.target == str(move.source).swapcase() for move in moves.values())
    last = moves[chosen.rows[-1]].target
    names = naming(uses, next(iter(uses)) if last is None else last, given, cased)
    if names.guessed and given.rule not in (None, Rule.CLASSIC):
        raise document.error("This rule needs the pegs' order: give it with --labels.", chosen.places[0])
    for peg in uses:
        if peg not in names.pegs and not (isinstance(peg, int) and names.labels[0].isdecimal()):
            at = next(at for at in chosen.places if peg in document.move(at)[2:4])
            tokens = document.tokenize(document.entries[at].text)
            column = max((token.start for token in tokens if token.value == peg), default=0)
            raise document.error(f"The other moves have no peg {peg}: mend it, or give --labels.", at, column)
    return names


def _hints(chosen: MoveList, names: Naming, disks: int) -> Hints:
    document, facts, count = chosen.document, chosen.facts, len(chosen.places)
    first = document.move(chosen.places[0])
    start = goal = None
    if document.boards.starts:
        told = {entry for entry in document.moves if not entry.is_prose}
        moves = (at for at, entry in enumerate(document.entries) if entry in told)
        start, goal = States(document).stated(document.starts[min(next(moves, count), chosen.places[0])])
    if start and start.tower_peg is None and start.places[0] == names.pegs.get(first.target or 0):
        start = None  # Each board is printed above its move, so this one is already a move on.
    # After a prompt whose input was piped comes what the program prints first, often its count of moves.
    n = None if facts.n == count > 3 else facts.n
    whole = document.given.n or n or max(disks, facts.mentioned or 0)
    tasks = (task[1:] for task in facts.tasks if task[0] in (None, whole) and task[1] in (None, first.source))
    index = {} if names.guessed else {label.lower(): at for at, label in enumerate(names.labels)}
    source, target = (index.get(str(peg).lower()) for peg in next(tasks, (None, None)))
    return Hints(names.labels, n, facts.mentioned, start, goal, source, target)


def _with_sources(puzzle: Puzzle, steps: Sequence[Step], moves: Iterator[Said]) -> Iterator[Step]:
    """Fills in the pegs that a list leaves out, from where the disks are."""
    places = dict(enumerate(puzzle.start.places, 1))
    onward = (puzzle.goal.places[-1] - places[puzzle.n]) * (1 if puzzle.n % 2 else -1)
    shared: dict[Step, Step] = {}
    for (disk, source, target), move in zip(steps, moves, strict=True):
        source = places.get(disk or 0, 0) if move.source is None else source
        if move.target is None:  # The smallest disk goes round; any other goes where the smallest is not.
            target = (source + onward if disk == 1 else -source - places[1]) % 3
        elif target < 0 and (turn := lexicon.TURNS.get(str(move.target).lower())):
            target = (source + turn) % puzzle.pegs
        places[disk or min((each for each, peg in places.items() if peg == source), default=0)] = target
        yield shared.setdefault((disk, source, target), (disk, source, target))
