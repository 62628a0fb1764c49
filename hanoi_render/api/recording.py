"""Writes the game out when it ends: as a picture, a video or a move list."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_render.play import saves
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.views.look import Look


def check_recordable(puzzle: Puzzle, path: Path, look: Look) -> None:
    """Raises before the game starts if recording would fail, as with a label that no font can draw."""
    if _is_move_list(path):
        saves.check_path(path)
        return
    from hanoi_render import api
    from hanoi_render.api.output import OutFile

    OutFile(path)
    with TemporaryDirectory() as folder:
        api.save(Run.from_moves(puzzle, []), Path(folder, "start.svg"), look=look)


def record(run: Run, path: Path, look: Look) -> list[Path]:
    if _is_move_list(path):
        saves.write(run, path)
        return [path]
    from hanoi_render import api

    return api.save(run, path, look=look)


def _is_move_list(path: Path) -> bool:
    return path.suffix.lower() == ".json"
