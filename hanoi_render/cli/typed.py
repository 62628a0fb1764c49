"""Which options stand on the command line, as opposed to defaults and those of a lecture file."""

import typer


def typed(context: typer.Context, *names: str) -> list[str]:
    """The flags of these parameters that the user typed."""
    return [
        max(option.opts, key=len)
        for option in context.command.params
        if option.name and option.name in names
        if (source := context.get_parameter_source(option.name)) and source.name == "COMMANDLINE"
    ]
