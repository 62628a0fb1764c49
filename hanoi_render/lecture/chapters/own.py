"""Runs a teacher's chapter file, and names its line when something goes wrong."""

import re
import runpy
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.own import OwnStage
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import protect


class OwnChapter:
    def __init__(self, path: Path) -> None:
        protect(path)
        if not path.is_file():
            raise HanoiError(f"There is no file {path}: check the name in --chapters.")
        self._path, self.name = path, re.sub(r"\W+", "_", path.stem.lower())
        with self._blamed():
            names = runpy.run_path(str(path))
        self.title, self._script = " ".join(str(names.get("TITLE", path.stem)).split()), names.get("chapter")
        self.summary = " ".join(str(names.get("SUMMARY", "")).split())

    def __call__(self, stage: Stage) -> None:
        if not callable(self._script):
            raise HanoiError(f"{self._path} has no chapter: define a function `chapter(stage)` in it.")
        with self._blamed():
            self._script(OwnStage(stage, self.name, self._path.parent))
        if not stage.beats:
            raise HanoiError(f'{self._path} says nothing: begin with stage.say("name", "Your words.").')

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self._path)]
            where = f"{self._path}, line {lines[-1]}" if lines else self._path
            kind = "" if isinstance(error, HanoiError) else f"{type(error).__name__}: "
            raise HanoiError(f"{where}: {kind}{error}") from error
