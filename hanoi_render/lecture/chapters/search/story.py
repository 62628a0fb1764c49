"""Every move is tried, and then every move after those, until the goal turns up."""

from hanoi_render.lecture.chapters.search.shots import SearchShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers
from hanoi_render.solvers.search import legal_moves


def search(stage: Stage) -> None:
    show = SearchShots(stage)
    stage.say("idea.tops", show.top_disks())
    count = len([*legal_moves(stage.puzzle.start, stage.puzzle.rule)])
    stage.ask("idea.ask_moves", offers(fewer=count - 1, right=count, more=count + 2))
    stage.say("idea.search", show.first_moves())
    stage.say("idea.rings", show.level_by_level())
