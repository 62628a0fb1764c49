"""Puts chapters together into a film, and refuses what cannot be filmed before any work starts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from hanoi_render.errors import HanoiError, log, unknown
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.explanation import Script, explanation
from hanoi_render.lecture.plain import Plain
from hanoi_render.lecture.settings import QUALITIES, Video
from hanoi_render.lecture.stage import CANVAS, UNIT, Stage
from hanoi_render.lecture.storyboard import Film, Screen, Scripted
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.views.look import Look, pen_for
from hanoi_render.views.picture import Picture
from hanoi_render.views.timing import Schedule, Timing
from hanoi_render.voice import RATE, recorded, synthesized

CHAPTER_PAUSE, LONGEST = 0.7, 2 * 60 * 60
"""Seconds."""


def film_of_run(run: Run, look: Look, timing: Timing, video: Video) -> Film:
    first, last = timing.span(run)
    if first == last and run.count:
        raise HanoiError(
            "A video needs at least one move: give a --range of some, or write the one state as a .png."
        )
    if not video.plain:
        chosen = timing.move_time or timing.duration or (first, last) != (0, run.count)
        return _scripted(run.puzzle, explanation(run), look, video, timing, paced=bool(chosen))
    size, fps = _format(look, video, timing)
    picture = Picture(run, replace(look, size=size), (first, last), "dark")
    schedule = Schedule(run, replace(timing, smooth=True), float(fps))
    title = look.title or picture.pen.words("board.name")
    screen = Screen(picture.size, size, fps, picture.theme.background)
    film = _within_limit(Film(title, look.lang, screen, [Plain(title, picture, schedule, fps)]))
    if schedule.note:
        log.warning(schedule.note)
    return film


def film_of_lecture(
    puzzle: Puzzle, names: Sequence[str] | str, look: Look, video: Video, fps: float | None
) -> Film:
    if not puzzle.is_classic:
        raise HanoiError(
            "The lecture is about a whole tower on three pegs: for this puzzle, use render --video."
        )
    names = [name.strip() for name in (names.split(",") if isinstance(names, str) else names) if name.strip()]
    for name in names:
        if name not in CHAPTERS:
            raise unknown("chapter", name, CHAPTERS)
    scripts = [(name, CHAPTERS[name]) for name in dict.fromkeys(names or CHAPTERS)]
    return _scripted(puzzle, scripts, look, video, Timing(fps=fps), paced=False)


def _scripted(
    puzzle: Puzzle,
    scripts: Iterable[tuple[str, Script]],
    look: Look,
    video: Video,
    timing: Timing,
    paced: bool,
) -> Film:
    if look.show or look.layout != "row":
        raise HanoiError("An explained video chooses its own panels and layout: add --plain to choose them.")
    size, fps = _format(look, video, timing)
    pen = pen_for(look, "dark", UNIT)
    if video.script:
        pen = replace(pen, words=pen.words.with_script(Path(video.script), "script"))
    title, chapters = look.title or pen.words("board.name"), []
    for name, script in scripts:
        stage = Stage(
            pen, puzzle, pen.words(f"script.title.{name}"), title, video.captions, timing if paced else None
        )
        script(stage)
        stage.beats[-1].pause = CHAPTER_PAUSE
        chapters.append(Scripted(name, stage.title, stage.beats, fps))
    film = _within_limit(Film(title, look.lang, Screen(CANVAS, size, fps, pen.theme.background), chapters))
    if not video.spoken:
        return film
    lines = {cue.name: cue.marked for cue, _, _ in film.cues()}
    if video.recordings:
        sound = recorded(list(lines), Path(video.recordings))
    else:
        sound = synthesized(lines, look.lang, video.voice)
    speech = {name: len(clip) / 2 / RATE for name, clip in sound.items()}
    return _within_limit(
        film._replace(chapters=[replace(each, speech=speech) for each in chapters], sound=sound)
    )


def _format(look: Look, video: Video, timing: Timing) -> tuple[tuple[int, int], Fraction]:
    if look.transparent:
        raise HanoiError("A video cannot be transparent: leave out --transparent, or write a .webp or .apng.")
    usual_size, usual_fps = QUALITIES[video.quality]
    width, height = look.size or usual_size
    if width % 2 or height % 2:
        width, height = width + width % 2, height + height % 2
        log.warning(f"A video's sides must be even: using {width}x{height}.")
    return (width, height), Fraction(timing.fps or usual_fps).limit_denominator(1001)


def _within_limit(film: Film) -> Film:
    if film.frames / film.screen.fps > LONGEST:
        raise HanoiError(
            "The video would last over two hours: show a part with --range A:B, or set --duration."
        )
    return film
