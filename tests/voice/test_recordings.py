import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_render.drawing.timeline import SAMPLE_RATE as RATE
from hanoi_render.support.errors import HanoiError
from hanoi_render.voice import recorded
from tests.voice.sounds import decibels, loudness, samples, seconds, tone, write


def heard(folder):
    return recorded(["rules.goal"], folder)["rules.goal"]


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout"),
    [
        ("rules.goal.wav", "pcm_u8", 8000, "mono"),
        ("Rules.Goal.WAV", "pcm_s24le", 96000, "5.1"),
        ("rules.goal.wav", "pcm_f32le", 44100, "stereo"),
        ("rules.goal.mp3", "mp3", 44100, "stereo"),
        ("rules.goal.m4a", "aac", 32000, "stereo"),
        ("rules.goal.ogg", "libopus", 48000, "mono"),
        ("rules.goal.flac", "flac", 22050, "mono"),
        ("rules.goal.aiff", "pcm_s16be", 16000, "quad"),
    ],
)
def test_any_format_keeps_its_pitch_and_loses_its_silent_ends(tmp_path, name, codec, rate, layout):
    write(tmp_path / name, np.pad(tone(rate=rate), rate // 2), rate, layout, codec)
    clip = heard(tmp_path)
    assert 1 <= seconds(clip) < 1.2
    assert np.abs(np.fft.rfft(samples(clip), RATE)).argmax() == 440
    assert loudness(clip) == pytest.approx(-21, abs=1)


def test_a_whisper_a_shout_and_a_knock_on_the_table_come_out_equally_loud(tmp_path):
    knocked = tone(3, 0.02)
    knocked[RATE : RATE + 200] = 0.99
    takes = {"whisper": tone(3, 0.003), "shout": tone(3, 1), "knock": knocked, "offset": tone(3, 0.05) + 0.3}
    for name, wave in takes.items():
        write(tmp_path / f"{name}.wav", wave)
    assert np.ptp([loudness(clip) for clip in recorded(list(takes), tmp_path).values()]) < 1


def test_room_noise_is_cut_from_the_ends_but_a_pause_is_kept(tmp_path):
    wave = np.tile(np.pad(tone(), RATE // 2), 2)
    write(tmp_path / "rules.goal.wav", wave + np.random.default_rng(0).normal(0, 0.002, len(wave)))
    assert 3 <= seconds(heard(tmp_path)) < 3.2


@given(st.lists(st.tuples(st.integers(0, RATE - 1), st.floats(-4, 4)), max_size=20), st.floats(0.002, 1))
def test_no_peak_passes_the_ceiling(tmp_path_factory, clicks, volume):
    folder, wave = tmp_path_factory.mktemp("clicks"), tone(volume=volume)
    for place, height in clicks:
        wave[place] = height
    write(folder / "rules.goal.wav", wave, codec="pcm_f32le")
    assert decibels(np.abs(samples(heard(folder))).max()) < -3.99


def test_notes_beside_a_recording_and_an_odd_folder_name_do_no_harm(tmp_path, monkeypatch):
    folder = tmp_path / "take:2 d'été"
    folder.mkdir()
    write(folder / "rules.goal.wav", tone())
    (folder / "rules.goal.txt").write_text("Slower next time.")
    monkeypatch.chdir(tmp_path)
    assert heard(folder.relative_to(tmp_path))


def test_cues_without_a_file_are_silent_and_named_in_a_note(tmp_path, caplog):
    write(tmp_path / "rules.one.wav", tone())
    assert list(recorded(["rules.one", "rules.two", "rules.goal", "rules.two"], tmp_path)) == ["rules.one"]
    assert "lacks rules.two.wav, rules.goal.wav. Those cues are silent" in caplog.text


def test_a_folder_with_none_of_the_cues_is_refused(tmp_path):
    with pytest.raises(HanoiError, match=r"lacks rules\.two\.wav, rules\.goal\.wav: record each"):
        recorded(["rules.two", "rules.goal"], tmp_path)


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(HanoiError, match=r"nowhere: no such file or directory; give --recordings"):
        heard(tmp_path / "nowhere")


def test_two_files_for_one_cue_are_refused(tmp_path):
    write(tmp_path / "rules.goal.wav", tone())
    write(tmp_path / "rules.goal.flac", tone(), codec="flac")
    with pytest.raises(HanoiError, match=r"rules\.goal\.flac and rules\.goal\.wav\): keep only one"):
        heard(tmp_path)


@pytest.mark.parametrize("ending", ["wav", "mp3", "m4a", "flac"])
@pytest.mark.parametrize("content", [b"", b"not sound" * 99], ids=["empty", "text"])
def test_a_file_that_is_not_sound_is_named(tmp_path, ending, content):
    (tmp_path / f"rules.goal.{ending}").write_bytes(content)
    with pytest.raises(HanoiError, match=rf"rules\.goal\.{ending} as sound: .*export it again"):
        heard(tmp_path)


def test_a_picture_is_no_recording(tmp_path):
    from PIL import Image

    Image.new("RGB", (8, 8)).save(tmp_path / "rules.goal.mp4", "GIF")
    with pytest.raises(HanoiError, match="has no sound track"):
        heard(tmp_path)


@pytest.mark.parametrize("wave", [tone(volume=0), tone(volume=1e-4) + 0.2, tone(0.001)])
def test_a_silent_file_is_named(tmp_path, wave):
    write(tmp_path / "rules.goal.wav", wave)
    with pytest.raises(HanoiError, match=r"rules\.goal\.wav is silent"):
        heard(tmp_path)
