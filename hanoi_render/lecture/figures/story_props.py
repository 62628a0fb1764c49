"""What ties the chapters into one story: the monk, the opening guess, and the player without a plan."""

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.shapes import Layer
from hanoi_render.drawing.theme import mix
from hanoi_render.lecture.figures.temple import Temple
from hanoi_render.lecture.stage import Stage
from hanoi_render.puzzle import Puzzle, Run
from hanoi_render.solvers.call import Call

_ROBE = (-0.05, 0.82), (-0.15, 0.76), (-0.2, 0.44), (-0.16, 0.4), (-0.2, 0), (0.2, 0), (0.16, 0.4)
_ARM = (0.2, 0.44), (0.15, 0.76), (0.05, 0.82)
_SASH = (-0.13, 0.77), (-0.05, 0.82), (0.17, 0.42), (0.17, 0.28)
"""Across and up from between his feet, for a height of 1."""


def guesses(stage: Stage) -> list[str]:
    """How long the monks may need. Only the last is true."""
    return [stage.label(f"guess_{name}") for name in ("day", "year", "life", "longer")]


def monk(stage: Stage, temple: Temple) -> Group:
    """On the floor beside the tower, for scale."""
    pen, theme, at, peg = stage.pen, stage.theme, temple.geometry, temple.puzzle.start.places[0]
    height, robe = min(at.peg_height * 0.22, at.spacing * 0.42), theme.disk(2)
    x, y = at.xs[peg] + at.spacing * (-0.5 if peg == 2 else 0.5), at.floors[peg]
    body, sash = ([(x + a * height, y - b * height) for a, b in each] for each in ((*_ROBE, *_ARM), _SASH))
    head = arc((x, y - 0.9 * height), (0.09 * height, 0.1 * height), 0, 1, 16)
    shapes = (
        pen.polygon(body, robe, Layer.TEXT),
        pen.polygon(sash, mix(robe, (0, 0, 0), 0.3), Layer.TEXT),
        pen.polygon(head, mix(robe, theme.text, 0.55), Layer.TEXT),
    )
    return Group("monk", shapes)


def wandering(puzzle: Puzzle) -> Run:
    """Legal moves of the two smallest disks, which end at the start."""
    _, a, b, c = Call.of(puzzle)
    return Run.from_moves(puzzle, [(a, b), (a, c), (b, c), (c, a), (c, b), (a, c), (b, a), (c, b), (b, a)])
