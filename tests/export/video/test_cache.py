import os
import shutil
from pathlib import Path

import numpy as np
import pytest

import hanoi_render
from hanoi_render import Look, Puzzle, Video, save_lecture
from hanoi_render.drawing.shapes import Box, Shape
from hanoi_render.drawing.timeline import Still, Stop
from hanoi_render.export.video import fingerprint
from hanoi_render.export.video.clock import segments
from hanoi_render.lecture.films import lecture_film
from hanoi_render.support import cache
from tests.export.video.test_lecture import write_tone
from tests.watching import pictures, sound, subtitles

SMALL, FONTS = (160, 90), Path(hanoi_render.__file__).with_name("drawing") / "fonts"


def entries():
    return set((cache.cache_folder() / "video").iterdir())


def test_a_reworded_line_is_filmed_alone_and_decodes_like_a_fresh_render(tmp_path, hanoi_in_process):
    def render(**video):
        path, *_ = save_lecture(
            Puzzle(3),
            tmp_path / "x.mp4",
            chapters=["compare"],
            look=Look(size=SMALL),
            video=Video(**video),
            fps=5,
        )
        return list(pictures(path))

    (tmp_path / "s.toml").write_text(
        '[compare]\nrace = "On your marks, get set, and let the two of them go at once, side by side!"'
    )
    first, before = render(), entries()
    damaged, cut, *_ = sorted(before)
    damaged.write_bytes(damaged.read_bytes()[::-1])
    cut.write_bytes(b"")
    again = render(script=tmp_path / "s.toml")
    assert 1 <= len(entries() - before) <= 2 < len(before)
    hanoi_in_process("lecture", "--clear-cache", check=True)
    assert list(cache.cache_folder().iterdir()) == []
    assert np.array_equal(again, render(script=tmp_path / "s.toml"))
    assert not np.array_equal(again, first)


def test_another_theme_font_label_or_program_has_another_fingerprint(tmp_path, monkeypatch):
    def prints(video=None, **look):
        film = lecture_film(Puzzle(3), "compare", Look(size=SMALL, **look), video or Video())
        return fingerprint.fingerprint(segments(film)[1], "settings")

    shutil.copy(FONTS / "sans.otf", font := tmp_path / "own.otf")
    (tmp_path / "s.toml").write_text('[title]\ncompare = "Two"')
    found = [prints(), prints(theme="light"), prints(font=font), prints(Video(script=tmp_path / "s.toml"))]
    assert prints() == found[0]
    font.write_bytes(font.read_bytes() + b"\0")
    found.append(prints(font=font))
    monkeypatch.setattr(fingerprint, "_program", lambda: "a later version")
    assert len({*found, prints()}) == 6


def test_what_was_used_longest_ago_goes_first(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 250)
    for key in "abc":
        cache.cached("video", key, lambda: bytes(100))
    for path in entries():
        os.utime(path, (0, 0))
    for key in "ac":
        cache.cached("video", key, pytest.fail)
    cache.trim("video")
    assert [cache.cached("video", key, lambda: b"new") == b"new" for key in "abc"] == [False, True, False]


def test_a_clip_has_its_own_subtitles_and_the_rest_of_the_speech(tmp_path):
    write_tone(tmp_path / "compare.question.wav", 4)
    write_tone(tmp_path / "compare.same.wav", 1)
    video = Video(recordings=tmp_path)
    cues = list(lecture_film(Puzzle(3), "compare", Look(), video).cues())
    question, same = (
        next(cue for cue in cues if cue.name == f"compare.{name}") for name in ("question", "same")
    )
    start = question.start + 3
    video = Video(recordings=tmp_path, clip=f"{start}:compare.same")
    path, srt, _ = save_lecture(
        Puzzle(3), tmp_path / "x.mp4", chapters=["compare"], look=Look(size=SMALL), video=video, fps=5
    )
    samples, rate = sound(path)
    loud = np.abs(samples[: len(samples) // 480 * 480]).reshape(-1, 480).max(axis=1) > 0.02
    edges = np.flatnonzero(np.diff(np.r_[False, loud, False])) * 480 / rate
    assert edges == pytest.approx([0, 1, same.start - start, same.start - start + 1], abs=0.1)
    assert (subtitles(srt)[0][0], subtitles(srt)[-1][1]) == pytest.approx((0, same.end - start))
    assert len(list(pictures(path))) == round((same.end - start) * 5)


def test_equal_drawings_have_one_fingerprint_however_their_numbers_are_written():
    # Which of 46 and 46.0 a view has remembered depends on which thread drew first.
    film = lecture_film(Puzzle(3), "compare", Look(size=SMALL), Video())

    def prints(width, x):
        stop = Stop(1, "", "", (Shape(Box(width, 5, 1, (9, 9, 9)), x, 0, 0),))
        return fingerprint.fingerprint(Still(film.canvas, film.about, stop), "settings")

    assert prints(46, 0) == prints(46.0, -0.0) != prints(46.5, 0)
