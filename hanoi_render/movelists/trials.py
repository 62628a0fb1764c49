"""Plays a list's rows under each guess at what their values mean."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from hanoi_render.movelists.forms import Layout
from hanoi_render.movelists.given import Given
from hanoi_render.movelists.likeness import Spelled
from hanoi_render.movelists.naming import Naming, namings
from hanoi_render.movelists.pieces import SAMPLE, Record
from hanoi_render.movelists.setting import Hints, Step, announced, puzzle_for
from hanoi_render.movelists.sift import Sifted
from hanoi_render.movelists.source import Unreadable
from hanoi_render.movelists.tokens import SLOTS
from hanoi_render.puzzle import Puzzle, Run, State

_HEADING = 4000
"""The characters above the moves that are searched for the number of disks."""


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
    """How many of the rows join two different pegs of a small board, legally or not."""

    @property
    def verdict(self) -> str:
        return "illegal" if self.run.fault else "solved" if self.run.solved else "unfinished"


class Rows:
    """Some of a text's pieces, taken for its moves."""

    def __init__(self, sifted: Sifted, places: Sequence[int], given: Given, start: State | None) -> None:
        self.sifted, self.places, self.given, self._start = sifted, places, given, start
        self.records = list(map(sifted.pieces.records.__getitem__, places))
        self._different = list(dict.fromkeys(self.records))
        self._top = sifted.pieces.starts[places[0]]

    def only(self, places: Sequence[int]) -> "Rows":
        return Rows(self.sifted, places, self.given, self._start) if places else self

    def error(self, reason: str) -> Unreadable:
        return self.sifted.text.error(reason, self._top)

    @cached_property
    def trials(self) -> list[Trial]:
        """Every guess that the form allows, the one that plays furthest first."""
        trials = [trial for layout in self.sifted.main.layouts for trial in self.tried(layout)]
        return sorted(trials, key=lambda trial: (-trial.run.count, -trial.sense))

    def spelled(self, layout: Layout) -> list[Spelled]:
        """The first moves, then each different one, then the last, which tells where the tower ends."""
        rest = [*self._different, self.records[-1]] if len(self.records) > SAMPLE else []
        known = {record: self.sifted.likeness.spelled(record, layout) for record in self._different}
        return [known[record] for record in (*self.records[:SAMPLE], *rest)]

    def tried(self, layout: Layout) -> list[Trial]:
        """A trial for each way to number the pegs and the disks."""
        moves = self.spelled(layout)
        pegs = [peg for move in moves for peg in move[1:] if peg is not None]
        smallest = [1] if all(move[0] != 0 for move in moves) else [0] if moves[0][0] == 0 else [1, 0]
        ways = product(namings(pegs, self.given.labels, self.given.pegs), smallest)
        return [self._trial(Guess(layout, naming, least)) for naming, least in ways]

    def _trial(self, guess: Guess) -> Trial:
        steps = self.steps(guess, SAMPLE)
        puzzle = self.puzzle(steps, guess)
        board = range(puzzle.pegs)
        sense = sum(source != target and source in board and target in board for _, source, target in steps)
        return Trial(guess, Run.from_moves(puzzle, steps), sense - puzzle.pegs)

    def steps(self, guess: Guess, most: int | None = None) -> list[Step]:
        known: dict[Record, Step] = {}
        index = guess.naming.pegs
        for record in self._different if most is None else dict.fromkeys(self.records[:most]):
            disk, source, target = self.sifted.likeness.spelled(record, guess.layout)
            for peg in (source, target):
                if peg is not None and peg not in index:
                    raise self._stray(record, record.values.index(peg))
            disk = None if disk is None else disk + 1 - guess.smallest
            known[record] = disk, 0 if source is None else index[source], index[target]
        steps = list(map(known.__getitem__, islice(self.records, most)))
        return self._with_sources(steps, guess) if guess.layout.source is None else steps

    def _with_sources(self, steps: list[Step], guess: Guess) -> list[Step]:
        start = self.puzzle(steps, guess).start.places
        places: dict[int | None, int] = dict(enumerate(start, 1))
        shared: dict[Step, Step] = {}
        for at, (disk, _, target) in enumerate(steps):
            step = disk, places.get(disk, start[-1]), target
            steps[at], places[disk] = shared.setdefault(step, step), target
        return steps

    def puzzle(self, steps: list[Step], guess: Guess) -> Puzzle:
        start, given = self._start, self.given
        if start and (given.n not in (None, start.n) or given.pegs not in (None, len(start.pegs))):
            start = None
        if start and start.tower_peg != 0 and Run.from_moves(Puzzle(start=start), steps[:1]).fault:
            start = None  # The board was printed after the first move.
        return puzzle_for(steps, given, Hints(guess.naming.labels, *self._announced, start))

    @cached_property
    def _announced(self) -> tuple[int | None, int | None]:
        # The first move's own line may begin with the prompt.
        first = self.sifted.pieces.tokens(self.sifted.text.content, self.places[0])
        end = first[max(0, len(first) - len(self.sifted.main.shape))].start
        return announced(self.sifted.text.content[max(0, end - _HEADING) : end])

    def _stray(self, record: Record, slot: int) -> Unreadable:
        text = self.sifted.text
        tokens = self.sifted.pieces.tokens(text.content, self.places[self.records.index(record)])
        token = [token for token in tokens if token.shape in SLOTS][: slot + 1][-1]
        name = text.content[token.start : token.end][:20]
        return text.error(f"No peg is called {name}: mend it, or name the pegs with --labels.", token.start)
