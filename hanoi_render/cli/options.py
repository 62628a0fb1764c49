"""The options that say which puzzle, and in which language. They mean the same in every command."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import typer

from hanoi_render.puzzle import Puzzle

_puzzle = partial(typer.Option, rich_help_panel="Puzzle", show_default=False)

Solver = Annotated[
    str,
    _puzzle(
        metavar="NAME", help="auto (the default), recursive, iterative, binary, shortest, frame-stewart."
    ),
]
Lang = Annotated[str, typer.Option(metavar="en|fr|zh", help="The language.", rich_help_panel="Look")]


@dataclass(frozen=True)
class PuzzleOptions:
    """What the user said about the puzzle; None where they said nothing."""

    n: Annotated[int | None, _puzzle("--n", "-n", metavar="N", help="Disks, 1 to 64. Default: 3.")] = None
    pegs: Annotated[int | None, _puzzle(metavar="N", help="Pegs, 3 to 10. Default: 3.")] = None
    rule: Annotated[
        str | None, _puzzle(metavar="NAME", help="Where a disk may go: classic (anywhere), adjacent, cyclic.")
    ] = None
    source: Annotated[str | None, _puzzle("--from", metavar="PEG", help="Default: the first peg.")] = None
    target: Annotated[str | None, _puzzle("--to", metavar="PEG", help="Default: the last peg.")] = None
    start: Annotated[
        str | None, _puzzle(metavar="PLATEAU", help='Any start, bottom disk first: "[[3],[2,1],[]]".')
    ] = None
    goal: Annotated[str | None, _puzzle(metavar="PLATEAU", help="Any goal, written like --start.")] = None
    labels: Annotated[str | None, _puzzle(metavar="A,B,C", help="The names of the pegs.")] = None

    def puzzle(self) -> Puzzle:
        return Puzzle(**{name: value for name, value in vars(self).items() if value is not None})
