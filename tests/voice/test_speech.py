import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from hanoi_render.support.errors import HanoiError
from hanoi_render.voice import recorded, synthesized
from tests.voice.sounds import decibels, levels, loudness, read, samples, seconds, write

LINES = {
    "goal": "Move the whole tower from peg ⟦A⟧ to peg ⟦C⟧.",
    "refused": "Refused! Disk 2 is larger.",
    "short": "Step one.",
}


@pytest.fixture(scope="module")
def clips(model, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        return synthesized(LINES, "en", None)


def short(voice=None):
    return synthesized({"short": LINES["short"]}, "en", voice)["short"]


def python(code):
    env = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": env}
    return subprocess.Popen([sys.executable, "-c", code], cwd=Path(__file__).parents[2], **pipes)


@pytest.fixture
def own_voice(model, tmp_path):
    """Makes a user's copy of the voice, with some settings changed."""

    def make(**changes):
        path = tmp_path / "ma voix d'été.onnx"
        path.symlink_to(model)
        settings = json.loads(Path(f"{model}.json").read_bytes())
        Path(f"{path}.json").write_text(json.dumps(settings | changes))
        return path

    return make


def test_speech_has_a_lectures_pace_and_no_silence_at_its_ends(clips):
    assert 2.4 < seconds(clips["goal"]) < 4
    for clip in clips.values():
        assert min(levels(clip)[:10].max(), levels(clip)[-10:].max()) > -55


def test_there_is_a_pause_between_sentences(clips):
    quiet = "".join("_" if level < -55 else "#" for level in levels(clips["refused"]))
    assert len(re.findall("#_{30,50}#", quiet)) == 1


def test_every_cue_is_as_loud_as_the_next(clips):
    assert [loudness(clip) for clip in clips.values()] == pytest.approx([-21] * len(clips), abs=1.5)


@pytest.mark.parametrize(("name", "codec"), [("all.m4a", "aac"), ("all.ogg", "libopus")])
def test_speech_does_not_clip_once_encoded(clips, tmp_path, name, codec):
    write(tmp_path / name, samples(b"".join(clips.values())), codec=codec)
    assert -12 < decibels(np.abs(read(tmp_path / name)).max()) < -1


def test_a_recording_of_the_same_speech_gets_the_same_level(clips, tmp_path):
    write(tmp_path / "goal.wav", samples(clips["goal"]) / 10)
    assert loudness(recorded(["goal"], tmp_path)["goal"]) == pytest.approx(loudness(clips["goal"]), abs=0.3)


def test_two_processes_at_once_say_the_same_quietly_and_a_third_needs_no_model(clips, cache):
    say = (
        "import sys; from hanoi_render.voice import synthesized\n"
        f"sys.stdout.buffer.write(synthesized({{'': {LINES['short']!r}}}, 'en', None)[''])\n"
    )
    for process in [python(say), python(say)]:
        assert process.communicate() == (clips["short"], b"")
    assert len(list(cache.iterdir())) == 1
    warm = python(say + "assert not {'piper', 'onnxruntime'} & set(sys.modules)")
    assert warm.communicate() == (clips["short"], b"")


def test_a_damaged_cache_is_mended(clips, cache):
    short()
    (entry,) = cache.iterdir()
    whole = entry.read_bytes()
    entry.write_bytes(whole[:-1000])
    assert short() == clips["short"]
    assert entry.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(clips, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert short() == clips["short"]


def test_a_voice_file_has_its_own_place_in_the_cache(own_voice):
    slow = own_voice(inference={"length_scale": 2})
    assert seconds(short()) * 1.3 < seconds(short(slow))
    assert short(f"{slow}.json") == short(slow)


@pytest.mark.parametrize(("lang", "reader", "line"), [("fr", "fr", "Tige ⟦A⟧."), ("zh", "cmn", "⟦A⟧ 柱。")])
def test_the_extra_alone_turns_french_and_chinese_into_sounds(own_voice, lang, reader, line):
    assert seconds(synthesized({"": line}, lang, own_voice(espeak={"voice": reader}))[""]) > 0.3


def test_the_glide_that_garbles_english_vowels_never_reaches_the_model(monkeypatch):
    heard = []

    def listen(voice, ids, manner):
        heard.extend(phoneme for phoneme, (number,) in voice.config.phoneme_id_map.items() if number in ids)
        return np.zeros(9)

    monkeypatch.setattr("piper.PiperVoice.phoneme_ids_to_audio", listen)
    synthesized({"": "A triangle."}, "en", None)
    assert "ŋ" in heard and "ʲ" not in heard


def test_odd_labels_are_spoken_and_mere_punctuation_is_silent(capfd):
    clips = synthesized({"odd": "⟦<🍎&⟧ ⟦[[⟧", "dots": "..."}, "en", None)
    assert seconds(clips["odd"]) > 1 and clips["dots"] == b""
    assert capfd.readouterr().err == ""


def test_a_voice_that_needs_more_of_piper_says_what_to_install(own_voice, monkeypatch):
    monkeypatch.setitem(sys.modules, "piper.phonemize_chinese", None)
    with pytest.raises(HanoiError, match=r'pip install "piper-tts\[zh\]"'):
        short(own_voice(phoneme_type="pinyin"))


def test_settings_that_do_not_fit_the_model_are_named(own_voice, capfd):
    with pytest.raises(HanoiError, match=r"cannot speak with the settings in .*\.onnx\.json"):
        short(own_voice(num_speakers=2))
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("ending", ["", ".json"])
@pytest.mark.parametrize(("kept", "message"), [(None, "two files"), (0, "is damaged"), (999, "is damaged")])
def test_a_missing_or_cut_off_voice_file_is_named(own_voice, capfd, ending, kept, message):
    voice = own_voice()
    path = Path(f"{voice}{ending}")
    start = path.read_bytes()[:kept]
    path.unlink()
    if kept is not None:
        path.write_bytes(start)
    with pytest.raises(HanoiError, match=f"{re.escape(path.name)}[: ].*{message}"):
        short(voice)
    assert capfd.readouterr().err == ""


def test_without_the_extras_the_package_loads_and_says_what_to_install():
    out, err = python(
        "import sys; sys.modules.update(piper=None, av=None, numpy=None)\n"
        "from hanoi_render import voice; from hanoi_render.support import errors\n"
        "for call in lambda: voice.synthesized({}, 'en', None), lambda: voice.recorded([], '.'):\n"
        "    try: call()\n"
        "    except errors.HanoiError as error: print(error)"
    ).communicate()
    assert (re.findall(rb'pip install "\.\[(\w+)\]"', out), err) == ([b"voice", b"video"], b"")


def test_recordings_need_nothing_from_the_voice_extra(tmp_path):
    write(tmp_path / "one.wav", np.sin(np.arange(9000)) / 2)
    assert python(
        "import sys, pathlib; sys.modules.update(piper=None, num2words=None, huggingface_hub=None)\n"
        f"from hanoi_render.voice import recorded; recorded(['one'], pathlib.Path({str(tmp_path)!r}))"
    ).communicate() == (b"", b"")
