"""Films a video's segments in parallel worker processes, and feeds each its drawings."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from fractions import Fraction
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from hanoi_render.drawing.shapes import Shape
from hanoi_render.drawing.timeline import Clippable, Timeline, at_constant_rate, video_frames
from hanoi_render.export.video.clock import segments
from hanoi_render.export.video.fingerprint import fingerprint
from hanoi_render.export.video.screen import Screen
from hanoi_render.support import cache
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.progress import progress

DONE = "done"
MOST_WORKERS = 4
"""Each takes about 400 MB at 1080p."""
LONG_FILM = 120
"""Seconds. Past this, the wait for a film matters more than its bytes."""


class Job(NamedTuple):
    container: str
    screen: Screen
    threads: int
    quick: bool
    frames: int


def pool_size(jobs: int) -> tuple[int, int]:
    """How many workers, and how many encoder threads for each."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(jobs, cores, MOST_WORKERS)
    return workers, min(8, cores // workers + 1)


def film_segments(timeline: Timeline, fps: Fraction, container: str, folder: Path) -> list[Path]:
    """Writes a silent file for each segment in a scratch folder. Those of a film are cached."""
    parts, screen = segments(timeline), Screen(timeline.canvas.size, fps, timeline.canvas.background)
    lengths = [video_frames(part, float(fps)) for part in parts]
    workers, threads = pool_size(len(parts))
    paths = [folder / f"{index}.{container}" for index in range(len(parts))]
    sent = [0] * len(paths)
    idle: SimpleQueue[_Worker] = SimpleQueue()
    quick = timeline.seconds > LONG_FILM

    def film(index: int) -> None:
        def count(frames: int) -> None:
            sent[index] += frames

        def made() -> bytes:
            worker.film(path, job, part, count)
            return path.read_bytes()

        worker, part, path = idle.get(), parts[index], paths[index]
        job = Job(container, screen, threads, quick, lengths[index])
        try:
            if isinstance(part, Clippable):
                path.write_bytes(cache.cached("video", fingerprint(part, job), made))
                sent[index] = job.frames
            else:
                worker.film(path, job, part, count)
        except Exception as error:
            cause = worker.failure() if isinstance(error, OSError) and not error.filename else str(error)
            raise HanoiError(
                f"The chapter {part.about.name!r} failed, so nothing was written: {cause}"
            ) from error
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        pool = ThreadPoolExecutor(workers)
        stack.callback(pool.shutdown, cancel_futures=True)
        for number in range(workers):
            worker = _Worker(folder, number)
            stack.callback(worker.stop)  # Before the pool is shut down: this is what frees its threads.
            idle.put(worker)
        report = stack.enter_context(progress("Filming", sum(lengths)))
        # The longest first, so that no worker is left with a long one at the end.
        pending = {pool.submit(film, i) for i in sorted(range(len(paths)), key=lambda i: -lengths[i])}
        while pending:
            finished, pending = wait(pending, 0.2, FIRST_EXCEPTION)
            for future in finished:
                future.result()
            report(sum(sent))
    cache.trim("video")
    return paths


class _Worker:
    def __init__(self, folder: Path, number: int) -> None:
        self._log = folder / f"{number}.log"
        # The scratch folder is also its home, so that no manim.cfg of the user's is found.
        home = {"HOME": str(folder), "USERPROFILE": str(folder), "OPENBLAS_NUM_THREADS": "1"}
        path = {"PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in _import_path())}
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "hanoi_render.export.video.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=folder,
                env=os.environ | home | path,
                start_new_session=True,  # Ctrl-C is for the parent, which then stops its workers.
            )

    def film(self, path: Path, job: Job, segment: Timeline, count: Callable[[int], None]) -> None:
        pipe, answers = self._process.stdin, self._process.stdout
        assert pipe and answers
        pickle.dump((path, job), pipe)
        places: dict[Shape, int] = {}
        for drawing, frames in at_constant_rate(segment, float(job.screen.fps)):
            pickle.dump(([places.get(shape, shape) for shape in drawing], frames), pipe)
            places = {shape: index for index, shape in enumerate(drawing)}
            count(frames)
        pipe.flush()
        if not any(line.strip() == DONE.encode() for line in answers):
            raise BrokenPipeError

    def failure(self) -> str:
        code = self._process.wait()
        lines = self._log.read_text(errors="replace").strip().splitlines()
        cause = lines[-1] if lines else f"its process ended with code {code}"
        return f"{cause.rstrip('.')}; check that there is free memory, and room in {self._log.parents[1]}."

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:  # Closes the pipes, which may still hold unsent drawings.
            pass


def _import_path() -> list[str]:
    """Where this process finds its packages, but not the user's folder, which may hold a manim.py."""
    ours = str(Path(__file__).parents[3])
    return [*(entry for entry in sys.path[1:] if entry), ours]
