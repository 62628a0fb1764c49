"""A program's text, from a file, a notebook or a live function."""

import ast
import inspect
import pickle
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_render.sources.code import read_source
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable

PYTHON_ENDINGS = (".py", ".pyw", ".ipynb")
MAX_CHARACTERS = 200_000

Source = Path | str | Callable[..., object]


class Program(NamedTuple):
    text: str
    folder: Path
    """Where the modules are that it may import."""
    function: str | None = None
    """The one to call, if the user chose it."""
    setup: str = ""
    """Code that makes the values which a live function takes from around it."""


def load_program(source: Source) -> Program:
    if callable(source):
        return _from_function(source)
    path = Path(source)
    text = read_source(path)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(
            f"The program is over the limit of {MAX_CHARACTERS:,} characters: is it the right file?"
        )
    return Program(text, path.resolve().parent)


def _from_function(function: Any) -> Program:
    """The function's source and that of the functions that it uses. Other values that it uses are copied."""
    first = inspect.unwrap(function)
    if not inspect.isfunction(first) or first.__name__ == "<lambda>" or inspect.ismethod(function):
        raise HanoiError(
            "Only a function made with def can be run directly: wrap this in one, or give a file."
        )
    texts, setup = [], ["import importlib as _importlib, pickle as _pickle"]
    pending, seen = [first], {first.__name__}
    for each in pending:
        try:
            texts.append(textwrap.dedent(inspect.getsource(each)))
            tree = ast.parse(texts[-1])
        except (OSError, SyntaxError) as error:
            raise HanoiError(
                f"Python has not kept the source of {each.__name__}: give it as a file."
            ) from error
        around = each.__globals__ | dict(inspect.getclosurevars(each).nonlocals)
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        for name in sorted(used & around.keys() - seen - set(each.__code__.co_varnames)):
            seen.add(name)
            value = inspect.unwrap(around[name]) if callable(around[name]) else around[name]
            if inspect.isfunction(value) and value.__globals__ is first.__globals__:
                pending.append(value)
            else:
                setup.append(f"{name} = {_copied(name, around[name], first.__module__)}")
    return Program("\n".join(texts), Path.cwd(), first.__name__, "\n".join(setup))


def _copied(name: str, value: object, module: str) -> str:
    if inspect.ismodule(value):
        return f"_importlib.import_module({value.__name__!r})"
    refusal = HanoiError(f"The function uses {name}, which cannot be copied to another process: give a file.")
    if getattr(value, "__module__", None) == module:
        raise refusal
    try:
        return f"_pickle.loads({pickle.dumps(value)!r})"
    except (pickle.PickleError, TypeError, AttributeError) as error:
        raise refusal from error
