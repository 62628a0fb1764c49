"""Which options stand on the command line, as opposed to defaults and those of a lecture file."""

import typer


def typed(context: typer.Context) -> list[str]:
    return [
        max(option.opts, key=len)
        for option in context.command.params
        if (source := context.get_parameter_source(option.name or "")) and source.name == "COMMANDLINE"
    ]
