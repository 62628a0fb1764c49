"""What all panels have in common."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Rect
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Trace
from hanoi_render.views.calls import step_index, trace_of
from hanoi_render.views.timing import Moment

MONO_ADVANCE = 0.6


class Panel(ABC):
    beside: ClassVar[bool] = False
    """Whether a picture puts it beside the board, rather than under it."""
    solvers: ClassVar[tuple[str, ...]] = ()
    """The solvers whose runs it can show. Empty: any run."""
    traced: ClassVar[bool] = False
    """Whether it can also show any program's trace."""
    subject: ClassVar[str] = ""
    """What it shows, to explain a refusal."""

    def __init__(self, pen: Pen, rect: Rect, run: Run, size: float) -> None:
        """`size` is that of the text. The panel begins at the top of `rect`."""
        self.pen, self.theme, self.rect, self.run, self.size = pen, pen.theme, rect, run, size

    @property
    @abstractmethod
    def height(self) -> float:
        """How much of its rectangle's height it needs."""

    @property
    def width(self) -> float:
        """How wide it would like to be, beside the board."""
        return self.size * 24

    @abstractmethod
    def at(self, moment: Moment) -> Group: ...


class TracePanel(Panel):
    """Draws only from the run's trace."""

    traced = True

    @cached_property
    def trace(self) -> Trace:
        trace = trace_of(self.run, self.pen.words)
        assert trace, "a picture refuses this panel for a run without one"
        return trace

    def at(self, moment: Moment) -> Group:
        return self.at_step(step_index(self.trace, self.run, moment))

    @abstractmethod
    def at_step(self, index: int) -> Group: ...
