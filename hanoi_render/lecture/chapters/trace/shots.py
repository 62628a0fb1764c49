"""The program runs, slowly where a line explains it."""

from hanoi_render.drawing.group import members
from hanoi_render.drawing.motion import Motion, draw_on, enter_from, morph, morph_all, staggered
from hanoi_render.lecture.chapters.trace.call_cards import swapped
from hanoi_render.lecture.chapters.trace.code_marks import CodeMarks
from hanoi_render.lecture.chapters.trace.role_tags import RoleTags
from hanoi_render.lecture.chapters.trace.stepper import Stepper, fitting_tree
from hanoi_render.lecture.figures.code import centred_code, recursive_run
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.stage import LARGE, STOP, Shots, Stage
from hanoi_render.lecture.stage.playback import STEADY_MOVES
from hanoi_render.puzzle import Puzzle
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.board import Board
from hanoi_render.views.calls import call_key

SLOWLY, BRISKLY, QUICKLY = 1.1, 0.8, 0.65


class TraceShots:
    def __init__(self, stage: Stage) -> None:
        if stage.puzzle.n > 1 and recursive_run(stage, Puzzle(2))[2].call_count == 1:
            raise HanoiError(
                "The listing moves two disks by hand, and the chapter trace follows calls down to one: "
                "leave out those lines, or that chapter."
            )
        self.stage, self.program = stage, Stepper(stage)
        run, code = self.program.run, self.program.recursion
        self.recurses, self.is_long = stage.puzzle.n > 1, run.count > STEADY_MOVES
        self.every_call_moves = code.call_count == run.count
        # Once calls for no disks are explained they are hurried, since they are half of all calls.
        self._hurry = 1 if code.base else 0.55

    @property
    def inner(self) -> Invocation:
        """The first call that the outermost one makes."""
        return self.program.trace.calls_of(self.program.root)[0]

    def code_and_roles(self) -> Shots:
        stage, root, at = self.stage, self.program.root, self.stage.layout.beside(code=(1.25, 1), board=1)
        board, code, tags = Board(stage.pen, at.board, stage.puzzle), centred_code(stage, at.code), []
        for shown, name in enumerate((each.name for each in root.arguments if each.peg is not None), 1):
            line = self.program.recursion.parameter_lines[name]
            key = f"line {line}/{name}#1" if CodeMarks(stage, code).place(line, name) else "lit"
            tags.append(enter_from(f"code/{key}", roles=RoleTags(board).of(root, shown)))
        yield stage.opening(code=code.lit(self.program.coming.line))
        yield morph(stand=board.stand({}), disks=board.disks(stage.puzzle.start)), staggered(*tags, lag=0.6)

    def first_call(self) -> Shots:
        yield self.program.make_room(), self.program.call(1.3 * SLOWLY)

    def first_test(self) -> Shots:
        program, lit, names = self.program, self.inner.line, swapped(self.program.root, self.inner)
        marks = [program.marks.underline(line, names, lit) for line in (lit, program.step.line)]
        yield program.up_to("call", 1.2 * SLOWLY), draw_on(marks=marks)

    def second_call(self) -> Shots:
        yield self.program.bookmark(SLOWLY), self.program.call(1.6 * SLOWLY)

    def swap_roles(self) -> Motion:
        return self.program.swap_roles(2 * SLOWLY)

    def to_the_bottom(self) -> Shots:
        yield self.program.until("call", BRISKLY)
        if self.program.trace.calls_of(self.program.step.stack[-1]):
            yield self.program.descend(min(6, self.stage.puzzle.n / 2))

    def first_return(self) -> Shots:
        yield self.program.until("return", 1.2 * SLOWLY), STOP, self.program.until("move", SLOWLY)

    def call_after_the_move(self) -> Shots:
        yield self.program.until("call", BRISKLY), STOP, self.program.until("move", QUICKLY * self._hurry)

    def up_one_more(self) -> Shots:
        yield self.program.until("move", BRISKLY * self._hurry), self.program.until("call", BRISKLY)

    def whole_tree(self) -> Shots:
        program, count = self.program, self.program.run.count
        if self.is_long:
            yield program.widen_tree().lasting(2)
        elif program.in_tree:
            yield program.widen_tree()
            yield (morph(numbers=program.numbers(made)).lasting(2.2 / count) for made in range(1, count + 1))

    def tree_into_ruler(self) -> Shots:
        run, trace, at = self.program.run, self.program.trace, self.stage.layout.above(tree=1, ruler=1)
        tree = fitting_tree(self.stage, at.tree, run, LARGE - 9).at_step(trace.last)
        ruler = LargeRuler(self.stage.pen, at.ruler.inset(at.ruler.width / (run.count + 1) / 2, 0), run)
        nodes, drops = {member.key for member in members(tree.children)}, []
        for number in range(1, run.count + 1):
            # Where the tree is folded, a bar comes from the nearest call that is shown.
            stack = trace.step(trace.index_of_move(number)).stack
            node = next(key for key in map(call_key, reversed(stack)) if key in nodes)
            drops.append(enter_from(f"tree/{node}", 0, ruler=ruler.upto(number)))
        yield morph_all(tree=self.program.tree.at_step(trace.last)).lasting(0.4)
        yield morph(tree=tree).lasting(1.1), staggered(*drops, lag=3 / run.count)
