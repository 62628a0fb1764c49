"""A breadth-first search from the top down: a row for each distance from the start."""

from collections.abc import Iterable
from dataclasses import replace

from hanoi_render.drawing.group import Group, Node
from hanoi_render.drawing.layout import Fixed
from hanoi_render.drawing.motion import Motion, Parts, follow, in_turn, morph
from hanoi_render.drawing.paths import arc, between, ease
from hanoi_render.drawing.pen import LEFT, Pen, TextStyle
from hanoi_render.drawing.shapes import Layer, Point, Rect, Shape
from hanoi_render.lecture.stage import NORMAL, SMALL, Stage
from hanoi_render.puzzle import Move, Puzzle, Run, State
from hanoi_render.solvers.search import legal_moves
from hanoi_render.views.board.small import SmallBoard

Level = dict[State, tuple[State, Move]]
"""The positions first reached at one distance, each with where it came from and how."""

_MOST_LEVELS, _MOST_DOTS, _MOST_CARDS = 7, 150, 8


def _levels(run: Run) -> list[Level]:
    """The first, and those after it that come before the goal's and can be drawn."""
    levels: list[Level] = []
    seen, edge = {run.puzzle.start}, [run.puzzle.start]
    while len(levels) < min(_MOST_LEVELS, max(1, run.count - 1)):
        level: Level = {}
        for state in edge:
            for move in legal_moves(state, run.puzzle.rule):
                if (reached := state.after(move)) not in seen:
                    seen.add(reached)
                    level[reached] = state, move
        if levels and len(level) > _MOST_DOTS:
            break
        levels.append(level)
        edge = list(level)
    return levels


def _line(pen: Pen, start: Point, end: Point, move: Move) -> Shape:
    return pen.strokes([(start, end)], 1.6, pen.theme.disk(move.disk))._replace(key="line")


class FirstMoves:
    """The start in the middle, and round it a board for each legal move."""

    def __init__(self, pen: Pen, room: Rect, puzzle: Puzzle) -> None:
        self.pen, self.room, self.start = pen, room, puzzle.start
        self.moves = list(legal_moves(puzzle.start, puzzle.rule))
        across = max(3.6, len(self.moves) / 2)
        width = min(room.width / across, room.height / across * 0.48 * puzzle.pegs)
        self.board = SmallBoard(pen, width, min(room.height / across, width * 0.8), puzzle.n, puzzle.pegs)

    @property
    def middle(self) -> Group:
        return Group("", self.board.at(self.room.centre, self.start), lift=2)

    def tried(self, index: int) -> Motion:
        """A copy of the start makes a move on its way out. They go anticlockwise from the top."""
        move, name, middle = self.moves[index], f"first {index}", self.room.centre
        radii = (self.room.width - self.board.width) / 2, (self.room.height - self.board.height) / 2
        end = arc(middle, radii, 0.75, -0.25, 2 * len(self.moves))[2 * index + 1]

        def at(t: float) -> Parts:
            card = self.board.travelling(middle, end, self.start, move, t)
            line = _line(self.pen, middle, between(middle, end, ease(t)), move)
            return {name: (line, Group("", card, lift=3 + index))}

        arrived = Group("", self.board.at(end, self.start.after(move)), lift=1)
        return in_turn(
            follow(1.3, at), morph(**{name: (_line(self.pen, middle, end, move), arrived)}).lasting(0.2)
        )


