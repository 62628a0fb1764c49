"""Times whole processes, and watches their memory. Linux only: it reads /proc."""

import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The sum of the peaks of the process and its children, which is at least their joint peak."""


def _watch(pid, peaks):
    with suppress(OSError, IndexError):
        peaks[pid] = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                _watch(child, peaks)


def run_once(command, folder):
    peaks, over = {}, threading.Event()

    def watch():
        while not over.wait(0.02):
            _watch(process.pid, peaks)

    start = time.perf_counter()
    process = subprocess.Popen(
        map(str, command), cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    threading.Thread(target=watch).start()
    errors = process.communicate()[1]
    seconds = time.perf_counter() - start
    over.set()
    if process.returncode:
        raise SystemExit(f"{command} failed: {errors.decode()}")
    return Cost(seconds, max(1, sum(peaks.values())) * 1024 / 1e6)


def in_turn(commands, folder, rounds):
    """The median cost of each command. They take turns, so a busy moment falls on all alike."""
    costs = [[run_once(command, folder) for command in commands] for _ in range(rounds)]
    return [Cost(*map(median, zip(*each, strict=True))) for each in zip(*costs, strict=True)]
