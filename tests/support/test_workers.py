import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from hanoi_render.support.workers import TaskFailure, on_all_cores


def square_or_fail(number):
    print("noise on standard output", flush=True)
    if number == 2:
        tempfile.mkdtemp()
        psutil.Process().kill()
    return 1 // (number - 4) * 0 + number * number


def busy(folder):
    try:
        Path(folder, "draft").write_text(str(os.getpid()))
        Path(folder, "draft").rename(Path(folder, "started"))
        time.sleep(200)
    finally:
        Path(folder, "unwound").touch()


def test_a_task_that_fails_or_kills_its_worker_spoils_only_its_own_result(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with on_all_cores(square_or_fail, range(7)) as results:
        found = dict(results)
    assert "process ended" in found.pop(2).cause
    assert found.pop(4).cause.startswith("ZeroDivisionError")
    assert found == {0: 0, 1: 1, 3: 9, 5: 25, 6: 36}
    assert not list(tmp_path.iterdir())


def test_an_iterator_is_sent_piece_by_piece_and_need_not_be_read_to_its_end():
    tasks = [iter(range(5, 5000)), (1 // each for each in [0]), iter([None, ()]), iter([7])]
    with on_all_cores(next, tasks, most=1) as results:
        first, broken, third, fourth = (result for _, result in results)
    assert (first, third, fourth) == (5, None, 7)
    assert isinstance(broken, TaskFailure)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_busy_worker_unwinds_and_ends_with_an_unguarded_script(tmp_path, name):
    (tmp_path / "tmp").mkdir()
    (tmp_path / "script.py").write_text(
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from tests.support.test_workers import busy, on_all_cores\n"
        "with on_all_cores(busy, ['.']) as results: list(results)"
    )
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "TMPDIR": str(tmp_path / "tmp")}
    parent = subprocess.Popen([sys.executable, "script.py"], cwd=tmp_path, env=env, stderr=subprocess.DEVNULL)
    while not (tmp_path / "started").exists():
        assert parent.poll() is None
        time.sleep(0.02)
    worker = psutil.Process(int((tmp_path / "started").read_text()))
    parent.send_signal(getattr(signal, name))
    parent.wait(30)
    with pytest.raises(psutil.NoSuchProcess):
        for _ in range(1500):
            if worker.status() == psutil.STATUS_ZOMBIE:
                raise psutil.NoSuchProcess(worker.pid)
            time.sleep(0.02)
    assert (tmp_path / "unwound").exists()
    assert not list((tmp_path / "tmp").iterdir())
