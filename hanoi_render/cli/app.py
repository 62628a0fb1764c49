"""Puts the commands together, and turns every way of stopping into an exit code."""

import gc
import importlib
import inspect
import logging
import signal
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn, get_args

import typer

from hanoi_render.cli.groups import flattened
from hanoi_render.cli.streams import guarded_stderr, guarded_stdout
from hanoi_render.cli.version import Version
from hanoi_render.support.consent import on_the_command_line
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.files import protect

COMMANDS = ("render", "lecture", "check", "solve", "play", "compare", "language")
"""Each is a module here with a function `command` and `EXAMPLES`: commands, and what each is for.

One with many options also has `COMMON`: the parameters that its help lists first.
"""
EXAMPLES = {
    "hanoi render --n 4 --gif": "a picture",
    "hanoi lecture -o lecture.html": "a lecture; or .mp4, .pptx, .pdf",
    "hanoi check --run hanoi.py --n 4": "a verdict on a program",
    "hanoi render --help": "more about a command",
}

_ONLY_PRINT = {"solve", "play"}
"""These have no verdict to reach, and could print for ever."""
_OUTPUTS = ("output", "page", "save_file")
_SETTINGS = {"help_option_names": ["-h", "--help"]}


def _top(version: Version = False) -> None:
    """Draw, explain, solve, check and play the Tower of Hanoi."""


def _protecting_inputs(command: Callable[..., None]) -> Callable[..., None]:
    """Whatever an option takes as a FILE is an input, whether or not this run comes to read it."""
    inputs = [
        name
        for name, kind in command.__annotations__.items()
        if name not in _OUTPUTS
        and any("FILE" in str(getattr(each, "metavar", "")) for each in get_args(kind))
    ]

    @wraps(command)
    def run(**values: Any) -> None:
        for value in map(values.get, inputs):
            if isinstance(value, str | Path):
                protect(value)
        command(**values)

    return run


def _help(command: Callable[..., None], examples: Mapping[str, str]) -> str:
    """The common jobs come before the options."""
    width = min(50, max(map(len, examples)))  # One long command must not push every purpose off the line.
    rows = (f"  {line:{width}}  # {purpose}" for line, purpose in examples.items())
    summary, *details = (inspect.getdoc(command) or "").split("\n\n")
    return "\n\n".join([summary, "\n".join(["Examples:", *rows]), *details])


def _build(names: Sequence[str], grouped: bool) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, context_settings=_SETTINGS)
    for name in names:
        module = importlib.import_module(f"hanoi_render.cli.{name}")
        app.command(name, help=_help(module.command, module.EXAMPLES), context_settings=_SETTINGS)(
            _protecting_inputs(flattened(module.command, getattr(module, "COMMON", ())))
        )
    if grouped:
        app.callback(no_args_is_help=True, help=_help(_top, EXAMPLES))(_top)
    return app


def hanoi() -> NoReturn:
    # Only the command asked for is loaded, which keeps a small GIF quick.
    _run([name for name in COMMANDS if [name] == sys.argv[1:2]] or COMMANDS, grouped=True)


def render() -> NoReturn:
    _run(["render"], grouped=False)


def _run(names: Sequence[str], grouped: bool) -> NoReturn:
    # As an exception, a signal unwinds the stack, so drafts and child processes are cleaned up.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    with guarded_stderr(), on_the_command_line():
        log.addHandler(logging.StreamHandler())
        log.setLevel(logging.INFO)
        log.propagate = False
        try:
            with guarded_stdout(only_prints=set(names) <= _ONLY_PRINT):
                app = _build(names, grouped)
                gc.freeze()  # The modules need not be searched for garbage, now or on exit.
                # On Windows typer would expand *, ~ and %X% in every argument, titles too.
                app(windows_expand_args=False)
        except KeyboardInterrupt:
            sys.exit(130)
        except SystemExit as stop:
            # Typer exits with 1 on an EOFError or a broken pipe to a child process, but 1 means a verdict.
            if isinstance(stop.__context__, typer.Abort | OSError) and stop.code == 1:
                _fail(stop.__context__.__cause__ or stop.__context__)
            raise
        except Exception as error:
            _fail(error)
    sys.exit(0)


def _fail(error: BaseException) -> NoReturn:
    if sys.flags.dev_mode:
        traceback.print_exception(error)
    match error:
        case HanoiError():
            message = str(error)
        case MemoryError():
            message = "Out of memory: close other programs, or ask for fewer moves or a smaller --size."
        case OSError():
            message = f"{error}; check the disk and the paths given."
        case UnicodeEncodeError():
            message = f"{error.object[:200]!a} is not valid {error.encoding} text: rename or retype it."
        case _:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            message = (
                f"Unexpected {error!r} at {Path(frame.filename).name}:{frame.lineno}. "
                "Unless memory is short, this is a bug: report it, with what PYTHONDEVMODE=1 shows."
            )
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(2)
