"""One sitting from beginning to end: set up, check, play, record."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from hanoi_render.drawing.pen import Pen
from hanoi_render.errors import HanoiError, log
from hanoi_render.play.game import Game
from hanoi_render.play.host import Host, Reply
from hanoi_render.play.recording import record, rehearse
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.look import Look, pen_for


def play(
    given: Mapping[str, Any],
    look: Look,
    *,
    resume: Path | None = None,
    window: bool = False,
    output: Path | None = None,
) -> None:
    """`given` holds the arguments of `Puzzle`. With `resume` they say what its file leaves open."""
    pen = pen_for(look, "light")
    if resume:
        host, greeting = Host.resuming(resume, pen.words, **given)
    else:
        host, greeting = Host(Game(Puzzle(**given)), pen.words), None
    if output:
        rehearse(host.game.puzzle, output, look)
    begin = _in_window(host, pen) if window else _in_terminal(host, pen, look)
    try:
        begin(greeting)
    finally:
        # Also after Ctrl-C, SIGTERM or a closed pipe: the player cannot be asked to play it all again.
        if output:
            _record(host, output, look)


def _record(host: Host, output: Path, look: Look) -> None:
    try:
        paths = record(host.game.run, output, look)
    except Exception:
        log.info(host.save().text)  # `render --moves` can then still draw the game.
        raise
    for path in paths:
        log.info(host.words("play.recorded", path=path))


def _in_terminal(host: Host, pen: Pen, look: Look) -> Callable[[Reply | None], None]:
    from hanoi_render.play.console import Console
    from hanoi_render.play.terminal import Terminal
    from hanoi_render.play.text_board import Paint

    return Terminal(host, Console(), Paint(pen.theme, own_ground=look.theme is not None)).play


def _in_window(host: Host, pen: Pen) -> Callable[[Reply | None], None]:
    try:
        from hanoi_render.play.window import Window
    except ImportError as error:
        raise HanoiError(
            "The window needs Tk, which this Python lacks: install it (python3-tk on Debian and Ubuntu, "
            "python-tk with Homebrew), or leave out --window."
        ) from error
    return Window(host, pen).play
