"""Lets commands share options: a parameter typed as a dataclass stands for all of that class's fields."""

import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any


def flattened(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer must see it, with one parameter for each option."""
    flat: list[inspect.Parameter] = []
    groups: dict[str, tuple[type, list[str]]] = {}
    for name, parameter in inspect.signature(command).parameters.items():
        kind = parameter.annotation
        if isinstance(kind, type) and is_dataclass(kind):
            members = inspect.signature(kind).parameters
            groups[name] = kind, list(members)
            flat += members.values()
        else:
            flat.append(parameter)

    def run(**values: Any) -> None:
        for name, (kind, members) in groups.items():
            values[name] = kind(**{member: values.pop(member) for member in members})
        command(**values)

    run.__doc__ = command.__doc__
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    vars(run)["__signature__"] = inspect.Signature(keywords)
    return run
