"""A program's text, from a file, a notebook or a live function."""

import ast
import inspect
import json
import pickle
import re
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable, load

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
    text = load(path).content
    if path.suffix.lower() == ".ipynb":
        text = _from_notebook(text)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(
            f"The program is over the limit of {MAX_CHARACTERS:,} characters: is it the right file?"
        )
    return Program(text, path.resolve().parent)


def _from_notebook(text: str) -> str:
    """The code cells in order, each under a comment that gives its number."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Unreadable("This is not a notebook as Jupyter saves it: save it again.") from error
    return "\n".join(
        f"# Cell {at}\n{_plain(cell).rstrip()}\n" for at, cell in enumerate(cells, 1) if cell.strip()
    )


def _plain(cell: str) -> str:
    """A cell without what only IPython understands."""
    try:
        ast.parse(cell)
    except (SyntaxError, ValueError):
        if re.match(r"\s*%%(?!time|capture|writefile)", cell):
            return textwrap.indent(cell, "# ")
        cell = re.sub(r"(?m)^([ \t]*)%time(?:it)? +(?:-\w ?\d* +)*", r"\1", cell)
        return re.sub(r"(?m)^([ \t]*)([%!?].*|[\w.]+\?+|pip install .*)$", r"\1pass  # \2", cell)
    return cell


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
