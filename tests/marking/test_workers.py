"""The processes that mark a class end, and take the students' programs with them."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from hanoi_render import check_programs
from tests.conftest import CLI
from tests.sources.programs.test_limits import has_ended


@pytest.mark.parametrize("victim", ["parent()", "parent().parent()"], ids=["keeper", "worker"])
def test_a_trusted_program_that_kills_its_worker_gets_a_row_and_the_rest_are_marked(tmp_path, victim):
    (tmp_path / "aa.py").write_text(
        f"import psutil, threading\nopen({str(tmp_path / '.pid')!r}, 'w').write(str(psutil.Process().pid))\n"
        f"psutil.Process().{victim}.kill()\nthreading.Event().wait()"
    )
    for name in ("bb", "cc"):
        (tmp_path / f"{name}.py").write_text("print('A -> C')")
    first, *others = check_programs(tmp_path, n=1, trust=True)
    assert first.student == "aa" and first.verdict in ("crashed", "unreadable")
    assert [each.verdict for each in others] == ["optimal", "optimal"]
    assert has_ended(int((tmp_path / ".pid").read_text()))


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
        [*CLI, "check", work, "--run", "--trust", "--timeout", "60", "--with", f"{sys.executable} {{file}}"],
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
