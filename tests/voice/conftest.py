import pytest

from hanoi_render.voice.voices import choose_voice, find_model


@pytest.fixture(scope="session")
def model():
    """The real English voice, downloaded if need be."""
    return find_model(choose_voice(None, "en"))


@pytest.fixture(autouse=True)
def cache(model, tmp_path, monkeypatch, voice_loaded_once):
    """An empty speech cache for each test. The voice stays where it was found."""
    monkeypatch.setenv("HF_HUB_CACHE", str(model.parents[7]))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "hanoi-render" / "speech"
