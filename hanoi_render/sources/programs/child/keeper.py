"""Starts each run in a new process, and ends all that the run started. It runs no student's code itself.

It reads a line of JSON for its settings, then one for each run, and answers each run with its exit code
and its processor time.
"""

import ctypes
import gc
import json
import os
import select
import signal
import socket
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn

from . import STREAMS, notebook, tracer, trials

if TYPE_CHECKING:
    from .confine import Confinement

NOT_STARTED = 127
_ADOPT_ORPHANS = 36


def serve() -> None:
    orders = sys.stdin.buffer
    settings, confinement = json.loads(orders.readline()), None
    if not hasattr(os, "fork"):  # Windows: each run gets a keeper of its own, and takes its place.
        _become(_prepared(orders.readline(), settings), settings)
    if settings["readable"] is not None:
        from .confine import Confinement

        confinement = Confinement(settings["readable"])
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, ctypes.c_ulong(1))
    ended, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake)
    for line in orders:
        job = _prepared(line, settings)
        gc.freeze()  # Or each run would copy all our memory as it collects its garbage.
        print(*_run(job, settings, confinement, ended), flush=True)
    os._exit(0)  # Python's own way to end takes as long as a run.


def _prepared(line: bytes, settings: dict[str, Any]) -> dict[str, Any]:
    job: dict[str, Any] = json.loads(line)
    return job | {"shell": notebook.shell(settings["home"])} if job.get("needs_shell") else job


def _run(
    job: dict[str, Any], settings: dict[str, Any], confinement: "Confinement | None", ended: int
) -> tuple[int, float]:
    ours, theirs = socket.socketpair()
    if not (pid := os.fork()):
        _enter(job, settings, confinement, theirs)
    theirs.close()
    with ours:
        listeners = socket.recv_fds(ours, 1, 1)[1]
    try:
        while not (done := os.wait4(pid, os.WNOHANG))[0]:
            ready = select.select([0, ended, *listeners], [], [])[0]
            if 0 in ready:  # The pipe closes however the marker ends.
                sys.exit()
            if ended in ready:
                os.read(ended, 4096)
            elif confinement:
                confinement.change_mode(listeners[0], settings["folder"])
        return os.waitstatus_to_exitcode(done[1]), done[2].ru_utime + done[2].ru_stime
    finally:
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
            while True:
                os.waitpid(-pid, 0)
        for listener in listeners:
            os.close(listener)


def _enter(
    job: dict[str, Any], settings: dict[str, Any], confinement: "Confinement | None", keeper: socket.socket
) -> NoReturn:
    import resource

    try:
        os.setpgid(0, 0)
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_FSIZE, settings["file_bytes"])):
            with suppress(ValueError):  # It is lower already.
                resource.setrlimit(limit, (most, most))
        files = [os.path.join(settings["home"], name) for name in STREAMS]
        listeners = [confinement.enter([settings["folder"], os.devnull, *files])] if confinement else []
        socket.send_fds(keeper, [b"."], listeners)
        keeper.close()
        os.closerange(3, 1024)
        _become(job, settings)
    except OSError as error:
        print(error.strerror or error, file=sys.stderr, flush=True)
    finally:
        os._exit(NOT_STARTED)


def _become(job: dict[str, Any], settings: dict[str, Any]) -> NoReturn:
    os.chdir(settings["folder"])
    for number, name in enumerate(STREAMS):
        flags = (os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY) | getattr(os, "O_BINARY", 0)
        if (file := os.open(os.path.join(settings["home"], name), flags)) != number:
            os.dup2(file, number)
            os.close(file)
    if "trials" in job:
        trials.run_trials(job["trials"])
    if "command" not in job:
        tracer.Tracer(job).run()
    if os.name == "nt":  # There, exec starts another process and does not wait for it.
        import subprocess

        os._exit(subprocess.call(job["command"], stdin=0, stdout=1, stderr=2))
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    os.execvp(job["command"][0], job["command"])
