import wave
from itertools import pairwise

import av
import numpy as np
import pytest

from hanoi_render import HanoiError, Look, Puzzle, Timing, Video, save_lecture, solve
from hanoi_render.drawing.shapes import Text
from hanoi_render.lecture.films import explained_film, lecture_film
from tests.watching import pictures, sound, subtitles, times

SMALL = Look(size=(480, 270))


def caption_band(frame):
    return frame[236:].astype(int)


def test_the_numbers_and_names_are_the_teachers_own():
    film = lecture_film(Puzzle(20, labels="Rome,Oslo,Lima", target="Oslo"), "", Look(), Video())
    said = {cue.name: cue.text for cue in film.cues()}
    assert "from peg Rome to peg Oslo" in said["rules.goal"]
    assert "peg Lima" in said["recursion.aside"]
    assert "1,048,575" in said["counting.closed"]
    assert "2⁶⁴ − 1" in said["legend.back"]
    assert "585 billion years" in said["legend.answer"]
    assert "top 17 disks" in said["legend.day"]
    shown = [shape.form.text for shape in film.chapters()[9].beats[-1].rest if isinstance(shape.form, Text)]
    assert "example with 5 disks instead of 20" in shown


@pytest.mark.parametrize("ending", ["mp4", "webm"])
def test_chapters_marks_subtitles_and_parts_agree_with_the_picture(tmp_path, ending, request):
    if ending == "webm":  # The other has real workers, which finish in any order.
        request.getfixturevalue("filming_in_process")
    path = tmp_path / f"l'été {{1}}.{ending}"
    whole, srt, vtt, *parts = save_lecture(
        Puzzle(3), path, chapters=["plateau", "compare"], split=True, look=SMALL, fps=5
    )
    frames, entries = list(pictures(whole)), subtitles(srt)
    assert times(whole) == pytest.approx(np.arange(len(frames)) / 5)
    assert subtitles(vtt) == entries
    assert entries[-1][1] == pytest.approx(len(frames) / 5)
    cues = list(lecture_film(Puzzle(3), "plateau,compare", SMALL, Video()).cues())
    changed = [np.abs(caption_band(a) - caption_band(b)).mean() > 1.5 for a, b in pairwise(frames)]
    assert (np.flatnonzero(changed) + 1) / 5 == pytest.approx([cue.start for cue in cues[1:]], abs=0.101)
    assert set(np.flatnonzero(changed) + 1) <= {round(start * 5, 2) for start, _, _ in entries}
    first, second = (list(pictures(part)) for part in parts)
    assert np.array_equal(frames, first + second)
    with av.open(str(whole)) as file:
        marks = [
            (each["metadata"]["title"], float(each["start"] * each["time_base"])) for each in file.chapters()
        ]
    assert marks == [("The board as lists", 0), ("Two methods, one solution", pytest.approx(len(first) / 5))]


@pytest.mark.usefixtures("filming_in_process")
def test_a_script_rewords_lines_and_no_captions_keeps_them_out_of_the_picture(tmp_path):
    (tmp_path / "s.toml").write_text('[compare]\nsame = """All {count} agree:\n<b>a & b</b> --> c"""')
    video = Video(script=tmp_path / "s.toml", captions=False)
    _, srt, vtt = save_lecture(
        Puzzle(3), tmp_path / "x.mp4", chapters=["compare"], look=SMALL, video=video, fps=2
    )
    assert "All 7 agree: &lt;b&gt;a &amp; b&lt;/b&gt; --&gt; c" in [text for *_, text in subtitles(vtt)]
    assert "All 7 agree: <\u2060b>a & b<\u2060/b> → c" in [text for *_, text in subtitles(srt)]
    (chapter,) = lecture_film(Puzzle(3), "compare", SMALL, video).chapters()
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
        lecture_film(Puzzle(3), "", Look(), Video(script=tmp_path / "s.toml"))


@pytest.mark.usefixtures("filming_in_process")
def test_the_picture_waits_for_recordings(hanoi_in_process, tmp_path):
    command = "lecture", "--chapters", "rules,binary,legend", "--n", 3
    names = [line.split()[0] for line in hanoi_in_process(*command, "--list-cues").stdout.splitlines()]
    lengths = [11.3 if index % 9 == 0 else 0.7 for index in range(len(names))]
    for name, seconds in zip(names, lengths, strict=True):
        write_tone(tmp_path / f"{name}.wav", seconds)
    hanoi_in_process(*command, "--recordings", ".", "--size", "160x90", "--fps", "2.3", check=True)
    samples, rate = sound(tmp_path / "hanoi-lecture.mp4")
    loud = (
        np.abs(samples[: len(samples) // 480 * 480]).reshape(-1, 480).max(axis=1) > 0.1
    )  # Notes are softer.
    starts, ends = np.flatnonzero(np.diff(np.r_[False, loud, False])).reshape(-1, 2).T * 480 / rate
    entries = np.array([entry[:2] for entry in subtitles(tmp_path / "hanoi-lecture.srt")])
    assert np.abs(starts[:, None] - entries[:, 0]).min(axis=1).max() < 0.1
    assert ends - starts == pytest.approx(lengths, abs=0.1)
    assert len(times(tmp_path / "hanoi-lecture.mp4")) / 2.3 == pytest.approx(len(samples) / rate, abs=0.1)


def write_tone(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(seconds * 8000) * 0.3) * 9000).astype("<i2").tobytes())


@pytest.mark.parametrize("ending", ["mp4", "webm"])
@pytest.mark.usefixtures("filming_in_process", "voice_loaded_once")
def test_a_narrated_video_speaks_each_cue_without_clipping_and_alike_twice(
    hanoi_in_process, tmp_path, ending
):
    for name in "ab":
        options = "--solver", "shortest", "--narrate", "--no-captions", "--size", "160x90", "--fps", 5
        hanoi_in_process("render", "--n", 1, *options, "-o", f"{name}.{ending}", check=True)
    samples, rate = sound(tmp_path / f"a.{ending}")
    assert np.array_equal(samples, sound(tmp_path / f"b.{ending}")[0])
    assert np.abs(samples).max() < 0.99
    for start, _, text in subtitles(tmp_path / "a.srt"):
        assert samples[int(start * rate) : int((start + 1) * rate)].std() > 0.02, text
    for cue in explained_film(solve(Puzzle(1), "shortest"), Look(), Timing(), Video(narrate=True)).cues():
        end = cue.end
        assert (
            samples[int((end - 0.25) * rate) : int((end - 0.05) * rate)].std() < 0.015
        )  # At most a note rings.
