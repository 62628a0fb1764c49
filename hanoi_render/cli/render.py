"""`hanoi render`, also installed as `render`: a picture or a video of one run."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from hanoi_render import api
from hanoi_render.cli import values
from hanoi_render.cli.groups import option_group
from hanoi_render.cli.options import (
    Columns,
    Fps,
    LookOptions,
    PuzzleOptions,
    Solver,
    VideoOptions,
    look_option,
    video_option,
)
from hanoi_render.cli.programs import ProgramOptions, program_option
from hanoi_render.cli.typed import typed
from hanoi_render.cli.version import Version
from hanoi_render.puzzle import Run
from hanoi_render.solvers import solve
from hanoi_render.support.applicability import restrict
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.support.files import deriving
from hanoi_render.views.captions import trouble_with
from hanoi_render.views.look import Look, with_drawable_labels
from hanoi_render.views.timing import Timing

EXAMPLES = {
    "render --n 4 --gif": "a small GIF",
    "render --n 4 --smooth --bare --cycle": "a loop for a README",
    "render --n 4 --video --lang fr": "an explained video",
    "render --show code,stack,tree -o run.html": "a page to click through",
    "render --n 3 --worksheet": "exercises to print",
    "render --n 4 --worksheet --copies 30": "a sheet for each student",
    "render --n 64 --range 1000000:1000030": "a part of a long run",
    "render --run my_hanoi.py --steps calls": "a Python program at work",
    "render --moves moves.txt --finish": "somebody's moves, completed",
}
COMMON = ("n", "gif", "video", "output", "smooth", "theme", "lang", "title", "size", "show")

_output = partial(typer.Option, rich_help_panel="Output", show_default=False)
_time = partial(typer.Option, rich_help_panel="Time", show_default=False)
_sheet = partial(typer.Option, rich_help_panel="Worksheet", show_default=False)
_moves = partial(typer.Option, rich_help_panel="Somebody's own moves", show_default=False)


@option_group
class OutputOptions:
    gif: Annotated[bool, _output("--gif", help="Write hanoi-N.gif. This is the default.")] = False
    video: Annotated[
        bool,
        _output("--video", help="The solver explained, then run: as hanoi-N.mp4, or in the format of -o."),
    ] = False
    output: Annotated[
        Path | None,
        _output(
            "--output",
            "-o",
            metavar="FILE",
            help="The ending picks the format: gif, webp, apng, svg, pdf (a page for each state), "
            "png (all states on a sheet), html (a player), pptx (slides), mp4, webm. "
            "{move} in the name gives a file for each state.",
        ),
    ] = None
    worksheet: Annotated[
        bool, _output("--worksheet", help="Write hanoi-N-worksheet.pdf: exercises, then their answers.")
    ] = False
    readme: Annotated[
        bool, _output("--readme", help="Write a light and a dark version, and print the HTML to paste.")
    ] = False
    max_bytes: Annotated[
        str | None, _output(metavar="500k", help="Lower the frame rate, then the size, until it fits.")
    ] = None

    def paths(self, n: int, at: int | None) -> list[Path]:
        if self.worksheet:
            return [self.output or Path(f"hanoi-{n}-worksheet.pdf")]
        if self.output is None:
            stem, usual = (f"hanoi-{n}", ".gif") if at is None else (f"hanoi-{n}-at-{at}", ".png")
            endings = [ending for ending, asked in {".gif": self.gif, ".mp4": self.video}.items() if asked]
            return [Path(stem + ending) for ending in endings or [usual]]
        if self.gif and self.output.suffix.lower() != ".gif":
            raise HanoiError(f"--gif and -o {self.output} name different formats: leave out --gif.")
        return [self.output]


@option_group
class WorksheetOptions:
    exercises: Annotated[
        str | None,
        _sheet(
            metavar="NAMES", help="Any of next,missing,mistake,tree,count,cutout. Default: all but cutout."
        ),
    ] = None
    copies: Annotated[
        int | None,
        _sheet(metavar="N", help="N numbered sheets that differ, with the answers in NAME-key.pdf."),
    ] = None
    seed: Annotated[int, _sheet(metavar="N", help="Picks the questions: the same seed, the same set.")] = 0


@option_group
class TimeOptions:
    smooth: Annotated[bool, _time("--smooth", help="Lift, glide and drop each disk.")] = False
    move_time: Annotated[float | None, _time(metavar="SECONDS", help="The whole time of one move.")] = None
    duration: Annotated[float | None, _time(metavar="SECONDS", help="Fit the run to this length.")] = None
    fps: Fps = None
    span: Annotated[
        str | None, _time("--range", metavar="A:B", help="From the state after move A to that after move B.")
    ] = None
    at: Annotated[int | None, _time(metavar="K", help="One still: the state after move K.")] = None
    steps: Annotated[
        str, _time(metavar="moves|calls", help="calls: stop at each call, test, move and return of the code.")
    ] = "moves"
    no_loop: Annotated[bool, _time("--no-loop", help="Play once.")] = False
    cycle: Annotated[
        bool,
        _time("--cycle", help="Carry the tower on round the pegs until it is home: a loop with no jump."),
    ] = False
    first_pause: Annotated[float | None, _time(metavar="SECONDS", help="Hold the start this long.")] = None
    last_pause: Annotated[float | None, _time(metavar="SECONDS", help="Hold the end this long.")] = None

    def timing(self) -> Timing:
        if self.at is not None and self.span is not None:
            raise HanoiError("--at and --range both say which moves to show: give only one.")
        same = {name: value for name, value in vars(self).items() if name not in ("span", "at", "no_loop")}
        span = values.span(self.span) if self.at is None else (self.at, self.at)
        return Timing(**same, range=span, loop=not self.no_loop)


@option_group
class SourceOptions:
    solver: Solver = "auto"
    moves: Annotated[
        str | None,
        _moves(metavar="FILE", help="Draw this move list, up to its first fault. - is standard input."),
    ] = None
    columns: Columns = None
    finish: Annotated[
        bool, _moves("--finish", help="Go on from the last legal state by the shortest way.")
    ] = False
    program: Annotated[
        Path | None,
        program_option(
            "--run",
            metavar="FILE",
            help="Run this program or notebook, confined, and draw it up to its first fault.",
        ),
    ] = None

    def run(self, options: PuzzleOptions, running: ProgramOptions, look: Look) -> tuple[Run, str | None]:
        """Also returns why a program did not reach its end."""
        flags = {"--moves": self.moves is not None, "--run": self.program, "--solver": self.solver != "auto"}
        if len(given := [flag for flag, value in flags.items() if value]) > 1:
            raise HanoiError(f"{given[0]} and {given[1]} both say which moves to draw: give only one.")
        if self.program and look.code is not None:
            raise HanoiError("--run shows the program's own code: leave out --code.")
        if not self.program:
            running.refuse()
        failure = None
        if self.program:
            from hanoi_render.sources.programs import run_program

            execution = run_program(self.program, columns=self.columns, **running.given(), **options.given())
            log.info(f"Ran: {execution.called}\nRead as: {execution.read_as}")
            run, failure = execution.run, str(execution.failure) if execution.failure else None
        elif self.moves is not None:
            from hanoi_render.sources.movelists import read_moves

            reading = read_moves(self.moves, columns=self.columns, **options.given())
            log.info(f"Read as: {reading.read_as}")
            run = reading.run
        elif self.finish or self.columns:
            raise HanoiError("--finish and --columns are about somebody's own moves: give --moves FILE too.")
        else:
            return solve(options.puzzle(), self.solver), None
        from hanoi_render.solvers.finish import finished

        run = run if options.labels else with_drawable_labels(run, look)
        return finished(run) if self.finish else run, failure


def command(
    context: typer.Context,
    out: OutputOptions,
    puzzle: PuzzleOptions,
    looks: LookOptions,
    time: TimeOptions,
    film: VideoOptions,
    source: SourceOptions,
    running: ProgramOptions,
    sheets: WorksheetOptions,
    show: Annotated[
        str, look_option(metavar="PANELS", help="Teaching panels: any of plateau,code,stack,tree,binary.")
    ] = "",
    layout: Annotated[str, look_option(metavar="row|triangle", help="How the pegs stand.")] = "row",
    transparent: Annotated[bool, look_option("--transparent", help="No background: for any page.")] = False,
    bare: Annotated[bool, look_option("--bare", help="Only pegs and disks, cropped to them.")] = False,
    plain: Annotated[bool, video_option("--plain", help="Only the board and captions.")] = False,
    version: Version = False,
) -> None:
    """Draw a solution of the Tower of Hanoi, as a picture or as an explanatory video."""
    look = looks.look(show=show, layout=layout, transparent=transparent, bare=bare)
    timing, video, max_bytes = time.timing(), film.video(plain), values.byte_count(out.max_bytes)
    traits = {"worksheet": out.worksheet, "unprinted": not out.worksheet, "readme": out.readme}
    restrict(filter(traits.get, traits), typed(context))
    if source.finish and time.steps == "calls":
        raise HanoiError("--finish adds moves that no code made: leave out --finish or --steps.")
    run, failure = source.run(puzzle, running, look)
    paths = out.paths(run.puzzle.n, time.at)
    options: dict[str, Any] = {"look": look, "timing": timing, "max_bytes": max_bytes}
    with deriving(*([] if out.output else paths)):
        if out.worksheet:
            from hanoi_render.api.worksheet import save_worksheet

            free = {"--from", "--to", "--start", "--goal"}.isdisjoint(typed(context))
            print(*save_worksheet(run, paths[0], look=look, vary_pegs=free, **vars(sheets)), sep="\n")
        elif out.readme:
            files, html = api.save_for_readme(run, paths[0], **options)
            print(*files, html, sep="\n")
        else:  # Of a GIF and a video, the video comes first: it has more reasons to be refused.
            print(*api.save(run, paths.pop(), video=video, explain=out.video, **options), sep="\n")
            for path in paths:
                print(*api.save(run, path, **options), sep="\n")
    if trouble := trouble_with(run) if run.fault or not failure else failure:
        log.warning(trouble)
        raise typer.Exit(1)
