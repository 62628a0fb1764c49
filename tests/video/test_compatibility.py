"""Stored scripts and recordings still serve for a film."""

import subprocess
import wave

import pytest

from hanoi_render import Look, Puzzle, Video
from hanoi_render.lecture.films import lecture_film
from tests.export.video.test_lecture import write_tone
from tests.stored import CUES, FOLDER

SECONDS = 10
"""Of each recording: about twice as long as a caption stays by itself."""


def test_the_lecture_waits_for_a_folder_of_recordings(tmp_path):
    for cue in CUES:
        with wave.open(str(tmp_path / f"{cue}.wav"), "wb") as file:
            file.setparams((1, 1, 2000, 0, "NONE", ""))
            file.writeframes(bytes([128, 200, 128, 56]) * 500 * SECONDS)
    film = lecture_film(Puzzle(3), "", Look(), Video(recordings=tmp_path), vary_disks=True)
    said = [cue for cue in film.cues() if cue.name in CUES]
    assert said and all(cue.sound and cue.end - cue.start >= SECONDS for cue in said)


@pytest.mark.parametrize(
    "puzzle",
    [
        "--n 3",
        "--n 3 --solver iterative",
        "--n 3 --solver binary",
        "--n 2 --rule adjacent",
        "--n 2 --rule cyclic",
        "--n 6 --pegs 4",
        "--n 3 --pegs 4 --solver search",
        "--start [[3],[],[2,1]] --goal [[2,1],[],[3]]",
    ],
)
def test_a_script_fits_each_solvers_explanation(hanoi_in_process, tmp_path, puzzle):
    options = "--video", *puzzle.split(), "--script", FOLDER / "script.toml", "-o", "x.pdf"
    hanoi_in_process("render", *options, check=True)
    text = subprocess.check_output(["pdftotext", tmp_path / "x.pdf", "-"], encoding="utf-8")
    assert "My task." in text and "{" not in text


@pytest.mark.usefixtures("filming_in_process")
def test_a_video_has_the_scripts_words_in_its_subtitles(hanoi_in_process, tmp_path):
    options = "--n 1 --video --quality draft --size 160x90 --fps 1 --no-captions"
    done = hanoi_in_process("render", *options.split(), "--script", FOLDER / "script.toml", check=True)
    assert done.stdout.split()[0] == "hanoi-1.mp4"
    assert "My task.tower" in (tmp_path / "hanoi-1.srt").read_text("utf-8")


def test_an_old_folder_of_recordings_has_three_disks_and_a_note_of_the_silent_cues(tmp_path, caplog):
    def said():
        film = lecture_film(Puzzle(3), "recursion", Look(), Video(recordings=tmp_path), vary_disks=True)
        return {cue.name: cue for cue in film.cues()}

    write_tone(tmp_path / "recursion.question.wav", 1)
    cues = said()
    assert "3 disks" in cues["recursion.question"].text
    assert [name for name, cue in cues.items() if cue.sound] == ["recursion.question"]
    assert "recursion.ask.wav" in caplog.text
    write_tone(tmp_path / "recursion.ask.wav", 1)
    assert "4 disks" in said()["recursion.question"].text
    write_tone(tmp_path / "recursion.waiting.wav", 1)
    assert "5 disks" in said()["recursion.question"].text


def test_a_runs_page_with_recordings_is_its_explained_film(hanoi_in_process, tmp_path):
    write_tone(tmp_path / "task.rules.wav", 1)
    options = "render", "--n", 1, "--solver", "shortest", "--recordings", "."
    assert hanoi_in_process(*options, "-o", "x.html", check=True).stdout == "x.html\n"
    assert "audio/" in (tmp_path / "x.html").read_text("utf-8")
