"""Disk 1 makes every other move, and goes round in a circle. The moves in between are forced."""

from hanoi_render.drawing.motion import draw_on, focus, in_turn, morph, pause, together
from hanoi_render.lecture.chapters.iterative.directions import Directions
from hanoi_render.lecture.chapters.iterative.triangle import ROUND, Triangle
from hanoi_render.lecture.figures.attempts import TriedMove
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import SLOW, Player
from hanoi_render.puzzle import Move
from hanoi_render.views.board import Board
from hanoi_render.views.ruler import Ruler


def iterative(stage: Stage) -> None:
    stage.use_disks(3, least=3, most=8)
    n = stage.puzzle.n
    first = Triangle(stage, n, sized_for=n + 1)
    more = Triangle(stage, n + 1, first.order)

    _every_other_move(stage, first)
    watcher = first.watching()
    stage.say("iterative.triangle")
    stage.play(together(focus(), morph(ruler=())).lasting(0.5), morph(**first.start).lasting(1.5))
    stage.play(morph(**watcher.parts()))
    stage.say("iterative.watch")
    stage.play(*(watcher.next(1, seconds) for seconds in (1.5, 0.8) * 2))
    stage.ask("iterative.ask")
    _name_the_order(stage, first)
    stage.play(watcher.next(1, 1.6))
    stage.stop()
    stage.play(watcher.next(2))

    _why_it_circles(stage, first, watcher.made)
    stage.say("iterative.why")
    stage.play(morph(trail=(), notes=(), words=()).lasting(0.3))
    stage.play(Player(stage, first.run, first.board, made=watcher.made).rewind(seconds=0.9))
    _grow_the_tower(stage, more)
    watcher = more.watching()
    stage.say("iterative.other_way", count=n + 1)
    stage.play(morph(**watcher.parts(), marks=()).lasting(0.5), watcher.next(ROUND, 0.8))

    # The method is shown with the teacher's number of disks, if they gave one.
    last = Triangle(stage, n + 1) if stage.production.vary_disks else first
    stage.say("iterative.back" if last is first else "iterative.mirror", count=last.run.puzzle.n)
    stage.play(more.rewind(watcher.made))
    if last is not first:
        stage.play(draw_on(words=more.swap(), marks=more.swap_arrow()).lasting(0.5))
        stage.wait(0.6)
        stage.stop()
    stage.play(morph(**last.start, marks=(), trail=last.trail(), notes=last.route(3)).lasting(1.8))
    _two_steps(stage, last)


def go_round(stage: Stage) -> None:
    figure = Triangle(stage, stage.puzzle.n)
    stage.say("iterative.triangle")
    stage.open(**figure.start, notes=figure.route(0))
    _name_the_order(stage, figure)
    for hops in (1, 2, 3):
        stage.play(together(draw_on(trail=figure.trail(hops)), morph(notes=figure.route(hops))))
    if stage.puzzle.n > 1:
        stage.say("iterative.why")
        _grow_the_tower(stage, figure)
        stage.play(morph(trail=figure.trail(), notes=figure.route(3), marks=()))
    _two_steps(stage, figure)


def _every_other_move(stage: Stage, figure: Triangle) -> None:
    at = stage.layout.above(board=1.5, ruler=1)
    row, count = Board(stage.pen, at.board, stage.puzzle), figure.on_ruler
    rooms = stage.layout.above(ruler=3, under=1).ruler, at.ruler
    alone, ruler = (Ruler(stage.pen, room, figure.run, count, count.bit_length()) for room in rooms)
    odd = [f"bar {number}" for number in range(1, count + 1, 2)]
    lighting = (focus("stand", "disk 1", *odd[: index + 1]) for index in range(len(odd)))

    stage.say("iterative.question")
    stage.open(ruler=alone.upto(count))
    stage.play(morph(ruler=ruler.upto(count)), morph(stand=row.stand(), disks=row.disks(stage.puzzle.start)))
    stage.say("iterative.alternate")
    stage.play(focus("stand", "disk 1"), in_turn(*lighting).lasting(2))


