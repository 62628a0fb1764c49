"""The two methods race, and then show what each must remember."""

from hanoi_render.drawing.motion import (
    Motion,
    cut,
    draw_on,
    focus,
    morph,
    morph_all,
    pause,
    staggered,
    together,
)
from hanoi_render.lecture.chapters.compare.memory import Memory
from hanoi_render.lecture.chapters.compare.two_methods import TwoMethods
from hanoi_render.lecture.figures.corner_notes import corner_note, reminder
from hanoi_render.lecture.stage import REST, STOP, Hold, Shots, Stage
from hanoi_render.lecture.stage.playback import Player


class RaceShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.two = stage, TwoMethods(stage)
        pairs = zip(self.two.recursive.moves(), self.two.iterative.moves(), strict=True)
        self.agreeing = [number for number, (one, other) in enumerate(pairs, 1) if one == other]

    def side_by_side(self) -> Shots:
        stage, two, start = self.stage, self.two, self.stage.puzzle.start
        yield stage.opening(stand=two.triangle.stand(), names=two.names_over_boards())
        yield morph(**two.twin, disks=two.triangle.disks(start))
        yield morph(aside=corner_note(stage, stage.label("compare_fewer"))).lasting(0.4), pause(0.8)

    def run(self) -> Motion:
        return self.two.racing().within(4.2, slowest=0.8)

    def ruler_on_ruler(self) -> Shots:
        stage, two = self.stage, self.two
        tally = stage.aside(stage.label("same", count=len(self.agreeing), total=two.iterative.count))
        upper, lower = morph(twin_ruler=two.written(two.upper)), morph(ruler=two.written(two.lower))
        yield morph(stand=(), disks=(), twin_stand=(), twin=(), aside=(), names=()).lasting(0.4)
        yield staggered(upper, lower, lag=0.7), morph(names=two.names_by_rulers()).lasting(0.3)
        yield Hold(0.5), STOP, morph(twin_ruler=two.written(two.slid), names=()).lasting(1.3)
        yield cut(twin_ruler=()), morph(ruler=two.written(two.whole)).lasting(0.6)
        yield together(morph(names=two.names_equal(), aside=tally), draw_on(marks=two.ticks(self.agreeing)))
        yield Hold(1.4)

    def rules_on_the_ruler(self) -> Shots:
        """Each of the two steps, with the recursion's moves that it was read from."""
        stage, two, numbers = self.stage, self.two, range(1, self.two.recursive.count + 1)
        yield morph(marks=(), names=(), aside=reminder(stage, stage.label("compare_why"))).lasting(0.3)
        for step in (0, 1):
            lit = (f"ruler/* {number}" for number in numbers[step::2])
            claim = two.claim(stage.label("compare_keeps", number=step + 1))
            yield together(morph(words=two.steps([step]), names=claim, marks=()), focus()).lasting(0.4)
            yield focus(*lit, "words", "names", "aside").lasting(0.3)
            yield draw_on(marks=two.ticks(numbers[step::2])).lasting(0.6), Hold(1.3), () if step else STOP

    def no_choice(self) -> Shots:
        stage, two = self.stage, self.two
        same = reminder(stage, f"{stage.label('recursive')} = {stage.label('iterative')}")
        claim, ticks = two.claim(stage.label("compare_no_choice")), two.ticks(self.agreeing)
        yield together(morph(words=two.steps([0, 1]), names=claim, marks=ticks), focus()).lasting(0.5)
        yield Hold(0.6), morph(aside=same).lasting(0.4), REST


class MemoryShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.memory = stage, Memory(stage)
        self._player = Player(stage, self.memory.run, self.memory.board)

    def empty(self) -> Shots:
        yield morph_all().lasting(0.4), morph(**self.memory.scenery())

    def stack(self) -> Shots:
        memory = self.memory
        yield (morph(stack=memory.stack(1, most + 1)).lasting(0.35) for most in range(memory.tallest))
        yield Hold(1.2), STOP, self._until(8, switch=False)

    def switch(self) -> Shots:
        yield self._until(15, switch=True), morph(totals=self.memory.totals()).lasting(0.4), REST

    def _until(self, last: int, switch: bool) -> Shots:
        for number in range(self._player.made + 1, last + 1):
            remembering = morph(**self.memory.during(number, switch)).lasting(0.25)
            yield together(remembering, self._player.next(1, 0.5))
