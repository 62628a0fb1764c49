"""All the positions grow into the Sierpiński triangle, and a solution is a route on it."""

from dataclasses import replace

from hanoi_render.drawing.layout import Fixed, Layout
from hanoi_render.drawing.motion import (
    Motion,
    Parts,
    cut,
    draw_on,
    enter_from,
    in_turn,
    morph,
    pause,
    staggered,
    together,
)
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.lecture.chapters.graph.board_map import BoardMap, position_counts
from hanoi_render.lecture.chapters.graph.map_routes import (
    CORNER_ROOM,
    corner_name,
    forbidden_lines,
    map_key,
    route_player,
)
from hanoi_render.lecture.figures.corner_notes import corner_note
from hanoi_render.lecture.stage import GAP, LARGE, Stage
from hanoi_render.lecture.stage.playback import USUAL, Player
from hanoi_render.puzzle import Fault, Puzzle, Reason, Rule, Run, State
from hanoi_render.solvers import solve
from hanoi_render.solvers.call import Call
from hanoi_render.solvers.shortest import detour, straight
from hanoi_render.solvers.transfer import transfer_course
from hanoi_render.views.board import Board
from hanoi_render.views.graph import Graph, edges
from hanoi_render.views.timing import Moment

_WITH_BOARDS, _DEEPEST = 3, 6
"""The most disks in a map of small boards, and in one of dots."""


def graph(stage: Stage) -> None:
    stage.use_disks(3, least=2, most=5)
    # A triangle is as tall as it is wide, so even a square frame has more room beside it than above it.
    at = replace(stage.layout, wide=stage.body.width > stage.body.height)
    _, source, spare, target = Call.of(stage.puzzle)
    corners = source, target, spare
    boards = _map_of_boards(stage, corners)
    whole = _zoom_out(stage, at.beside(side=1, map=1.7), boards)
    _routes(stage, at.beside(side=1, map=(1.15, 1.5)), whole)


def _map_of_boards(stage: Stage, corners: tuple[int, int, int]) -> BoardMap:
    top, right, left = corners
    # Each map is mirrored in the top corner of the next.
    one, two, three = (
        BoardMap(stage.pen, stage.body, n, corners if n % 2 else (top, left, right)) for n in (1, 2, 3)
    )
    corner = stage.layout.across(side=(1, 1.3), rest=3).above("side", counts=(1, 0.8), rest=2).counts

    def add_disk(bigger: BoardMap, pace: float) -> Motion:
        slip_under = (
            enter_from(f"counts/disk {bigger.n}", map=bigger.copies(corners, under=corners[: done + 1]))
            for done in range(3)
        )
        return in_turn(
            morph(map=bigger.copies([top])).lasting(pace),
            bigger.spread(1.5 * pace),
            morph(counts=position_counts(stage, corner, bigger.n, _WITH_BOARDS)).lasting(0.4),
            staggered(*(each.lasting(pace) for each in slip_under), lag=0.6),
        )

    stage.say("graph.one")
    board = Board(stage.pen, stage.body, stage.tower(1), sized_for=3)
    # The chapter before leaves its tower on the goal, so the first board is that corner's.
    stage.open(stand=board.stand({}), disks=board.disks(board.puzzle.goal))
    stage.play(morph(stand=(), disks=(), map=one.copies([right], under=[right])).lasting(1))
    for bridge in (*one.bridges[1:], one.bridges[0]):
        stage.play(one.cross(*bridge, 1.4))
    stage.play(one.joined(), morph(counts=position_counts(stage, corner, 1, _WITH_BOARDS)).lasting(0.4))

    stage.say("graph.two")
    stage.play(add_disk(two, 1.15))
    stage.stop()
    stage.play(*(two.cross(*bridge, 1.6) for bridge in two.bridges), two.joined())

    stage.say("graph.grow")
    stage.play(add_disk(three, 1), together(*(three.cross(*bridge, 1.6) for bridge in three.bridges)))
    stage.play(three.joined())
    return three