def _name_the_order(stage: Stage, figure: Triangle) -> None:
    first, second, third = map(stage.peg, figure.order)
    parity = "odd" if figure.run.puzzle.n % 2 else "even"
    stage.say(f"iterative.{parity}", first=first, second=second, third=third)


def _why_it_circles(stage: Stage, figure: Triangle, made: int) -> None:
    """One disk takes a side of the triangle, so the next smaller one must take the other two."""
    directions = Directions(figure)
    player = directions.player(2, 0)
    stage.say("iterative.must")
    stage.play(together(figure.rewind(made), morph(trail=(), notes=()).lasting(0.5)))
    stage.play(player.next(3, 1.2), morph(words=directions.rule()).lasting(0.4), pause(0.8))
    player = directions.player(3, player.made)
    stage.say("iterative.chain")
    stage.play(morph(**player.parts()).lasting(0.4))
    stage.play(*(player.next(1, seconds) for seconds in (1.2, 0.7) * 2), pause(1))


def _grow_the_tower(stage: Stage, last: Triangle) -> None:
    """Each new disk sends all the others to the opposite peg. The last few of many come at once."""
    n = last.run.puzzle.n
    shown = min(n, 4 + n % 2)
    for size in range(1, shown + 1):
        small = Triangle(stage, size, last.board.geometry.ring, shown)
        targets, table = small.first_targets(), small.first_moves(shown)
        stage.play(morph(**small.start, marks=targets, trail=small.trail(1), notes=table).lasting(1))
        stage.wait(0.8)
    if n > shown:
        stage.stop()
        stage.play(morph(**last.start, marks=(), trail=last.trail(1), notes=last.route(1)))


def _two_steps(stage: Stage, figure: Triangle) -> None:
    player = figure.stepping()
    stage.say("iterative.one")
    stage.play(morph(notes=figure.steps(0), words=()), player.next(1, 1.8))
    if figure.run.count > 1:
        stage.say("iterative.two")
        stage.play(morph(notes=figure.steps(1)).lasting(0.5), player.next(1, 1.6))
        stage.say("iterative.repeat")
        stage.play(player.next(1, SLOW))
    if figure.run.count > ROUND:
        _no_choice(stage, figure, player)
    if player.made == figure.run.count - 1 and not stage.timing:
        stage.say("iterative.rest")
        stage.play(player.next(1, 2.8))
    player.finish("iterative.rest")


def _no_choice(stage: Stage, figure: Triangle, player: Player) -> None:
    """Move 4 goes to an empty peg, and move 6 is the first with a disk on both."""
    run, board = figure.run, figure.board

    def two_pegs_left() -> None:
        state, move = run.state(player.made), run.move(player.made + 1)
        others, peg = board.disks(state, dim=[1]), state.places[0]
        cross = figure.cross(peg, len(state.pegs[peg]), "iterative_waits")
        stage.play(
            morph(trail=(), disks=others, notes=figure.steps(1), cross=cross),
            draw_on(marks=figure.both_ways(move)),
        )

    stage.say("iterative.choice")
    two_pegs_left()
    stage.say("iterative.empty")
    stage.play(together(player.next(1, 1.5), morph(marks=(), cross=())))
    stage.stop()
    stage.play(morph(trail=figure.trail()).lasting(0.3), player.next(1))

    state, (_, source, target) = run.state(player.made), run.move(player.made + 1)
    wrong = TriedMove(board, state, Move(state.pegs[target][-1], target, source))
    stage.say("iterative.forced")
    two_pegs_left()
    stage.play(together(wrong.flight(0, 1, 1.4), morph(marks=(), cross=())))
    stage.play(
        draw_on(cross=figure.cross(source, len(state.pegs[source]) + 1, "iterative_too_large")).lasting(0.4)
    )
    stage.say("iterative.only")
    stage.play(together(wrong.flight(1, 0, 0.9), morph(cross=())), player.next(1, 1.5))
    stage.play(morph(trail=figure.trail()).lasting(0.3))
