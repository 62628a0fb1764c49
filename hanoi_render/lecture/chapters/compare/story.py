"""Both methods write the same ruler, since one was read off the other. They differ in what they remember."""

from hanoi_render.lecture.chapters.compare.memory import DISKS
from hanoi_render.lecture.chapters.compare.shots import MemoryShots, RaceShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def compare(stage: Stage) -> None:
    stage.use_disks(4, least=3, most=5)
    race, show = RaceShots(stage), MemoryShots(stage)
    stage.say("compare.question", race.side_by_side())
    stage.say("compare.race", race.run())
    stage.say("compare.same", race.ruler_on_ruler(), count=len(race.agreeing))
    stage.say("compare.because", race.rules_on_the_ruler())
    stage.say("compare.forced", race.no_choice())

    moves, tallest = show.memory.run.count, show.memory.tallest
    stage.say("compare.memory", show.empty(), n=DISKS)
    stage.ask("compare.predict", offers(two=2, right=tallest, every=moves), count=moves)
    stage.say("compare.stack" if tallest == DISKS else "compare.stack_empty", show.stack())
    stage.say("compare.turn", show.switch())
