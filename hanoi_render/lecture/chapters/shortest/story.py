"""A rival's longer way shows what every way must do, so M(n) ≥ 2M(n − 1) + 1."""

from hanoi_render.lecture.chapters.shortest.shots import ShortestShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def shortest(stage: Stage) -> None:
    stage.use_disks(3, least=3, most=4)
    show, label = ShortestShots(stage), stage.label
    stage.say("shortest.monk", show.our_way(), count=show.ours.count)
    answers = offers(trick=label("trace_yes"), right=label("trace_no"), unknown=label("shortest_unknown"))
    stage.ask("shortest.ask", answers, count=show.ours.count)
    stage.say("shortest.rival", show.rivals_way(), count=show.rival.run.count)
    stage.say("shortest.largest", show.first_and_last())
    stage.say("counting.must", show.others_out_of_the_way())
    stage.say("counting.bound", show.two_journeys())
    stage.say("counting.fewest", show.name_the_fewest())
    stage.say("shortest.inequality", show.inequality())
    stage.say("counting.induction", show.bound_grows(), second=3, third=7)
    stage.say("counting.meet", show.bound_meets_count())
    stage.say("counting.unique", show.largest_moves_once())
    stage.say("counting.forced", show.nothing_wasted())
