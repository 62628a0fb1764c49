"""Why a move is refused, in words."""

from string import ascii_uppercase

from hanoi_render.locales.words import Words
from hanoi_render.puzzle.puzzle import Puzzle
from hanoi_render.puzzle.rules import Fault


def why_refused(fault: Fault, puzzle: Puzzle, words: Words) -> str:
    def label(peg: int | None) -> str:
        if peg is not None and 0 <= peg < puzzle.pegs:
            return puzzle.labels[peg]
        if peg is not None and puzzle.labels[0].isdecimal():
            return str(int(puzzle.labels[0]) + peg)
        return ascii_uppercase[peg] if peg is not None and 0 <= peg < len(ascii_uppercase) else "?"

    stray = fault.target if fault.source in range(puzzle.pegs) else fault.source
    pegs = {"source": label(fault.source), "target": label(fault.target), "stray": label(stray)}
    return words(f"board.fault.{fault.reason}", disk=fault.disk, other=fault.other, **pegs)
