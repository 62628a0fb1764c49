"""What all panels have in common."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import ClassVar, Self

from hanoi_render.drawing.group import Group
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Rect
from hanoi_render.puzzle import Run
from hanoi_render.puzzle.trace import Trace
from hanoi_render.solvers.registry import Shows, shows, solvers_showing, trace_of
from hanoi_render.support.errors import HanoiError
from hanoi_render.views.calls import step_index
from hanoi_render.views.timing import Moment

MONO_ADVANCE = 0.6


class Panel(ABC):
    beside: ClassVar[bool] = False
    """Whether a picture puts it beside the board, rather than under it."""
    needs: ClassVar[Shows] = Shows.NOTHING
    traced: ClassVar[bool] = False
    """Whether it draws from the run's trace."""
    subject: ClassVar[str] = ""
    """What it shows, to explain a refusal."""

    def __init__(self, pen: Pen, rect: Rect, run: Run, size: float) -> None:
        """`size` is that of the text. The panel begins at the top of `rect`."""
        self.pen, self.theme, self.rect, self.run, self.size = pen, pen.theme, rect, run, size

    @classmethod
    def centred(cls, pen: Pen, room: Rect, run: Run, size: int) -> Self:
        """In the middle of a room, with text of this size or as much smaller as it takes."""
        while (panel := cls(pen, room, run, size)).height > room.height and size > pen.least:
            size -= 1
        down = max(0, round((room.height - panel.height) / 2))
        return cls(pen, room._replace(top=room.top + down, bottom=room.bottom + down), run, size)

    @classmethod
    def check(cls, run: Run, name: str, cure: str) -> None:
        """Refuses a run that this kind of panel cannot show."""
        if cls.needs not in shows(run):
            maker = f"the {run.solver} solver" if run.solver else "a move list or --finish"
            if run.puzzle.is_classic and run.solver:
                cure = f"use --solver {solvers_showing(cls.needs)}, or {cure}"
            raise HanoiError(
                f"The {name} panel shows {cls.subject}, and these moves come from {maker}: {cure}."
            )

    @property
    @abstractmethod
    def height(self) -> float:
        """How much of its rectangle's height it needs."""

    @property
    def used(self) -> Rect:
        return self.rect._replace(bottom=self.rect.top + self.height)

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
