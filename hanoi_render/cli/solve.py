"""`hanoi solve`: the moves as text."""

import sys
from functools import partial
from typing import Annotated

import typer

from hanoi_render.cli import values
from hanoi_render.cli.options import Lang, PuzzleOptions, Solver
from hanoi_render.cli.typed import typed
from hanoi_render.locales.words import Words
from hanoi_render.solvers import is_optimal, solve
from hanoi_render.sources.movelists.write import FORMATS, written
from hanoi_render.support.applicability import restrict
from hanoi_render.support.errors import HanoiError, log, unknown
from hanoi_render.views.timing import Timing

EXAMPLES = {
    "hanoi solve --n 3 --lang zh": "the moves",
    "hanoi solve --n 12 --pegs 4 --count": "their number",
    "hanoi solve --n 64 --at 1000000000": "one position",
    'hanoi solve --start "[[3],[],[2,1]]" --format json': "from any start",
}

_output = partial(typer.Option, rich_help_panel="Output", show_default=False)


def command(
    context: typer.Context,
    options: PuzzleOptions,
    solver: Solver = "auto",
    format: Annotated[
        str, _output(metavar="NAME", help="text (the default), pairs, plateau, json.")
    ] = "text",
    count: Annotated[bool, _output("--count", help="Print only the number of moves.")] = False,
    at: Annotated[int | None, _output(metavar="K", help="Print only the plateau after move K.")] = None,
    span: Annotated[
        str | None, _output("--range", metavar="A:B", help="Print only the moves after move A, up to move B.")
    ] = None,
    lang: Lang = "en",
) -> None:
    """Print the moves that solve a puzzle, their number, or the plateau after any one of them."""
    if count + (at is not None) + (span is not None) > 1:
        raise HanoiError("--count, --at and --range each say what to print: give only one.")
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    value, names_pegs = count or at is not None, options.source or options.target
    traits = {
        "value": value,
        "data": format != "text",
        "nameless": (value or format == "plateau") and not names_pegs,
    }
    restrict(filter(traits.get, traits), typed(context))
    words = Words(lang)
    run = solve(options.puzzle(), solver)
    if count:
        print(run.count)
    elif at is not None:
        print(run.state(at))
    else:
        part = None if span is None else Timing(range=values.span(span)).span(run)
        sys.stdout.writelines(written(run, format, words, part))
    if not is_optimal(run):
        sys.stdout.flush()
        log.info(f"{run.count} moves is the best known on {run.puzzle.pegs} pegs; it is not proved shortest.")
