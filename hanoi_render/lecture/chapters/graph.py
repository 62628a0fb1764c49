"""All the states grow into the Sierpiński triangle, and the solution walks one side."""

from functools import partial
from itertools import pairwise

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.paths import dashes, ease
from hanoi_render.drawing.pen import LEFT, RIGHT, TextStyle
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.lecture.playback import Player
from hanoi_render.lecture.stage import LARGE, SMALL, Stage
from hanoi_render.puzzle import Puzzle, Run, State
from hanoi_render.solvers import solve
from hanoi_render.solvers.recursive import Call
from hanoi_render.views.board import Board
from hanoi_render.views.graph import Graph
from hanoi_render.views.timing import Moment

_DEEPEST = 5


def graph(stage: Stage) -> None:
    stage.use_disks(3, 2, _DEEPEST)
    pen, (n, source, spare, target) = stage.pen, Call.of(stage.puzzle)
    left, right = stage.body.columns(1, 1.3, gap=60)
    tally, place = left.inset(0, 90).rows(1, 4.5)
    room = right.inset(60, 62)
    corners = source, target, spare

    def view(disks: int) -> dict[str, Node]:
        board, drawn = (
            Board(pen, place, stage.tower(disks), sized_for=_DEEPEST),
            Graph(pen, room, disks, corners),
        )
        count = f"{stage.label('disks', count=disks)} → {stage.label('positions', count=drawn.states)}"
        return {
            "stand": board.stand({}),
            "disks": board.disks(board.puzzle.start),
            "tally": (pen.text(count, tally.x, tally.y, TextStyle(LARGE, "bold"), tally.width),),
            "map": drawn.shapes(),
        }

    def walker(run: Run) -> Player:
        drawn = Graph(pen, room, run.puzzle.n, corners)

        def marker(moment: Moment) -> Parts:
            here = drawn.point(moment.state)
            if moment.move and moment.flight is not None:
                there, share = drawn.point(moment.state.after(moment.move)), ease(moment.flight)
                here = here[0] + (there[0] - here[0]) * share, here[1] + (there[1] - here[1]) * share
            return {
                "walk": (drawn.marker(here),)
                + (drawn.trail([[drawn.corners[source], here]], stage.theme.accent),) * bool(run.solver)
            }

        return Player(
            stage, run, Board(pen, place, run.puzzle, sized_for=_DEEPEST), marker, counted=bool(run.solver)
        )

    def shrinking(disks: int, t: float) -> Parts:
        """The map so far draws back into the top corner of the next."""
        whole = Graph(pen, room, disks).rect
        scale = 1 - ease(t) * (1 - (2**disks - 1) / (2 ** (disks + 1) - 1))
        corner = Rect.around(
            whole.x, whole.top + whole.height * scale / 2, whole.width * scale, whole.height * scale
        )
        return {"map": Graph(pen, corner, disks, corners).shapes()}

    def grow(disks: int) -> None:
        stage.animate(0.9, partial(shrinking, disks - 1))
        bigger = view(disks)
        stage.show(**bigger | {"map": shrinking(disks - 1, 1)["map"]}, copies=bigger["map"])
        stage.cut(map=bigger["map"], copies=())
        stage.wait(0.7)

    stage.say("graph.one")
    tour = walker(Run.from_moves(stage.tower(1), [(source, target), (target, spare), (spare, source)]))
    stage.only(**view(1), names=_corner_names(stage, Graph(pen, room, 1, corners)), walk=tour.parts()["walk"])
    stage.wait(1)
    stage.play(tour.next(3, 1.4))
    stage.say("graph.two")
    stage.show(walk=())
    grow(2)
    stage.say("graph.grow")
    for disks in range(3, _DEEPEST + 1):
        grow(disks)
    stage.say("graph.name")

    player = walker(solve(stage.puzzle))
    stage.say("graph.corners", n=n)
    stage.dissolve(**view(n), walk=player.parts()["walk"])
    stage.say("graph.walk")
    stage.play(player.until(player.run.count))
    stage.say("graph.detour")
    # The largest disk goes by way of the spare peg, and the others keep out of its way.
    stops = [
        (source, source),
        (target, source),
        (target, spare),
        (source, spare),
        (source, target),
        (target, target),
    ]
    drawn = Graph(pen, room, n, corners)
    states = [State.from_places([others] * (n - 1) + [largest]) for others, largest in stops]
    way = [drawn.point(state) for state in states]
    pieces = dashes(way, 70)
    stage.animate(
        2.5, lambda t: {"detour": (drawn.trail(pieces[: 1 + int(t * len(pieces))], stage.theme.error),)}
    )
    longer = sum(solve(Puzzle(start=start, goal=goal)).count for start, goal in pairwise(states))
    lengths = (("straight", player.run.count, stage.theme.accent), ("detour", longer, stage.theme.error))
    stage.show(
        tally=tuple(
            pen.text(
                stage.label(name, moves=stage.label("moves", count=count)),
                row.x,
                row.y,
                TextStyle(45, "bold", ink),
                row.width,
            )
            for (name, count, ink), row in zip(lengths, tally.rows(1, 1, gap=12), strict=True)
        )
    )
    stage.wait(2)


def _corner_names(stage: Stage, drawn: Graph) -> Drawing:
    shapes = []
    for (peg, (x, y)), (dx, dy, align) in zip(
        drawn.corners.items(), [(0, -46, 0.5), (40, 50, RIGHT), (-40, 50, LEFT)], strict=True
    ):
        style = TextStyle(SMALL + 3, colour=stage.theme.muted, align=align)
        shapes.append(stage.pen.text(stage.label("all_on", peg=stage.peg(peg)), x + dx, y + dy, style, 400))
    return tuple(shapes)
