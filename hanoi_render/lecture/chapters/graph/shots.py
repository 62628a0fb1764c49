"""The map grows disk by disk, and then three routes are walked on it."""

from dataclasses import replace
from functools import partial

from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import (
    Motion,
    cut,
    draw_on,
    enter_from,
    in_turn,
    morph,
    staggered,
    together,
)
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.graph.board_map import BoardMap, position_counts, tint_key
from hanoi_render.lecture.chapters.graph.map_routes import (
    CORNER_ROOM,
    corner_name,
    map_key,
    route_player,
)
from hanoi_render.lecture.figures.story_props import wandering
from hanoi_render.lecture.stage import GAP, LARGE, REST, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.puzzle import Run
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.solvers.shortest import detour, straight
from hanoi_render.solvers.transfer import transfer_course
from hanoi_render.views.board import Board
from hanoi_render.views.graph import Graph, edges

_WITH_BOARDS, _DEEPEST = 3, 6
"""The most disks in a map of small boards, and in one of dots."""


def _frame(stage: Stage) -> tuple[Layout, tuple[int, int, int]]:
    """The layout, and the pegs whose towers stand at the map's top, right and left."""
    _, source, spare, target = Call.of(stage.puzzle)
    # A triangle is as tall as it is wide, so even a square frame has more room beside it than above it.
    return replace(stage.layout, wide=stage.body.width > stage.body.height), (source, target, spare)


class MapShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, pen, (at, self.corners) = stage, stage.pen, _frame(stage)
        (top, right, left), at = self.corners, at.beside(side=1, map=1.7)
        # Each map is mirrored in the top corner of the next.
        self._boards = {n: BoardMap(pen, stage.body, n, self.corners) for n in (1, 3)}
        self._boards[2] = BoardMap(pen, stage.body, 2, (top, left, right))
        room = at.map.inset(GAP / 2, GAP / 2)
        self._dots = {n: Graph(pen, room, n, self.corners) for n in range(_WITH_BOARDS, _DEEPEST + 1)}
        self.deepest = self._dots[_DEEPEST]
        self._side = (
            at.above("side", counts=1, name=Fixed(3.4 * LARGE))
            if at.wide
            else at.across("side", counts=1, name=1.2).above("name", over=1, name=Fixed(3.4 * LARGE), under=1)
        )
        self._corner = stage.layout.across(side=(1, 1.3), rest=3).above("side", counts=(1, 0.8), rest=2)

    def _count_boards(self, n: int) -> Motion:
        return morph(counts=position_counts(self.stage, self._corner.counts, n, _WITH_BOARDS)).lasting(0.4)

    def _count_dots(self, n: int) -> Motion:
        return morph(counts=position_counts(self.stage, self._side.counts, n, _DEEPEST))

    def _triple_boards(self, bigger: BoardMap, pace: float) -> Motion:
        under = (bigger.copies(self.corners, under=self.corners[:done]) for done in (1, 2, 3))
        slip_under = (enter_from(f"counts/disk {bigger.n}", map=each).lasting(pace) for each in under)
        shrink, spread = morph(map=bigger.copies(self.corners[:1])).lasting(pace), bigger.spread(1.1 * pace)
        key = together(self._count_boards(bigger.n), morph(aside=tint_key(self.stage, bigger.n)).lasting(0.4))
        return in_turn(morph(aside=()).lasting(0.1), shrink, spread, key, staggered(*slip_under, lag=0.6))

    def _triple_dots(self, n: int) -> Motion:
        pen, whole = self.stage.pen, self._dots[n]
        top, right, left = (whole.part(n - 1, peg).shapes() for peg in self.corners)
        copies = enter_from("map", 0, right=right), enter_from("map", 0, left=left)
        bridges = [whole.line(state, move) for state, move in edges(n) if move.disk == n]
        return in_turn(
            morph(map=top).lasting(0.7),
            together(*copies, self._count_dots(n)).lasting(0.9),
            draw_on(bridges=pen.strokes(bridges, whole.weight, pen.theme.disk(n))).lasting(0.3),
            cut(map=whole.shapes(), left=(), right=(), bridges=()),
        )

    def one_disk(self) -> Shots:
        stage, one, goal = self.stage, self._boards[1], self.corners[1:2]
        board = Board(stage.pen, stage.body, stage.tower(1), sized_for=3)
        yield stage.opening(stand=board.stand({}), disks=board.disks(board.puzzle.goal))
        yield morph(stand=(), disks=(), map=one.copies(goal, under=goal)).lasting(1)
        yield (one.cross(*bridge, 1.2) for bridge in (*one.bridges[1:], one.bridges[0]))
        yield one.joined(), self._count_boards(1)

    def two_disks(self) -> Shots:
        two = self._boards[2]
        yield self._triple_boards(two, 1), STOP
        yield (two.cross(*bridge, 1) for bridge in two.bridges), two.joined()

    def three_disks(self) -> Shots:
        three = self._boards[3]
        yield self._triple_boards(three, 1)
        yield together(*(three.cross(*bridge, 1.2) for bridge in three.bridges)), three.joined(), Hold(1.4)

    def into_dots(self) -> Shots:
        n = _WITH_BOARDS
        yield (
            morph(map=self._boards[n].as_dots(self._dots[n]), aside=()).lasting(1.3),
            self._count_dots(n).lasting(0.5),
        )
        yield morph(name=map_key(self.stage, self._side.name)).lasting(0.3), Hold(1), STOP
        yield cut(map=self._dots[n].shapes()), map(self._triple_dots, range(n + 1, _DEEPEST))

    def sierpinski(self) -> Shots:
        stage, style = self.stage, TextStyle(LARGE, "bold", self.stage.theme.accent)
        name = stage.pen.paragraph(stage.label("graph_name"), self._side.name, style)
        yield self._triple_dots(_DEEPEST), morph(name=name).lasting(0.4), Hold(1)


class RouteShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, theme, puzzle, (at, corners) = stage, stage.theme, stage.puzzle, _frame(stage)
        at = at.beside(side=1, map=(1.15, 1.5)).above("side", board=1, counts=Fixed(3 * LARGE))
        self._rows, self.board = at.counts.rows(1, 1), Board(stage.pen, at.board, puzzle)
        self.map = Graph(stage.pen, at.map.inset(GAP, CORNER_ROOM), puzzle.n, corners)
        long = Run(puzzle, transfer_course(puzzle, straight, first=detour))
        route = partial(route_player, stage, self.board, self.map)
        self._short = route(solve(puzzle), "straight", self._rows[0], theme.accent)
        self._lost = route(wandering(puzzle), "graph_lost", self._rows[0], theme.error)
        self._long = route(long, "detour", self._rows[1], theme.text)

    def corners(self, whole: Graph) -> Shots:
        board, puzzle, drawn = self.board, self.stage.puzzle, self.map
        names = [corner_name(self.stage, drawn, peg) for peg in drawn.corners]
        yield cut(rest=whole.shapes(), map=whole.part(puzzle.n, puzzle.start.places[0]).shapes())
        closer = morph(map=drawn.shapes(), counts=(), stand=board.stand(), disks=board.disks(puzzle.start))
        yield morph(rest=(), name=()), closer.lasting(1.4)
        yield (morph(names=names[:shown]).lasting(0.4) for shown in (1, 2, 3))
        yield enter_from("disks", **self._short.parts())

    def without_a_plan(self) -> Shots:
        yield self._lost.within(4.2), Hold(1.2)

    def straight_way(self) -> Shots:
        yield (
            morph(**{"graph_lost": (), "graph_lost count": ()}).lasting(0.4),
            self._short.within(4.6),
            Hold(0.8),
        )

    def long_way(self) -> Shots:
        yield _back(self._short), self._long.within(5), REST


def _back(player: Player) -> Motion:
    """A rewind that leaves the trail and its count where they are."""
    return replace(player, beside=lambda moment: {"marker": player.beside(moment)["marker"]}).rewind(0, 0.8)
