"""Which options stand on the command line, as opposed to defaults and those of a lecture file."""

from typing import Any

import typer


def flag_of(option: Any) -> str:
    """Its long form."""
    return str(max(option.opts, key=len))


def source_of(context: typer.Context, name: str | None) -> str:
    """One of "COMMANDLINE", "DEFAULT", or for a lecture file "DEFAULT_MAP"."""
    source = context.get_parameter_source(name or "")
    return source.name if source else "DEFAULT"


def typed(context: typer.Context) -> list[str]:
    options = context.command.params
    return [flag_of(each) for each in options if source_of(context, each.name) == "COMMANDLINE"]
