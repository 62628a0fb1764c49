"""A binary counter drives the board: the bit at which the carry stops names the disk."""

from dataclasses import replace

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.motion import (
    Motion,
    cut,
    draw_on,
    enter_from,
    in_turn,
    morph,
    pause,
    staggered,
    together,
    zoom,
)
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.binary.counter import BinaryCounter
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.views.board import triangle
from hanoi_render.views.ruler import Ruler


def binary(stage: Stage) -> None:
    stage.use_disks(4, least=3, most=8)
    counter = BinaryCounter(stage)
    run, side = counter.run, min(stage.body.width, stage.body.height)
    assert counter.table

    def backwards(room: Rect) -> Group:
        """The ruler reads the same both ways. Numbered from the right, it turns to have move 1 on top."""
        ruler = Ruler(stage.pen, room, run)
        return Group("ruler", [ruler.bar(run.count - index, index + 1) for index in range(run.count)])

    large, small = stage.body.inset(0, side / 6), Rect.around(*stage.body.centre, side, side / 3)
    stage.say("binary.question")
    stage.open(ruler=Ruler(stage.pen, large, run).upto(run.count))
    stage.wait(0.5)
    stage.stop()
    stage.play(
        cut(ruler=backwards(large)),
        morph(ruler=backwards(small)).lasting(0.6),
        morph(ruler=backwards(small).turned(-0.25)),
        morph(ruler=counter.table.bars(run.count)),
    )
    _count(stage, counter)


def count_along(stage: Stage) -> None:
    counter = BinaryCounter(stage)
    stage.say("binary.question")
    stage.open(stand=counter.board.stand({}), disks=counter.board.disks(stage.puzzle.start))
    _count(stage, counter)


def _count(stage: Stage, counter: BinaryCounter) -> None:
    run, panel, table, n = counter.run, counter.panel, counter.table, stage.puzzle.n
    player, half = Player(stage, run, counter.board, counter.following), 2 ** (n - 1)
    stage.play(morph(bits=panel.bits(0), ruler=(), sheet=table.blank() if table else ()))

    places, arrows, tags = panel.places(run.count), counter.doublings(), panel.tags()
    names = counter.row_names()
    if len(places) > 1:
        stage.say("binary.places")
        doubling = (together(draw_on(signs=arrows[:i]), morph(places=places[: i + 1])) for i in range(1, n))
        closer = zoom(counter.close_up) if table and "disks" not in stage.scene.parts else zoom()
        stage.play(
            together(closer.lasting(1), morph(places=places[:1], names=names[:1])),
            in_turn(*doubling).lasting(2.4),
        )
        stage.wait(0.6)
    stage.say("binary.bits")
    board = {"stand": counter.board.stand({}), "disks": counter.board.disks(run.puzzle.start)}
    stage.play(
        together(zoom(), morph(signs=(), heading=panel.heading(), **board, **counter.reading(0))).lasting(1)
    )
    copies = [enter_from(f"disk {i + 1}", tags=tags[: i + 1]) for i in range(len(tags))]
    stage.play(staggered(*copies, lag=0.4).lasting(2), morph(names=names).lasting(0.3))

    def add_one(pace: float) -> None:
        number = player.made + 1
        stage.play(_carry(counter, number, pace), draw_on(link=counter.link(number)).lasting(0.6 * pace))
        stage.stop()
        stage.play(_move(counter, player, pace))

    for line in ("binary.first", "binary.second")[:n]:
        stage.say(line)
        add_one(1)
    if n > 1:
        stage.say("binary.rule")
        stage.play(morph(words=counter.rule()).lasting(0.3))
        while player.made < (4 if n > 3 else 3):
            add_one(0.75)
        first, second, third = map(stage.peg, triangle(run.puzzle))
        stage.say("binary.where", first=first, second=second, third=third)
        stage.play(morph(words=counter.route()).lasting(0.3))
        stage.play(*(draw_on(marks=counter.round_trip(hops)).lasting(0.6) for hops in (1, 2, 3)))
        stage.play(player.next(3, 1.1) if n > 3 else pause(1.2))
        stage.stop()
        stage.play(morph(marks=(), words=()).lasting(0.3))
    if stage.timing or n < 3:
        player.finish()
        return

    if player.made < half - 1:
        stage.say("binary.onwards")
        stage.play(player.until(half - 1))
    stage.ask("binary.ask")
    stage.say("binary.middle")
    add_one(1)
    stage.say("binary.again")
    stage.play(player.until(run.count))
    if table:
        stage.say("binary.halves")
        stage.play(together(morph(frame=table.frame(0)), draw_on(marks=table.brackets(1))))
        stage.wait(0.5)
        sliding = morph(frame=table.frame(1), words=counter.same_again())
        stage.play(sliding.lasting(1.5), draw_on(marks=table.brackets(2)))
    stage.say("binary.full", count=run.count)
    stage.play(morph(frame=(), words=(), signs=counter.pluses(), bits=panel.bits(run.count)))
    if table:
        stage.play(morph(sum=()).lasting(0.3), enter_from("places", sum=counter.reading(run.count)["sum"]))


def _carry(counter: BinaryCounter, number: int, pace: float) -> Motion:
    """The one that is added turns off each bit that is on, and stops at the first that is off."""
    disk, ripple = counter.run.move(number).disk, []
    for bit in range(1, disk + 1):
        # Until the carry stops, the bits are not the whole count.
        partly = {**counter.reading(number - 2 ** (bit - 1)), "sum": ()}
        ripple.append(morph(carry=counter.carry(bit), **partly))
    aside = counter.stage.counter(counter.run, number)
    rippling = in_turn(*ripple).lasting(min(3, 0.6 * disk) * pace)
    return in_turn(
        rippling, morph(carry=(), aside=aside, **counter.reading(number, disk)).lasting(0.5 * pace)
    )


def _move(counter: BinaryCounter, player: Player, pace: float) -> Motion:
    """While the disk moves, a copy of the count flies to its row."""
    number, table = player.made + 1, counter.table
    moving = replace(player, beside=lambda _: {}).next(1, 1.2 * pace)
    player.made = number
    filing = (
        [morph(ruler=table.bars(number)), enter_from("bits", 0, counts=table.counts(number))] if table else []
    )
    return together(morph(link=()).lasting(0.4 * pace), moving, together(*filing).lasting(moving.seconds))
