"""The counter adds one, again and again, and the board follows it."""

from dataclasses import replace

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.motion import (
    Motion,
    cut,
    draw_on,
    enter_from,
    in_turn,
    morph,
    morph_all,
    pause,
    staggered,
    together,
)
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.chapters.binary.counter import LargeCounter
from hanoi_render.lecture.chapters.binary.halves import Halves
from hanoi_render.lecture.stage import REST, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player
from hanoi_render.views.ruler import Ruler


class BinaryShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, n = stage, stage.puzzle.n
        self.counter = counter = LargeCounter(stage)
        self.run, self.panel, self.table = counter.run, counter.panel, counter.table
        self.player = Player(stage, self.run, counter.board, counter.following)
        self.start = {"stand": counter.board.stand({}), "disks": counter.board.disks(stage.puzzle.start)}
        self.has_carry = n > 1
        self.has_halves, self.first_half = n > 2 and not stage.timing, self.run.count // 2

    def ruler_into_table(self) -> Shots:
        assert self.table
        pen, body, run = self.stage.pen, self.stage.body, self.run
        side = min(body.width, body.height)
        large = Ruler(pen, body.inset(0, side / 6), run, numbered=False)
        small = Ruler(pen, Rect.around(*body.centre, side, side / 3), run, numbered=False)

        def backwards(ruler: Ruler) -> Group:
            """The ruler reads the same both ways. Numbered from the right, it turns to have move 1 on top."""
            return Group("ruler", [ruler.bar(run.count - index, index + 1) for index in range(run.count)])

        yield self.stage.opening(ruler=large.upto(run.count)), Hold(0.5)
        yield cut(ruler=backwards(large)), morph(ruler=backwards(small)).lasting(0.6)
        yield morph(ruler=backwards(small).turned(-0.25)), morph(ruler=self.table.bars(run.count))

    def zero(self) -> Motion:
        sheet = self.table.blank() if self.table else ()
        return morph(bits=self.panel.bits(0), ruler=(), sheet=sheet, **self.start)

    def a_bit_for_each_disk(self) -> Shots:
        tags, parts = self.panel.tags(), {**self.start, **self.counter.reading(0)}
        yield morph(heading=self.panel.heading(), **parts).lasting(1)
        copies = [enter_from(f"disk {i + 1}", tags=tags[: i + 1]) for i in range(len(tags))]
        yield staggered(*copies, lag=0.4).lasting(2), morph(names=self.counter.row_names()).lasting(0.3)

    def add_one(self, pace: float = 1) -> Shots:
        """The carry turns off each bit that is on, and stops at the first that is off. That disk moves."""
        counter, table, number = self.counter, self.table, self.player.made + 1
        disk, ripple = self.run.move(number).disk, []
        for bit in range(1, disk + 1):
            # Until the carry stops, the bits are not the whole count.
            partly = {**counter.reading(number - 2 ** (bit - 1)), "sum": ()}
            ripple.append(morph(carry=counter.carry(bit), **partly))
        settled = morph(carry=(), aside=self.stage.counter(self.run, number), **counter.reading(number, disk))
        yield in_turn(in_turn(*ripple).lasting(min(3, 0.6 * disk) * pace), settled.lasting(0.5 * pace))
        yield draw_on(link=counter.link(number)).lasting(0.6 * pace), STOP if pace == 1 else ()
        moving, filing = replace(self.player, beside=lambda _: {}).next(1, 1.2 * pace), []
        self.player.made = number
        if table:
            filing = [morph(ruler=table.bars(number)), morph(counts=table.counts(number))]
        yield together(morph(link=()).lasting(0.4 * pace), moving, together(*filing).lasting(moving.seconds))

    def rule(self) -> Shots:
        """The count goes on to 4, unless that is the middle move, which has a line of its own."""
        yield morph(words=self.counter.rule()).lasting(0.3)
        while self.player.made < (4 if self.run.puzzle.n > 3 else 3):
            yield self.add_one(0.75)
        yield Hold(1.2)

    def way_round(self) -> Shots:
        yield morph(words=self.counter.route()).lasting(0.3)
        yield (draw_on(marks=self.counter.round_trip(hops)).lasting(0.6) for hops in (1, 2, 3))
        yield self.player.next(3, 1.1) if self.run.puzzle.n > 3 else pause(1.2)
        yield Hold(1)

    def clear(self) -> Motion:
        return morph(marks=(), words=()).lasting(0.3)

    def third(self, index: int) -> Shots:
        yield morph_all().lasting(0.4) if index == 0 else (), Halves(self.stage).show(index)
        yield REST if index == 2 else Hold(0.8)