class SearchTree:
    """The start, the goal and the first level, if it is small, are boards. The other positions are dots."""

    def __init__(self, stage: Stage, run: Run) -> None:
        self.stage, self.pen, self.run, self.levels = stage, stage.pen, run, _levels(run)
        puzzle, first = run.puzzle, self.levels[0]
        at = stage.layout.across(labels=(Fixed(440), Fixed(140)), tree=1)
        shares = [2.2, 2.6, *[1] * (len(self.levels) - 1), *([2.6] if run.count > 1 else [])]
        rows, self._labels = at.tree.rows(*shares), at.labels
        height = min(rows[0].height * 0.9, 240)
        width = min(height * 0.55 * puzzle.pegs, at.tree.width * 0.7)
        self._end = SmallBoard(self.pen, width, height, puzzle.n, puzzle.pegs)
        width = min(width, at.tree.width / len(first) * 0.94)
        self._first = replace(self._end, width=width, height=min(height * 0.85, width * 0.8))
        self._points = {puzzle.start: (at.tree.x, rows[0].top + height / 2)}
        self._points[puzzle.goal] = at.tree.x, rows[-1].bottom - height / 2
        for level, row in zip(self.levels, rows[1:], strict=False):
            cells = row.columns(*[1] * len(level))
            self._points |= {state: cell.centre for state, cell in zip(level, cells, strict=True)}
        self._dot = min(6, max(2, at.tree.width / max(map(len, self.levels)) / 4.5))

    def end(self, state: State, lit: bool = False) -> Group:
        """The board of the start or of the goal."""
        board = self._first if state in self.levels[0] else self._end
        return Group("", board.at(self._points[state], state, lit), lift=2)

    def first_level(self) -> Parts:
        """With the parts and keys of `FirstMoves`, which shrinks to it."""
        start, level = self._points[self.run.puzzle.start], self.levels[0]
        parts: dict[str, Node] = {"start": self.end(self.run.puzzle.start)}
        for index, (state, (_, move)) in enumerate(level.items()):
            end = self._points[state]
            node = self._first.at(end, state) if len(level) <= _MOST_CARDS else self._dots([end])
            parts[f"first {index}"] = _line(self.pen, start, end, move), Group("", node, lift=1)
        return parts

    def _dots(self, points: Iterable[Point]) -> Shape:
        dots = ([(x, y), (x + 0.05, y)] for x, y in points)
        return self.pen.strokes(dots, self._dot, self.pen.theme.text, Layer.SIGN)

    def grow(self, distance: int) -> Motion:
        """Every position of a level comes out of the one that it is reached from."""
        pen, level = self.pen, self.levels[distance - 1]

        def at(t: float) -> dict[str, Node]:
            lines: dict[int, list[tuple[Point, Point]]] = {}
            for state, (before, move) in level.items():
                start = self._points[before]
                lines.setdefault(move.disk, []).append((start, between(start, self._points[state], ease(t))))
            drawn = [pen.strokes(each, self._dot / 5, pen.theme.disk(disk)) for disk, each in lines.items()]
            return {
                f"level {distance}": (drawn, self._dots(end for each in lines.values() for _, end in each))
            }

        return follow(0.9, at)

    def labels(self, distance: int, goal: bool = False) -> Node:
        """Beside the levels up to a distance, and perhaps beside the goal."""
        stage, shapes = self.stage, []
        for away, level in enumerate(self.levels[:distance], 1):
            positions = stage.label("positions", count=len(level))
            shapes.append(self._label("reached", away, next(iter(level)), positions=positions))
        if goal and self.run.count > 1:
            shapes.append(self._label("goal_reached", self.run.count, self.run.puzzle.goal))
        return shapes

    def _label(self, name: str, away: int, state: State, **fields: str) -> Node:
        stage, room = self.stage, self._labels
        moves, reached = stage.label("moves", count=away), name == "goal_reached"
        text = stage.label(name, moves=moves, **fields) if stage.layout.wide else moves
        colour = stage.theme.accent if reached else stage.theme.muted
        style = TextStyle(NORMAL if reached else SMALL + 3, "bold" if reached else "sans", colour, LEFT)
        return self.pen.text(text, room.left, self._points[state][1], style, room.width, f"away {away}")

    def route(self) -> Node:
        """The solution through the levels. It is dashed where it crosses levels that are not drawn."""
        run, pen, drawn = self.run, self.pen, len(self.levels)
        way = [self._points[run.state(number)] for number in range(drawn + 1)]
        last = way[-1], self._points[run.puzzle.goal]
        if run.count > drawn + 1:
            return pen.strokes([way], 3.5, pen.theme.accent), pen.dashed(last, 2, pen.theme.accent)
        return pen.strokes([[*way, last[1]]], 3.5, pen.theme.accent)
