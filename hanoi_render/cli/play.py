"""`hanoi play`: the game."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hanoi_render.cli.options import Lang, PuzzleOptions, Style, Theme
from hanoi_render.support.applicability import restrict
from hanoi_render.views.look import Look

EXAMPLES = {
    "hanoi play --n 4": "in the terminal",
    "hanoi play --n 4 --page game.html": "in a browser, or on a phone",
    "hanoi play --n 5 --window -o game.gif": "by mouse, and recorded",
    "hanoi play --pegs 4 --n 6 --lang fr": "another puzzle",
    "hanoi play --resume hanoi-game.json": "a saved game",
}

_game = partial(typer.Option, rich_help_panel="Game", show_default=False)


def command(
    options: PuzzleOptions,
    window: Annotated[bool, _game("--window", help="Play by mouse, in a window.")] = False,
    page: Annotated[
        Path | None, _game(metavar="FILE", help="Write the game as one .html file, for any browser or phone.")
    ] = None,
    resume: Annotated[
        Path | None, _game(metavar="FILE", help="Go on from a saved game, or from any move list.")
    ] = None,
    output: Annotated[
        Path | None,
        _game("--output", "-o", metavar="FILE", help="Record the game: a picture, a video, or .json."),
    ] = None,
    theme: Theme = None,
    style: Style = None,
    lang: Lang = "en",
    font: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A font for the window, page or recording.", rich_help_panel="Look"
        ),
    ] = None,
) -> None:
    """Play the puzzle yourself, with undo, hints and saved games."""
    from hanoi_render.api.playing import play
    from hanoi_render.play.saves import is_json

    if page:
        restrict(
            ["page"], [flag for flag, value in {"--window": window, "--output": output}.items() if value]
        )
    elif font and not window and (not output or is_json(output)):
        restrict(["terminal"], ["--font"])
    play(
        options.given(),
        Look(theme=theme, style=style, lang=lang, font=font),
        resume=resume,
        window=window,
        output=output,
        page=page,
    )
    if page:
        print(page)
