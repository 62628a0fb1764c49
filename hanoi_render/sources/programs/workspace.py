"""A temporary folder in which one submission is run, afresh each time and within limits."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import IO, Any

import psutil

from hanoi_render.sources.programs.child import STREAMS
from hanoi_render.sources.programs.limits import Failure, Limits
from hanoi_render.support.text import Unreadable

_SERVE = "import sys; sys.path.insert(0, sys.argv[1]); from child import keeper; keeper.serve()"
_POLL_SECONDS = 0.03
_SEARCH_SECONDS = 0.25
"""Between two searches for child processes, each of which reads the whole process table."""
_FILE_BYTES = 256 << 20
_KEPT_VARIABLES = ("PATH", "PATHEXT", "SYSTEMROOT", "COMSPEC", "JAVA_HOME", "LD_LIBRARY_PATH", "DOCKER_HOST")
"""What an interpreter or a compiler needs in order to start."""


class Workspace:
    """`files` are copied in under their keys. It reads only them and `readable`, unless that is None."""

    def __init__(self, files: Mapping[str, Path], limits: Limits, readable: Sequence[str] | None) -> None:
        self._files, self._limits, self._readable = files, limits, readable
        self._temporary = TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)
        self._home = Path(self._temporary.name).resolve()
        self.folder = self._home / "work"
        self._as_copied: object = None
        self._keeper: subprocess.Popen[bytes] | None = None
        self._codes: SimpleQueue[bytes] = SimpleQueue()
        self._family: set[psutil.Process] = set()
        self.spent = 0.0
        """The processor time of all runs. One that had to be stopped counts for as long as it lasted."""

    def refresh(self) -> None:
        """Takes away whatever the last run left."""
        if self._as_copied != self._contents():
            # What cannot be deleted now, such as a folder without rights, goes with the temporary folder.
            if self.folder.exists():
                shutil.rmtree(self.folder.rename(self._home / os.urandom(6).hex()), ignore_errors=True)
            self.folder.mkdir()
            for name, path in self._files.items():
                try:
                    (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                    os.utime(shutil.copyfile(path, self.folder / name), (0, 0))
                except OSError as error:
                    raise Unreadable(f"Cannot read {name}: {str(error.strerror).lower()}.") from error
            self._as_copied = self._contents()

    def run(self, job: Mapping[str, Any], typed: str, seconds: float) -> int | Failure:
        """The exit code, or the limit that was passed."""
        for name in STREAMS:
            (self._home / name).unlink(missing_ok=True)  # Emptying a file would wait for the disk.
            (self._home / name).write_text(typed if name == "input" else "")
        keeper = self._keeper = self._keeper or self._start()
        self._send(keeper, job)
        start = searched = time.monotonic()
        while True:
            code = busy = None
            with suppress(Empty):
                answer = self._codes.get(timeout=_POLL_SECONDS).split()
                code, busy = int(answer[0]), float(answer[1])
            # The keeper itself ends if a trusted program kills it, or on Windows, where it is the program.
            code = keeper.poll() if code is None else code
            if time.monotonic() > searched + _SEARCH_SECONDS:
                searched = self._find_family(keeper)
            printed = sum((self._home / name).stat().st_size for name in ("output", "errors"))
            passed = {
                "output": printed > self._limits.output_mb << 20,
                "memory": code is None and self._memory() > self._limits.memory_mb << 20,
                "time": code is None and time.monotonic() > start + seconds,
            }
            limit = next((name for name in passed if passed[name]), None)
            outcome = self._limits.exceeded(limit) if limit else code
            if outcome is not None:
                self.spent += time.monotonic() - start if busy is None else busy
                if limit or keeper.poll() is not None:
                    self._stop()
                return outcome

    def read(self, stream: str, most: int = -1) -> bytes:
        with (self._home / stream).open("rb") as file:
            return file.read(most)

    def text(self, stream: str, most: int = -1) -> str:
        return self.read(stream, most).decode(errors="replace")

    def close(self) -> None:
        self._stop()
        self._temporary.cleanup()

    def _contents(self) -> object:
        places = (Path(top, name) for top, *names in os.walk(self.folder) for name in (*names[0], *names[1]))
        with suppress(OSError, RecursionError):
            found = {place: place.lstat() for place in (self.folder, *places)}
            return {place: (status.st_mode, status.st_mtime_ns) for place, status in found.items()}
        return object()

    def _start(self) -> subprocess.Popen[bytes]:
        environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(self.folder))
        environment |= {"LANG": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONHASHSEED": "0", "MPLBACKEND": "agg"}
        with (self._home / "keeper").open("wb") as errors:
            keeper = subprocess.Popen(
                [sys.executable, "-P", "-B", "-c", _SERVE, str(Path(__file__).parent)],
                cwd=self._home,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                start_new_session=True,
            )
        self._codes = SimpleQueue()
        threading.Thread(target=_forward, args=(keeper.stdout, self._codes), daemon=True).start()
        places = {"home": str(self._home), "folder": str(self.folder), "readable": self._readable}
        self._send(keeper, places | {"file_bytes": max(_FILE_BYTES, self._limits.output_mb << 21)})
        return keeper

    def _send(self, keeper: subprocess.Popen[bytes], message: Mapping[str, Any]) -> None:
        assert keeper.stdin
        with suppress(OSError):  # If it has died, its missing answer says so.
            keeper.stdin.write(json.dumps(message).encode() + b"\n")
            keeper.stdin.flush()

    def _stop(self) -> None:
        """The keeper ends a confined program whole. A trusted one may have left its group, or killed it."""
        keeper, self._keeper = self._keeper, None
        if keeper and keeper.stdin:
            if self._readable is None:
                self._find_family(keeper)
            with suppress(OSError):
                keeper.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                keeper.wait(2 if os.name == "posix" else 0)
            keeper.kill()
            keeper.wait()
            while self._family:
                with suppress(psutil.Error):
                    self._family.pop().kill()

    def _find_family(self, keeper: subprocess.Popen[bytes]) -> float:
        """Those below the keeper, and those still in its session. Returns the time."""
        with suppress(psutil.Error):
            if keeper.poll() is None:
                head = psutil.Process(keeper.pid)
                self._family.update([head], head.children(recursive=True))
        for pid in psutil.pids() if os.name == "posix" and keeper.poll() is not None else ():
            with suppress(OSError, psutil.Error):
                self._family.update([psutil.Process(pid)] if os.getsid(pid) == keeper.pid else [])
        return time.monotonic()

    def _memory(self) -> int:
        total = 0
        for member in list(self._family):
            try:
                total += member.memory_info().rss
            except psutil.Error:
                self._family.discard(member)
        return total


def _forward(pipe: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            lines.put(line)
