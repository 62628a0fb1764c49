import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render import Look, Puzzle, Video
from hanoi_render.drawing.timeline import SAMPLE_RATE, TimedCue
from hanoi_render.export.video.subtitles import srt, vtt
from hanoi_render.lecture.films import lecture_film
from hanoi_render.locales.loading import load_language


def entries(text):
    """(start, end, lines) of each subtitle."""
    found = re.findall(r"(\S+) --> (\S+)\n((?:.+\n)+)", text)
    return [(seconds(start), seconds(end), lines.splitlines()) for start, end, lines in found]


def seconds(clock):
    hours, minutes, rest = clock.replace(",", ".").split(":")
    return 3600 * int(hours) + 60 * int(minutes) + float(rest)


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "longest"), [("en", 42), ("fr", 42), ("zh", 16), ("ja", 13)])
def test_the_lectures_subtitles_are_short_and_keep_every_word(lang, longest):
    cues = list(lecture_film(Puzzle(3), "", Look(lang=lang), Video(), vary_disks=True).cues())
    shown = entries(srt(cues, load_language(lang)))
    assert all(len(lines) <= 2 and max(map(len, lines)) <= longest for *_, lines in shown)
    assert "".join("".join(lines) for *_, lines in shown).replace(" ", "") == "".join(
        cue.text for cue in cues
    ).replace(" ", "")
    assert all(one[1] == other[0] for one, other in pairwise(shown))
    assert min(end - start for start, end, _ in shown) > 0.8


def test_a_long_cue_is_split_at_a_clause_and_its_parts_follow_the_speech():
    first, second = (
        "Give each disk one bit, with disk 1 on the right.",
        "Then we count upwards, one move at a time, from 1.",
    )
    cue = TimedCue("x", f"{first} {second}", 10, 30, sound=bytes(2 * SAMPLE_RATE * 6))
    assert entries(vtt([cue], load_language("en"))) == [
        (10, pytest.approx(13, abs=0.1), ["Give each disk one bit,", "with disk 1 on the right."]),
        (pytest.approx(13, abs=0.1), 30, ["Then we count upwards,", "one move at a time, from 1."]),
    ]


@given(st.lists(st.text("ab,.盘，", min_size=1, max_size=60), min_size=1, max_size=20))
def test_any_line_fits_and_loses_nothing(words):
    text = " ".join(words)
    shown = entries(srt([TimedCue("x", text, 0, 1000)], load_language("en")))
    assert all(len(lines) <= 2 and max(map(len, lines)) <= 42 for *_, lines in shown)
    assert "".join("".join(lines) for *_, lines in shown).replace(" ", "") == "".join(words)
