"""From the moves that are possible at the start to the route that reaches the goal."""

from hanoi_render.drawing.motion import draw_on, morph, staggered, together
from hanoi_render.lecture.chapters.search.search_tree import FirstMoves, SearchTree
from hanoi_render.lecture.figures.start_and_goal import WITHOUT_GOAL, opening_board
from hanoi_render.lecture.stage import Hold, Shots, Stage
from hanoi_render.solvers import solve


class SearchShots:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.puzzle, (self._board, self._beside) = stage, stage.puzzle, opening_board(stage)

    def top_disks(self) -> Shots:
        board, start = self._board, self.puzzle.start
        tops = [stack[-1] for stack in start.pegs if stack]
        covered = set(range(1, start.n + 1)) - set(tops)
        yield self.stage.opening(stand=board.stand(), disks=board.disks(start), **self._beside)
        yield (morph(disks=board.disks(start, covered, top)).lasting(2.4 / len(tops)) for top in tops)
        yield morph(disks=board.disks(start, covered)).lasting(0.4)

    def first_moves(self) -> Shots:
        stage, first = self.stage, FirstMoves(self.stage.pen, self.stage.body, self.puzzle)
        yield morph(**WITHOUT_GOAL).lasting(0.3) if self._beside else ()
        yield morph(stand=(), disks=(), start=first.middle).lasting(1)
        yield staggered(*map(first.tried, range(len(first.moves))), lag=min(0.6, 3.6 / len(first.moves)))
        yield morph(aside=stage.aside(stage.label("moves", count=len(first.moves)))).lasting(0.3)

    def level_by_level(self) -> Shots:
        tree = SearchTree(self.stage, solve(self.puzzle, "search"))
        yield morph(aside=(), **tree.first_level()).lasting(1.2), morph(labels=tree.labels(1)).lasting(0.4)
        for distance in range(2, len(tree.levels) + 1):
            yield together(tree.grow(distance), morph(labels=tree.labels(distance)))
        start, goal = (tree.end(state, lit=True) for state in (self.puzzle.start, self.puzzle.goal))
        yield morph(goal=goal, labels=tree.labels(len(tree.levels), goal=True))
        yield together(draw_on(route=tree.route()).lasting(1.6), morph(start=start)), Hold(1)
