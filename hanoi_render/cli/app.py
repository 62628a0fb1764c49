"""Puts the commands together, and turns every way of stopping into an exit code."""

import importlib
import logging
import os
import signal
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from hanoi_render.cli.groups import flattened
from hanoi_render.errors import HanoiError, log
from hanoi_render.version import __version__

COMMANDS = ("render", "lecture", "solve", "compare", "check", "play")
"""Each is a module here with a function `command` and a text `EXAMPLES`."""

_SETTINGS = {"help_option_names": ["-h", "--help"]}


def show_version(asked: bool) -> None:
    if asked:
        print(f"hanoi-render {__version__}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version and exit.")
]


def _top(version: Version = False) -> None:
    """Draw, explain, solve, check and play the Tower of Hanoi. Start with: hanoi render --n 4 --gif"""


def _build(names: Sequence[str], grouped: bool) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, context_settings=_SETTINGS)
    for name in names:
        module = importlib.import_module(f"hanoi_render.cli.{name}")
        epilog = "Examples:\n\n" + module.EXAMPLES.strip()
        app.command(name, epilog=epilog, context_settings=_SETTINGS)(flattened(module.command))
    if grouped:
        app.callback(no_args_is_help=True)(_top)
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
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    code = 0
    try:
        try:
            _build(names, grouped)()
        finally:
            sys.stdout.flush()
    except HanoiError as error:
        print(f"Error: {error}", file=sys.stderr)
        code = 2
    except SystemExit as stop:
        # Typer and Rich answer a closed pipe with exit 1, but `| head` has had all that it asked for.
        if not isinstance(stop.__context__, BrokenPipeError):
            raise
        drop_output()
    except KeyboardInterrupt:
        code = 130
    except OSError as error:
        drop_output()
        if not isinstance(error, BrokenPipeError):
            print(f"Error: {error}; check the disk and the paths given.", file=sys.stderr)
            code = 2
    sys.exit(code)


def drop_output() -> None:
    """Sends the rest of standard output nowhere, so that Python's last flush cannot fail."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
