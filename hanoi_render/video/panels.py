"""The views that follow a run, as mobjects: ruler, binary counter, code, stack and tree."""

from dataclasses import replace
from typing import Self, TypeVar, cast

from hanoi_render.drawing.group import Node
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Rect
from hanoi_render.lecture.stage import NORMAL
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Trace
from hanoi_render.solvers import solve
from hanoi_render.support.errors import HanoiError
from hanoi_render.video.changes import animated
from hanoi_render.video.part import Part, Shared
from hanoi_render.video.view import LOOK, AnyMove, Show, Subject, ViewMobject, canvas, puzzle_of
from hanoi_render.views.calls import call_key, with_code_if_it_fits
from hanoi_render.views.look import Look
from hanoi_render.views.panels import BinaryPanel, CodePanel, StackPanel, TreePanel
from hanoi_render.views.panels.panel import Panel, TracePanel
from hanoi_render.views.ruler import Ruler, check_bars
from hanoi_render.views.timing import Moment

_Panel = TypeVar("_Panel", bound=Panel)
_FAINT = 0.15
"""The opacity of the bar of a move that is still to come."""


def _run_of(given: Subject, look: Look, solver: str) -> Run:
    run = given if isinstance(given, Run) else solve(puzzle_of(given), solver)
    return with_code_if_it_fits(run, look.code)


def _fitted(kind: type[_Panel], name: str, run: Run, width: float, height: float, look: Look) -> _Panel:
    kind.check(run, name, "leave it out")
    return kind.centred(*canvas(width, height, look), run, NORMAL)


class _RunView(ViewMobject):
    def __init__(self, pen: Pen, rect: Rect, run: Run, look: Look) -> None:
        self._run = Shared(run)
        super().__init__(pen, rect, run.puzzle, (run, look))
        self.show_move(0)

    @property
    def number(self) -> int:
        """How many moves are made."""
        return self._moment.number

    @property
    def _moment(self) -> Moment:
        return cast(Moment, self._position)

    def _after(self, number: int) -> Moment:
        return Moment.after(self._run.value, number)

    def show_move(self, number: int) -> Self:
        """As this move is made. 0 is the start."""
        self._jump(self._after(number))
        return self

    animated(show_move, _after)

    def _follow(self, move: AnyMove) -> Show:
        run, number = self._run.value, self.number + 1
        if number > run.count or self._legal(move, self._moment.state) != run.move(number):
            raise HanoiError(
                f"{move} is not move {number} of the run that this {type(self).__name__} shows: "
                "make it from the run that you play, and catch up with show_move."
            )
        return self._go(self._after(number))


class MoveRuler(_RunView):
    """A bar for each move. Those still to come are faint."""

    def __init__(self, puzzle: Subject, *, width: float = 10, height: float = 1.6, look: Look = LOOK) -> None:
        run, (pen, rect) = _run_of(puzzle, look, "auto"), canvas(width, height, look)
        check_bars(run)
        self._ruler = Shared(Ruler(pen, rect, run))
        super().__init__(pen, self._ruler.value.rect, run, look)

    def bar(self, number: int) -> Part:
        count = self._run.value.count
        return self._part(f"bar {number}", f"There is no move {number!r}: choose from 1 to {count}.")

    def _picture(self) -> Node:
        bars = map(self._ruler.value.bar, range(1, self._run.value.count + 1))
        return [
            bar if index < self.number else replace(bar, opacity=_FAINT) for index, bar in enumerate(bars)
        ]


class BinaryCounter(_RunView):
    """The move's number, with a bit for each disk."""

    def __init__(self, puzzle: Subject, *, width: float = 5, height: float = 3, look: Look = LOOK) -> None:
        panel = _fitted(BinaryPanel, "binary", _run_of(puzzle, look, "auto"), width, height, look)
        self._panel = Shared(panel)
        super().__init__(panel.pen, panel.used, panel.run, look)

    def bit(self, disk: int) -> Part:
        n = self._puzzle.value.n
        return self._part(f"bit {disk}", f"There is no bit for disk {disk!r}: choose from 1 to {n}.")

    def _picture(self) -> Node:
        return self._panel.value.at(self._moment).children


class _TraceView(_RunView):
    """It can also stand at each step of the code between two moves."""

    def __init__(self, panel: TracePanel, rect: Rect, look: Look) -> None:
        self._panel = Shared(panel)
        super().__init__(panel.pen, rect, panel.run, look)

    @property
    def _trace(self) -> Trace:
        return self._panel.value.trace

    @property
    def _step(self) -> int:
        step = self._moment.step
        return (self._trace.index_of_move(self.number) or min(1, self._trace.last)) if step is None else step

    def steps_before(self, number: int) -> range:
        """The calls, tests and returns since the move before. One past the last move gives the end."""
        run, trace = self._run.value, self._trace
        if not 1 <= number <= run.count + 1:
            raise HanoiError(f"This run has no move {number}: choose from 1 to {run.count + 1}.")
        end = trace.index_of_move(number) if number <= run.count else trace.last + 1
        return range(trace.index_of_move(number - 1) + 1, end)

    def _at_step(self, index: int) -> Moment:
        if not 0 <= index <= self._trace.last:
            raise HanoiError(f"The code has no step {index}: choose from 0 to {self._trace.last}.")
        return Moment.at_step(self._run.value, self._trace, index)

    def show_step(self, index: int) -> Self:
        self._jump(self._at_step(index))
        return self

    animated(show_step, _at_step)

    def _picture(self) -> Node:
        return self._panel.value.at_step(self._step).children


class CodeListing(_TraceView):
    """The solver's code, or that of `look.code`, with the line at work lit."""

    def __init__(self, puzzle: Subject, *, width: float = 7, height: float = 4, look: Look = LOOK) -> None:
        panel = _fitted(CodePanel, "code", _run_of(puzzle, look, "recursive"), width, height, look)
        super().__init__(panel, panel.used, look)

    def line(self, number: int) -> Part:
        return self._part(f"line {number}", f"Line {number!r} is not in view: choose one of those shown.")


class CallStack(_TraceView):
    """The open calls, the newest on top."""

    def __init__(self, puzzle: Subject, *, width: float = 6, height: float = 3, look: Look = LOOK) -> None:
        panel = _fitted(StackPanel, "stack", _run_of(puzzle, look, "recursive"), width, height, look)
        super().__init__(panel, panel.used, look)

    def card(self, depth: int = -1) -> Part:
        """That of an open call: 0 is the outermost, and -1 the newest."""
        calls = self._trace.step(self._step).stack
        key = call_key(calls[depth]) if -len(calls) <= depth < len(calls) else "none"
        return self._part(key, f"No card is in view at depth {depth}, with {len(calls)} calls open.")


class CallTree(_TraceView):
    """The recursive solver's calls, folded below the levels that fit."""

    def __init__(self, puzzle: Subject, *, width: float = 13, height: float = 2.6, look: Look = LOOK) -> None:
        run, (pen, rect) = _run_of(puzzle, look, "recursive"), canvas(width, height, look)
        TreePanel.check(run, "tree", "leave it out")
        super().__init__(TreePanel(pen, rect, run, NORMAL), rect, look)

    def call(self, number: int) -> Part:
        """The call that makes this move."""
        self._run.value.move(number)  # Refuses a move that the run does not have.
        calls = self._trace.step(self._trace.index_of_move(number)).stack
        key = call_key(calls[-1]) if calls else "none"
        return self._part(key, f"The call of move {number} is folded away: choose another, or a larger tree.")
