"""Stored files that name retired lines still open, with one note."""

import shutil
import tomllib

import pytest

from hanoi_render import HanoiError, Look, Puzzle, Video
from hanoi_render.lecture.clips import clip_times
from hanoi_render.lecture.films import lecture_film
from hanoi_render.locales.language import LANGUAGES
from hanoi_render.locales.retired import RETIRED
from hanoi_render.locales.templates import flatten
from hanoi_render.locales.words import Words, lines
from tests.stored import CUES, FOLDER


@pytest.fixture
def retired_cue(monkeypatch):
    monkeypatch.setitem(RETIRED, "script.compare.old", "compare.race")


def notes(text):
    return [line for line in text.splitlines() if "no longer used" in line]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_bundled_language_has_a_retired_line(lang):
    assert [name for name in RETIRED if name.split(".", 1)[1] in lines(lang, name.split(".")[0])] == []


def test_a_retired_cue_has_something_in_its_place():
    script = lines("en", "script")
    for name, place in RETIRED.items():
        is_cue = name.startswith("script.") and name.split(".")[1] not in ("label", "title")
        assert (place in script or f"title.{place}" in script) == is_cue, name


def test_each_stored_line_is_in_use_or_retired():
    stored = {*CUES, *dict(flatten(tomllib.loads((FOLDER / "script.toml").read_text("utf-8"))))}
    assert {f"script.{name}" for name in stored - lines("en", "script").keys()} <= RETIRED.keys()


@pytest.mark.parametrize("command", ["lecture --chapters compare --list-cues", "render --n 1 --readme"])
def test_the_stored_script_opens_with_one_note(hanoi_in_process, tmp_path, command):
    script = shutil.copy(FOLDER / "script.toml", tmp_path)
    done = hanoi_in_process(*command.split(), "--script", script, check=True)
    (note,) = notes(done.stderr)
    assert "label.above, label.at_least" in note


def test_a_language_file_opens_with_one_note(tmp_path, caplog):
    file = tmp_path / "de.toml"
    file.write_text(
        'language.code = "de"\n[script.label]\nlist = "Züge"\nabove = "{count}"\nstart = "Los"', "utf-8"
    )
    assert Words(str(file))("script.label.start") == "Los"
    (note,) = notes(caplog.text)
    assert "script.label.above, script.label.list" in note


def test_a_clip_by_a_retired_cue_takes_what_stands_in_its_place(retired_cue, caplog):
    film = lecture_film(Puzzle(3), "compare", Look(), Video())
    assert clip_times("compare.old:compare.old.2", film) == clip_times("compare.race", film)
    assert len(notes(caplog.text)) == 1
    with pytest.raises(HanoiError, match="no cue or chapter"):
        clip_times("label.list", film)


@pytest.mark.extras
def test_a_recording_of_a_retired_cue_is_named_and_the_others_are_heard(retired_cue, tmp_path, caplog):
    from tests.export.video.test_lecture import write_tone

    for name in ("Compare.old", "compare.race"):
        write_tone(tmp_path / f"{name}.wav", 1)
    film = lecture_film(Puzzle(3), "compare", Look(), Video(recordings=tmp_path))
    assert [cue.name for cue in film.cues() if cue.sound] == ["compare.race"]
    (note,) = notes(caplog.text)
    assert note.endswith(": compare.old.")


@pytest.mark.slow
def test_every_cue_of_the_released_lecture_still_names_a_clip():
    film = lecture_film(Puzzle(3), "", Look(), Video(), vary_disks=True)
    for cue in (FOLDER / "lecture-cues.txt").read_text().split():
        start, end = clip_times(cue, film)
        assert 2 < end - start < 20, cue


def test_a_clip_by_a_cue_that_moved_finds_it_in_its_new_chapter():
    film = lecture_film(Puzzle(3), "counting", Look(), Video(clip="counting.temple:counting.shorter"))
    assert [cue.name for cue in film.cues()] == ["counting.temple", "shortest.monk"]
