"""Saving the exercises on a run."""

from pathlib import Path

from hanoi_render.export.formats import FORMATS, MOST_FPS
from hanoi_render.puzzle import Run
from hanoi_render.support.applicability import flags_of, restrict
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import check_writable, replacing
from hanoi_render.views.captions import trouble_with
from hanoi_render.views.look import Look
from hanoi_render.views.worksheet.pages import Worksheet

_LOOK = Look()


def save_worksheet(run: Run, path: str | Path, *, look: Look = _LOOK) -> list[Path]:
    """Writes a PDF of exercises on a solution, with the answers on its last page. Returns the file."""
    if not isinstance(run, Run):
        raise TypeError(
            f"save_worksheet takes a Run first, such as solve(Puzzle(3)), not {type(run).__name__}."
        )
    path = Path(path)
    if path.suffix.lower() != ".pdf" or "{move" in str(path):
        raise HanoiError(f"A worksheet is one PDF, not {path}: give -o a name such as sheet.pdf.")
    restrict(["worksheet"], flags_of(look))
    if trouble := trouble_with(run):
        raise HanoiError(
            f"A worksheet needs a right solution: correct these moves, or use a solver. {trouble}"
        )
    if not run.count:
        raise HanoiError(
            "The start is already the goal, so there is nothing to ask: change --start or --goal."
        )
    check_writable(path)
    with replacing() as draft:
        FORMATS[".pdf"].write(Worksheet(run, look), draft(path), MOST_FPS)
    return [path]
