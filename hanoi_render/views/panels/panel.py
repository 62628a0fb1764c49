"""What all panels have in common."""

from abc import ABC, abstractmethod
from typing import ClassVar

from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Drawing, Rect
from hanoi_render.puzzle import Run
from hanoi_render.solvers.recursive import Call, stack_at
from hanoi_render.views.timing import Moment

CLASSIC_SOLVERS = ("recursive", "iterative", "binary")
MONO_ADVANCE = 0.6


class Panel(ABC):
    beside: ClassVar[bool] = False
    """Whether a picture puts it beside the board, rather than under it."""
    solvers: ClassVar[tuple[str, ...]] = ()
    """The solvers whose runs it can show. Empty: any run."""
    subject: ClassVar[str] = ""
    """What it shows, to explain a refusal."""

    def __init__(self, pen: Pen, rect: Rect, run: Run, size: float) -> None:
        """`size` is that of the text. The panel begins at the top of `rect`."""
        self.pen, self.theme, self.rect, self.run, self.size = pen, pen.theme, rect, run, size

    @property
    @abstractmethod
    def height(self) -> float:
        """How much of its rectangle's height it needs."""

    @abstractmethod
    def at(self, moment: Moment) -> Drawing: ...


def open_calls(run: Run, moment: Moment) -> tuple[Call, ...]:
    """The recursive solver's stack as this moment's move is made. At the start, the first call alone."""
    root = Call.of(run.puzzle)
    return stack_at(root, moment.number) if moment.number else (root,)


def roles(pen: Pen, call: Call) -> dict[int, str]:
    """What each peg is to a call: the parameter's name, after its meaning if the code is in English."""
    names = {call.source: "source", call.spare: "spare", call.target: "target"}
    return {
        peg: " ".join(dict.fromkeys(pen.words(f"board.{table}.{name}") for table in ("panel", "code")))
        for peg, name in names.items()
    }
