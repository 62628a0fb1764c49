"""How long 64 disks take, and what the board really looks like on the way."""

from hanoi_render.lecture.chapters.legend import time_bar as times
from hanoi_render.lecture.chapters.legend.shots import LegendShots
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def legend(stage: Stage) -> None:
    show, n, moved = LegendShots(stage), TEMPLE_DISKS, int.bit_length
    stage.say("legend.back", show.back_to_the_temple(), n=n)
    stage.say("legend.digits", show.count_up())
    stage.say("legend.pace", show.first_seconds())
    stage.say("legend.day", show.on_to(times.DAY, 2.6), count=moved(times.DAY))
    stage.say("legend.year", show.on_to(times.YEAR, 1.6), count=moved(times.YEAR))
    stage.say("legend.life", show.on_to(times.LIFE, 1.6), years=times.LIFETIME, count=n - moved(times.LIFE))
    answers = offers(half=stage.label("trace_yes"), right=stage.label("trace_no"))
    stage.ask("legend.ask", answers, count=moved(times.LIFE), n=n)
    if stage.production.questions:
        stage.say("legend.far", show.not_half())

    for name, time in (("history", times.HISTORY), ("dinosaurs", times.DINOSAURS), ("cosmos", times.COSMOS)):
        stage.say(f"legend.{name}", show.on_to(time, 1.4, stay=2.1), count=n - moved(time))
    stage.say("legend.last", show.on_to(times.TOTAL, 2.6, stay=0))
    stage.say("legend.answer", show.beside_the_guess(), **times.YEARS)
    stage.say("legend.universe", show.ages_of_the_universe(), times=round(times.AGES))
    stage.say("legend.end", show.monks_and_code())
