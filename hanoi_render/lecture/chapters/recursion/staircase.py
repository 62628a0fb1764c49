"""A board for each smaller puzzle. All stay in view, each frozen at the step that waits for the next."""

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import Motion, Parts, draw_on, in_turn, morph, together
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Box, Layer, Point, Rect
from hanoi_render.lecture.figures.block_plan import BarePlan, three_steps
from hanoi_render.lecture.stage import GAP, NORMAL, Stage
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.solvers.call import Call

_HEADING, _ROW, _PADDING, _LINK = 66, 56, 12, 48
_ROOMY = 450
"""The least height for three steps over a board."""


class Stair:
    """One puzzle: its task, its steps and its board. The names of its parts end in its number of disks."""

    def __init__(self, stage: Stage, rect: Rect, call: Call) -> None:
        self.stage, self.rect, self.call = stage, rect, call
        at = Layout(rect.inset(_PADDING, _PADDING), 4, rect.width > 2 * rect.height)
        self._rows = 3 if at.wide or rect.height >= _ROOMY else 1
        text = Fixed(_HEADING + self._rows * _ROW)
        if at.wide:
            at = at.across(words=1, board=1.25).above("words", text=text, under=1)
        else:
            at = at.above(text=text, board=1)
        self.heading, *self.rows = at.text.rows(_HEADING, *[_ROW] * self._rows)
        larger = range(call.n + 1, stage.puzzle.n + 1)
        steps, cargo, part = three_steps(call), max(1, stage.puzzle.n - 1), f"disks {call.n}"
        self.plan = BarePlan(stage, at.board, stage.puzzle.start, steps, cargo, larger, "", part)

    def parts(self, waiting: bool) -> Parts:
        """At its start; if `waiting`, with the first step lit and its disks in their box."""
        plan, n = self.plan, self.call.n
        disks = plan.under_way(0, 0) if waiting else plan.resting(0)
        return {**self.card(0 if waiting else None), f"stand {n}": plan.board.stand({}), plan.part: disks}

    def card(self, lit: int | None, done: int = 0) -> Parts:
        stage, pen, theme, n = self.stage, self.stage.pen, self.stage.theme, self.call.n
        names, solved = peg_initials(stage.puzzle), done == len(self.plan.steps)
        task = stage.label("block", count=n, source=names[self.call.source], target=names[self.call.target])
        style = TextStyle(NORMAL + 3, "bold", ground=theme.disk(n))
        shapes: list[Node] = [
            pen.box(
                self.rect, Box(0, 0, 18, None, theme.accent if solved else theme.peg, 4 if solved else 2)
            ),
            pen.slab(self.heading.inset(0, 3), theme.disk(n)),
            pen.text(task, *self.heading.centre, style, self.heading.width - _PADDING),
        ]
        current = min(len(self.plan.steps) - 1, done if lit is None else lit)
        shown = range(len(self.plan.steps)) if self._rows > 1 else [current]
        for index, row in zip(shown, self.rows, strict=False):
            ground, ink = theme.card(index == lit)
            style = TextStyle(NORMAL, "sans", theme.legible(ink, ground), LEFT, ground)
            words = pen.text(self.plan.text(index, names), row.left + 44, row.y, style, row.width - 48)
            mark = pen.tick(row.left + 22, row.y, 12, theme.right) if index < done else ()
            shapes.append(Group(f"step {index + 1} of {n}", (pen.slab(row.inset(0, 2), ground), words, mark)))
        return {f"stair {n}": Group(f"puzzle {n}", shapes)}

    def carry_out(self, seconds: float) -> Motion:
        """Each step in this time."""
        plan, motions = self.plan, []
        for index in range(len(plan.steps)):
            motions.append(
                together(morph(**self.card(index, index)).lasting(seconds / 4), plan.step(index, seconds))
            )
        done = morph(**self.card(None, len(plan.steps)), **{plan.part: plan.resting(len(plan.steps))})
        return in_turn(*motions, done.lasting(0.4))


class Staircase:
    def __init__(self, stage: Stage, levels: int) -> None:
        self.stage, self.stairs, call = stage, [], Call.of(stage.puzzle)
        for rect in _places(stage, levels):
            self.stairs.append(Stair(stage, rect, call))
            call = Call(call.n - 1, call.source, call.target, call.spare)

    def open(self, level: int) -> Motion:
        """The waiting step of the stair above becomes this one's task."""
        above, stair = self.stairs[level - 1 : level + 1]
        waiting = morph(**above.parts(waiting=True)).lasting(0.5)
        return in_turn(
            waiting, draw_on(**self._link(level)).lasting(0.4), morph(**stair.parts(waiting=False))
        )

    def climb(self, level: int, seconds: float) -> Motion:
        """The stair below is solved, so this one's steps can be made."""
        link = draw_on(**self._link(level + 1, upwards=True)).lasting(0.4)
        return in_turn(link, self.stairs[level].carry_out(seconds))

    def _link(self, level: int, upwards: bool = False) -> Parts:
        above, stair = self.stairs[level - 1 : level + 1]
        line: list[Point] = []
        if stair.rect.left >= above.rect.right:
            line = [(above.rows[0].right, above.rows[0].y), (stair.heading.left, stair.heading.y)]
        elif stair.rect.left > above.rect.left:
            x, y = above.rect.left + _LINK / 3, stair.heading.y
            line = [(x, above.rect.bottom), (x, y), (stair.heading.left, y)]
        arrow = (
            self.stage.pen.arrow(line[::-1] if upwards else line, 2, self.stage.theme.accent) if line else ()
        )
        return {f"link {level}": [shape._replace(layer=Layer.SIGN) for shape in arrow]}


def _places(stage: Stage, levels: int) -> list[Rect]:
    """In a wide frame, each task stands level with the step that it comes from."""
    body = stage.body
    if stage.tall:
        rows = body.rows(*[1] * levels, gap=GAP / 2)
        indents = ((level * _LINK, (levels - 1 - level) * _LINK) for level in range(levels))
        return [
            row._replace(left=row.left + left, right=row.right - right)
            for row, (left, right) in zip(rows, indents, strict=True)
        ]
    if not stage.layout.wide and levels > 2:
        return stage.layout.grid(levels)
    drop = (_HEADING + _ROW) / 2
    return [
        column._replace(top=body.top + level * drop, bottom=body.bottom - (levels - 1 - level) * drop)
        for level, column in enumerate(body.columns(*[1] * levels, gap=GAP))
    ]
