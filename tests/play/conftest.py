import os
import signal
import subprocess

import pytest

from tests.conftest import CLI
from tests.viewing import tab, visit  # noqa: F401


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch, tmp_path):
    """An empty folder, and none of the settings of the terminal that runs the tests."""
    for name in ("COLUMNS", "LINES", "NO_COLOR", "FORCE_COLOR", "COLORTERM", "TTY_COMPATIBLE", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def launch():
    """Starts `hanoi play` and leaves it running."""
    started = []

    def start(*args, env=(), **streams):
        process = subprocess.Popen(
            [*CLI, "play", *map(str, args)],
            env={**os.environ, **dict(env)},
            # A shell's background job inherits an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **streams,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process:
            process.kill()
