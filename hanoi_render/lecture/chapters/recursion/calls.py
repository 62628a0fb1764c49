"""From the three steps to three lines of code: the pegs' tags go into the slots of each call."""

from collections.abc import Mapping

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Motion, draw_on, enter_from, morph, morph_all, staggered, together
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Box, Layer
from hanoi_render.lecture.figures.block_plan import BarePlan, three_steps
from hanoi_render.lecture.figures.code import base_line, centred_code, recursive_run
from hanoi_render.lecture.figures.roles import RoleColours, RoleTags
from hanoi_render.lecture.stage import NORMAL, REST, SMALL, Hold, Shots, Stage
from hanoi_render.lecture.stage.question import Offer, offers
from hanoi_render.puzzle.names import peg_initials
from hanoi_render.solvers.call import Call

_MEANINGS = "recursion_from", "recursion_via", "recursion_to"
_FIRST, _SECOND = (0, 2, 1), (1, 0, 2)
"""For each role in a call, the role that its peg has in the caller."""


class CodeShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self._call, slots = stage, Call.of(stage.puzzle), Fixed(150)
        _, self._trace, self.recursion = recursive_run(stage)
        self._roles = RoleColours(stage, self._trace.calls_of(None)[0])
        if stage.layout.wide:
            at = stage.layout.across(code=1.15, right=1).above("right", board=1, slots=slots)
        else:
            at = stage.layout.above(code=1, board=1.2, slots=slots if stage.tall else Fixed(104))
        self._code, self._room = centred_code(stage, at.code), at.slots
        self._tags = RoleTags(self._roles, at.board, cargo=stage.puzzle.n - 1)
        steps, board = three_steps(self._call), self._tags.board
        self._plan = BarePlan(stage, at.board, stage.puzzle.start, steps, 0, box_name="", given=board)
        self._names = {role: name for name, role in self._roles.order.items()}

    def _listing(self, lit: int | None, written: int) -> Group:
        """With only the head, and the lines of so many steps."""
        shown = self.recursion.step_lines[:written]
        hidden = tuple(line for line in self.recursion.body_lines if line not in shown)
        return self._roles.tinted(self._code.lit(lit, hidden))

    def _slots(self, count: str, filled: Mapping[int, int]) -> Group:
        """A call's arguments in the listing's order. `filled` has the role of the tag in each slot."""
        stage, pen, theme, order = self.stage, self.stage.pen, self.stage.theme, self._roles.order
        names = [each.name for each in self._roles.root.arguments]
        names = [name for name in names if name in order or name == self.recursion.count_name]
        columns = self._room.inset(10, 8).columns(*(1 if name in order else 0.7 for name in names), gap=10)
        shapes: list[Node] = [pen.slab(self._room, theme.panel, key="call")]
        for name, column in zip(names, columns, strict=True):
            (head, slot), role = column.rows(1, 1.15), order.get(name)
            meaning = stage.label("recursion_count" if role is None else _MEANINGS[role])
            style = TextStyle(min(NORMAL, max(SMALL, int(head.height * 0.7))), "bold", ground=theme.panel)
            hollow = Box(0, 0, slot.height / 4, theme.background, ground=theme.panel)
            shapes += [
                pen.text(meaning, *head.centre, style, head.width, f"meaning {name}"),
                pen.box(slot, hollow, Layer.STAND, f"slot {name}"),
            ]
            if role is None:
                shapes.append(pen.chip(count, slot, NORMAL, theme.peg, f"count {count}"))
            elif role in filled and (tag := self._names.get(filled[role])):
                shapes.append(self._roles.tag(tag, tag, slot, NORMAL - 3))
            elif role in filled:  # The listing has no name for the spare peg.
                peg = peg_initials(stage.puzzle)[self._call.spare]
                shapes.append(pen.chip(peg, slot, NORMAL, theme.peg, "unnamed"))
        return Group("", shapes)

    def _fill(self, count: str, roles: tuple[int, int, int], seconds: float) -> Shots:
        """Where the disks start, then where they go, and last the peg that is left."""
        filled: dict[int, int] = {}
        for role in (each for each in (0, 2, 1) if each in self._names):
            filled[role], name = roles[role], self._names.get(roles[role])
            source = f"roles/role {name}" if name else f"stand/label {self._call.spare}"
            yield enter_from(source, 0, slots=self._slots(count, filled)).lasting(seconds), Hold(seconds / 4)

    @property
    def _fewer(self) -> str:
        name = self.recursion.count_name
        return f"{name if len(name) == 1 else 'n'} − 1"

    def name_the_roles(self) -> Shots:
        board, root, count = self._tags.board, self._roles.root, self._fewer[0]
        yield morph_all(stand=board.stand({}), disks=self._plan.resting(3)).lasting(0.7)
        yield morph(disks=()).lasting(0.2), morph(disks=self._plan.resting(0)).lasting(0.3)
        tags = (morph(roles=self._tags.of(root, shown + 1)) for shown in range(len(self._names)))
        head = self._listing(self._trace.step(1).line, 0)
        yield staggered(*tags, lag=0.6), morph(code=head, slots=self._slots(count, {})).lasting(0.5)
        yield self._fill(count, (0, 1, 2), 0.6), Hold(1)

    def _set_out(self, step: int) -> Motion:
        """The block, an arrow to where it must go, and a call with empty slots."""
        _, source, target, *_ = self._plan.steps[step]
        empty = morph(disks=self._plan.under_way(step, 0), slots=self._slots(self._fewer, {}))
        code = morph(code=self._listing(self.recursion.step_lines[step], step))
        return together(empty, code, draw_on(arrow=self._plan.board.arrow(source, target)))

    def _write(self, step: int) -> Motion:
        return morph(code=self._listing(self.recursion.step_lines[step], step + 1))

    def first_call(self) -> Shots:
        yield self._set_out(0), self._fill(self._fewer, _FIRST, 1.1), self._write(0), REST

    def middle_move(self) -> Shots:
        yield together(morph(arrow=()), self._plan.flight(0, 0, 1, 1.1))
        yield together(morph(slots=()), self._write(1), self._plan.step(1, 1.2)), self._set_out(2)

    def second_calls(self) -> list[Offer]:
        """The pegs in its slots: as they should be, and as learners often put them."""
        pegs = [peg_initials(self.stage.puzzle)[peg] for peg in self._call[1:]]

        def listed(roles: tuple[int, int, int]) -> str:
            return ", ".join(pegs[roles[role]] for role in self._roles.order.values())

        return offers(same=listed((0, 1, 2)), right=listed(_SECOND), order=listed((1, 2, 0)))

    def second_call(self) -> Shots:
        yield self._fill(self._fewer, _SECOND, 0.9), self._write(2)
        yield together(morph(arrow=()), self._plan.flight(2, 0, 1, 1.2)), Hold(1)

    def base_case(self) -> Shots:
        test, work = (self._code.lit(line) for line in (self.recursion.base_lines[0], base_line(self._trace)))
        yield morph(code=self._roles.tinted(test), slots=(), disks=self._plan.resting(3)), Hold(1)
        yield morph(code=self._roles.tinted(work)), Hold(1.2)
