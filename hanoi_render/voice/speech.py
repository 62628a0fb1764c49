"""A language's [speech] table. The bundled English file explains each key."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hanoi_render.locales.loading import load_language


class Speech(NamedTuple):
    thousands: str
    decimal: str
    voice: str
    licence: str
    credit: str
    unwanted_sounds: str
    numbers: str
    cases: Mapping[str, str]
    digits: str
    scales: Mapping[str, str]
    skipped_place: str
    point: str
    whole_decimals: bool
    power: str
    call: str
    signs: Mapping[str, str]
    letters: Mapping[str, str]
    rules: Sequence[Sequence[str]]


def speech_of(lang: str) -> Speech:
    language = load_language(lang)
    return Speech(language.thousands, language.decimal, **language.table("speech"))