def _zoom_out(stage: Stage, at: Layout, boards: BoardMap) -> Graph:
    pen, (top, right, left) = stage.pen, boards.corners
    maps = {
        n: Graph(pen, at.map.inset(GAP / 2, GAP / 2), n, boards.corners)
        for n in range(boards.n, _DEEPEST + 1)
    }
    side = at.above("side", counts=1, name=Fixed(3.4 * LARGE))

    def add_disk(n: int) -> Motion:
        whole = maps[n]
        bridges = [whole.line(state, move) for state, move in edges(n) if move.disk == n]
        return in_turn(
            morph(map=whole.part(n - 1, top).shapes()).lasting(0.7),
            together(
                enter_from("map", 0, right=whole.part(n - 1, right).shapes()),
                enter_from("map", 0, left=whole.part(n - 1, left).shapes()),
                morph(counts=position_counts(stage, side.counts, n, _DEEPEST)),
            ).lasting(0.9),
            draw_on(bridges=pen.strokes(bridges, whole.weight, stage.theme.disk(n))).lasting(0.3),
            cut(map=whole.shapes(), left=(), right=(), bridges=()),
        )

    stage.say("graph.dots")
    counts = position_counts(stage, side.counts, boards.n, _DEEPEST)
    stage.play(
        morph(map=boards.as_dots(maps[boards.n])).lasting(1.3),
        morph(counts=counts).lasting(0.5),
        morph(name=map_key(stage, side.name)).lasting(0.3),
    )
    stage.wait(1)
    stage.stop()
    stage.play(cut(map=maps[boards.n].shapes()), *map(add_disk, range(boards.n + 1, _DEEPEST)))
    stage.say("graph.name")
    name = pen.paragraph(stage.label("graph_name"), side.name, TextStyle(LARGE, "bold", stage.theme.accent))
    stage.play(add_disk(_DEEPEST), morph(name=name).lasting(0.4))
    stage.wait(1)
    return maps[_DEEPEST]


def _routes(stage: Stage, at: Layout, whole: Graph) -> None:
    pen, theme, puzzle = stage.pen, stage.theme, stage.puzzle
    n, source, _, target = Call.of(puzzle)
    at = at.above("side", board=1, counts=Fixed(4.4 * LARGE))
    rows, board = at.counts.rows(1, 1, 1), Board(pen, at.board, puzzle)
    drawn = Graph(pen, at.map.inset(GAP, CORNER_ROOM), n, [*whole.corners])
    names = [corner_name(stage, drawn, peg) for peg in drawn.corners]

    short = route_player(stage, solve(puzzle), board, drawn, "straight", rows[0], theme.accent)
    stage.say("graph.corners", n=n)
    stage.play(
        cut(rest=whole.shapes(), map=whole.part(n, source).shapes()),
        morph(rest=(), name=()),
        morph(map=drawn.shapes(), counts=(), stand=board.stand(), disks=board.disks(puzzle.start)).lasting(
            1.4
        ),
        *(morph(names=names[: shown + 1]).lasting(0.4) for shown in range(3)),
        enter_from("disks", **short.parts()),
    )
    stage.say("graph.walk")
    stage.play(_within(short, 5.5))

    run = Run(puzzle, transfer_course(puzzle, straight, first=detour))
    long = route_player(stage, run, board, drawn, "detour", rows[1], theme.text)
    stage.say("graph.detour")
    stage.play(_back(short, 0.8), _within(long, 7))

    # Only the way from one end peg to the other passes every position.
    start = target if source == 1 else source
    row = Puzzle(n, source=start, target=2 - start, labels=puzzle.labels, rule=Rule.ADJACENT)
    tour = route_player(stage, solve(row), board, drawn, "graph_neighbours", rows[2], theme.keyword)
    stand = board.stand({2 - start: pen.words("board.goal")})
    jump = board.refusal(State.tower(n, start), Fault(Reason.AGAINST_RULE, start, 2 - start))
    style = TextStyle(42, "bold", ground=theme.keyword)
    rule = (
        pen.slab(rows[2], theme.keyword),
        pen.paragraph(stage.label("graph_rule"), rows[2].inset(16, 0), style),
    )

    def visiting(moment: Moment) -> Parts:
        visited = moment.number + 1 if moment.flight is None else moment.number
        name = "graph_all" if visited == drawn.states else "graph_visited"
        note = corner_note(stage, stage.label(name, count=visited, total=drawn.states), theme.keyword)
        return {**tour.beside(moment), "aside": note}

    stage.say("graph.neighbours", source=stage.peg(start), target=stage.peg(2 - start))
    if start == source:
        stage.play(_back(long, 0.8))
    stage.play(
        morph(straight=(), detour=(), stand=stand, rule=rule, **tour.parts()).lasting(0.6),
        pause(0.5),
        draw_on(marks=jump, forbidden=forbidden_lines(drawn, row.rule)).lasting(1.3),
    )
    stage.stop()
    stage.wait(0.6)
    stage.play(cut(rest=drawn.shapes(), map=drawn.shapes(row.rule)), morph(forbidden=(), rest=()).lasting(1))
    stage.ask("graph.ask", count=drawn.states)
    stage.say("graph.every", count=drawn.states)
    stage.play(morph(marks=(), rule=()).lasting(0.3), _within(replace(tour, beside=visiting), 8))
    stage.wait(1.4)


def _within(player: Player, seconds: float) -> Motion:
    return player.next(player.run.count, min(USUAL, seconds / player.run.count))


def _back(player: Player, seconds: float) -> Motion:
    """A rewind that leaves the trail and its count where they are."""
    return replace(player, beside=lambda moment: {"marker": player.beside(moment)["marker"]}).rewind(
        0, seconds
    )
