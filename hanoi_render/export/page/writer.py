"""Puts a timeline's drawings, words, fonts and sound into one page, with the player's script and style."""

import base64
import json
import zlib
from html import escape
from itertools import accumulate, pairwise
from pathlib import Path
from string import Template
from typing import Any

from hanoi_render.drawing.shapes import Drawing
from hanoi_render.drawing.theme import hex_code, mix
from hanoi_render.drawing.timeline import Timeline
from hanoi_render.drawing.typeface import Face
from hanoi_render.export.page import LEAST_FPS, forms
from hanoi_render.export.page.fonts import EM, PageFonts
from hanoi_render.export.page.notes import tune
from hanoi_render.export.page.samples import samples
from hanoi_render.export.page.tracks import Tracks
from hanoi_render.locales.words import Words
from hanoi_render.support.errors import HanoiError
from hanoi_render.voice.notes import score

_FOLDER = Path(__file__).parent
_SCRIPTS = ("stage.js", "notes.js", "playback.js", "player.js")


def write(timeline: Timeline, path: Path, fps: float, mute: bool = False) -> None:
    path.write_bytes(document(timeline, fps, mute=mute).encode())


def document(timeline: Timeline, fps: float = LEAST_FPS, *, stop: int = 0, mute: bool = False) -> str:
    """The whole page. It opens at this stop, counted from 0 or from -1 back, unless its address names one."""
    fps = max(fps, LEAST_FPS)
    if not -timeline.stop_count <= stop < timeline.stop_count:
        raise HanoiError(f"There is no step {stop} to open at: choose from 0 to {timeline.stop_count - 1}.")
    about, canvas, fonts = timeline.about, timeline.canvas, PageFonts()
    wording = about.words or Words(about.lang)
    words = {name: wording.template(f"player.{name}") for name in about.language.lines("player")}
    data, own_font = _drawings(timeline, fps, fonts)
    data |= {"chapters": _chapters(timeline), "words": words, "opening": stop % timeline.stop_count}
    speech = b"" if mute else _speech(timeline)
    data["tune"] = tune([] if mute else score(timeline.events(fps), spoken=bool(speech)))
    texts = [about.title, "0123456789:/×.,", *words.values()]
    texts += [each["title"] + each.get("notes", "") for each in (*data["stops"], *data["chapters"])]
    colours = {
        "paper": canvas.background,
        "ink": canvas.ink,
        "panel": mix(canvas.background, canvas.ink, 0.05),
        "line": mix(canvas.background, canvas.ink, 0.2),
    }
    variables = [f"--{name}:{hex_code(colour)}" for name, colour in colours.items()]
    variables += [
        f"--fonts:{fonts.families(texts, Face(own=own_font, cjk=about.language.cjk_font))}",
        "--ratio:{}/{}".format(*canvas.size),
    ]
    is_dark = sum(canvas.background) < sum(canvas.ink)
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode())
    return Template(_source("page.html")).substitute(
        {name: escape(text) for name, text in words.items()},
        lang=about.language.code,
        title=escape(about.title),
        author=f'<meta name="author" content="{escape(about.author)}">\n' if about.author else "",
        description=escape(about.description),
        classes=("dark" if is_dark else "light") + (" transparent" if canvas.transparent else ""),
        style=f"{fonts.css()}:root{{{';'.join(variables)}}}\n{_source('player.css')}",
        # In base64, no text of the user's can end the element that holds it.
        data=base64.b64encode(packed).decode(),
        speech=base64.b64encode(speech).decode(),
        script="\n".join(map(_source, _SCRIPTS)),
    )


def _drawings(timeline: Timeline, fps: float, fonts: PageFonts) -> tuple[dict[str, Any], str | None]:
    """What stage.js calls Drawings, with the stops; and the user's font, if the drawings have one."""
    rows = forms.Rows(timeline.canvas.size)
    tracks, times, stops = Tracks(rows), [0], []
    last: Drawing | None = None
    still_since = 0
    for time, drawing, stop in samples(timeline, fps):
        tracks.add(drawing)
        times.append(max(times[-1] + 1, round(time * 1000)))
        if last is not None and drawing != last:
            still_since = times[-1]
        last = drawing
        if stop:
            told = {"title": stop.title, "notes": stop.notes, "question": stop.question}
            stops.append({"time": times[-1], "rest": still_since, **told})
            still_since = times[-1] + 1
    kinds: dict[forms.Kind, int] = {}
    packed = [[kinds.setdefault(track.kind, len(kinds)), *track.packed()] for track in tracks]
    data = {
        "size": [side * rows.scale for side in timeline.canvas.size],
        "units": {
            "text": forms.FINE * EM,
            "factor": forms.WHOLE,
            "opacity": forms.OPAQUE,
            "point": forms.FINE,
        },
        "intervals": [b - a for a, b in pairwise(times)],
        "kinds": [("text", fonts.spans(*kind[1:])) if len(kind) == 3 else kind for kind in kinds],
        "outlines": rows.outlines(),
        "artworks": rows.artworks(),
        "pairs": list(rows.pairs),
        "tracks": packed,
        "stops": stops,
    }
    return data, next((kind[2].own for kind in kinds if len(kind) == 3 and kind[2].own), None)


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


def _source(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")
