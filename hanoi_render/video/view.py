"""A view of the product as a mobject made of lasting parts."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from manim import VGroup

from hanoi_render.drawing.group import Node, flattened
from hanoi_render.drawing.motion import cut, morph
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.scene import Scene, Viewport
from hanoi_render.drawing.shapes import Rect, Shape
from hanoi_render.export.video.figure import Corners
from hanoi_render.lecture.stage import SHORT_SIDE, UNIT
from hanoi_render.puzzle import Move, Puzzle, Run, State, find_fault
from hanoi_render.puzzle.refusal import why_refused
from hanoi_render.support.errors import HanoiError
from hanoi_render.video.part import Part, Shared
from hanoi_render.views.look import Look, pen_for

_PIXELS_A_UNIT = SHORT_SIDE / 8
"""Manim's frame is 8 units high."""
LOOK = Look()

Subject = Puzzle | Run
"""What a view shows. A number of disks will do too."""
AnyMove = Sequence[int | str]
Show = Callable[[float], None]
"""Draws a change at a time from 0 to 1."""


def canvas(width: float, height: float, look: Look) -> tuple[Pen, Rect]:
    """For a size in Manim's units."""
    if not (width > 0 and height > 0):
        raise HanoiError(f"A size of {width:g} by {height:g} is empty: give a width and a height above 0.")
    return pen_for(look, "dark", UNIT), Rect(0, 0, width * _PIXELS_A_UNIT, height * _PIXELS_A_UNIT)


def puzzle_of(given: object) -> Puzzle:
    if isinstance(given, int):
        return Puzzle(given)
    if not isinstance(given, (Puzzle, Run)):
        raise HanoiError(f"{given!r} is no puzzle: give a Puzzle, a Run or a number of disks.")
    return given.puzzle if isinstance(given, Run) else given


class ViewMobject(VGroup):
    """Each kind has a `_position`, and says how that is drawn and how a move changes it."""

    def __init__(self, pen: Pen, rect: Rect, puzzle: Puzzle, made_from: object) -> None:
        self._pen, self._puzzle = Shared(pen), Shared(puzzle)
        self._empty = Shared(Scene(Viewport(rect, rect, pen.theme, pen.least)))
        self._made_from = repr((made_from, pen.theme))  # Manim's cache cannot look into a `Shared`.
        self._corners = Corners(rect, rect.width / _PIXELS_A_UNIT)
        self._parts: dict[str, Part] = {}
        self._position: object = None
        super().__init__(self._corners)

    def _picture(self) -> Node:
        raise NotImplementedError

    def _follow(self, move: AnyMove) -> Show:
        """Counts the move as made, but draws nothing yet: a group of animations begins them all at once."""
        raise NotImplementedError

    def _jump(self, position: object) -> None:
        self._position = position
        self._draw(self._scene())

    def _go(self, position: object) -> Show:
        start = self._scene()
        self._position = position
        edit = morph(view=self._picture()).editor(start)
        return lambda t: self._draw(start.edited(edit(t)))

    def _scene(self) -> Scene:
        empty = self._empty.value
        return empty.edited(cut(view=self._picture()).planned(empty).end)

    def _draw(self, scene: Scene) -> None:
        shapes: dict[str, list[Shape]] = defaultdict(list)
        for path, leaves in scene.things.items():
            shapes["".join(path[1:2])] += (
                shape for leaf in leaves for shape in leaf.transform.shapes(leaf.shape)
            )
        old, theme = self._parts, self._pen.value.theme
        ours = {self._corners, *old.values()}
        keys = sorted(shapes, key=lambda key: min(shape.layer for shape in shapes[key]))
        self._parts = {key: old[key] if key in old else Part(self._corners, theme) for key in keys}
        for key, part in (old | self._parts).items():
            part.draw(flattened(shapes[key]))
        added = (each for each in self.submobjects if each not in ours)
        self.submobjects = [self._corners, *self._parts.values(), *added]

    def _part(self, key: str, missing: str) -> Part:
        if key not in self._parts:
            raise HanoiError(missing)
        return self._parts[key]

    def _state(self, state: State | Sequence[Sequence[int]]) -> State:
        puzzle, state = self._puzzle.value, State.of(state)
        if (state.n, len(state.pegs)) != (puzzle.n, puzzle.pegs):
            raise HanoiError(f"{state} is of another puzzle: give {puzzle.n} disks on {puzzle.pegs} pegs.")
        return state

    def _legal(self, move: AnyMove, state: State) -> Move:
        puzzle, disk = self._puzzle.value, int(move[0]) if len(move) == 3 else None
        source, target = (puzzle.peg(each) if isinstance(each, str) else int(each) for each in move[-2:])
        if fault := find_fault(state.pegs, puzzle.rule, source, target, disk):
            raise HanoiError(why_refused(fault, puzzle, self._pen.value.words))
        return Move(state.pegs[source][-1], source, target)
