"""Saving the exercises on a run."""

from collections.abc import Sequence
from pathlib import Path

from hanoi_render.export.formats import FORMATS, MOST_FPS
from hanoi_render.puzzle import Run
from hanoi_render.support.applicability import flags_of, restrict
from hanoi_render.support.errors import HanoiError
from hanoi_render.support.files import check_writable, replacing
from hanoi_render.views.captions import trouble_with
from hanoi_render.views.look import Look
from hanoi_render.views.worksheet.dealing import Order
from hanoi_render.views.worksheet.pages import worksheets

_LOOK = Look()


def save_worksheet(
    run: Run,
    path: str | Path,
    *,
    look: Look = _LOOK,
    exercises: Sequence[str] | None = None,
    copies: int | None = None,
    seed: int = 0,
    vary_pegs: bool = False,
) -> list[Path]:
    """Writes a PDF of exercises on a solution, with the answers last. Returns the files.

    With `copies` it holds that many different sheets, and the answers go into a key beside it.
    `vary_pegs` lets those move the tower between other pegs than the run's.
    """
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
    documents = worksheets(run, look, Order(copies, seed, exercises, vary_pegs))
    paths = [path, path.with_stem(f"{path.stem}-key")][: len(documents)]
    with replacing() as draft:
        for document, each in zip(documents, paths, strict=True):
            FORMATS[".pdf"].write(document, draft(each, derived=each != path), MOST_FPS)
    return paths
