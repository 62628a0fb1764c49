"""The real hub client, against a server of our own."""

import errno
import hashlib
import re
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from hanoi_render.support.errors import HanoiError
from hanoi_render.voice import synthesized, voices


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        if self.server.status is None:
            return
        self.send_response(self.server.status)
        if self.server.status == 404:
            self.send_header("X-Error-Code", "EntryNotFound")
        revision = self.path.split("/")[4]
        self.send_header("X-Repo-Commit", self.server.revision * 40 if revision == "main" else revision)
        self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
        self.send_header("Content-Length", len(self.content()))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.content())

    def content(self):
        return self.path.rpartition("/")[2].encode()

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Each file holds its own name. With no `status`, the server hangs up without an answer."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.status, server.revision = [], 200, "a"
        local = {"endpoint": f"http://127.0.0.1:{server.server_port}", "token": False}
        monkeypatch.setattr(
            huggingface_hub, "hf_hub_download", partial(huggingface_hub.hf_hub_download, **local)
        )
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_TELEMETRY", True)
        monkeypatch.setattr(time, "sleep", lambda _: None)  # The client waits between its retries.
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_voice_is_downloaded_once_and_silently_off_a_terminal(hub, capfd):
    model = voices.find_model("fr_FR-siwis-medium")
    assert model.read_text() == "fr_FR-siwis-medium.onnx"
    assert (
        "/rhasspy/piper-voices/resolve/main/fr/fr_FR/siwis/medium/fr_FR-siwis-medium.onnx.json" in hub.asked
    )
    hub.revision = "b"
    voices.find_model("zh_CN-huayan-medium")
    hub.asked.clear()
    assert voices.find_model("fr_FR-siwis-medium") == model
    assert (hub.asked, *capfd.readouterr()) == ([], "", "")


def test_a_default_voice_is_pinned_and_comes_with_its_card_and_its_credit(hub, caplog):
    newest = voices.find_model("fr_FR-siwis-medium")
    hub.asked.clear()
    model = voices.find_model(voices.choose_voice(None, "fr"))
    assert model != newest
    assert hub.asked and all(re.search("/resolve/[0-9a-f]{40}/", path) for path in hub.asked)
    assert model.with_name("MODEL_CARD").read_text() == "MODEL_CARD"
    assert re.search("give this credit: .*SIWIS.*Hi-Fi TTS", caplog.text)


def test_a_revision_that_is_gone_is_answered_with_how_to_take_the_newest(hub):
    hub.status = 404
    with pytest.raises(HanoiError, match="--voice de_DE-thorsten-medium@main"):
        synthesized({"": "1"}, "de", None)


@pytest.mark.parametrize(("lang", "cause"), [("zh", "no documented licence"), ("ja", "non-commercial")])
def test_a_voice_that_may_not_be_published_is_no_default(hub, lang, cause):
    with pytest.raises(HanoiError, match=f"no default voice.*{cause}.*--voice"):
        synthesized({"": "1"}, lang, None)
    assert hub.asked == []


def test_a_download_reports_its_progress(hub, monkeypatch):
    shown = []

    @contextmanager
    def progress(label, total):
        yield lambda done: shown.append((label, done / total))

    monkeypatch.setattr(voices, "progress", progress)
    voices.find_model("en_GB-cori-high")
    assert ("Downloading en_GB-cori-high", 1) in shown


def test_a_damaged_download_comes_again_once_the_named_file_is_deleted(hub):
    with pytest.raises(HanoiError, match="is damaged") as caught:
        synthesized({"": "Bonjour."}, "fr", None)
    default = voices.choose_voice(None, "fr")
    settings = voices.find_model(default).with_suffix(".onnx.json").resolve()
    assert str(caught.value).startswith(str(settings))
    settings.unlink()
    voices.find_model(default)
    assert settings.exists()


@pytest.mark.parametrize(("lang", "name"), [("fr", "fr_FR-siwis-medium"), ("ru", "ru_RU-denis-medium")])
@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (None, "Hugging Face cannot be reached"),
        (403, "the server answered 403"),
        (503, "the server answered 503"),
    ],
)
def test_a_failed_download_names_the_voice_the_cause_and_a_way_round(hub, capfd, lang, name, status, cause):
    hub.status = status
    with pytest.raises(HanoiError, match=rf"^Cannot download the voice {name}: {cause}.* an \.onnx file\.$"):
        synthesized({"": "1"}, lang, None)
    assert capfd.readouterr().err == ""


def test_a_download_with_nowhere_to_go_says_so(hub, tmp_path):
    (tmp_path / "hub").write_text("a file in the folder's place")
    with pytest.raises(HanoiError, match="set HF_HOME"):
        synthesized({"": "1"}, "en", None)


@pytest.mark.parametrize("name", ["en_US-nobody-medium", "ljspeech", "../en_US-john-medium"])
def test_an_unknown_voice_is_answered_with_where_to_find_one(hub, name):
    hub.status = 404
    with pytest.raises(HanoiError, match=rf"There is no voice '{name}'.*rhasspy/piper-voices"):
        synthesized({"": "1"}, "en", name)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "cannot be written .No space left.*set HF_HOME"),
        (OSError(errno.EDQUOT, "Disk quota exceeded"), "cannot be written .Disk quota.*set HF_HOME"),
        (RuntimeError("Data processing error: No space left on device (os error 28)"), "No space left"),
    ],
)
def test_a_disk_that_fills_during_a_download_is_not_blamed_on_the_network(hub, monkeypatch, error, cause):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr("huggingface_hub.file_download.http_get", fail)
    with pytest.raises(HanoiError, match=cause) as caught:
        voices.find_model("en_GB-cori-high")
    assert "internet" not in str(caught.value)
