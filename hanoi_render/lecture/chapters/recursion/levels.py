"""The recursive plan, in which a box opens into the same puzzle with one disk fewer."""

from __future__ import annotations

from hanoi_render.drawing.group import Group, Node, bounds
from hanoi_render.drawing.motion import Motion, cut, in_turn, morph, staggered, together, zoom
from hanoi_render.drawing.pen import RIGHT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Rect
from hanoi_render.drawing.transform import Transform
from hanoi_render.lecture.figures.block_plan import BlockMove, BlockPlan
from hanoi_render.lecture.stage import GAP, NORMAL, Stage
from hanoi_render.puzzle import Move, State
from hanoi_render.solvers.call import Call
from hanoi_render.solvers.recursive import steps

_OPENED = 0.42
"""The size of a box that has just opened, as a share of the screen's."""
_HALF_WAY = 0.5


class Level:
    """The three steps of one call, on the real board."""

    def __init__(
        self, stage: Stage, call: Call, start: State, outer: tuple[Level, int] | None = None
    ) -> None:
        self.stage, self.call, self._outer = stage, call, outer
        plan = [
            BlockMove(1, each.source, each.target, boxed=False)
            if isinstance(each, Move)
            else BlockMove(each.n, each.source, each.target)
            for each in steps(call)
        ]
        larger, name = range(call.n + 1, stage.puzzle.n + 1), "{disks}" if outer else "n − 1 = {disks}"
        self.plan = BlockPlan(
            stage, stage.body.inset(GAP, GAP / 2), start, plan, max(1, call.n - 1), larger, name
        )

    def inside(self, index: int) -> Level:
        """The puzzle in the box of one step."""
        call = steps(self.call)[index]
        assert isinstance(call, Call)
        return Level(self.stage, call, self.plan.states[index], (self, index))

    @property
    def scenery(self) -> dict[str, Node]:
        """The parts that stay as they are while the plan is carried out."""
        stage, pen, theme = self.stage, self.stage.pen, self.stage.theme
        stand = self.plan.board.stand({self.call.target: pen.words("board.goal")})
        if not self._outer:
            return {"stand": stand, "border": (), "aside": stage.aside(f"n = {self.call.n}")}
        border = pen.box(stage.body, Box(0, 0, 24, theme.background, theme.accent, 4), Layer.PANEL - 1, "box")
        return {"stand": stand, "border": border, "aside": self._depth()}

    def _depth(self) -> Group:
        """A chip for each level that is open, outermost first."""
        pen, room, n = self.stage.pen, self.stage.corner, self.stage.puzzle.n
        chips: list[Node] = []
        for place, disks in enumerate(range(self.call.n, n + 1)):
            chip = Rect.around(room.right - 28 - place * 76, room.y, 56, 48)
            chips.append(pen.chip(str(disks), chip, 30, pen.theme.disk(disks), f"level {disks}"))
            if place:
                style = TextStyle(NORMAL, colour=pen.theme.muted)
                chips.append(pen.text("›", chip.right + 10, room.y - 2, style, key=f"into {disks}"))
        style = TextStyle(NORMAL, colour=pen.theme.muted, align=RIGHT)
        right = chip.left - 16
        word = pen.text(
            self.stage.label("recursion_inside"), right, room.y, style, right - room.left, "depth"
        )
        return Group("", (word, chips), pinned=True)

    def _parts(self, done: int) -> dict[str, Node]:
        return {**self.scenery, "disks": self.plan.resting(done), "steps": self.plan.cards(None, done)}

    def _opened(self, done: int) -> Group:
        """This level in miniature, where its box hangs in the air."""
        assert self._outer
        (outer, index), body = self._outer, self.stage.body
        width, height = body.width * _OPENED, body.height * _OPENED
        x, y = bounds(outer.plan.travelling(index, _HALF_WAY)).centre
        free = body.inset(width / 2 + GAP, height / 2 + GAP)
        room = Rect.around(
            min(max(x, free.left), free.right), min(max(y, free.top), free.bottom), width, height
        )
        parts = self._parts(done)
        shown = [parts[name] for name in ("border", "stand", "disks", "steps")]
        return Group("", shown, Transform.fitting(body, room), lift=2)

    def enter(self, seconds: float = 1) -> Motion:
        """The outer step's box takes off and opens, and the camera goes in until it fills the screen."""
        assert self._outer
        outer, index = self._outer
        opening = morph(disks=outer.plan.left_behind(index), inside=self._opened(0)).lasting(0.9 * seconds)
        closer = together(self._zoom(1.3 * seconds), morph(aside=self._depth()))
        return in_turn(
            together(outer.plan.begin(index), morph(aside=outer.scenery["aside"])).lasting(0.4 * seconds),
            outer.plan.flight(index, 0, _HALF_WAY, 0.8 * seconds),
            staggered(opening, closer, lag=0.9),
            together(zoom().lasting(0), cut(inside=(), **self._parts(0))),
        )

    def leave(self, seconds: float = 1) -> Motion:
        """The way back, once this level is solved: its box closes and lands, and that step is ticked off."""
        assert self._outer
        outer, index = self._outer
        waiting = {"disks": outer.plan.left_behind(index), "steps": outer.plan.cards(index, index)}
        around = {**outer.scenery, **waiting, "aside": self._depth()}
        return in_turn(
            together(cut(**around, inside=self._opened(len(self.plan.steps))), self._zoom(0)),
            together(zoom().lasting(1.1 * seconds), morph(aside=outer.scenery["aside"])),
            morph(inside=(), disks=outer.plan.under_way(index, _HALF_WAY)).lasting(0.6 * seconds),
            outer.plan.flight(index, _HALF_WAY, 1, 0.6 * seconds),
            outer.plan.tick_off(index),
        )

    def _zoom(self, seconds: float) -> Motion:
        margin = (self.stage.scene.viewport.window.width - self.stage.body.width) / 2
        return zoom("inside/box", margin=margin).lasting(seconds)
