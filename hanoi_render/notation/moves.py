"""Reads a list of moves: weighs the readings that its form leaves open, and plays the one that holds."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from hanoi_render.notation.forms import Layout
from hanoi_render.notation.given import Given
from hanoi_render.notation.naming import Naming, namings
from hanoi_render.notation.pieces import SAMPLE, Pieces, Record
from hanoi_render.notation.reading import Reading, counted, lines
from hanoi_render.notation.setting import Hints, Step, announced, puzzle_for
from hanoi_render.notation.sift import Sifted, Spelled
from hanoi_render.notation.source import Text, Unreadable
from hanoi_render.notation.tokens import NUMBER, SLOTS, Value
from hanoi_render.puzzle import Puzzle, Run, State


class Guess(NamedTuple):
    """One way to read the rows."""

    layout: Layout
    naming: Naming
    smallest: int
    """The number of the smallest disk."""


class Trial(NamedTuple):
    """A guess, played on the first rows."""

    guess: Guess
    run: Run
    sense: int
    """How many of the rows join two different pegs of the board, legally or not."""

    @property
    def verdict(self) -> str:
        return "illegal" if self.run.fault else "solved" if self.run.solved else "unfinished"


class Table:
    """The rows of a list, ready to be played under any guess."""

    def __init__(self, text: Text, pieces: Pieces, sifted: Sifted, given: Given, start: State | None) -> None:
        self._text, self._pieces, self._sifted, self._given = text, pieces, sifted, given
        self._main, self._start = sifted.main, start

    def read(self) -> Reading:
        rows, trials = self._best_rows()
        best = trials[0]
        self._refuse_rivals(rows, trials)
        steps = self._steps(rows, best.guess)
        puzzle = self._puzzle(rows, steps, best.guess)
        self._refuse_unordered(rows, best.guess.naming, puzzle)
        run = Run.from_moves(puzzle, steps)
        self._refuse_gap(rows, run)
        starts = array("I", map(self._pieces.starts.__getitem__, rows))
        return Reading(run, self._describe(rows, best.guess), self._text, starts).stopped_by(None)

    def _best_rows(self) -> tuple[Sequence[int], list[Trial]]:
        """All the rows, unless they break down and some that may be no moves at all are to blame."""
        sifted, records = self._sifted, self._pieces.records
        rows: Sequence[int] = sifted.rows
        trials = self._trials(rows)
        for doubtful in sifted.doubtful:
            fewer = [at for at in rows if at != doubtful]
            run, other = trials[0].run, self._trials(fewer)
            if run.fault and (not other[0].run.fault or other[0].run.count > run.count):
                rows, trials = fewer, other
        if trials[0].run.fault and (wordings := sifted.other_wordings()):
            # Either of two wordings may be a trace of calls. A whole solution in the other one proves it.
            for shape in (self._main.shape, *sorted(wordings, key=self._pieces.firsts.__getitem__)[:3]):
                fewer = [at for at in rows if records[at].shape == shape]
                other = self._trials(fewer or rows)
                run = other[0].run
                if not run.fault and run.puzzle.n > 1 and (len(fewer) > SAMPLE or _is_tower(run)):
                    return fewer, other
        return rows, trials

    def _trials(self, rows: Sequence[int]) -> list[Trial]:
        """Every guess that the form allows, the one that plays furthest first."""
        trials = [
            self._trial(rows, guess) for layout in self._main.layouts for guess in self._guesses(rows, layout)
        ]
        return sorted(trials, key=lambda trial: (-trial.run.count, -trial.sense))

    def _guesses(self, rows: Sequence[int], layout: Layout) -> Iterator[Guess]:
        # The last move tells where pegs without an order end; all the rows tell which pegs there are.
        records = list(map(self._pieces.records.__getitem__, rows))
        spelled = {record: self._sifted.spelled(record, layout) for record in set(records)}
        shown = [*records[:SAMPLE], *dict.fromkeys(records[SAMPLE:]), *records[SAMPLE:][-1:]]
        pegs: list[Value] = [peg for record in shown for peg in spelled[record][1:] if peg is not None]
        first = spelled[records[0]][0]
        from_zero = any(disk == 0 for disk, _, _ in spelled.values())
        smallest = [1] if not from_zero else [0] if first == 0 else [1, 0]
        for naming, least in product(namings(pegs, self._given.labels, self._given.pegs), smallest):
            yield Guess(layout, naming, least)

    def _trial(self, rows: Sequence[int], guess: Guess) -> Trial:
        steps = self._steps(rows[:SAMPLE], guess)
        puzzle = self._puzzle(rows, steps, guess)
        board = range(puzzle.pegs)
        sense = sum(source != target and source in board and target in board for _, source, target in steps)
        return Trial(guess, Run.from_moves(puzzle, steps), sense - puzzle.pegs)

    def _steps(self, rows: Sequence[int], guess: Guess) -> list[Step]:
        records = list(map(self._pieces.records.__getitem__, rows))
        known: dict[Record, Step] = {}
        for record in dict.fromkeys(records):
            disk, source, target = spelled = self._sifted.spelled(record, guess.layout)
            index = guess.naming.pegs
            if target not in index or (source is not None and source not in index):
                raise self._stray(rows[records.index(record)], spelled, guess.naming)
            disk = None if disk is None else disk + 1 - guess.smallest
            known[record] = disk, 0 if source is None else index[source], index[target]
        steps = list(map(known.__getitem__, records))
        return self._with_sources(rows, steps, guess) if guess.layout.source is None else steps

    def _with_sources(self, rows: Sequence[int], steps: list[Step], guess: Guess) -> list[Step]:
        start = self._puzzle(rows, steps, guess).start
        places: dict[int | None, int] = dict(enumerate(start.places, 1))
        shared: dict[Step, Step] = {}
        for at, (disk, _, target) in enumerate(steps):
            step = disk, places.get(disk, start.places[-1]), target
            steps[at], places[disk] = shared.setdefault(step, step), target
        return steps

    def _puzzle(self, rows: Sequence[int], steps: list[Step], guess: Guess) -> Puzzle:
        top = self._pieces.starts[rows[0]]
        start = self._start
        if start and (self._given.n or start.n, self._given.pegs or len(start.pegs)) != (
            start.n,
            len(start.pegs),
        ):
            start = None
        if start and start.tower_peg != 0 and Run.from_moves(Puzzle(start=start), steps[:1]).fault:
            start = None  # The board was printed after the first move.
        stated, mentioned = announced(self._text.content[max(0, top - 4000) : top])
        return puzzle_for(steps, self._given, Hints(guess.naming.labels, stated, mentioned, start))

    def _stray(self, at: int, spelled: Spelled, naming: Naming) -> Unreadable:
        name = next(peg for peg in spelled[1:] if peg is not None and peg not in naming.pegs)
        slots = [token for token in self._pieces.tokens(self._text.content, at) if token.shape in SLOTS]
        token = slots[min(self._pieces.records[at].values.index(name), len(slots) - 1)]
        shown = self._text.content[token.start : token.end][:20]
        return self._text.error(
            f"No peg is called {shown}: mend it, or name the pegs with --labels.", token.start
        )

    def _refuse_rivals(self, rows: Sequence[int], trials: list[Trial]) -> None:
        best, main = trials[0], self._main
        rivals = [trial for trial in trials[1:] if trial.run.count == best.run.count]
        # A disk between bare pegs is so rare that it must play further to count.
        rivals = [trial for trial in rivals if _spread(trial) <= _spread(best)]
        if best.run.fault and not self._given.columns:
            # These never win, since each would turn a common mistake into a solution.
            for layout in self._suspects(rows, best.guess.layout):
                tried = (self._trial(rows, guess) for guess in self._guesses(rows, layout))
                rivals += [trial for trial in tried if not trial.run.fault and _is_tower(trial.run)]
        for rival in rivals:
            if rival.verdict != best.verdict:
                one, two = (
                    f"--columns {main.roles(trial.guess.layout)}"
                    if rival.guess.layout != best.guess.layout
                    else f"--labels {','.join(trial.run.puzzle.labels)}"
                    for trial in (best, rival)
                )
                cure = f"give {one} ({best.verdict}) or {two} ({rival.verdict})"
                reason = f"The moves can be read in two ways: {cure}."
                raise self._text.error(reason, self._pieces.starts[rows[0]])

    def _suspects(self, rows: Sequence[int], layout: Layout) -> Iterator[Layout]:
        """Layouts that the words do not suggest, but do not rule out either."""
        main = self._main
        if len(rows) < 3 or layout.source is None:
            return
        if main.words and not main.evidence:
            yield layout._replace(source=layout.target, target=layout.source)
        if layout.disk is not None:
            records = self._pieces.records
            disks = [self._sifted.spelled(records[at], layout)[0] or 0 for at in rows[:SAMPLE]]
            unnamed = layout._replace(disk=None)
            if len(set(disks)) == 1 and not main.names_disk(layout):
                yield unnamed
            elif main.kinds[layout.target] != NUMBER or main.evidence:
                # Some programs call the largest disk 1, and some print the depth of the recursion.
                run = self._trial(rows, next(self._guesses(rows, unnamed))).run
                if len({disk + move.disk for disk, move in zip(disks, run.moves(), strict=False)}) == 1:
                    yield unnamed

    def _refuse_unordered(self, rows: Sequence[int], naming: Naming, puzzle: Puzzle) -> None:
        if naming.guessed and (puzzle.rule != "classic" or self._given.start or self._given.goal):
            reason = (
                f'The order of the pegs is not clear: give it, as in --labels "{",".join(puzzle.labels)}".'
            )
            raise self._text.error(reason, self._pieces.starts[rows[0]])

    def _refuse_gap(self, rows: Sequence[int], run: Run) -> None:
        """A piece that was passed over before the fault may be the very move that is missing."""
        if run.fault:
            since = rows[max(0, run.count - 4)]
            for at in reversed(self._sifted.asides):
                if since < at < rows[run.count] and not self._sifted.is_trace(at):
                    reason = "This is no move, and those after it do not follow on: keep one whole list."
                    raise self._text.error(reason, self._pieces.starts[at])

    def _describe(self, rows: Sequence[int], guess: Guess) -> str:
        where = lines(self._text, self._pieces.starts[rows[0]], self._pieces.starts[rows[-1]])
        roles = self._main.roles(guess.layout)
        parts = [f"{counted(len(rows), 'move')} on {where} as {roles}"]
        if guess.layout.disk is not None:
            parts.append(f"disks numbered from {guess.smallest}")
        if guess.naming.guessed:
            parts.append("the pegs' order taken from where the moves begin and end")
        if passed := rows[-1] - rows[0] + 1 - len(rows):
            parts.append(f"{counted(passed, 'other item')} between the moves passed over")
        return "; ".join(parts)


def _spread(trial: Trial) -> int:
    _, source, target = trial.guess.layout
    return 1 if source is None else abs(target - source)


def _is_tower(run: Run) -> bool:
    return run.state(run.count).tower_peg is not None
