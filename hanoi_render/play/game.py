"""A game in progress: the moves made so far. It does no input or output."""

from hanoi_render.play.routes import Route, RouteFinder
from hanoi_render.puzzle import Fault, Move, Puzzle, Run, State, find_fault


class Game:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.state = puzzle, puzzle.start
        self.moves: list[Move] = []
        self._route_finder = RouteFinder(puzzle)
        self.best = self._route_finder.route(puzzle.start)
        """The solution that the player is measured against, if one is known."""

    @classmethod
    def after(cls, run: Run) -> "Game":
        """The game that has made this run's legal moves."""
        game = cls(run.puzzle)
        game.moves, game.state = list(run.moves()), run.state(run.count)
        return game

    @property
    def solved(self) -> bool:
        return self.state == self.puzzle.goal

    @property
    def run(self) -> Run:
        return Run.from_moves(self.puzzle, self.moves)

    def move(self, source: int, target: int, disk: int | None = None) -> Fault | None:
        """Makes the move, or returns what is wrong with it."""
        if fault := find_fault(self.state.pegs, self.puzzle.rule, source, target, disk):
            return fault
        self.moves.append(Move(self.state.pegs[source][-1], source, target))
        self.state = self.state.after(self.moves[-1])
        return None

    def undo(self, count: int = 1) -> int:
        """Takes back up to `count` moves, and returns how many that was."""
        count = min(count, len(self.moves))
        for _ in range(count):
            self.state = _before(self.state, self.moves.pop())
        return count

    def route(self) -> Route | None:
        return self._route_finder.route(self.state)

    def steps_back_to_route(self) -> int | None:
        """How many moves to undo before a way to the goal is known again, if there ever was one."""
        state = self.state
        for steps, move in enumerate(reversed(self.moves), 1):
            state = _before(state, move)
            if self._route_finder.route(state):
                return steps
        return None


def _before(state: State, move: Move) -> State:
    return state.after(Move(move.disk, move.target, move.source))
