"""How long 64 disks take, what the board really looks like on the way, and a last look back."""

from hanoi_render.lecture.chapters.legend.shots import LegendShots
from hanoi_render.lecture.chapters.legend.time_bar import AGES, DAY, LIFE, LIFETIME, YEAR, YEARS
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS
from hanoi_render.lecture.stage import Stage


def legend(stage: Stage) -> None:
    show, n, moved = LegendShots(stage), TEMPLE_DISKS, int.bit_length
    stage.say("legend.back", show.back_to_the_temple(), n=n)
    stage.say("legend.number", show.count_up(), count=show.run.count)
    stage.say("legend.pace", show.first_seconds())
    stage.say("legend.day", show.one_day(), count=moved(DAY))
    stage.say("legend.year", show.one_year(), count=moved(YEAR))
    stage.say("legend.life", show.one_life(), years=LIFETIME, count=n - moved(LIFE))
    stage.ask("legend.ask", count=moved(LIFE), n=n)
    stage.say("legend.years", show.to_the_end(), **YEARS)
    stage.say("legend.universe", show.ages_of_the_universe(), times=round(AGES))
    stage.say("legend.end", show.monks_and_code())
    stage.say("legend.recall", show.three_pictures())
