"""The option that settles how a move list is read, for every command that reads one."""

from typing import Annotated

import typer

Columns = Annotated[
    str | None,
    typer.Option(
        metavar="ROLES",
        show_default=False,
        rich_help_panel="Somebody's own moves",
        help="What a move's values mean, if that is in doubt: step,disk,from,to. skip ignores one.",
    ),
]
