import wave
from itertools import pairwise

import av
import numpy as np
import pytest

from hanoi_render import HanoiError, Look, Puzzle, Video, save_lecture
from hanoi_render.drawing.shapes import Text
from hanoi_render.lecture.films import film_of_lecture
from tests.watching import pictures, sound, subtitles, times

SMALL = Look(size=(480, 270))
CHAPTERS = [
    "rules",
    "walkthrough",
    "plateau",
    "recursion",
    "trace",
    "counting",
    "iterative",
    "compare",
    "binary",
    "graph",
    "legend",
]


def caption_band(frame):
    return frame[236:].astype(int)


@pytest.mark.parametrize("lang", ["en", "fr", "zh"])
@pytest.mark.parametrize("n", [1, 3, 5, 64])
def test_the_lecture_lasts_six_to_ten_minutes(lang, n):
    film = film_of_lecture(Puzzle(n), "", Look(lang=lang), Video(), None)
    assert [chapter.name for chapter in film.chapters] == CHAPTERS
    assert 6 <= film.frames / 30 / 60 <= 10
    names = [cue.name for cue, _, _ in film.cues()]
    assert len(set(names)) == len(names)
    assert all((end - start) / 30 >= 1 + len(cue.text) / 20 for cue, start, end in film.cues())


def test_the_numbers_and_names_are_the_teachers_own():
    film = film_of_lecture(Puzzle(20, labels="Rome,Oslo,Lima", target="Oslo"), "", Look(), Video(), None)
    said = {cue.name: cue.text for cue, _, _ in film.cues()}
    assert "from peg Rome to peg Oslo" in said["rules.goal"]
    assert "peg Lima" in said["recursion.aside"]
    assert "1,048,575" in said["counting.closed"]
    assert "18,446,744,073,709,551,615" in said["legend.number"]
    assert "585 billion years" in said["legend.years"]
    assert "top 17 disks" in said["legend.day"]
    shown = [shape.form.text for shape in film.chapters[9].beats[-1].rest if isinstance(shape.form, Text)]
    assert "example with 5 disks instead of 20" in shown


@pytest.mark.parametrize("ending", ["mp4", "webm"])
def test_chapters_marks_subtitles_and_parts_agree_with_the_picture(tmp_path, ending):
    path = tmp_path / f"l'été {{1}}.{ending}"
    whole, srt, vtt, *parts = save_lecture(
        Puzzle(3), path, chapters=["plateau", "compare"], split=True, look=SMALL, fps=5
    )
    frames, entries = list(pictures(whole)), subtitles(srt)
    assert times(whole) == pytest.approx(np.arange(len(frames)) / 5)
    assert subtitles(vtt) == entries
    assert entries[-1][1] == pytest.approx(len(frames) / 5)
    changed = [np.abs(caption_band(a) - caption_band(b)).mean() > 1.5 for a, b in pairwise(frames)]
    assert (np.flatnonzero(changed) + 1) / 5 == pytest.approx([start for start, _, _ in entries[1:]])
    first, second = (list(pictures(part)) for part in parts)
    assert np.array_equal(frames, first + second)
    with av.open(str(whole)) as file:
        marks = [
            (each["metadata"]["title"], float(each["start"] * each["time_base"])) for each in file.chapters()
        ]
    assert marks == [("The board as lists", 0), ("Two methods, one solution", pytest.approx(len(first) / 5))]


def test_a_script_rewords_lines_and_no_captions_keeps_them_out_of_the_picture(tmp_path):
    (tmp_path / "s.toml").write_text('[compare]\nsame = """All {count} agree:\n<b>a & b</b> --> c"""')
    video = Video(script=tmp_path / "s.toml", captions=False)
    _, srt, vtt = save_lecture(
        Puzzle(3), tmp_path / "x.mp4", chapters=["compare"], look=SMALL, video=video, fps=2
    )
    assert subtitles(vtt)[2][2] == "All 7 agree: &lt;b&gt;a &amp; b&lt;/b&gt; --&gt; c"
    assert subtitles(srt)[2][2] == "All 7 agree: <\u2060b>a & b<\u2060/b> → c"
    (chapter,) = film_of_lecture(Puzzle(3), "compare", SMALL, video, 2).chapters
    shown = {shape.form.text for beat in chapter.beats for shape in beat.rest if isinstance(shape.form, Text)}
    assert "Recursive" in shown
    assert not any("agree" in text for text in shown)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[rules]\ngaol = "x"', "did you mean 'rules.goal'"),
        ('[rules]\ngoal = "{disks}"', r"no field \{disks\}; it offers \{source\}, \{target\}"),
        ("[rules]\ngoal = 3", "text in quotes"),
        ('[rules]\ngoal = "🗼"', "--font"),
    ],
)
def test_a_bad_script_is_refused_before_any_work(tmp_path, text, message):
    (tmp_path / "s.toml").write_text(text, encoding="utf-8")
    with pytest.raises(HanoiError, match=message):
        film_of_lecture(Puzzle(3), "", Look(), Video(script=tmp_path / "s.toml"), None)


def test_the_picture_waits_for_recordings_through_the_whole_lecture(hanoi, tmp_path):
    names = [line.split()[0] for line in hanoi("lecture", "--list-cues").stdout.splitlines()]
    lengths = [11.3 if index % 9 == 0 else 0.7 for index in range(len(names))]
    for name, seconds in zip(names[1:], lengths[1:], strict=True):
        write_tone(tmp_path / f"{name}.wav", seconds)
    command = "lecture", "--recordings", ".", "--size", "160x90", "--fps", "1.3"
    refused = hanoi(*command)
    assert (refused.returncode, names[0] in refused.stderr) == (2, True)
    write_tone(tmp_path / f"{names[0]}.wav", lengths[0])
    hanoi(*command, check=True)
    samples, rate = sound(tmp_path / "hanoi-lecture.mp4")
    loud = np.abs(samples[: len(samples) // 480 * 480]).reshape(-1, 480).max(axis=1) > 0.02
    starts, ends = np.flatnonzero(np.diff(np.r_[False, loud, False])).reshape(-1, 2).T * 480 / rate
    entries = np.array([entry[:2] for entry in subtitles(tmp_path / "hanoi-lecture.srt")])
    assert starts == pytest.approx(entries[:, 0], abs=0.1)
    assert (ends < entries[:, 1]).all()
    assert ends - starts == pytest.approx(lengths, abs=0.1)
    assert len(times(tmp_path / "hanoi-lecture.mp4")) / 1.3 == pytest.approx(len(samples) / rate, abs=0.1)


def write_tone(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(seconds * 8000) * 0.3) * 9000).astype("<i2").tobytes())


@pytest.mark.parametrize("ending", ["mp4", "webm"])
def test_a_narrated_video_speaks_each_cue_without_clipping_and_alike_twice(hanoi, tmp_path, ending):
    for name in "ab":
        options = "--solver", "shortest", "--narrate", "--no-captions", "--size", "160x90", "--fps", 4
        hanoi("render", "--n", 1, *options, "-o", f"{name}.{ending}", check=True)
    samples, rate = sound(tmp_path / f"a.{ending}")
    assert np.array_equal(samples, sound(tmp_path / f"b.{ending}")[0])
    assert np.abs(samples).max() < 0.99
    for start, end, _ in subtitles(tmp_path / "a.srt"):
        assert samples[int(start * rate) : int((start + 1) * rate)].std() > 0.02
        assert samples[int((end - 0.25) * rate) : int((end - 0.05) * rate)].std() < 0.002
