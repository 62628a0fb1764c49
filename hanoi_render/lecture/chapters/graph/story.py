"""All the positions grow into the Sierpiński triangle, and a solution is a route on it."""

from hanoi_render.lecture.chapters.graph.shots import MapShots, RouteShots
from hanoi_render.lecture.stage import Stage
from hanoi_render.lecture.stage.question import offers


def graph(stage: Stage) -> None:
    stage.use_disks(3, least=3, most=5)
    maps, routes = MapShots(stage), RouteShots(stage)
    stage.say("graph.one", maps.one_disk())
    stage.say("graph.two", maps.two_disks())
    stage.ask("graph.predict", offers(steady=15, double=18, right=27))
    stage.say("graph.grow", maps.three_disks())
    stage.say("graph.dots", maps.into_dots())
    stage.say("graph.name", maps.sierpinski())

    stage.say("graph.corners", routes.corners(maps.deepest), n=stage.puzzle.n)
    stage.say("graph.wander", routes.without_a_plan())
    stage.say("graph.walk", routes.straight_way())
    stage.say("graph.equal", routes.long_way())
