"""Translates a list from the file's own terms into disks and pegs, and plays it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from hanoi_render.puzzle import Puzzle, Rule, Run
from hanoi_render.sources.movelists import lexicon
from hanoi_render.sources.movelists.choose import MoveList
from hanoi_render.sources.movelists.columns import Said
from hanoi_render.sources.movelists.entries import Entry
from hanoi_render.sources.movelists.given import Given
from hanoi_render.sources.movelists.pegs import Naming, naming
from hanoi_render.sources.movelists.setting import Hints, Step, puzzle_for, to_nearest_tower
from hanoi_render.sources.movelists.states import States
from hanoi_render.sources.movelists.tokens import Value

Moves = Mapping[Entry, Said]


def played(chosen: MoveList, moves: Moves, given: Given) -> tuple[Run, Naming, list[str]]:
    """The run, what the pegs are called, and notes on how the values were understood."""
    names = _names(chosen, moves, given)
    notes = ["the pegs' order taken from where the moves begin and end"] if names.guessed else []
    disks = _disk_numbers(moves, given, notes)
    index: dict[Value | None, int] = dict([(None, 0), *names.pegs.items()])
    pegs = {each: (index.get(move.source, -1), index.get(move.target, -1)) for each, move in moves.items()}
    known: dict[Entry, Step] = {each: (disks.get(each), *pegs[each]) for each in moves}
    steps = list(map(known.__getitem__, chosen.rows))
    puzzle = puzzle_for(
        steps, given, _hints(chosen, names, max(disks.values(), default=len(steps).bit_length()))
    )
    if any(move.source is None for move in moves.values()):
        steps = list(_with_sources(puzzle, steps, map(moves.__getitem__, chosen.rows)))
    elif not disks and not given.columns and (sizes := _disks_by_size(moves, puzzle.n)):
        steps = [(sizes[row], *step[1:]) for row, step in zip(chosen.rows, steps, strict=True)]
        notes.append("disks named by size")
    run = Run.from_moves(puzzle, steps)
    return to_nearest_tower(run) if given.any_target else run, names, notes


def _names(chosen: MoveList, moves: Moves, given: Given) -> Naming:
    document, uses = chosen.document, Counter[Value]()
    for entry, move in moves.items():
        for peg in move[2:4]:
            uses.update({} if peg is None else {peg: chosen.counts[entry]})
    if all(
        move.source is None and str(move.target).lower() in (*lexicon.TURNS, "none")
        for move in moves.values()
    ):
        return Naming({}, ())
    cased = any(move.source != move.target == str(move.source).swapcase() for move in moves.values())
    names = naming(uses, moves[chosen.rows[-1]].target or next(iter(uses)), given, cased)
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
        moves = (
            at for at, entry in enumerate(document.entries) if entry in document.moves and not entry.is_prose
        )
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


def _disk_numbers(moves: Moves, given: Given, notes: list[str]) -> dict[Entry, int]:
    """The disk that each move names, counted from 1."""
    named = {entry: move.disk for entry, move in moves.items() if isinstance(move.disk, int)}
    sizes = sorted(set(named.values()))
    gaps = {two - one for one, two in pairwise(sizes)}
    if len(gaps) == 1 and min(gaps) > 1 and (len(sizes) > 2 or sizes[0] > 2):  # 1 and 3 alone are numbers.
        notes.append("disks named by width")
        return {entry: sizes.index(disk) + 1 for entry, disk in named.items()}
    base = 0 if sizes[:1] == [0] and given.n not in sizes else 1
    notes += [f"disks numbered from {base}"] if named else []
    return {entry: disk + 1 - base for entry, disk in named.items()}


def _disks_by_size(moves: Moves, n: int) -> dict[Entry, int | None] | None:
    """The disk that each move names, if every move gives a size and each of the n disks has its own.

    With fewer sizes than disks they name none: many programs print "the largest disk" in every call.
    """
    sizes = list(enumerate(lexicon.SIZES))
    ranks = {entry: [rank for rank, words in sizes if not words.isdisjoint(entry.shape)] for entry in moves}
    used = sorted({each[0] for each in ranks.values() if len(each) == 1})
    if not all(ranks.values()) or len(used) < n:
        return None
    # "The small disk goes on the large one" does not say by its words alone which of them moves.
    return {entry: used.index(each[0]) + 1 if len(each) == 1 else None for entry, each in ranks.items()}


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
