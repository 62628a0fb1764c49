"""Both methods write the same ruler. They differ in what they must remember."""

from hanoi_render.lecture.chapters.compare.memory import TALLEST
from hanoi_render.lecture.chapters.compare.shots import MemoryShots, RaceShots
from hanoi_render.lecture.figures.code import recursion_of
from hanoi_render.lecture.stage import Stage


def compare(stage: Stage) -> None:
    stage.use_disks(4, least=3, most=5)
    race, memory = RaceShots(stage), MemoryShots(stage)
    stage.say("compare.question", race.side_by_side())
    stage.say("compare.race", race.run())
    stage.say("compare.same", race.ruler_on_ruler(), count=len(race.agreeing))
    stage.say("compare.stack" if recursion_of(stage).base else "compare.stack_empty", memory.stack())
    stage.say("compare.turn", memory.switch())
    stage.ask("compare.ask", count=TALLEST)
    stage.say("compare.grow", memory.taller_towers())
