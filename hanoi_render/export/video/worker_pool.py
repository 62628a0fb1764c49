"""Films chapters in parallel worker processes, and feeds each its drawings."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from hanoi_render.drawing.shapes import Shape
from hanoi_render.errors import HanoiError
from hanoi_render.lecture.storyboard import Chapter, Film, Screen
from hanoi_render.progress import progress

DONE = "done"
MOST_WORKERS = 4
"""Each takes about 400 MB at 1080p."""


class Job(NamedTuple):
    path: Path
    container: str
    screen: Screen
    threads: int


def pool_size(chapters: int) -> tuple[int, int]:
    """How many workers, and how many encoder threads for each."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(chapters, cores, MOST_WORKERS)
    return workers, min(8, cores // workers + 1)


def film_chapters(film: Film, container: str, folder: Path) -> list[Path]:
    """Writes a silent file for each chapter in a scratch folder."""
    workers, threads = pool_size(len(film.chapters))
    paths = [folder / f"{index}.{container}" for index in range(len(film.chapters))]
    sent = [0] * len(paths)
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def shoot(index: int) -> None:
        def count(frames: int) -> None:
            sent[index] += frames

        worker, chapter = idle.get(), film.chapters[index]
        try:
            worker.shoot(Job(paths[index], container, film.screen, threads), chapter, count)
        except Exception as error:
            cause = worker.last_words() if isinstance(error, OSError) else str(error)
            raise HanoiError(
                f"The chapter {chapter.name!r} failed, so nothing was written: {cause}"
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
        report = stack.enter_context(progress("Filming", film.frames))
        # The longest first, so that no worker is left with a long one at the end.
        pending = {
            pool.submit(shoot, i) for i in sorted(range(len(paths)), key=lambda i: -film.chapters[i].frames)
        }
        while pending:
            finished, pending = wait(pending, 0.2, FIRST_EXCEPTION)
            for future in finished:
                future.result()
            report(sum(sent))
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

    def shoot(self, job: Job, chapter: Chapter, count: Callable[[int], None]) -> None:
        pipe, answers = self._process.stdin, self._process.stdout
        assert pipe and answers
        pickle.dump(job, pipe)
        for take in chapter.takes():
            pickle.dump((take.frames, take.held), pipe)
            places: dict[Shape, int] = {}
            for drawing in take.drawings:
                pickle.dump([places.get(shape, shape) for shape in drawing], pipe)
                places = {shape: index for index, shape in enumerate(drawing)}
                count(take.frames if take.held else 1)
        pickle.dump(None, pipe)
        pipe.flush()
        if not any(line.strip() == DONE.encode() for line in answers):
            raise BrokenPipeError

    def last_words(self) -> str:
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
