"""The game for the viewer's turn in the lecture."""

from functools import partial
from pathlib import Path

from hanoi_render.drawing.pen import Pen
from hanoi_render.export.fingerprint import program
from hanoi_render.export.page import LIBRARIES
from hanoi_render.lecture.recipes import digest
from hanoi_render.locales.language import areas
from hanoi_render.play.page.tables import MOST_DISKS
from hanoi_render.play.page.writer import document
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.support.cache import cached
from hanoi_render.views.look import Look, pen_for


def lecture_game(puzzle: Puzzle, look: Look, mute: bool) -> str:
    assert puzzle.ends
    source, target = puzzle.ends
    tower = Puzzle(min(puzzle.n, MOST_DISKS), source=source, target=target, labels=puzzle.labels)
    pen = pen_for(look, "dark")
    # The lecture is about to ask how few moves will do.
    make = partial(document, Run.from_moves(tower, []), pen, mute, tells_fewest=False)
    return cached(
        "pages", f"{program(*LIBRARIES)} {tower} {mute} {_summary(pen)}", lambda: make().encode()
    ).decode()


def _summary(pen: Pen) -> str:
    """All that it draws and says, but for the lecture's script: rewording that leaves the game as it is."""
    tables = [pen.words.language.table(name) for name in ("language", *areas()) if name != "script"]
    reworded = sorted(each for each in pen.words.reworded.items() if not each[0].startswith("script."))
    return digest(pen.theme, tables, reworded, pen.font and Path(pen.font).read_bytes())
