"""The start, the goal, and a move that each rule refuses."""

from itertools import pairwise, permutations

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.motion import draw_on, enter_from, morph, morph_all, together
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.figures.attempts import refused
from hanoi_render.lecture.figures.start_and_goal import framed_board, outlines
from hanoi_render.lecture.stage import GAP, LARGE, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Fault, Reason, Rule, Run, State, find_fault
from hanoi_render.solvers.search import legal_moves
from hanoi_render.views.board import Board


class TaskShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.puzzle = stage, stage.puzzle
        self.at = stage.layout.above(heading=(1, 1.6), board=6.5)
        self.board = Board(stage.pen, self.at.board, self.puzzle)
        self._title = stage.pen.paragraph(stage.production.title, self.at.heading, TextStyle(72, "bold"))
        self._start = {"stand": self.board.stand(), "disks": self.board.disks(self.puzzle.start)}

    def _heading(self, label: str) -> Node:
        return self.stage.pen.paragraph(self.stage.label(label), self.at.heading, TextStyle(LARGE, "bold"))

    def _fault(self, state: State, reason: Reason) -> Fault | None:
        """The move of the smallest disk that is illegal here for this reason, if there is one."""
        ways = permutations(range(len(state.pegs)), 2)
        faults = (find_fault(state.pegs, self.puzzle.rule, *way) for way in ways)
        found = (fault for fault in faults if fault and fault.reason is reason)
        return min(found, key=lambda fault: fault.disk or 0, default=None)

    def tower(self) -> Shots:
        yield self.stage.opening(heading=self._title, **self._start)
        yield enter_from("disks", goal=outlines(self.board, self.puzzle.goal.places[0])).lasting(1.8)

    def start_and_goal(self) -> Shots:
        """Copies of the disks fly to the goal. The line says "left" and "right", in a frame of any shape."""
        stage, room = self.stage, self.at.board
        if room.width > room.height:
            halves = room.columns(1, 1, gap=GAP)
        else:
            upper, lower = room.rows(1, 1, gap=GAP)
            halves = [upper.columns(4, 1)[0], lower.columns(1, 4)[1]]
        start, left = framed_board(stage, halves[0], stage.label("start"))
        goal, right = framed_board(stage, halves[1], stage.pen.words("board.goal"))
        boards = {"stand": start.stand({}), "disks": start.disks(self.puzzle.start), "other": goal.stand({})}
        yield stage.opening(heading=self._title, names=(left, right), **boards)
        yield enter_from("disks", 0.1, goal=goal.disks(self.puzzle.goal)).lasting(2), Hold(1)

    def two_rules(self) -> Shots:
        puzzle, too_large = self.puzzle, Reason.LARGER_ON_SMALLER
        tries = [Run.from_moves(puzzle, [move]) for move in legal_moves(puzzle.start, puzzle.rule)]
        first = max(tries, key=lambda run: bool(self._fault(run.state(1), too_large)))
        player = Player(self.stage, first, self.board, counted=False)
        yield morph_all(heading=self._heading("rule_one"), **self._start).lasting(0.7), player.next(1, 1.2)
        if fault := self._fault(first.state(1), too_large):
            yield morph(heading=self._heading("rule_two")).lasting(0.5)
            yield refused(self.board, first.state(1), fault, 1), STOP
        yield morph(marks=()).lasting(0.2), player.rewind(0, 0.6)

    def third_rule(self) -> Shots:
        """Disk 1 makes every move that the rule allows, which brings it back to its own peg."""
        puzzle, board, home = self.puzzle, self.board, self.puzzle.start.places[0]
        back = range(puzzle.pegs - 2, 0, -1) if puzzle.rule is Rule.ADJACENT else ()
        pegs = [*range(puzzle.pegs), *back]
        hops = list(pairwise([*pegs[home:], *pegs[: home + 1]]))
        player = Player(self.stage, Run.from_moves(puzzle, hops), board, counted=False)
        pace = min(1, 4 / len(hops))
        yield morph(heading=self._heading(f"task_{puzzle.rule}")).lasting(0.5)
        for hop in hops:
            yield together(draw_on(arrow=board.arrow(*hop)).lasting(pace * 0.7), player.next(1, pace))
        yield morph(arrow=(), disks=board.disks(puzzle.start)).lasting(0.3)
        if fault := self._fault(puzzle.start, Reason.AGAINST_RULE):
            yield refused(board, puzzle.start, fault, 1)
