"""The journey of the largest misplaced disk, and what the smaller ones must do for it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice, pairwise

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.motion import Motion, Parts, draw_on, focus, in_turn, morph, together
from hanoi_render.drawing.pen import LEFT, TextStyle
from hanoi_render.drawing.shapes import Layer, Rect
from hanoi_render.lecture.figures.block_plan import BlockMove, BlockPlan
from hanoi_render.lecture.figures.run_ruler import grown, ruler_for
from hanoi_render.lecture.figures.start_and_goal import WITHOUT_GOAL, opening_board
from hanoi_render.lecture.stage import NORMAL, STOP, Shots, Stage
from hanoi_render.lecture.stage.playback import SLOW, Player
from hanoi_render.puzzle import Move, Puzzle, Run, State
from hanoi_render.solvers import solve
from hanoi_render.solvers.shortest import detour, straight
from hanoi_render.solvers.transfer import Journey, steps, transfer_course
from hanoi_render.views.board import Board
from hanoi_render.views.timing import Moment


class LargestDiskShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.puzzle, trip = stage, stage.puzzle, Journey.of(stage.puzzle)
        self.disk, self._ends = trip.disk, (trip.here[trip.disk - 1], trip.there[trip.disk - 1])
        puzzle, (source, target) = self.puzzle, self._ends
        self.spare, self.has_smaller = 3 - source - target, self.disk > 1
        self.way = (straight if self.puzzle.rule.allows(source, target, 3) else detour)(source, target)
        ways = {"once": straight, "twice": detour}
        self._runs = {name: Run(puzzle, transfer_course(puzzle, straight, ways[name])) for name in ways}
        self.best_plan, self._other_plan = sorted(ways, key=lambda name: self._runs[name].count)
        at = stage.layout.beside(board=(1.6, 1.3), plans=1)
        self._at = at.above("plans", over=(1, 0), once=3, twice=3, under=(1, 0))

    def its_way(self) -> Shots:
        (board, beside), disk, target = opening_board(self.stage), self.disk, self.way[-1]
        place = board.outline(disk, target, self.puzzle.goal.pegs[target].index(disk), board.theme.accent)
        hops = [Group(f"hop {hop}", board.arrow(*hop)) for hop in pairwise(self.way)]
        yield self.stage.opening(stand=board.stand(), disks=board.disks(self.puzzle.start), **beside)
        yield focus(f"disk {disk}", "stand", *(("names", "other/stand") if beside else ()))
        yield draw_on(goal=place), (draw_on(marks=hops[: shown + 1]) for shown in range(len(hops)))

    def _row(self, name: str, moment: Moment | None = None, lit: bool = True) -> Parts:
        run, longest = self._runs[name], self._runs[self._other_plan].count
        moment = moment or Moment.after(run, run.count)
        return {name: _plan_row(self.stage, self._at.places[name], name, run, longest, moment, lit)}

    def _player(self, name: str) -> Player:
        board = Board(self.stage.pen, self._at.board, self.puzzle)
        return Player(self.stage, self._runs[name], board, partial(self._row, name), counted=False)

    def _back(self, name: str, seconds: float) -> Motion:
        run = self._runs[name]
        return Player(self.stage, run, self._player(name).board, made=run.count).rewind(0, seconds)

    def direct_plan(self) -> Shots:
        once = self._player("once")
        gather, *rest = _legs(once, straight(*self._ends))
        yield _make_room(once.board), morph(**once.parts()).lasting(0.3), gather, STOP, rest

    def detour_plan(self) -> Shots:
        twice = self._player("twice")
        yield self._back("once", 0.9), morph(**self._row("once", lit=False), **twice.parts()).lasting(0.4)
        yield _legs(twice, detour(*self._ends))

    def compare_plans(self) -> Shots:
        yield morph(**self._row(self.best_plan), **self._row(self._other_plan, lit=False))
        yield focus(self.best_plan, "stand", "disks"), self._back("twice", 1.2)

    @cached_property
    def blocks(self) -> BlockPlan:
        moves = list(_boxed_steps(self.puzzle, self.way))
        return BlockPlan(self.stage, self.stage.body, self.puzzle.start, moves, self.disk - 1)

    def first_hop(self) -> Shots:
        plan = self.blocks
        yield _make_room(plan.board), morph(steps=plan.cards()).lasting(0.3), map(plan.carry_out, (0, 1))

    def other_steps(self) -> Shots:
        return (self.blocks.carry_out(step, 1.3) for step in range(2, len(self.blocks.steps)))

    def every_hop(self, player: Player) -> Shots:
        yield _make_room(player.board), islice(_legs(player, self.way), 2 * (len(self.way) - 1))


def _make_room(board: Board) -> Motion:
    clear = together(focus(), morph(marks=(), goal=(), **WITHOUT_GOAL)).lasting(0.3)
    return in_turn(clear, morph(stand=board.stand(), disks=board.disks(board.puzzle.start)).lasting(0.6))


def _stages(puzzle: Puzzle, way: Sequence[int]) -> Iterator[tuple[Journey | Move, int]]:
    """What the smaller disks and the largest do in turn if that goes this way, and in how many moves."""
    for step in steps(Journey.of(puzzle), lambda *_: way):
        if isinstance(step, Move):
            yield step, 1
        else:
            start, goal = map(State.from_places, step)
            yield step, solve(Puzzle(start=start, goal=goal, rule=puzzle.rule)).count


def _boxed_steps(puzzle: Puzzle, way: Sequence[int]) -> Iterator[BlockMove]:
    for step, count in _stages(puzzle, way):
        if isinstance(step, Move):
            yield BlockMove(1, step.source, step.target, boxed=False, moves=count)
        else:
            yield BlockMove(len(step.here), step.here[0], step.there[0], moves=count)


def _legs(player: Player, way: Sequence[int]) -> Iterator[Motion]:
    """The smaller disks hurry, and the largest takes its time."""
    for step, count in _stages(player.run.puzzle, way):
        yield player.next(count, SLOW if isinstance(step, Move) else min(0.6, 2.4 / max(1, count)))


def _plan_row(
    stage: Stage, room: Rect, name: str, run: Run, longest: int, moment: Moment, lit: bool
) -> Group:
    """A card with a plan's count so far, over its ruler; or over a plain bar if the moves are many."""
    pen, (ground, ink) = stage.pen, stage.theme.card(lit)
    words, track = room.inset(24, 16).rows(1, 1.5, gap=8)
    disk = Journey.of(run.puzzle).disk
    text = stage.label(name, disk=disk, moves=stage.label("moves", count=moment.number))
    line = pen.paragraph(text, words, TextStyle(NORMAL, "bold", pen.theme.legible(ink, ground), LEFT, ground))
    if ruler := ruler_for(pen, track, run, longest):
        bars: Node = grown(ruler, moment).moved(track.left - ruler.rect.left, 0)
    else:
        done = track._replace(right=track.left + track.width * moment.number / longest)
        bars = pen.slab(done.inset(0, track.height / 4), pen.theme.accent, Layer.DISK, "done")
    return Group("", (pen.slab(room, ground, key="ground"), Group("words", line), bars))
