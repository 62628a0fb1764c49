"""Lets commands share options: a parameter typed as a dataclass stands for all of that class's fields."""

import inspect
from collections.abc import Callable, Collection
from copy import copy
from dataclasses import dataclass, is_dataclass
from typing import Annotated, Any, TypeVar, dataclass_transform, get_args

_T = TypeVar("_T")


@dataclass_transform()
def option_group(kind: type[_T]) -> type[_T]:
    """A dataclass with only its `__init__`. Making the other methods and a docstring slows every start."""
    kind.__doc__ = kind.__doc__ or kind.__name__
    return dataclass(repr=False, eq=False)(kind)


def _listed_first(parameter: inspect.Parameter) -> inspect.Parameter:
    """The help begins with the options that have no panel. Other commands share this one, hence the copy."""
    kind, option = get_args(parameter.annotation)
    option = copy(option)
    option.rich_help_panel = None
    return parameter.replace(annotation=Annotated[kind, option])


def flattened(command: Callable[..., None], common: Collection[str]) -> Callable[..., None]:
    """The command as typer must see it, with one parameter for each option, and `common` atop its help."""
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
    flat = [_listed_first(each) if each.name in common else each for each in flat]

    def run(**values: Any) -> None:
        for name, (kind, members) in groups.items():
            values[name] = kind(**{member: values.pop(member) for member in members})
        command(**values)

    run.__doc__ = command.__doc__
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    keywords = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in flat]
    vars(run)["__signature__"] = inspect.Signature(keywords)
    return run
