"""`hanoi check`: judges move lists."""

from typing import Annotated

import typer

from hanoi_render.cli.options import Columns, PuzzleOptions
from hanoi_render.judge.marking import mark

EXAMPLES = """
hanoi check moves.txt

python my_hanoi.py | hanoi check - --n 4

hanoi check submissions --n 5 --csv > marks.csv
"""


def command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", show_default=False, help="Files or folders; - is standard input."),
    ],
    puzzle: PuzzleOptions,
    columns: Columns = None,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line for each file.")] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print one CSV row for each file.")] = False,
) -> None:
    """Judge move lists, as any program prints them.

    The disks and pegs that you don't give are inferred from each list.
    Exit 0: all solved. 1: one is illegal or unfinished. 2: one is unreadable.
    """
    raise typer.Exit(mark(files, json, csv, columns=columns, **vars(puzzle)))
