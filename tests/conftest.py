import gc
import io
import os
import signal
import subprocess
import sys
from contextlib import chdir, contextmanager
from functools import cache
from pathlib import Path
from unittest import mock
from uuid import uuid4

import pytest
from hypothesis import settings

from hanoi_render import cli
from hanoi_render.sources.programs import confinement
from hanoi_render.support.errors import log
from hanoi_render.support.garbage import collecting_rarely

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

CLI = [sys.executable, str(Path(__file__).parents[1] / "cli.py")]
NEED_EXTRAS = [Path(__file__).parent / folder for folder in ("video", "export/video", "voice")]
"""These import the extras as they are collected."""


@cache
def trust_flags():
    """On a machine that cannot confine programs, the tests' own are trusted. In CI that is a failure."""
    return ["--trust"] if not os.environ.get("CI") and confinement.why_not_here() else []


def _with_trust(args):
    return [*map(str, args), *(trust_flags() if "--run" in args else [])]


@pytest.fixture(autouse=True, scope="session")
def trusted_where_need_be():
    with pytest.MonkeyPatch.context() as patch:
        if trust_flags():
            patch.setattr(confinement, "require_consent", lambda *_: None)
        yield


@pytest.fixture(autouse=True, scope="session")
def little_garbage_collection():
    """As in a command. It need not search the collected tests either."""
    gc.freeze()
    with collecting_rarely():
        yield


def pytest_runtest_setup():
    gc.collect(0)  # What the last test left: a Manim scene refers to itself, and holds its frames.


def pytest_addoption(parser):
    parser.addoption(
        "--part",
        choices=["base", "rest"],
        help="Only the quick tests that need no extra, or only the others.",
    )
    parser.addoption("--one-case", action="store_true", help="Only the first case of each test.")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("part") == "base" and collection_path in NEED_EXTRAS) or None


def pytest_collection_modifyitems(config, items):
    def part(item):
        marked = item.get_closest_marker("slow") or item.get_closest_marker("extras")
        return "rest" if marked or any(map(item.path.is_relative_to, NEED_EXTRAS)) else "base"

    items[:] = [item for item in items if config.getoption("part") in (None, part(item))]
    if config.getoption("one_case"):
        first = {}
        for item in items:
            first.setdefault(item.nodeid.partition("[")[0], item)
        items[:] = first.values()


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    """No test finds what another has rendered. A downloaded voice stays where it is."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    monkeypatch.setenv("HF_HOME", os.environ.get("HF_HOME") or str(usual / "huggingface"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / f"cache-{uuid4()}"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / f"state-{uuid4()}"))


@pytest.fixture
def filming_in_process(monkeypatch):
    """The video's workers do their tasks here, in turn, since each would take two seconds to load Manim."""

    @contextmanager
    def here(function, tasks, most=None):
        def done(task):
            with chdir("."), mock.patch.dict(os.environ):
                return function(task)

        yield enumerate(map(done, tasks))

    for module in ("filming", "writer"):
        monkeypatch.setattr(f"hanoi_render.export.video.{module}.on_all_cores", here)


_VOICES = {}


@pytest.fixture
def voice_loaded_once(monkeypatch):
    """Each model's file is loaded once in a run of the tests, since that takes longer than speaking."""
    monkeypatch.setenv("ORT_DISABLE_TELEMETRY", "1")
    from onnxruntime import InferenceSession

    def session(path, *options):
        if (model := Path(path).resolve()) not in _VOICES:
            _VOICES[model] = InferenceSession(path, *options)
        return _VOICES[model]

    monkeypatch.setattr("onnxruntime.InferenceSession", session)


@pytest.fixture
def hanoi(tmp_path):
    """Runs the command line as a user does, in an empty folder: hanoi("solve", "--n", 3)."""

    def run(*args, **options):
        options = {"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", "timeout": 300, **options}
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        return subprocess.run([*CLI, *_with_trust(args)], **options)

    return run


@pytest.fixture
def hanoi_in_process(tmp_path):
    """Like `hanoi`, without the cost of starting Python. Not for tests of signals, pipes or imports."""

    def run(*args, input="", check=False, **streams):
        args = ["hanoi", *_with_trust(args)]
        stdin, stdout, stderr = (
            io.TextIOWrapper(io.BytesIO(data), encoding="utf-8") for data in (input.encode(), b"", b"")
        )
        streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr} | streams
        with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as stop:
            patch.chdir(tmp_path)
            for name, value in {"argv": args, **streams}.items():
                patch.setattr(sys, name, value)
            # The command line sets up signals and its logger for the whole process.
            patch.setattr(signal, "signal", lambda *_: None)
            for name, value in {"handlers": [], "level": log.level, "propagate": log.propagate}.items():
                patch.setattr(log, name, value)
            cli.hanoi()
        log.setLevel(log.level)  # Clears the logger's cache of enabled levels.
        printed = (stream.detach().getvalue().decode() for stream in (stdout, stderr))
        done = subprocess.CompletedProcess(args, stop.value.code or 0, *printed)
        assert not (check and done.returncode), done.stderr
        return done

    return run
