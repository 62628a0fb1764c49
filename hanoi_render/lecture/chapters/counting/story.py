"""T(n) = 2T(n − 1) + 1, why that is 2ⁿ − 1, and why there is no shorter way and no other as short."""

from hanoi_render.lecture.chapters.counting.doubling import MOST
from hanoi_render.lecture.chapters.counting.shots import CountingShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.solvers import solve


def counting(stage: Stage) -> None:
    teachers = solve(stage.puzzle)
    stage.use_disks(3, least=3, most=MOST)
    show = CountingShots(stage)
    towers, counts = show.towers, show.towers.counts

    stage.say("counting.question", show.name_the_count())
    stage.say("counting.parts", show.three_parts())
    stage.say("counting.formula", show.recurrence())
    stage.say("counting.table", show.table(), second=counts[1], third=counts[2], fourth=counts[3])
    stage.ask("counting.ask", count=MOST)
    stage.say("counting.answer", towers.double(MOST), disks=MOST, count=counts[-1])
    stage.say("counting.colours", towers.sort_by_disk())
    stage.say("counting.powers", towers.add_one())
    stage.say("counting.why", towers.equal_halves())
    stage.say("counting.closed", show.closed_form(teachers), count=teachers.count)

    stage.say("counting.shorter", show.any_way())
    stage.say("counting.blocked", show.largest_is_blocked())
    stage.say("counting.must", show.largest_gets_through())
    stage.say("counting.bound", show.two_journeys())
    stage.say("counting.fewest", show.name_the_fewest())
    stage.say("counting.induction", show.bound_grows(), second=counts[1], third=counts[2])
    stage.say("counting.meet", show.bound_meets_count())
    stage.say("counting.unique", show.no_room_to_spare())
    stage.say("counting.forced", show.every_move_forced())
