"""The legend, the goal and the two rules."""

from hanoi_render.lecture.chapters.rules.shots import RuleShots, TempleShots
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS
from hanoi_render.lecture.stage import Stage


def rules(stage: Stage) -> None:
    temple = TempleShots(stage)
    stage.say("rules.temple", temple.title(), count=TEMPLE_DISKS)
    stage.say("rules.end", temple.monks_at_work())

    stage.use_disks(3, least=2, most=12)
    show = RuleShots(stage)
    stage.say("rules.small", temple.down_to(show.whole), n=stage.puzzle.n)
    stage.say("rules.goal", show.goal(), source=stage.peg(show.source), target=stage.peg(show.target))
    stage.say("rules.one", show.first_rule())
    stage.say("rules.two", show.second_rule())
    stage.say("rules.refused", show.refusal(), disk=2, other=1)
    stage.ask("rules.ask", disk=2)
    stage.say("rules.allowed", show.two_right_moves())
    stage.say("rules.question", show.how_many_moves())
