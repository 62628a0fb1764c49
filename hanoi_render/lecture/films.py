"""Puts chapters together into a film, and refuses what cannot be filmed before any work starts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from hanoi_render.drawing.scene import Scene
from hanoi_render.drawing.timeline import About
from hanoi_render.lecture import short
from hanoi_render.lecture.chapters import CHAPTERS
from hanoi_render.lecture.chapters.own import OwnChapter
from hanoi_render.lecture.choice import chosen_chapters, with_moved_lines
from hanoi_render.lecture.clips import clip_times
from hanoi_render.lecture.explanation import explanation
from hanoi_render.lecture.recipes import digest, with_inputs
from hanoi_render.lecture.settings import Video
from hanoi_render.lecture.stage import SMALL, UNIT, Production, Stage, Story
from hanoi_render.lecture.timelines import Chapter, Film
from hanoi_render.locales.language import SOURCE
from hanoi_render.locales.retired import retired_among
from hanoi_render.locales.words import Words, lines
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.errors import HanoiError, log
from hanoi_render.views.calls import with_code
from hanoi_render.views.look import Look, canvas_for, credits_for, full_title, pen_for
from hanoi_render.views.timing import Timing
from hanoi_render.voice import recorded, recorded_names, synthesized

_WITH_CODE = ("plateau", "recursion", "trace", "mistakes", "compare", "legend")
_TOLD_OF_FIVE = {"recursion.waiting", "recursion.third", "recursion.code"}


def explained_film(run: Run, look: Look, timing: Timing, video: Video) -> Film:
    with_code(run, look.code)  # Refuses a listing that is not this run's.
    paced = timing.move_time or timing.duration or timing.span(run) != (0, run.count)
    production = replace(_production(look, video), timing=timing if paced else None)
    if video.short:
        production = replace(production, cut=short.EXPLANATION)
    film = _film(production, run.puzzle, explanation(run, video.short), video)
    return with_inputs(film, look, (run, timing) if run.solver else None)


def lecture_film(
    puzzle: Puzzle, names: Sequence[str | Path] | str, look: Look, video: Video, vary_disks: bool = False
) -> Film:
    if not puzzle.is_classic:
        raise HanoiError(
            "The lecture is about a whole tower on three pegs: for this puzzle, use render --video."
        )
    scripts = chosen_chapters(names, short.CHAPTERS if video.short else CHAPTERS)
    scripts = with_moved_lines(scripts, video.clip or "")
    if look.code is not None and scripts.keys() <= CHAPTERS.keys() - _WITH_CODE:
        raise HanoiError(
            f"Only the chapters {', '.join(_WITH_CODE)} show code: add one, or leave out --code."
        )
    if vary_disks and video.recordings and _made_for_three_disks(Path(video.recordings)):
        vary_disks = False
        log.warning(
            f"{video.recordings} has only cues that tell of three disks, so every chapter has three. "
            "To record the others, list them with --list-cues --n 3, and keep --n 3 when rendering."
        )
    # A folder with these retired lines was recorded when the chapter recursion had five disks, and says so.
    five = bool(video.recordings and recorded_names(Path(video.recordings)) & _TOLD_OF_FIVE)
    cut = short.LECTURE if video.short else None
    production = replace(
        _production(look, video), vary_disks=vary_disks, cut=cut, recursion_disks=5 if five else 4
    )
    film = _film(production, puzzle, scripts.items(), video)
    return with_inputs(film, look, (puzzle, vary_disks, five))


def _made_for_three_disks(folder: Path) -> bool:
    """Whether it has only the first edition's cues, whose speech tells of three disks throughout."""
    rows = map(str.split, Path(__file__).with_name("first_cues.txt").read_text().splitlines())
    first = {f"{chapter}.{name}" for chapter, *names in rows for name in names}
    built_in = recorded_names(folder) & lines(SOURCE, "script").keys()
    return bool(built_in) and built_in <= first


def _production(look: Look, video: Video) -> Production:
    pen = pen_for(replace(look, script=video.script or look.script), "dark", UNIT)
    pen = replace(pen, smallest=SMALL)
    size, title = look.size or video.size_and_rate()[0], full_title(look, pen.words)
    return Production(
        pen,
        size,
        title,
        video.captions,
        video.questions,
        credits=credits_for(look, pen.words),
        code=look.code,
    )


def _film(production: Production, puzzle: Puzzle, scripts: Iterable[tuple[str, Story]], video: Video) -> Film:
    words, theme = production.pen.words, production.pen.theme
    canvas = canvas_for(production.size, theme)
    whole = About(production.title, "", words.lang, loop=True, words=words, author=production.credits.author)
    chapters = []
    scene: Scene | None = None
    for name, script in scripts:
        if isinstance(script, OwnChapter):
            stage = Stage(replace(production, cut=None), puzzle, script.title, scene)
        else:
            stage = Stage(production, puzzle, words(f"script.title.{name}"), scene)
        # A teacher's code may draw anything, so its every frame must be looked at.
        origin = "" if isinstance(script, OwnChapter) else digest(name, scene, replace(video, script=None))
        script(stage)
        scene = stage.shown
        if not stage.beats:
            raise HanoiError(
                f"--script leaves the chapter {name} no line: keep one, or leave the chapter out."
            )
        about = whole._replace(
            title=stage.title,
            description=stage.beats[0].cue.text,
            name=name,
            cover=_cover(stage.title, production.title, whole.author),
            summary=_summary(name, script, words) or stage.beats[-1].cue.text,
        )
        chapters.append(Chapter(canvas, about, stage.finished(), origin=origin))
    if video.recordings:
        retired_among(recorded_names(Path(video.recordings)), video.recordings)
    if video.spoken:
        texts = {beat.cue.name: beat.cue.marked for chapter in chapters for beat in chapter.beats}
        sound = (
            recorded(list(texts), Path(video.recordings))
            if video.recordings
            else synthesized(texts, words.lang, video.voice)
        )
        chapters = [replace(chapter, sound=sound) for chapter in chapters]
    contents = " · ".join(chapter.about.title for chapter in chapters)
    cover = _cover(words("board.name"), production.credits.course, whole.author)
    film = Film(whole._replace(description=contents, cover=cover), chapters)
    return film.clipped(*clip_times(video.clip, film)) if video.clip else film


def _cover(*lines: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, lines)))


def _summary(name: str, script: Story, words: Words) -> str:
    if isinstance(script, OwnChapter):
        return script.summary
    return words(f"slides.summary.{name}") if f"summary.{name}" in lines(words.lang, "slides") else ""
