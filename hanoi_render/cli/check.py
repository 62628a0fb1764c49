"""`hanoi check`: judges move lists and programs."""

from pathlib import Path
from typing import Annotated

import typer

from hanoi_render.cli.options import Columns, PuzzleOptions
from hanoi_render.cli.programs import ProgramOptions, program_option
from hanoi_render.marking.printing import Form, mark, print_verdicts
from hanoi_render.support.errors import HanoiError, ignoring

EXAMPLES = {
    "hanoi check moves.txt": "a list of moves",
    "hanoi check moves.txt --explain": "how it was read",
    "hanoi check --run hanoi.py --n 4": "a program",
    'hanoi check --run Hanoi.java --with "java {file}"': "in another language",
    "hanoi check class --run --n 4 --report feedback": "a page per student",
    "hanoi check class --run --n 4 --csv > marks.csv": "a table of marks",
    "hanoi check . --n 4 --pegs 3 --rule classic --from A --to C": "one puzzle",
}


def command(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILE...",
            show_default=False,
            help="Files or folders, or with --run a zip; - is standard input.",
        ),
    ],
    *,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line for each file.")] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print one CSV row for each file.")] = False,
    excel: Annotated[
        bool, typer.Option("--excel", help="Like --csv, and marked as UTF-8 even in a pipe.")
    ] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Show what each line was taken for.")] = False,
    run: Annotated[
        bool,
        program_option("--run", help="Run each student's program, confined, and name the wrong line."),
    ] = False,
    no_fix: Annotated[bool, program_option("--no-fix", help="Give the hint without the answer.")] = False,
    report: Annotated[
        Path | None, program_option(metavar="FOLDER", help="Write an index, and a page for each student.")
    ] = None,
    lang: Annotated[
        str | None, program_option(metavar="CODE|FILE", help="The language of those pages. Default: en.")
    ] = None,
    running: ProgramOptions,
    puzzle: PuzzleOptions,
    columns: Columns = None,
) -> None:
    """Judge move lists, as any program prints them; or with --run, the programs themselves.

    The disks and pegs that you don't give are inferred from each list.
    --to any accepts a tower on any other peg.
    Exit 0: all solved. 1: one is illegal, unfinished, crashed or endless. 2: one is unreadable.
    """
    flags: dict[Form, bool] = {"json": json, "csv": csv and not excel, "excel": excel, "explain": explain}
    forms = [form for form, asked in flags.items() if asked]
    if len(forms) > 1:
        raise HanoiError(f"--{forms[0]} and --{forms[1]} are two forms of the same report: give only one.")
    form = forms[0] if forms else "text"
    if not run:
        running.refuse()
        if no_fix or report or lang:
            raise HanoiError("--no-fix, --report and --lang are about programs to run: give --run too.")
        raise typer.Exit(mark(files, form, columns=columns, **vars(puzzle)))
    if explain:
        raise HanoiError("--explain is for a list of moves: give it what the program prints, without --run.")
    from hanoi_render.marking.classes import check_programs

    if lang and not report:
        ignoring("Only the pages of --report are translated", ["--lang"])
    options = running.given() | vars(puzzle)
    verdicts = check_programs(
        *files, report=report, lang=lang or "en", fix=not no_fix, columns=columns, **options
    )
    raise typer.Exit(print_verdicts(verdicts, len(verdicts), form))
