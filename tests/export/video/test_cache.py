import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import hanoi_render
from hanoi_render import Look, Puzzle, Video, save_lecture
from hanoi_render.drawing.shapes import Box, Shape
from hanoi_render.drawing.timeline import at_constant_rate
from hanoi_render.export.video import fingerprint
from hanoi_render.export.video.clock import segments
from hanoi_render.lecture.films import lecture_film
from hanoi_render.locales.words import lines
from hanoi_render.support import cache
from hanoi_render.support.folders import cache_folder
from tests.export.video.test_lecture import write_tone
from tests.watching import pictures, sound, subtitles

pytestmark = pytest.mark.usefixtures("filming_in_process")

SMALL, FONTS = (160, 90), Path(hanoi_render.__file__).with_name("drawing") / "fonts"


def entries():
    return set((cache_folder() / "video").iterdir())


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
    assert list(cache_folder().iterdir()) == []
    assert np.array_equal(again, render(script=tmp_path / "s.toml"))
    assert not np.array_equal(again, first)


def prints(film):
    return [
        fingerprint.fingerprint(part, "settings", lambda part=part: at_constant_rate(part, 10))
        for part in segments(film)
    ]


def test_any_other_input_or_program_has_another_recipe_and_fingerprint(tmp_path, monkeypatch):
    def note(labels="A,B,C", captions=True, **look):
        video = Video(clip="compare.race", captions=captions)
        film = lecture_film(Puzzle(3, labels=labels), "compare", Look(size=SMALL, **look), video)
        found.append((segments(film)[0].recipe, prints(film)[0]))

    found, logo, script, theme = [], *(tmp_path / name for name in ("a.png", "s.toml", "t.toml"))
    shutil.copy(FONTS / "sans.otf", font := tmp_path / "own.otf")
    note(), note(), note(labels="X,Y,Z"), note(captions=False), note(title="Mine")
    for colour in ("#400000", "#004000"):  # Files change under the same name.
        Image.new("RGB", (8, 8), colour).save(logo)
        script.write_text(f'[title]\ncompare = "{colour}"')
        theme.write_text(f'background = "{colour}"')
        font.write_bytes(font.read_bytes() + b"\0")
        note(logo=logo), note(script=script), note(theme=theme), note(font=font)
    assert found[0] == found[1]
    assert [len(set(column)) for column in zip(*found, strict=True)] == [12, 12]
    monkeypatch.setattr(fingerprint, "_program", lambda: "a later version")
    note()
    assert found[-1][1] != found[0][1]


def test_a_word_that_shows_for_one_frame_never_comes_back_old(tmp_path):
    def render(word):
        (tmp_path / "word.txt").write_text(word)
        options = {"chapters": [tmp_path / "flash.py"], "look": Look(size=SMALL), "fps": 20}
        return np.array(list(pictures(save_lecture(Puzzle(3), tmp_path / "x.mp4", **options)[0])), int)

    (tmp_path / "flash.py").write_text(f"""
from hanoi_render.chapter import cut
def chapter(stage):
    stage.say("look", "See.")
    stage.open()
    stage.wait(0.62)
    word = open({str(tmp_path / "word.txt")!r}).read()
    stage.play(cut(word=stage.text(word, stage.layout.above(word=1).word, 400)))
    stage.wait(0.05)
    stage.play(cut(word=()))
    stage.wait(2)
""")
    assert (np.abs(render("WWW") - render("iii")).max(axis=(1, 2, 3)) > 100).sum() == 1


def test_a_spoken_line_shows_only_in_its_own_beat_as_the_recipes_assume(tmp_path):
    def drawings(**look):
        film = lecture_film(Puzzle(3), "", Look(**look), Video(captions=False), vary_disks=True)
        beats = [beat for chapter in film.chapters() for beat in chapter.beats]
        return {beat.cue.name: [(shot.seconds, shot.draw(0.5)) for shot in beat.shots] for beat in beats}

    usual = drawings()
    (tmp_path / "s.toml").write_text(
        "".join(f'{name} = "x"\n' for name in usual if name in lines("en", "script"))
    )
    reworded = drawings(script=tmp_path / "s.toml")
    assert [name for name in usual if usual[name] != reworded[name]] == []


def test_only_the_reworded_line_is_drawn_again(tmp_path):
    before = prints(lecture_film(Puzzle(3), "compare", Look(size=SMALL), Video()))
    (tmp_path / "s.toml").write_text('[compare]\nrace = "Go!"')
    film = lecture_film(Puzzle(3), "compare", Look(size=SMALL), Video(script=tmp_path / "s.toml"))
    after = [fingerprint.fingerprint(part, "settings", list) for part in segments(film)]
    assert 1 <= len(set(after) - set(before)) <= 2 < len(before)  # The last beat fills the last second.


def test_what_was_used_longest_ago_goes_first(monkeypatch):
    monkeypatch.setitem(cache.MOST_BYTES, "video", 250)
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
    loud = (
        np.abs(samples[: len(samples) // 480 * 480]).reshape(-1, 480).max(axis=1) > 0.1
    )  # Notes are softer.
    edges = np.flatnonzero(np.diff(np.r_[False, loud, False])) * 480 / rate
    assert edges == pytest.approx([0, 1, same.start - start, same.start - start + 1], abs=0.1)
    assert (subtitles(srt)[0][0], subtitles(srt)[-1][1]) == pytest.approx((0, same.end - start))
    assert len(list(pictures(path))) == round((same.end - start) * 5)


def test_equal_drawings_have_one_fingerprint_however_their_numbers_are_written():
    def digest(width, x, frames=1):
        return fingerprint.digest_of([((Shape(Box(width, 5, 1, (9, 9, 9)), x, 0, 0),), frames)])

    assert digest(46, 0) == digest(46.0, -0.0) != digest(46.5, 0)
    assert digest(46, 0) != digest(46, 0, frames=2)
