"""`hanoi check`: judges move lists."""

from typing import Annotated

import typer

from hanoi_render.cli.options import Columns, PuzzleOptions
from hanoi_render.errors import HanoiError
from hanoi_render.judge.marking import Form, mark

EXAMPLES = """
hanoi check moves.txt

python my_hanoi.py | hanoi check - --n 4

hanoi check moves.txt --explain

hanoi check submissions --n 5 --pegs 3 --rule classic --from A --to C --csv > marks.csv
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
    excel: Annotated[bool, typer.Option("--excel", help="Like --csv, marked as UTF-8 for Excel.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Show what each line was taken for.")] = False,
) -> None:
    """Judge move lists, as any program prints them.

    The disks and pegs that you don't give are inferred from each list.
    --to any accepts a tower on any other peg.
    Exit 0: all solved. 1: one is illegal or unfinished. 2: one is unreadable.
    """
    flags: dict[Form, bool] = {"json": json, "csv": csv and not excel, "excel": excel, "explain": explain}
    forms = [form for form, asked in flags.items() if asked]
    if len(forms) > 1:
        raise HanoiError(f"--{forms[0]} and --{forms[1]} are two forms of the same report: give only one.")
    raise typer.Exit(mark(files, forms[0] if forms else "text", columns=columns, **vars(puzzle)))
