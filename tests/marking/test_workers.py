"""The processes that mark a class end, and take the students' programs with them."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.conftest import CLI


@pytest.mark.slow
def test_idle_workers_always_end():
    # The pool stops a worker just as it goes to sleep about once in some hundreds of rounds.
    rounds = """
from hanoi_render.marking.classes import _in_parallel
for _ in range(500):
    print(*sorted(_in_parallel(tuple, "ab")))
"""
    done = subprocess.run([sys.executable, "-c", rounds], stdout=subprocess.PIPE, text=True, timeout=120)
    assert done.stdout == "(0, 'a') (1, 'b')\n" * 500


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_stops_the_programs(tmp_path, stop):
    work, started = tmp_path / "class", tmp_path / "started"
    for folder in (work, started):
        folder.mkdir()
    for name in "abc":
        (work / f"{name}.py").write_text(
            f"import os, time\nopen(f'{started}/{{os.getpid()}}', 'w').close()\ntime.sleep(60)"
        )
    marker = subprocess.Popen(
        [*CLI, "check", work, "--run", "--timeout", "60", "--with", f"{sys.executable} {{file}}"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    )
    while not any(started.iterdir()):
        assert marker.poll() is None
        time.sleep(0.05)
    time.sleep(0.3)
    marker.send_signal(stop)
    assert b"Traceback" not in marker.communicate(timeout=30)[1]
    assert marker.returncode == 128 + stop
    assert not [path.name for path in started.iterdir() if psutil.pid_exists(int(path.name))]
