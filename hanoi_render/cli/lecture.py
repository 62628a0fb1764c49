"""`hanoi lecture`: a whole lecture, in chapters."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hanoi_render import api
from hanoi_render.cli.options import Fps, LookOptions, TowerOptions, VideoOptions

EXAMPLES = """
hanoi lecture --n 4 --lang fr

hanoi lecture --list

hanoi lecture --chapters recursion,trace --quality draft

hanoi lecture --chapters compare -o compare.gif

hanoi lecture --narrate --split
"""

_output = partial(typer.Option, rich_help_panel="Output", show_default=False)


def command(
    tower: TowerOptions,
    looks: LookOptions,
    film: VideoOptions,
    fps: Fps = None,
    output: Annotated[
        Path,
        _output(
            "--output",
            "-o",
            metavar="FILE",
            help="The ending picks the format, as for render. Default: hanoi-lecture.mp4.",
        ),
    ] = Path("hanoi-lecture.mp4"),
    chapters: Annotated[str, _output(metavar="A,B", help="Only these chapters; --list names them.")] = "",
    split: Annotated[bool, _output("--split", help="Also write a file for each chapter.")] = False,
    list_chapters: Annotated[bool, _output("--list", help="Print the chapters and their lengths.")] = False,
    list_cues: Annotated[bool, _output("--list-cues", help="Print each spoken line with its name.")] = False,
) -> None:
    """Render a lecture on the Tower of Hanoi, with chapter marks and subtitles."""
    puzzle, look, video = tower.puzzle(), looks.look(), film.video()
    vary_disks = tower.n is None
    if not (list_chapters or list_cues):
        paths = api.save_lecture(
            puzzle,
            output,
            chapters=chapters,
            split=split,
            look=look,
            video=video,
            fps=fps,
            vary_disks=vary_disks,
        )
        print(*paths, sep="\n")
        return
    from hanoi_render.lecture import listing
    from hanoi_render.lecture.films import lecture_film

    # The cues are listed so that they can be recorded: no voice is needed yet.
    lecture = lecture_film(puzzle, chapters, look, video.silent() if list_cues else video, vary_disks)
    print(*(listing.cues(lecture) if list_cues else listing.chapters(lecture)), sep="\n")
