"""T(n) = 2T(n − 1) + 1, and why that is 2ⁿ − 1."""

from hanoi_render.lecture.chapters.counting.shots import CountingShots
from hanoi_render.lecture.figures.formulas import MOST
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def counting(stage: Stage) -> None:
    teachers = 2**stage.puzzle.n - 1
    stage.use_disks(3, least=3, most=MOST)
    show = CountingShots(stage)
    _, second, third, fourth, fifth = show.towers.counts

    stage.say("counting.question", show.name_the_count())
    stage.say("counting.parts", show.three_parts())
    stage.say("counting.formula", show.recurrence())
    stage.say("counting.table", show.table(), second=second, third=third, fourth=fourth)
    stage.ask("counting.ask", offers(steady=2 * fourth - third, double=2 * fourth, right=fifth), count=MOST)
    stage.say("counting.answer", show.one_more(), disks=MOST, count=fifth)
    stage.say("counting.ghost", show.add_a_ghost(), count=fifth + 1)
    stage.say("counting.fold", show.fold())
    stage.say("counting.closed", show.closed_form(), count=teachers)
    stage.say("counting.temple", show.the_monks_count(), n=TEMPLE_DISKS)
