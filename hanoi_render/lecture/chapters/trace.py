"""Board, code, call stack and call tree, in step."""

from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Drawing
from hanoi_render.lecture.playback import SLOW, STEADY_MOVES, USUAL, Player
from hanoi_render.lecture.props import around, frame
from hanoi_render.lecture.stage import SMALL, Parts, Stage
from hanoi_render.puzzle import Puzzle
from hanoi_render.solvers import solve
from hanoi_render.solvers.recursive import Call, stack_at
from hanoi_render.solvers.recursive import trace as events
from hanoi_render.views.board import Board
from hanoi_render.views.panels import CodePanel, StackPanel, TreePanel, code
from hanoi_render.views.panels.panel import open_calls, roles
from hanoi_render.views.timing import Moment


class Tracer:
    """Steps through the recursive solver's calls, moves and returns."""

    def __init__(self, stage: Stage) -> None:
        self.stage, pen, n = stage, stage.pen, stage.puzzle.n
        self.run = run = solve(stage.puzzle, "recursive")
        size = 30 if n <= 3 else SMALL
        tree_height = TreePanel(pen, stage.body, run, size).height
        upper, lower = stage.body.rows(stage.body.height - tree_height - 24, tree_height + 1, gap=20)
        left, right = upper.columns(upper.width - size * 24 - 60, size * 24, gap=60)
        self.board, self.tree = Board(pen, left, run.puzzle), TreePanel(pen, lower, run, size)
        self.code = CodePanel(pen, right, run, size)
        self.stack = StackPanel(pen, right._replace(top=right.top + self.code.height + 16), run, size)
        self.player = Player(stage, run, self.board)
        self.calls: list[Call] = []
        self._events = events(Call.of(run.puzzle))
        self._moved: set[int] = set()

    def panels(self, line: int | None) -> dict[str, Drawing]:
        calls, made = self.calls, self.player.made
        inside = made if calls and calls[-1].n in self._moved else made + 1
        dim = range(calls[-1].n + 1, self.run.puzzle.n + 1) if calls else ()
        return {
            "stand": self.board.stand(
                roles(self.stage.pen, calls[-1]) if calls else {}, self.stage.theme.accent
            ),
            "disks": self.board.disks(self.run.state(made), dim),
            "code": self.code.lit(line),
            "stack": self.stack.holding(calls),
            "tree": self._close_up(made, inside),
        }

    def _close_up(self, made: int, inside: int) -> Drawing:
        """The tree; or, of a folded one, the first branch that fits whole: the first moves are there."""
        tree, puzzle = self.tree, self.run.puzzle
        if not tree.folded or made >= 2**tree.levels:
            return tree.during(self.calls, made, inside)
        branch = stack_at(Call.of(puzzle), 1)[-tree.levels]
        part = Puzzle(branch.n, source=branch.source, target=branch.target, labels=puzzle.labels)
        panel = TreePanel(tree.pen, tree.rect, solve(part), tree.size)
        style = TextStyle(SMALL, colour=tree.theme.muted, align=LEFT)
        note = tree.pen.text(
            self.stage.label("above", count=puzzle.n - branch.n), tree.rect.left, tree.rect.top + SMALL, style
        )
        return (*panel.during([call for call in self.calls if call.n <= branch.n], made, inside), note)

    def step(self, seconds: float = 0.5, move_time: float = USUAL) -> None:
        """Shows the next thing that the program does."""
        (kind, call), stage = next(self._events), self.stage
        if kind == "enter":
            if self.calls:
                stage.show(seconds / 2, code=self.code.lit(self._calling_line()))
            self.calls.append(call)
            self._moved.discard(call.n)
            stage.show(seconds, **self.panels(code.HEAD))
        elif kind == "move":
            line = code.OWN_MOVE if call.n > 1 else code.BASE_CASE
            stage.show(seconds / 2, code=self.code.lit(line))
            self.player.dim = range(call.n + 1, self.run.puzzle.n + 1)
            self.player.next(1, move_time)
            self._moved.add(call.n)
            stage.show(seconds / 3, **self.panels(line))
        else:
            self.calls.pop()
            stage.show(seconds, **self.panels(self._calling_line() if self.calls else None))

    def _calling_line(self) -> int:
        return code.SECOND_CALL if self.calls[-1].n in self._moved else code.FIRST_CALL

    def following(self, moment: Moment) -> Parts:
        """The panels at the pace of the moves, without the steps between them."""
        notes = roles(self.stage.pen, open_calls(self.run, moment)[-1])
        panels = {"code": self.code, "stack": self.stack, "tree": self.tree}
        stand = self.board.stand(notes, self.stage.theme.accent)
        return {"stand": stand, **{name: panel.at(moment) for name, panel in panels.items()}}


def trace(stage: Stage) -> None:
    stage.keep_within(2, 4)
    follow_calls(stage)


def follow_calls(stage: Stage) -> None:
    tracer = Tracer(stage)
    run, player, root = tracer.run, tracer.player, Call.of(stage.puzzle)
    idle = tracer.panels(None)
    stage.say("trace.code")
    stage.only(
        stand=idle["stand"], disks=idle["disks"], code=idle["code"], focus=frame(stage, around(idle["code"]))
    )
    stage.wait(1.5)
    stage.show(stand=tracer.board.stand(roles(stage.pen, root), stage.theme.accent))
    stage.say("trace.tree")
    stage.dissolve(tree=idle["tree"], focus=frame(stage, around(idle["tree"])))
    stage.say("trace.stack")
    room = tracer.stack.rect._replace(bottom=tracer.stack.rect.top + tracer.stack.height)
    stage.dissolve(stack=idle["stack"], focus=frame(stage, room))
    stage.wait(1.5)
    tracer.step(0.8)

    if root.n > 1:
        stage.say("trace.descend", disk=root.n, target=stage.peg(root.spare))
        stage.show(focus=())
        tracer.step(1.4)
    if root.n > 2:
        stage.say("trace.deeper")
        for _ in range(root.n - 2):
            tracer.step(min(1.2, 5 / root.n))
    stage.say("trace.base")
    stage.show(focus=())
    tracer.step(1, SLOW)
    if root.n > 1:
        stage.say("trace.resume", disk=run.move(2).disk)
        tracer.step(1.2)
        tracer.step(1.2, SLOW)
        stage.say("trace.second")
        tracer.step(1.6)
        tracer.step(1, SLOW)

    if stage.timing:
        player.beside, player.dim = tracer.following, ()
        player.finish()
        return
    if player.made < run.count:
        stage.say("trace.rest")
    while player.made < min(run.count, STEADY_MOVES if run.count <= STEADY_MOVES else 7):
        tracer.step(0.5 if player.made < 7 else 0.3)
    if player.made < run.count:
        stage.say("solution.faster")
        player.beside, player.dim = tracer.following, ()
        stage.dissolve(**player.parts())
        player.until(run.count)
        tracer.calls.clear()
    stage.say("trace.done", count=run.count)
    while tracer.calls:
        tracer.step(0.4)
    stage.show(**tracer.panels(None))
