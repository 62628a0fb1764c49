"""Puts a timeline's drawings, words, fonts and sound into one page, with the player's script and style."""

import base64
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

from hanoi_render.drawing.timeline import Timeline
from hanoi_render.drawing.typeface import Face
from hanoi_render.export.page import LEAST_FPS, NO_EXTRAS, PageExtras
from hanoi_render.export.page.document import FOLDER, as_json, assembled, json_array, json_object
from hanoi_render.export.page.fonts import PageFonts
from hanoi_render.export.page.forms import GRID
from hanoi_render.export.page.layouts import PackedLayout, packing
from hanoi_render.export.page.notes import tune
from hanoi_render.export.page.tables import SharedTables
from hanoi_render.locales.words import Words
from hanoi_render.support.errors import HanoiError
from hanoi_render.voice.notes import score

_NAMES = "player.html player.css playback.js viewport.js lists.js prompt.js gestures.js player.js"
_SOURCES = [FOLDER / name for name in _NAMES.split()]


def write(
    timeline: Timeline, path: Path, fps: float, mute: bool = False, extras: PageExtras = NO_EXTRAS
) -> None:
    path.write_bytes(document(timeline, fps, mute=mute, extras=extras).encode())


def document(
    timeline: Timeline,
    fps: float = LEAST_FPS,
    *,
    stop: int = 0,
    mute: bool = False,
    extras: PageExtras = NO_EXTRAS,
) -> str:
    """The whole page. It opens at this stop, counted from 0 or from -1 back, unless its address names one."""
    fps = max(fps, LEAST_FPS)
    if not -timeline.stop_count <= stop < timeline.stop_count:
        raise HanoiError(f"There is no step {stop} to open at: choose from 0 to {timeline.stop_count - 1}.")
    about, fonts, tables = timeline.about, PageFonts(), SharedTables()
    wording = about.words or Words(about.lang)
    words = {name: wording.template(f"player.{name}") for name in about.language.lines("player")}
    with packing(timeline, fps, extras) as waited:
        speech = b"" if mute else _speech(timeline)
        notes = tune([] if mute else score(timeline.events(fps), spoken=bool(speech)))
        game = extras.game() if extras.game else ""
        layouts = waited()
    stops = [{**each, "turn": each["turn"] and bool(game), "places": None} for each in _stops(layouts[0])]
    data = {
        "stops": stops,
        "chapters": (chapters := _chapters(timeline)),
        "words": words,
        "scripted": any(timeline.cues()),
        "opening": stop % timeline.stop_count,
        "tune": notes,
        "game": game if any(each["turn"] for each in stops) else "",
    }
    packed = json_object(
        **{name: as_json(each) for name, each in data.items()},
        layouts=json_array([_layout(each, tables) for each in layouts]),
        tables=json_object(**tables.entries.fields(fonts)),
    )
    texts = [about.title, *words.values(), *(each["title"] for each in chapters)]
    texts += [each["title"] + each["notes"] for each in stops]
    texts += [choice["text"] + choice["reply"] for each in stops for choice in each["choices"]]
    fonts.set_by_browser(texts, Face(own=fonts.own, cjk=about.language.cjk_font))
    fields = {**words, "speech": base64.b64encode(speech).decode()}
    return assembled(_SOURCES, about, timeline.canvas, packed, fonts, fields)


def _starts(layout: PackedLayout) -> Iterator[int]:
    return accumulate((segment.length for segment in layout.segments), initial=0)


def _stops(layout: PackedLayout) -> Iterator[dict[str, Any]]:
    """With their times counted from the start of the whole."""
    for segment, start in zip(layout.segments, _starts(layout), strict=False):
        for stop in segment.stops:
            yield {**stop, "time": start + stop["time"], "rest": start + stop["rest"]}


def _layout(layout: PackedLayout, tables: SharedTables) -> str:
    """What viewport.js calls a Layout."""
    stops, segments = list(_stops(layout)), []
    for segment, start in zip(layout.segments, _starts(layout), strict=False):
        numbers = {name: as_json(each) for name, each in tables.add(segment.entries).items()}
        segments.append(json_object(start=str(start), own=segment.own, **numbers))
    return json_object(
        size=as_json([side * GRID / max(layout.size) for side in layout.size]),
        times=as_json([stop["time"] for stop in stops]),
        places=as_json({step: stop["places"] for step, stop in enumerate(stops) if stop["places"]}),
        segments=json_array(segments),
    )


def _chapters(timeline: Timeline) -> list[dict[str, Any]]:
    chapters = timeline.chapters()
    firsts = accumulate((chapter.stop_count for chapter in chapters), initial=0)
    return [
        {"title": chapter.about.title, "name": chapter.about.name, "first": first}
        for chapter, first in zip(chapters, firsts, strict=False)
    ]


def _speech(timeline: Timeline) -> bytes:
    if not (cues := [cue for cue in timeline.cues() if cue.sound]):
        return b""
    # Only a voice gives speech, and PyAV is installed with it.
    from hanoi_render.export.page.speech import mp3

    return mp3(cues, timeline.seconds)
