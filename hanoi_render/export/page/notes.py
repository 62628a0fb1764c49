"""Notes as data for notes.js, which plays them with Web Audio."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from hanoi_render.drawing.timeline import Event
from hanoi_render.voice.notes import ATTACK, CLOSEST, RING, Note, waves


def recipes(events: Iterable[Event]) -> dict[str, Any]:
    """What an Instrument needs to play these events, under names such as "landing 3" and "finish"."""
    sounds = {_name(event): waves(event) for event in dict.fromkeys(events)}
    return {"attack": ATTACK, "ring": RING, "closest": CLOSEST["landing"], "sounds": sounds}


def tune(notes: Sequence[Note]) -> dict[str, Any]:
    """What a Tune is made from. Times are milliseconds since the note before, which compress well."""
    times = [0, *(round(note.time * 1000) for note in notes)]
    rows = [
        (b - a, _name(note.event), note.gain) for (a, b), note in zip(pairwise(times), notes, strict=True)
    ]
    return {"recipes": recipes(note.event for note in notes), "notes": rows}


def _name(event: Event) -> str:
    return f"{event.kind} {event.size}" if event.size else event.kind
