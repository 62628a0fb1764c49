"""`hanoi lecture`: a whole lecture, in chapters."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hanoi_render import api, cache
from hanoi_render.cli import lecture_file
from hanoi_render.cli.options import Fps, LookOptions, TowerOptions, VideoOptions
from hanoi_render.errors import log

EXAMPLES = """
hanoi lecture --n 4 --lang fr

hanoi lecture --list

hanoi lecture --chapters recursion,trace --quality draft

hanoi lecture --chapters compare -o compare.gif

hanoi lecture --clip recursion.cheat:recursion.base -o clip.mp4

hanoi lecture --narrate --split
"""

_output = partial(typer.Option, rich_help_panel="Output", show_default=False)


def command(
    context: typer.Context,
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
    chapters: Annotated[
        str,
        _output(
            metavar="A,B",
            help="Only these; --list names them. A:B is a range. FILE.py runs a chapter of your own.",
        ),
    ] = "",
    split: Annotated[bool, _output("--split", help="Also write a file for each chapter.")] = False,
    list_chapters: Annotated[
        bool, _output("--list", help="Print the chapters, their lengths and starts.")
    ] = False,
    list_cues: Annotated[bool, _output("--list-cues", help="Print each spoken line with its name.")] = False,
    file: Annotated[
        Path | None,
        _output(
            "--file",
            metavar="FILE",
            callback=lecture_file.load,
            is_eager=True,
            help="Take options from this lecture file. Those given here win.",
        ),
    ] = None,
    save_file: Annotated[
        Path | None, _output(metavar="FILE", help="Write these options to a lecture file, and stop.")
    ] = None,
    clear_cache: Annotated[
        bool,
        _output("--clear-cache", help="Delete the speech and video kept from earlier renders, and stop."),
    ] = False,
) -> None:
    """Render a lecture on the Tower of Hanoi, with chapter marks and subtitles."""
    puzzle, look, video = tower.puzzle(), looks.look(), film.video()
    if save_file:
        lecture_file.save(context, save_file)
        print(save_file)
        return
    if clear_cache:
        cache.clear()
        log.info(f"Emptied {cache.cache_folder()}.")
        return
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
    print(*(listing.cues(lecture) if list_cues else listing.chapters(lecture)), sep="\n", flush=True)
    if not list_cues:
        # As a note, since programs read each line of the output as a chapter's row.
        log.info("\n".join(["", "To paste into a video's description:", *listing.starts(lecture)]))
