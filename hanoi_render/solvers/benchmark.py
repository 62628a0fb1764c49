"""Times the solvers on one puzzle, measures their memory, and compares their moves.

For fairness each does the same job: start cold, and hand every move to the same empty function.
"""

import gc
import time
import tracemalloc
from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import binary, frame_stewart, iterative, recursive, search
from hanoi_render.solvers.call import Call, Mover
from hanoi_render.solvers.circle import Circle
from hanoi_render.solvers.registry import solve, solvers_for
from hanoi_render.support.errors import HanoiError

MAX_MOVES = 5_000_000

_ROUNDS = 3
_LEAST_SECONDS = 0.03
"""A quicker job is repeated for this long, as some systems' CPU clocks tick only every 16 ms."""

_LOOPS = {"iterative": iterative.hanoi, "binary": binary.hanoi}


class Result(NamedTuple):
    solver: str
    moves: int
    seconds: float
    """Processor time: the best of a few rounds."""
    peak: int
    """The most bytes held at once on Python's heap."""
    digest: bytes
    """Equal for equal moves."""


def time_solvers(puzzle: Puzzle) -> list[Result]:
    """One result for each solver that can do the puzzle."""
    if (count := solve(puzzle).count) > MAX_MOVES:
        raise HanoiError(
            f"Each solver would make {count:,} moves, and compare stops at {MAX_MOVES:,}: use fewer disks."
        )
    names = solvers_for(puzzle)
    # Rounds take the solvers in turn, so that a busy spell of the machine does not fall on just one.
    rounds = [{name: _seconds(puzzle, name) for name in names} for _ in range(_ROUNDS)]
    results = []
    for name in names:
        moves, digest = _fingerprint(puzzle, name)
        results.append(Result(name, moves, min(each[name] for each in rounds), _peak(puzzle, name), digest))
    return results


def report(results: list[Result]) -> Iterator[str]:
    """The lines of a table, then the verdict."""
    yield f"{'solver':<14}{'moves':>10}{'CPU time':>14}{'peak memory':>15}"
    for solver, moves, seconds, peak, _ in results:
        yield f"{solver:<14}{moves:>10,}{seconds * 1000:>11,.3f} ms{peak / 1024:>11,.1f} KiB"
    yield ""
    if len(results) == 1:
        yield f"Only {results[0].solver} can do this puzzle, so there is nothing to compare."
    elif len({result.digest for result in results}) == 1:
        yield f"The moves agree: all {len(results)} solvers make the same ones in the same order."
    elif len({result.moves for result in results}) == 1:
        yield "The counts agree but the moves differ: this puzzle has more than one shortest solution."
    else:
        yield f"The counts differ: {min(results, key=lambda result: result.moves).solver} is shortest."


def _run_solver(puzzle: Puzzle, name: str, move: Mover) -> None:
    for remembered in (search.distances, frame_stewart.fewest, frame_stewart.best_split):
        remembered.cache_clear()
    # These three run as plain procedures. `solve` replays the recursion's repeated calls from memory,
    # which would make it look faster, and nested generators would make it look slower.
    if name == "recursive":
        recursive.hanoi(*Call.of(puzzle), move)
    elif name in _LOOPS:
        circle = Circle(puzzle, _LOOPS[name])
        _LOOPS[name](circle, range(1, circle.count + 1), move)
    else:
        for disk, source, target in solve(puzzle, name).moves():
            move(disk, source, target)


def _ignore(disk: int, source: int, target: int) -> None:
    """Takes a move and does nothing, so that the solver alone is measured."""


def _seconds(puzzle: Puzzle, name: str) -> float:
    began, repeats, spent = time.process_time(), 0, 0.0
    while spent < _LEAST_SECONDS:
        _run_solver(puzzle, name, _ignore)
        repeats, spent = repeats + 1, time.process_time() - began
    return spent / repeats


def _peak(puzzle: Puzzle, name: str) -> int:
    gc.collect()  # This also empties Python's free lists, whose reuse would go unseen.
    tracemalloc.start()
    try:
        _run_solver(puzzle, name, _ignore)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _fingerprint(puzzle: Puzzle, name: str) -> tuple[int, bytes]:
    record = bytearray()
    _run_solver(puzzle, name, lambda *move: record.extend(move))
    return len(record) // 3, blake2b(record).digest()
