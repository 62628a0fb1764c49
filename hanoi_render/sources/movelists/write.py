"""Writes a run as text, in chunks, so that millions of moves need no list."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from string import ascii_uppercase

from hanoi_render.locales.words import Words
from hanoi_render.puzzle import Move, Puzzle, Rule, Run
from hanoi_render.support.errors import HanoiError, unknown
from hanoi_render.support.text import JOINERS

FORMATS = ("text", "pairs", "plateau", "json")
VERSION = 1
"""Of the JSON."""

_LINES = 2048
"""Lines in a chunk: enough to make writes rare, few enough for the first to come at once."""


def written(run: Run, format: str, words: Words, span: tuple[int, int] | None = None) -> Iterator[str]:
    """The run's legal moves, or those from the state after move `span[0]` to that after move `span[1]`."""
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    first, last = span or (0, run.count)
    if not 0 <= first <= last <= run.count:
        raise HanoiError(f"This run has no range {first}:{last}: give A:B with 0 ≤ A ≤ B ≤ {run.count}.")
    puzzle = run.puzzle
    if format == "plateau":
        return _chunks(_plateaus(run, first), last - first + 1)
    if format == "json":
        if span:  # An excerpt is a puzzle of its own, so that it can be checked and drawn.
            ends = run.state(first), run.state(last)
            puzzle = Puzzle(start=ends[0], goal=ends[1], rule=puzzle.rule, labels=puzzle.labels)
        return _json(puzzle, run.moves(first), last - first)

    gap = " -> " if any(" " in label for label in puzzle.labels) else " "

    def line(move: Move) -> str:
        source, target = puzzle.labels[move.source], puzzle.labels[move.target]
        if format == "pairs":
            return f"{source}{gap}{target}\n"
        text = words("board.printed_move", disk=move.disk, source=source, target=target)
        return text.replace("\u00a0", " ") + "\n"  # A no-break space would hide from grep and diff.

    return _spelled(run.moves(first), line, last - first)


def _spelled(moves: Iterator[Move], spell: Callable[[Move], str], count: int) -> Iterator[str]:
    # However long a run is, it has only a few hundred different moves.
    return _chunks(map(cache(spell), moves), count)


def _chunks(lines: Iterator[str], count: int) -> Iterator[str]:
    for done in range(0, count, _LINES):
        yield "".join(islice(lines, min(_LINES, count - done)))


def _plateaus(run: Run, first: int) -> Iterator[str]:
    # Each peg keeps its text at every height, so a move spells one number and not the whole board.
    def push(texts: list[str], disk: int) -> None:
        texts.append(f"{texts[-1]}, {disk}" if texts[-1] else str(disk))

    pegs = [[""] for _ in run.puzzle.labels]
    for texts, stack in zip(pegs, run.state(first).pegs, strict=True):
        for disk in stack:
            push(texts, disk)
    shown = [texts[-1] for texts in pegs]
    yield f"[[{'], ['.join(shown)}]]\n"
    for disk, source, target in run.moves(first):
        pegs[source].pop()
        push(pegs[target], disk)
        shown[source], shown[target] = pegs[source][-1], pegs[target][-1]
        yield f"[[{'], ['.join(shown)}]]\n"


def _json(puzzle: Puzzle, moves: Iterator[Move], count: int) -> Iterator[str]:
    def entry(move: Move) -> str:
        return "\n  " + json.dumps({"disk": move.disk, "from": move.source, "to": move.target})

    head = {"version": VERSION, "n": puzzle.n, "start": puzzle.start.plateau, "goal": puzzle.goal.plateau}
    if puzzle.rule is not Rule.CLASSIC:
        head["rule"] = puzzle.rule.value
    if puzzle.labels != tuple(ascii_uppercase[: puzzle.pegs]):
        head["labels"] = puzzle.labels
    escapes = {ord(each): json.dumps(each)[1:-1] for each in JOINERS}  # Only so are they read back.
    yield json.dumps(head, ensure_ascii=False).translate(escapes).removesuffix("}") + ', "moves": ['
    if count:
        yield entry(next(moves))
        yield from _spelled(moves, lambda move: "," + entry(move), count - 1)
        yield "\n"
    yield "]}\n"
