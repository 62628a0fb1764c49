"""What the page holds, read without a browser."""

import base64
import io
import json
import re
import zlib
from itertools import accumulate

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_render import HanoiError, Look, Puzzle, Timing, player, solve
from hanoi_render.api.pictures import run_page
from hanoi_render.drawing.shapes import Box, Shape
from hanoi_render.drawing.timeline import SAMPLE_RATE, About, Canvas
from hanoi_render.export.page.writer import document
from hanoi_render.lecture.timelines import Beat, Chapter, Cue, Shot
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.templates import fields_of
from hanoi_render.locales.words import lines

CANVAS, ABOUT = Canvas((4096, 2048), (255, 255, 255), (0, 0, 0)), About("", "", "en")
"""At this size, the page counts in pixels."""


def embedded(page, name):
    return base64.b64decode(re.search(f'<script id="{name}"[^>]*>([^<]*)', page)[1])


def data_of(page):
    return json.loads(zlib.decompress(embedded(page, "data")))


def drawings_of(data):
    (segment,) = data["layouts"][0]["segments"]
    return segment["own"]


def boxes_at(data, time):
    """The x, y, red and width of each box at a sample's time, in paint order."""
    sample, boxes = list(accumulate(drawings_of(data)["intervals"])).index(time), []
    for _, first, more, gaps, *columns in drawings_of(data)["tracks"]:
        if first <= sample <= first + more:
            changes = accumulate([first + gaps[0], *map(abs, gaps[1:])])
            count = sum(change <= sample for change in changes)
            row = [c if isinstance(c, int) else c[0] + sum(accumulate(c[1:count])) for c in columns]
            boxes.append((row[0], row[1], row[3], row[6]))
    return boxes


def chapter_of(drawings):
    """One drawing a frame."""
    shots = [Shot(0.04, lambda _, drawing=drawing: drawing, stop=True) for drawing in drawings]
    return Chapter(CANVAS, ABOUT, [Beat(Cue("", "", ""), [*shots, shots[-1]._replace(seconds=1)], "")])


def box(x, y=0, red=0, width=10, key=""):
    return Shape(Box(width, 10, 0, (red, 0, 0)), x, y, 0, key)


FEW = st.sampled_from([1, 5, 200])


@settings(max_examples=25)
@given(st.lists(st.lists(st.builds(box, FEW, FEW, FEW, FEW, st.sampled_from("ab")), max_size=5), min_size=1))
def test_any_drawings_come_back_whole_and_in_paint_order(drawings):
    chapter = chapter_of([tuple(drawing) for drawing in drawings])
    data = data_of(document(chapter))
    for stored, stop in zip(data["stops"], chapter.stops(), strict=True):
        wanted = [(shape.x, shape.y, shape.form.fill[0], shape.form.width) for shape in stop.drawing]
        assert boxes_at(data, stored["time"]) == wanted


@pytest.mark.parametrize(
    ("xs", "blended"),
    [
        ([0, 10, 30, 60], [True, True, True]),
        ([0, 0, 50, 50], [False]),
        ([0, 5, 10, 2000, 2005], [True, True, False, True]),
        ([0, 500, 1000, 1500], [True, True, True]),
    ],
)
def test_motion_is_blended_and_a_jump_is_not(xs, blended):
    (track,) = drawings_of(data_of(document(chapter_of([(box(0),), *[(box(x),) for x in xs]]))))["tracks"]
    assert [gap > 0 for gap in track[3][1:]] == blended


def test_a_run_too_quick_for_its_frames_keeps_every_step():
    stops = data_of(run_page(solve(Puzzle(7)), Look(), Timing(duration=1)))["stops"]
    assert [stop["title"].split()[0] for stop in stops] == [str(number) for number in range(128)]
    assert len({stop["time"] for stop in stops}) == 128


def test_a_run_with_its_code_fits_in_300_kilobytes(hanoi_in_process, tmp_path):
    hanoi_in_process(
        *["render", "--n", "4", "--show", "code,stack,tree", "--steps", "calls", "-o", "run.html"], check=True
    )
    assert (tmp_path / "run.html").stat().st_size < 300_000


def test_fonts_hold_only_the_characters_in_use():
    page = run_page(solve(Puzzle(1)), Look(lang="zh", title="鲸鱼"), Timing())
    fonts = [TTFont(io.BytesIO(base64.b64decode(each))) for each in re.findall(r"woff;base64,([^)]+)", page)]
    characters = {chr(code) for font in fonts for code in font.getBestCmap()}
    assert set("鲸鱼播放") <= characters and len(characters) < 200


@pytest.mark.parametrize("options", ["--n 30", "--n 12", "--n 30 --duration 5", "--n 14 --steps calls"])
def test_a_run_too_long_is_refused_with_a_range(hanoi_in_process, tmp_path, options):
    done = hanoi_in_process("render", *options.split(), "-o", "run.html")
    assert done.returncode == 2 and re.search(r"--range 0:\d+", done.stderr)
    assert not list(tmp_path.iterdir())


def test_a_step_that_does_not_exist_is_refused():
    with pytest.raises(HanoiError, match="no step 8 to open at: choose from 0 to 7"):
        player(solve(Puzzle(3)), step=8)


def test_every_language_has_every_label():
    tables = [{name: fields_of(line) for name, line in lines(lang, "player").items()} for lang in LANGUAGES]
    assert all(table == tables[0] for table in tables)


@pytest.mark.extras
def test_speech_starts_with_its_cue(tmp_path):
    from tests.voice import sounds

    shots = [Shot(1, lambda _: ())]
    tone = (sounds.tone(0.5) * 32767).astype(np.int16).tobytes()
    chapter = Chapter(CANVAS, ABOUT, [Beat(Cue(name, "", ""), shots, name) for name in "ab"], {"b": tone})
    (tmp_path / "x.mp3").write_bytes(embedded(document(chapter), "speech"))
    heard = np.flatnonzero(np.abs(sounds.read(tmp_path / "x.mp3")) > 0.1) / (SAMPLE_RATE / 2)
    start = list(chapter.cues())[1].start
    assert (heard[0], heard[-1]) == pytest.approx((start, start + 0.5), abs=0.02)
