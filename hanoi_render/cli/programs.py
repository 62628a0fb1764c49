"""The options of the commands that run somebody's program."""

from functools import partial
from typing import Annotated, Any

import typer

from hanoi_render.cli.groups import option_group
from hanoi_render.support.errors import HanoiError

program_option = partial(typer.Option, rich_help_panel="Somebody's program", show_default=False)


@option_group
class ProgramOptions:
    call: Annotated[
        str | None,
        program_option(metavar="CODE", help="The call to make, if in doubt: \"hanoi({n}, 'A', 'C', 'B')\"."),
    ] = None
    command: Annotated[
        str | None,
        program_option(
            "--with",
            metavar="COMMAND",
            help='For another language: "java {file}", or "gcc {file} -o a && ./a {n}". n is also its input.',
        ),
    ] = None
    timeout: Annotated[
        float | None, program_option(metavar="SECONDS", help="For one run of a program. Default: 10.")
    ] = None
    trust: Annotated[
        bool, program_option("--trust", help="Do not confine it: it can then do all that you can.")
    ] = False

    def given(self) -> dict[str, Any]:
        from hanoi_render.sources.programs import Limits

        limits = Limits() if self.timeout is None else Limits(seconds=self.timeout)
        return {"call": self.call, "command": self.command, "limits": limits, "trust": self.trust}

    def refuse(self) -> None:
        if vars(self) != vars(ProgramOptions()):
            raise HanoiError(
                "--call, --with, --timeout and --trust are about a program to run: give --run too."
            )
