"""The two methods race, and then show what each must remember."""

from hanoi_render.drawing.motion import Motion, cut, draw_on, morph, pause, staggered, together
from hanoi_render.lecture.chapters.compare.memory import TALLEST, Memory
from hanoi_render.lecture.chapters.compare.two_methods import TwoMethods
from hanoi_render.lecture.figures.corner_notes import reminder
from hanoi_render.lecture.stage import STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player


class RaceShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.two = stage, TwoMethods(stage)
        pairs = zip(self.two.recursive.moves(), self.two.iterative.moves(), strict=True)
        self.agreeing = [number for number, (one, other) in enumerate(pairs, 1) if one == other]

    def side_by_side(self) -> Shots:
        stage, two, finished, names = self.stage, self.two, self.two.finished(), self.two.names_over_boards()
        yield stage.opening(stand=two.triangle.stand(), **finished.parts(), names=names[1:])
        yield morph(**two.twin, names=names), finished.rewind()
        yield morph(aside=reminder(stage, stage.label("compare_fewer"))).lasting(0.4), pause(0.8)

    def run(self) -> Motion:
        return self.two.racing().within(7, slowest=0.8)

    def ruler_on_ruler(self) -> Shots:
        stage, two = self.stage, self.two
        tally = stage.aside(stage.label("same", count=len(self.agreeing), total=two.iterative.count))
        upper, lower = morph(twin_ruler=two.written(two.upper)), morph(ruler=two.written(two.lower))
        yield morph(stand=(), disks=(), twin_stand=(), twin=(), aside=(), names=()).lasting(0.4)
        yield staggered(upper, lower, lag=0.7), morph(names=two.names_by_rulers()).lasting(0.3)
        yield Hold(0.5), STOP, morph(twin_ruler=two.written(two.slid), names=()).lasting(1.3)
        yield cut(twin_ruler=()), morph(ruler=two.written(two.whole)).lasting(0.6)
        yield together(morph(names=two.names_equal(), aside=tally), draw_on(marks=two.ticks(self.agreeing)))
        yield morph(words=two.reason()).lasting(0.4), Hold(1)


class MemoryShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.memory = stage, Memory(stage, stage.puzzle.n)
        self._player = Player(stage, self.memory.run, self.memory.board)
        self._half = 2 ** (stage.puzzle.n - 1)

    def stack(self) -> Shots:
        scenery = self.memory.scenery(0)
        yield morph(marks=(), aside=(), names=(), words=()).lasting(0.2)
        yield morph(ruler=scenery["ruler"]).lasting(0.6), morph(**scenery).lasting(0.5), Hold(0.5)
        yield morph(**self.memory.during(1, switch=False)).lasting(0.5), STOP
        yield self._until(self._half, switch=False)

    def switch(self) -> Shots:
        yield morph(**self.memory.during(self._half)), self._until(self.memory.run.count, switch=True)

    def _until(self, last: int, switch: bool) -> Shots:
        seconds = 5 / self._half
        for number in range(self._player.made + 1, last + 1):
            remembering = morph(**self.memory.during(number, switch)).lasting(seconds / 2)
            yield together(remembering, self._player.next(1, seconds))

    def taller_towers(self) -> Shots:
        for disks in range(self.stage.puzzle.n + 1, TALLEST + 1):
            taller, last = Memory(self.stage, disks), 2**disks - 1
            yield morph(**taller.scenery(last), **taller.during(last), aside=()).lasting(0.7), Hold(0.3)
        yield morph(totals=self.memory.totals()).lasting(0.4), Hold(1.2)
