"""--version, which both `hanoi` and `render` take."""

from typing import Annotated

import typer

from hanoi_render.version import __version__


def _show(asked: bool) -> None:
    if asked:
        print(f"hanoi-render {__version__}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_show, is_eager=True, help="Show the version and exit.")
]
