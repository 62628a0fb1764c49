"""One disk, two, then three: each move drops a bar on the ruler, and the two-disk solution is used twice."""

from hanoi_render.lecture.chapters.walkthrough.shots import WalkthroughShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def walkthrough(stage: Stage) -> None:
    show = WalkthroughShots(stage)
    spare = stage.peg(show.call.spare)
    stage.say("walkthrough.one", show.one_disk())
    stage.say("walkthrough.two", show.add_disk(show.one))
    stage.say("walkthrough.aside", show.two_disks(), spare=spare)
    stage.say("walkthrough.three", show.add_disk(show.two), show.keep_its_moves(), count=show.two.run.count)
    stage.say("walkthrough.clear", show.two_aside(), spare=spare)
    stage.say("walkthrough.cross", show.largest_across())
    stage.ask("walkthrough.ask", offers(block=5, double=6, right=show.three.run.count))
    stage.say("walkthrough.back", show.two_on_top(), count=show.three.run.count)
    stage.say("walkthrough.pattern", show.three_parts())
    stage.say("walkthrough.ruler", show.like_a_ruler())
