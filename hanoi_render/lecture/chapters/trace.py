"""Board, code, call stack and call tree, in step."""

from hanoi_render.drawing.group import Node, bounds
from hanoi_render.drawing.motion import Parts, morph
from hanoi_render.lecture.playback import SLOW, STEADY_MOVES, USUAL, Player
from hanoi_render.lecture.props import frame
from hanoi_render.lecture.stage import SMALL, Stage
from hanoi_render.solvers import solve
from hanoi_render.solvers.recursive import Call
from hanoi_render.views.board import Board
from hanoi_render.views.calls import roles, step_index
from hanoi_render.views.panels import CodePanel, StackPanel, TreePanel
from hanoi_render.views.timing import Moment


class Tracer:
    """Steps through the recursive solver's trace."""

    def __init__(self, stage: Stage) -> None:
        self.stage, pen, n = stage, stage.pen, stage.puzzle.n
        self.run = run = solve(stage.puzzle, "recursive")
        size = 30 if n <= 3 else SMALL
        tree_height = TreePanel(pen, stage.body, run, size).height
        upper, lower = stage.body.rows(stage.body.height - tree_height - 24, tree_height + 1, gap=20)
        left, right = upper.columns(upper.width - size * 26 - 60, size * 26, gap=60)
        self.board, self.tree = Board(pen, left, run.puzzle), TreePanel(pen, lower, run, size)
        self.code = CodePanel(pen, right, run, size)
        self.stack = StackPanel(pen, right._replace(top=right.top + self.code.height + 16), run, size)
        self.player, self.trace, self.index = Player(stage, run, self.board), self.code.trace, 0

    def panels(self, index: int) -> dict[str, Node]:
        calls = self.trace.step(index).stack
        notes = roles(calls[-1], self.stage.pen.words) if calls else {}
        panels = {"code": self.code, "stack": self.stack, "tree": self.tree}
        stand = self.board.stand(notes, self.stage.theme.accent)
        return {"stand": stand, **{name: panel.at_step(index) for name, panel in panels.items()}}

    def until(self, kind: str, seconds: float = 0.3, move_time: float = USUAL) -> None:
        """Shows what the program does, up to the next step of this kind."""
        while self.index < self.trace.last:
            self.index += 1
            self.stage.play(morph(**self.panels(self.index)).lasting(seconds))
            if (done := self.trace.step(self.index).kind) == "move":
                self.stage.play(self.player.next(1, move_time))
            if done == kind:
                return

    def following(self, moment: Moment) -> Parts:
        """The panels at the pace of the moves, without the steps between them."""
        return self.panels(step_index(self.trace, self.run, moment))


def trace(stage: Stage) -> None:
    stage.use_disks(3, 2, 4)
    follow_calls(stage)


def follow_calls(stage: Stage) -> None:
    tracer = Tracer(stage)
    run, player, root = tracer.run, tracer.player, Call.of(stage.puzzle)
    idle = tracer.panels(0)
    stage.say("trace.code")
    stage.only(
        stand=idle["stand"], **player.parts(), code=idle["code"], focus=frame(stage, bounds(idle["code"]))
    )
    stage.say("trace.tree")
    stage.dissolve(tree=idle["tree"], focus=frame(stage, bounds(idle["tree"])))
    stage.say("trace.stack")
    stage.dissolve(stack=idle["stack"], focus=())
    tracer.until("call", 0.8)
    if root.n > 1:
        stage.say("trace.descend", disk=root.n, target=stage.peg(root.spare))
        tracer.until("call", 0.8)
    if root.n > 2:
        stage.say("trace.deeper")
        for _ in range(root.n - 2):
            tracer.until("call", min(0.6, 2 / root.n))
    stage.say("trace.base")
    tracer.until("move", 0.6, SLOW)
    if root.n > 1:
        stage.say("trace.resume", disk=run.move(2).disk)
        tracer.until("move", 0.8, SLOW)
        stage.say("trace.second")
        tracer.until("move", 0.6, SLOW)
    if stage.timing:
        player.beside = tracer.following
        player.finish()
        return
    if player.made < run.count:
        stage.say("trace.rest")
    while player.made < min(run.count, STEADY_MOVES if run.count <= STEADY_MOVES else 7):
        tracer.until("move", 0.25)
    if player.made < run.count:
        stage.say("solution.faster")
        player.beside, tracer.index = tracer.following, tracer.trace.last
        stage.play(player.until(run.count))
    stage.say("trace.done", count=run.count)
    tracer.until("end")
