"""The legend and a guess, the goal, the two rules, and a try without a plan."""

from hanoi_render.lecture.chapters.rules.shots import RuleShots, TempleShots
from hanoi_render.lecture.figures.story_props import guesses
from hanoi_render.lecture.figures.temple import TEMPLE_DISKS
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import Offer


def rules(stage: Stage) -> None:
    temple = TempleShots(stage)
    stage.say("rules.temple", temple.title(), count=TEMPLE_DISKS)
    stage.say("rules.end", temple.end_of_the_world())
    stage.ask("rules.guess", [Offer("guess", each) for each in guesses(stage)])

    stage.use_disks(3, least=3, most=12)
    show = RuleShots(stage)
    stage.say("rules.small", temple.down_to(show.whole), n=stage.puzzle.n)
    stage.say("rules.goal", show.goal(), source=stage.peg(show.source), target=stage.peg(show.target))
    stage.say("rules.one", show.first_rule())
    stage.say("rules.two", show.second_rule())
    stage.say("rules.refused", show.refusal(), disk=2, other=1)
    stage.say("rules.allowed", show.two_right_moves())
    stage.say("rules.wander", show.wander())
    stage.say("rules.lost", show.nowhere())
    stage.say("rules.question", show.how_many_moves())
    stage.hand_over()
