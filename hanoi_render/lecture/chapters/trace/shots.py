"""The program runs, slowly where a line explains it."""

from hanoi_render.drawing.group import Group, Node, bounds, members
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Motion, enter_from, morph, morph_all, staggered
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.trace.stepper import Stepper, fitting_tree
from hanoi_render.lecture.figures.code import centred_code, recursive_run
from hanoi_render.lecture.figures.large_ruler import LargeRuler
from hanoi_render.lecture.figures.roles import RoleTags
from hanoi_render.lecture.figures.start_and_goal import board_room
from hanoi_render.lecture.stage import LARGE, NORMAL, REST, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import STEADY_MOVES
from hanoi_render.lecture.stage.question import Offer, peg_offers
from hanoi_render.puzzle import Puzzle
from hanoi_render.puzzle.trace import Invocation
from hanoi_render.solvers.call import Call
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
        self._tree = Group("tree", ())
        # Once calls for no disks are explained they are hurried, since they are half of all calls.
        self._hurry = 1 if code.base else 0.55

    @property
    def inner(self) -> Invocation:
        """The first call that the outermost one makes."""
        return self.program.trace.calls_of(self.program.root)[0]

    def code_and_roles(self) -> Shots:
        stage, root, at = self.stage, self.program.root, self.stage.layout.beside(code=(1.25, 1), board=1)
        under, code = RoleTags(self.program.roles, at.board), centred_code(stage, at.code)
        board = under.board
        tags = [morph(roles=under.of(root, shown + 1)) for shown in range(len(self.program.roles.order))]
        yield stage.opening(code=self.program.roles.tinted(code.lit(self.program.coming.line)))
        yield morph(stand=board.stand({}), disks=board.disks(stage.puzzle.start)), staggered(*tags, lag=0.6)

    def first_call(self) -> Shots:
        yield self.program.make_room(), self.program.call(1.3 * SLOWLY)

    def first_test(self) -> Shots:
        yield self.program.up_to("call", 1.2 * SLOWLY)

    def targets(self) -> list[Offer]:
        call = Call.of(self.stage.puzzle)
        return peg_offers(self.program.board, call.spare, same=call.target)

    def second_call(self) -> Shots:
        yield self.program.bookmark(SLOWLY), self.program.call(1.6 * SLOWLY)

    def swap_roles(self) -> Motion:
        return self.program.swap_roles(2 * SLOWLY)

    def to_the_bottom(self) -> Shots:
        yield self.program.until("call", BRISKLY)
        if self.program.trace.calls_of(self.program.step.stack[-1]):
            yield self.program.descend(min(6, self.stage.puzzle.n / 2))

    def first_return(self) -> Shots:
        yield self.program.until("return", 1.2 * SLOWLY), Hold(0.6), self.program.until("move", SLOWLY)

    def call_after_the_move(self) -> Shots:
        yield self.program.until("call", BRISKLY), self.program.until("move", QUICKLY * self._hurry)

    def up_one_more(self) -> Shots:
        self.program.hurried = self.program.player.counted = True
        yield self.program.until("move", QUICKLY * self._hurry), self.program.until("call", QUICKLY)

    def to_the_end(self) -> Motion:
        self.program.hurried = True
        return self.program.until("end", 0.5 * self._hurry)

    def whole_tree(self) -> Shots:
        """It takes the screen, over the board and with the number of each call's move."""
        stage, run, trace = self.stage, self.program.run, self.program.trace
        at = stage.layout.above(tree=1, numbers=Fixed(NORMAL), board=1)
        self._tree = fitting_tree(stage, at.tree, run, LARGE - 9).at_step(trace.last)
        board, nodes = Board(stage.pen, board_room(at.board), run.puzzle), self._nodes()
        yield morph(code=(), stack=(), roles=(), marks=()).lasting(0.4)
        yield morph(tree=self._tree, stand=board.stand({}), disks=board.disks(run.puzzle.goal)).lasting(1.2)
        if not self.is_long:
            style, y = TextStyle(NORMAL + 6, "bold", stage.theme.accent), bounds(self._tree).bottom + NORMAL
            numbers = [
                stage.pen.text(str(number), bounds(nodes[key]).x, y, style, key=f"move {number}")
                for number in range(1, run.count + 1)
                if (key := self._callers(number)[0]) in nodes
            ]
            yield (morph(numbers=numbers[: i + 1]).lasting(2 / len(numbers)) for i in range(len(numbers)))

    def _nodes(self) -> dict[str, Node]:
        return {member.key: member for member in members(self._tree.children)}

    def _callers(self, number: int) -> list[str]:
        """The keys of the calls that are open at a move, the newest first."""
        trace = self.program.trace
        return [call_key(call) for call in reversed(trace.step(trace.index_of_move(number)).stack)]

    def tree_into_ruler(self) -> Shots:
        stage, run, nodes = self.stage, self.program.run, self._nodes()
        at = stage.layout.above(tree=1, numbers=Fixed(NORMAL), ruler=1).above(
            "ruler", bars=1, name=Fixed(LARGE)
        )
        ruler, drops = LargeRuler(stage.pen, at.bars.inset(at.bars.width / (run.count + 1) / 2, 0), run), []
        for number in range(1, run.count + 1):
            # Where the tree is folded, a bar comes from the nearest call that is shown.
            node = next(key for key in self._callers(number) if key in nodes)
            drops.append(enter_from(f"tree/{node}", 0, ruler=ruler.upto(number)))
        name = stage.pen.text(
            stage.label("one_bar"), *at.name.centre, TextStyle(LARGE - 9, "bold"), at.name.width
        )
        yield morph_all(tree=self._tree).lasting(0.4), staggered(*drops, lag=3 / run.count)
        yield morph(name=name).lasting(0.4), REST
