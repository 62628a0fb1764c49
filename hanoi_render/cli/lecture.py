"""`hanoi lecture`: a whole lecture, in chapters."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hanoi_render import api
from hanoi_render.cli import lecture_file
from hanoi_render.cli.options import Fps, LookOptions, TowerOptions, VideoOptions
from hanoi_render.cli.typed import typed
from hanoi_render.cli.watch import FLAG, watch
from hanoi_render.support import cache
from hanoi_render.support.applicability import restrict
from hanoi_render.support.errors import HanoiError, ignoring, log
from hanoi_render.support.files import deriving
from hanoi_render.support.folders import cache_folder

EXAMPLES = {
    "hanoi lecture": "the film, with subtitles",
    "hanoi lecture -o lecture.html": "a page; or .pptx, .pdf",
    "hanoi lecture --short -o lecture.pptx": "five minutes of it",
    "hanoi lecture --lang es --code Towers.java": "your language and listing",
    "hanoi lecture --list": "the chapters",
    "hanoi lecture --chapters trace --quality draft": "a quick look at one",
    "hanoi lecture --file week3.toml --watch": "again at each save",
    "hanoi lecture --clip 1:30-2:00 -o clip.gif": "a part",
    "hanoi lecture --narrate --split": "spoken, a file a chapter",
}
COMMON = ("output", "chapters", "list_chapters", "lang", "title", "code", "quality", "short", "narrate")

_output = partial(typer.Option, rich_help_panel="Output", show_default=False)


def command(
    context: typer.Context,
    *,
    output: Annotated[
        Path,
        _output(
            "--output",
            "-o",
            metavar="FILE",
            help="The ending picks the format: mp4, webm, html (a player), pptx (slides), pdf, gif, and "
            "the others of render. Default: hanoi-lecture.mp4.",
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
    watching: Annotated[
        bool, _output(FLAG, help="Write it again whenever a script, theme, listing or chapter is saved.")
    ] = False,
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
    trust: Annotated[
        bool, _output("--trust", help="Let the lecture file run its chapters, and write outside its folder.")
    ] = False,
    clear_cache: Annotated[
        bool,
        _output("--clear-cache", help="Delete the speech and video kept from earlier renders, and stop."),
    ] = False,
    tower: TowerOptions,
    looks: LookOptions,
    film: VideoOptions,
    fps: Fps = None,
) -> None:
    """Render a lecture on the Tower of Hanoi, with chapter marks and subtitles."""
    if watching and (save_file or clear_cache):
        raise HanoiError("--watch renders again and again: leave out --save-file and --clear-cache.")
    if watching:
        watch()
    puzzle, look, video = tower.puzzle(), looks.look(), film.video()
    if save_file:
        restrict(["saving"], typed(context))
        lecture_file.save(context, save_file)
        print(save_file)
        return
    if clear_cache:
        ignoring("--clear-cache renders nothing", sorted({*typed(context)} - {"--clear-cache"}))
        cache.clear()
        log.info(f"Emptied {cache_folder()}.")
        return
    vary_disks = tower.n is None
    named = lecture_file.vet(context, not (list_chapters or list_cues), trust)
    if not (list_chapters or list_cues):
        save = partial(api.save_lecture, chapters=chapters, split=split, fps=fps, vary_disks=vary_disks)
        with deriving(*([] if named else [output])):
            print(*save(puzzle, output, look=look, video=video), sep="\n")
        return
    from hanoi_render.lecture import listing
    from hanoi_render.lecture.films import lecture_film

    restrict(["listing", "cues"] if list_cues else ["listing"], typed(context))
    # The cues are listed so that they can be recorded: no voice is needed yet.
    lecture = lecture_film(puzzle, chapters, look, video.silent() if list_cues else video, vary_disks)
    print(*(listing.cues(lecture) if list_cues else listing.chapters(lecture)), sep="\n", flush=True)
    if not list_cues:
        # As a note, since programs read each line of the output as a chapter's row.
        log.info("\n".join(["", "To paste into a video's description:", *listing.starts(lecture)]))
