"""The triangle of pegs, its direction, and why the second step is forced."""

from hanoi_render.drawing.motion import Parts
from hanoi_render.drawing.paths import arc
from hanoi_render.drawing.pen import TextStyle
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.lecture.playback import SLOW, Player
from hanoi_render.lecture.props import cards
from hanoi_render.lecture.stage import NORMAL, SMALL, Stage
from hanoi_render.puzzle import find_fault
from hanoi_render.solvers import solve
from hanoi_render.views.board import Board, triangle
from hanoi_render.views.names import peg_initials
from hanoi_render.views.timing import Moment

_FIRST_REAL_CHOICE = 6
"""The first move at which both pegs without disk 1 hold a disk."""


def iterative(stage: Stage) -> None:
    stage.use_disks(3, 3, 8)
    row = Board(stage.pen, stage.body.inset(120, 0), stage.puzzle)
    stage.say("iterative.question")
    stage.only(stand=row.stand(), disks=row.disks(stage.puzzle.start))
    go_round(stage)


def go_round(stage: Stage) -> None:
    run = solve(stage.puzzle, "iterative")
    left, right = stage.body.columns(1.9, 1, gap=60)
    orders, steps = right.inset(0, 50).rows(1.4, 1, gap=50)
    ring = triangle(run.puzzle)
    board = Board(stage.pen, left, run.puzzle, ring)
    texts = [stage.label("step_one"), stage.label("step_two")]

    def beside(moment: Moment) -> Parts:
        if moment.move is None:
            return {"arrows": board.guides(), "steps": cards(stage, steps, texts)}
        arrow = board.arrow(*moment.move[1:])
        lit = int(moment.move.disk != 1)
        return {"arrows": (board.guides(moment.move), arrow), "steps": cards(stage, steps, texts, lit)}

    player = Player(stage, run, board, beside)
    stage.say("iterative.triangle")
    stage.open(stand=board.stand(), disks=board.disks(run.puzzle.start))
    stage.show(arrows=board.guides(), orders=_orders(stage, orders, None))
    first, second, third = map(stage.peg, ring)
    stage.say(f"iterative.{'odd' if run.puzzle.n % 2 else 'even'}", first=first, second=second, third=third)
    stage.show(orders=_orders(stage, orders, run.puzzle.n % 2))
    stage.say("iterative.one")
    stage.show(steps=cards(stage, steps, texts[:1], 0))
    stage.play(player.next(1, 1.8))
    stage.say("iterative.why")
    stage.show(orders=_orders(stage, orders, 1))
    stage.wait(3)
    stage.show(orders=_orders(stage, orders, 0))
    stage.wait(2)
    stage.show(orders=_orders(stage, orders, run.puzzle.n % 2))
    if run.count > 1:
        stage.say("iterative.two")
        stage.play(player.next(1, 1.8))
        stage.say("iterative.repeat")
        stage.play(player.next(_FIRST_REAL_CHOICE - 3, SLOW))
    if run.count > _FIRST_REAL_CHOICE:
        state, move = run.state(player.made), run.move(_FIRST_REAL_CHOICE)
        fault = find_fault(state.pegs, run.puzzle.rule, move.target, move.source)
        assert fault, "of two opposite moves only one is legal"
        others = set(range(1, run.puzzle.n + 1)) - {fault.disk, fault.other}
        stage.say("iterative.choice")
        stage.show(arrows=(), disks=board.disks(state, dim=others), steps=cards(stage, steps, texts, 1))
        stage.say("iterative.forced")
        stage.show(arrows=board.refusal(state, fault))
        stage.say("iterative.only")
        stage.play(player.next(1, 1.8))
    player.finish("iterative.rest")


def _orders(stage: Stage, rect: Rect, lit: int | None) -> Drawing:
    """The clockwise order for an odd and for an even number of disks."""
    pen, theme, names = stage.pen, stage.theme, peg_initials(stage.puzzle)
    shapes: Drawing = ()
    for n, room in zip((1, 2), rect.columns(1, 1, gap=20), strict=True):
        ground, ink = theme.card(n % 2 == lit)
        dial, words = room.inset(14, 14).rows(2.4, 1)
        shapes += (pen.slab(room, ground, key=f"order {n}"),)
        shapes += pen.paragraph(
            stage.label("odd" if n % 2 else "even"), words, TextStyle(SMALL, colour=ink, ground=ground)
        )
        centre, radius = (dial.x, dial.y + 14), min(dial.width, dial.height) * 0.36
        for index, peg in enumerate(triangle(stage.tower(n))):
            turn = index / 3 - 0.25
            place = arc(centre, (radius, radius), turn, turn)[0]
            shapes += (pen.text(names[peg], *place, TextStyle(NORMAL, "bold", ink, ground=ground)),)
            shapes += pen.arrow(
                arc(centre, (radius, radius), turn + 0.07, turn + 0.265),
                *((1.2, ink) if index else (2, theme.accent)),
            )
    return shapes
