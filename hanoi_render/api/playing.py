"""Runs `hanoi play`: sets up the game, checks the output, plays and records."""

from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hanoi_render.api import save
from hanoi_render.api.output import OutFile
from hanoi_render.drawing.pen import Pen
from hanoi_render.play import saves
from hanoi_render.play.controller import Controller, Reply, Tone
from hanoi_render.play.game import Game
from hanoi_render.play.page.tables import check_size
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.views.look import Look, pen_for


def play(
    given: Mapping[str, Any],
    look: Look,
    *,
    resume: Path | None = None,
    window: bool = False,
    output: Path | None = None,
    page: Path | None = None,
) -> None:
    """`given` holds the arguments of `Puzzle`. With `resume` they fill in what the file does not state."""
    pen = pen_for(look, "light")
    if page and not resume:  # Setting up a large game takes a search, which would delay its refusal.
        check_size(Puzzle(**given))
    if resume:
        controller, first_reply = Controller.resuming(resume, pen.words, **given)
    else:
        controller, first_reply = Controller(Game(Puzzle(**given)), pen.words), None
    if page:
        from hanoi_render.play.page.writer import write

        if first_reply and first_reply.tone is Tone.REFUSAL:
            log.warning(first_reply.text)
        write(controller.game.run, pen, page)
        return
    if output:
        _check_recordable(controller.game.puzzle, output, look)
    begin = _in_window(controller, pen) if window else _in_terminal(controller, pen, look)
    try:
        begin(first_reply)
    finally:
        # Also after Ctrl-C, SIGTERM or a closed pipe: otherwise the player's moves would be lost.
        if output:
            _record(controller, output, look)


def _check_recordable(puzzle: Puzzle, output: Path, look: Look) -> None:
    """Raises before the game starts if recording would fail, as with a label that no font can draw."""
    if saves.is_json(output):
        saves.check_path(output)
        return
    OutFile(output)
    with TemporaryDirectory() as folder:
        save(Run.from_moves(puzzle, []), Path(folder, "start.svg"), look=look)


def _record(controller: Controller, output: Path, look: Look) -> None:
    run = controller.game.run
    try:
        paths = [saves.write(run, output)] if saves.is_json(output) else save(run, output, look=look)
    except Exception:
        log.info(controller.save().text)  # `render --moves` can then still draw the game.
        raise
    for path in paths:
        log.info(controller.words("play.recorded", path=path))


def _in_terminal(controller: Controller, pen: Pen, look: Look) -> Callable[[Reply | None], None]:
    from hanoi_render.play.console import Console
    from hanoi_render.play.terminal import Terminal
    from hanoi_render.play.text_board import BoardColours

    return Terminal(
        controller, Console(), BoardColours(pen.theme, own_background=look.theme is not None)
    ).play


def _in_window(controller: Controller, pen: Pen) -> Callable[[Reply | None], None]:
    try:
        from hanoi_render.play.window import Window
    except ImportError as error:
        raise HanoiError(
            "The window needs Tk, which this Python lacks: install it (python3-tk on Debian and Ubuntu, "
            "python-tk with Homebrew), or leave out --window."
        ) from error
    return Window(controller, pen).play
