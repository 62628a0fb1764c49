"""A program's text and files, from a file, a notebook or a live function."""

import ast
import inspect
import pickle
import re
import textwrap
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_render.locales.phrase import Phrase
from hanoi_render.sources.code import read_source
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.text import Unreadable, read_bytes

PYTHON_ENDINGS = (".py", ".pyw", ".ipynb")
MAX_CHARACTERS = 200_000
_IMPORT = re.compile(r"(?:\bfrom +[.\w]+ +)?\bimport\b.*|import_module\(.{0,80}|_magic\('run'.*")
_TIMING = re.compile(r"(?m)\A\s*%%(?:time|capture).*|^([ \t]*)%time(?:it)? +(?:-\w ?\d* +)*")
"""Magics that only wrap Python, which is traced and edited like the rest once they are gone."""
_BARE_MAGIC = re.compile(r"\A\s*(?=(?:ls|pwd|cd|cat|mkdir|pip|conda|whos?|run)\b(?! *[=(.,\[]).*\s*\Z)")


class Files(NamedTuple):
    """All that a program may read: each file under the name that the student gave it."""

    main: str
    paths: Mapping[str, Path]


Source = Path | str | Files | Callable[..., object]


class Program(NamedTuple):
    text: str
    files: Files
    function: str | None = None
    """The one to call, if the user chose it."""
    setup: str = ""
    """Code that makes the values which a live function takes from around it."""

    @property
    def is_notebook(self) -> bool:
        return self.files.main.lower().endswith(".ipynb")


def load_program(source: Source, by_command: bool = False) -> Program:
    if callable(source):
        if by_command:
            raise HanoiError("A command runs a file: give a path, or leave out the command.")
        return _from_function(source)
    files = (
        source if isinstance(source, Files) else Files(Path(source).name, {Path(source).name: Path(source)})
    )
    path = files.paths[files.main]
    if by_command:
        return Program(read_bytes(path)[:MAX_CHARACTERS].decode(errors="replace"), _safely_named(files))
    if path.suffix.lower() not in (*PYTHON_ENDINGS, "", ".txt"):
        raise Unreadable(
            Phrase("unmarked.no_program", 'say how to run it, as in --with "java {file}"', language="Python")
        )
    text = text_of(path)
    beside = {} if files is source else _modules(text, path.resolve().parent)
    own = files.paths if path.is_file() else {}  # A pipe has been read, and cannot be copied.
    return Program(text, Files(files.main, {**beside, **own}))


def _safely_named(files: Files) -> Files:
    """Students choose their files' names, and the command may be a shell's. It runs beside the program."""
    folder, slash, name = files.main.rpartition("/")
    main = re.sub(r"[^\w.]", "_", name)
    beside = (each for each in files.paths if each.startswith(folder + slash))
    paths = {each.removeprefix(folder + slash): files.paths[each] for each in beside if each != files.main}
    return Files(main, paths | {main: files.paths[files.main]})


def text_of(path: Path) -> str:
    text = read_source(path, _as_python)
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(
            f"The program is over the limit of {MAX_CHARACTERS:,} characters: is it the right file?"
        )
    return text


def imported(text: str) -> set[str]:
    """The names in a program's imports, found even if it has a syntax error."""
    return set(re.findall(r"\w+", " ".join(_IMPORT.findall(text))))


def _modules(text: str, folder: Path) -> dict[str, Path]:
    """The modules and packages in the folder that a program imports, however indirectly."""
    found: dict[str, Path] = {}
    for name in (names := sorted(imported(text))):
        for path in (folder / f"{name}.py", *(folder / name).rglob("*.py")):
            if path.is_file() and path.resolve() == path:  # A link may lead to somebody else's work.
                found[path.relative_to(folder).as_posix()] = path
                with suppress(Unreadable):
                    names += sorted(imported(read_source(path)).difference(names))
    return found


def _as_python(cell: str) -> str:
    """As IPython runs it, with a call in the place of each magic."""
    from IPython.core.inputtransformer2 import TransformerManager  # Slow to load.

    cell = _BARE_MAGIC.sub("%", _TIMING.sub(r"\1", cell))
    blank = "\n" * cell[: len(cell) - len(cell.lstrip())].count("\n")
    with suppress(SyntaxError):  # Running it will say what is wrong, and where.
        return blank + str(TransformerManager().transform_cell(cell))  # type: ignore[no-untyped-call]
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
    files = Files("program.py", _modules("\n".join(texts + setup), Path.cwd().resolve()))
    return Program("\n".join(texts), files, first.__name__, "\n".join(setup))


def _copied(name: str, value: object, module: str) -> str:
    if inspect.ismodule(value):
        return f"_importlib.import_module({value.__name__!r})"
    refusal = HanoiError(f"The function uses {name}, which cannot be copied to another process: give a file.")
    if getattr(value, "__module__", None) == module:
        raise refusal
    try:
        home = getattr(value, "__module__", None) or "builtins"
        return f"_importlib.import_module({home!r}) and _pickle.loads({pickle.dumps(value)!r})"
    except (pickle.PickleError, TypeError, AttributeError) as error:
        raise refusal from error
