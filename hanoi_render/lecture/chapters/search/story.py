"""Every move is tried, and then every move after those, until the goal turns up."""

from hanoi_render.drawing.motion import draw_on, morph, staggered, together
from hanoi_render.lecture.chapters.search.search_tree import FirstMoves, SearchTree
from hanoi_render.lecture.figures.start_and_goal import WITHOUT_GOAL, opening_board
from hanoi_render.lecture.stage import Stage
from hanoi_render.solvers import solve


def search(stage: Stage) -> None:
    puzzle, start = stage.puzzle, stage.puzzle.start
    (board, beside), tree = opening_board(stage), SearchTree(stage, solve(puzzle, "search"))
    tops = [stack[-1] for stack in start.pegs if stack]
    covered = set(range(1, puzzle.n + 1)) - set(tops)

    stage.say("idea.tops")
    stage.open(stand=board.stand(), disks=board.disks(start), **beside)
    stage.play(*(morph(disks=board.disks(start, covered, top)).lasting(2.4 / len(tops)) for top in tops))
    stage.play(morph(disks=board.disks(start, covered)).lasting(0.4))
    stage.ask("idea.ask_moves")

    stage.say("idea.search")
    first = FirstMoves(stage.pen, stage.body, puzzle)
    tries = map(first.tried, range(len(first.moves)))
    if beside:
        stage.play(morph(**WITHOUT_GOAL).lasting(0.3))
    stage.play(morph(stand=(), disks=(), start=first.middle).lasting(1))
    stage.play(staggered(*tries, lag=min(0.6, 3.6 / len(first.moves))))
    stage.play(morph(aside=stage.aside(stage.label("moves", count=len(first.moves)))).lasting(0.3))

    stage.say("idea.rings")
    stage.play(morph(aside=(), **tree.first_level()).lasting(1.2), morph(labels=tree.labels(1)).lasting(0.4))
    for distance in range(2, len(tree.levels) + 1):
        stage.play(together(tree.grow(distance), morph(labels=tree.labels(distance))))
    stage.play(
        morph(goal=tree.end(puzzle.goal, lit=True), labels=tree.labels(len(tree.levels), goal=True)),
        together(draw_on(route=tree.route()).lasting(1.6), morph(start=tree.end(start, lit=True))),
    )
    stage.wait(1)
