"""Every move is tried, and then every move after those, until the goal turns up."""

from hanoi_render.lecture.chapters.search.shots import SearchShots
from hanoi_render.lecture.stage import Stage


def search(stage: Stage) -> None:
    show = SearchShots(stage)
    stage.say("idea.tops", show.top_disks())
    stage.ask("idea.ask_moves")
    stage.say("idea.search", show.first_moves())
    stage.say("idea.rings", show.level_by_level())
