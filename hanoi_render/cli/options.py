"""Options that several commands share. They mean the same in each."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from hanoi_render.cli import values
from hanoi_render.cli.groups import option_group
from hanoi_render.lecture.settings import Video
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.puzzle import Puzzle
from hanoi_render.views.look import Look

_puzzle = partial(typer.Option, rich_help_panel="Puzzle", show_default=False)
_voice = partial(typer.Option, rich_help_panel="Narration", show_default=False)
look_option = partial(typer.Option, rich_help_panel="Look", show_default=False)
video_option = partial(typer.Option, rich_help_panel="Video", show_default=False)

Solver = Annotated[
    str,
    _puzzle(
        metavar="NAME",
        help="auto (the default), recursive, iterative, binary, shortest, frame-stewart, "
        "adjacent, cyclic, search.",
    ),
]
Lang = Annotated[
    str, look_option(metavar="CODE|FILE", help=f"{', '.join(LANGUAGES)} or a language file. Default: en.")
]
Theme = Annotated[
    str | None,
    look_option(
        metavar="NAME|FILE", help="light, dark, wood, gold, print or a TOML file. Videos default to dark."
    ),
]
Style = Annotated[
    str | None,
    look_option(metavar="NAME", help="solid (round, lit disks; the default) or flat (smaller files)."),
]
Columns = Annotated[
    str | None,
    typer.Option(
        metavar="ROLES",
        show_default=False,
        rich_help_panel="Somebody's own moves",
        help="What a move's values mean, if that is in doubt: step,disk,from,to. skip ignores one.",
    ),
]
Fps = Annotated[
    float | None,
    typer.Option(metavar="N", help="Frames a second.", rich_help_panel="Time", show_default=False),
]


@option_group
class TowerOptions:
    """What the user said about the classic puzzle; None where they said nothing."""

    n: Annotated[
        int | None,
        _puzzle(
            "--n",
            "-n",
            metavar="N",
            help="Disks, 1 to 64. Default: 3, or what suits the chapter or the moves.",
        ),
    ] = None
    source: Annotated[str | None, _puzzle("--from", metavar="PEG", help="Default: the first peg.")] = None
    target: Annotated[str | None, _puzzle("--to", metavar="PEG", help="Default: the last peg.")] = None
    labels: Annotated[str | None, _puzzle(metavar="A,B,C", help="The names of the pegs.")] = None

    def puzzle(self) -> Puzzle:
        return Puzzle(**self.given())

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None}


@option_group
class PuzzleOptions(TowerOptions):
    pegs: Annotated[int | None, _puzzle(metavar="N", help="Pegs, 3 to 10. Default: 3.")] = None
    rule: Annotated[
        str | None, _puzzle(metavar="NAME", help="Where a disk may go: classic (anywhere), adjacent, cyclic.")
    ] = None
    start: Annotated[
        str | None, _puzzle(metavar="PLATEAU", help='Any start, bottom disk first: "[[3],[2,1],[]]".')
    ] = None
    goal: Annotated[str | None, _puzzle(metavar="PLATEAU", help="Any goal, written like --start.")] = None


@option_group
class LookOptions:
    """What pictures, videos and lectures share."""

    theme: Theme = None
    style: Style = None
    lang: Lang = "en"
    title: Annotated[str | None, look_option(metavar="TEXT", help="A heading, shown throughout.")] = None
    author: Annotated[
        str | None, look_option(metavar="TEXT", help="A name to show with it, and to store in the file.")
    ] = None
    logo: Annotated[
        Path | None, look_option(metavar="FILE", help="A PNG, JPEG or other picture, for the top left.")
    ] = None
    script: Annotated[
        Path | None, look_option(metavar="FILE", help="A TOML file that rewords anything shown or spoken.")
    ] = None
    font: Annotated[
        Path | None, look_option(metavar="FILE", help="A .ttf or .otf font to use before the built-in ones.")
    ] = None
    size: Annotated[
        str | None, look_option(metavar="WxH", help="In pixels, such as 640x360 or 1080x1920.")
    ] = None
    code: Annotated[
        str | None,
        look_option(
            metavar="NAME|FILE",
            help="The listing to show: your own, or python, java, c, cpp, javascript, pseudocode.",
        ),
    ] = None

    def look(self, **more: Any) -> Look:
        return Look(**{**vars(self), "size": values.size(self.size)}, **more)


@option_group
class VideoOptions:
    quality: Annotated[
        str | None,
        video_option(metavar="NAME", help="draft (480p15), hd (1080p30; a video's default) or 4k (2160p60)."),
    ] = None
    short: Annotated[
        bool, video_option("--short", help="A short cut: five minutes of a lecture, or one of a solution.")
    ] = False
    no_captions: Annotated[
        bool, video_option("--no-captions", help="Leave the spoken text out of the picture.")
    ] = False
    no_questions: Annotated[
        bool, video_option("--no-questions", help="Leave out the questions to the viewer, and their pauses.")
    ] = False
    clip: Annotated[
        str | None,
        video_option(metavar="FROM:TO", help="Only this part, by cues, chapters or times: 1:30-2:00."),
    ] = None
    mute: Annotated[
        bool, video_option("--mute", help="No sound in a video or a page: no notes, and no voice.")
    ] = False
    narrate: Annotated[bool, _voice("--narrate", help="Speak the script, offline, with Piper.")] = False
    voice: Annotated[
        str | None,
        _voice(metavar="NAME|FILE", help="A Piper voice: en_US-ljspeech-medium, or an .onnx file."),
    ] = None
    recordings: Annotated[
        Path | None, _voice(metavar="DIR", help="Your own voice: one sound file for each cue.")
    ] = None

    def video(self, plain: bool = False) -> Video:
        given = {name: value for name, value in vars(self).items() if not name.startswith("no_")}
        return Video(**given, captions=not self.no_captions, questions=not self.no_questions, plain=plain)
