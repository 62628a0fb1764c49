"""With more pegs, the top of the tower waits on one of them."""

from hanoi_render.drawing.group import Group, bounds
from hanoi_render.drawing.motion import draw_on, morph
from hanoi_render.lecture.chapters.frame_stewart.split_costs import split_costs
from hanoi_render.lecture.figures.block_plan import BlockMove, BlockPlan
from hanoi_render.lecture.stage import GAP, Stage
from hanoi_render.solvers import solve
from hanoi_render.solvers.frame_stewart import best_split, fewest


def frame_stewart(stage: Stage) -> None:
    puzzle, n, pegs = stage.puzzle, stage.puzzle.n, stage.puzzle.pegs
    source, target, best = puzzle.start.places[0], puzzle.goal.places[0], best_split(n, pegs)
    spare = solve(puzzle, "frame-stewart").state(fewest(best, pegs)).places[0]

    def parking(parked: int) -> BlockPlan:
        top, bottom = fewest(parked, pegs), fewest(n - parked, pegs - 1)
        steps = (
            BlockMove(parked, source, spare, moves=top),
            BlockMove(n - parked, source, target, moves=bottom),
            BlockMove(parked, spare, target, moves=top),
        )
        return BlockPlan(stage, stage.body, puzzle.start, steps, max(best, n - best))

    plans = {parked: parking(parked) for parked in range(max(1, best - 2), min(n, best + 3))}
    costs = {parked: sum(step.moves or 0 for step in each.steps) for parked, each in plans.items()}
    plan, board = plans[best], plans[best].board
    room = bounds(plan.cards())

    stage.say("idea.split", pegs=pegs, count=best)
    stage.open(stand=board.stand(), disks=plan.resting(0))
    for index, parked in enumerate((*plans, best)):
        chart = split_costs(stage, room, costs, min(plans) + index, lit=parked)
        stage.play(morph(disks=plans[parked].under_way(0, 0), costs=chart).lasting(0.6))
        stage.wait(0.4)

    stage.say("idea.park", spare=stage.peg(spare))
    stage.play(morph(costs=(), steps=plan.cards(0)), plan.carry_out(0, 2))
    stage.ask("idea.ask_pegs")

    stage.say("idea.rest", target=stage.peg(target))
    at, fewer = board.geometry, stage.label("idea_pegs", count=pegs - 1)
    signs = [
        stage.pen.tick(x, at.top(peg) - GAP, GAP / 2, stage.theme.accent)
        if peg != spare
        else stage.pen.cross(x, at.top(peg) - GAP, GAP / 2)
        for peg, x in enumerate(at.xs)
    ]
    for shown in range(pegs):
        stage.play(
            draw_on(marks=[Group(f"sign {peg}", signs[peg]) for peg in range(shown + 1)]).lasting(1.6 / pegs)
        )
    stage.play(morph(aside=stage.aside(fewer)).lasting(0.4))
    stage.stop()
    stage.wait(0.6)
    stage.play(morph(marks=()).lasting(0.3), plan.carry_out(1, 1.8))
    stage.say("idea.unpark")
    stage.play(morph(aside=()).lasting(0.3), plan.carry_out(2, 2))
    stage.say("idea.replay")
    stage.play(plan.rewind())
