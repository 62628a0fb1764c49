"""What a chapter is written with."""

from hanoi_render.lecture.stage.stage import (
    GAP,
    HUGE,
    LARGE,
    NORMAL,
    SHORT_SIDE,
    SMALL,
    UNIT,
    Production,
    Stage,
    Story,
)

__all__ = ["GAP", "HUGE", "LARGE", "NORMAL", "SHORT_SIDE", "SMALL", "UNIT", "Production", "Stage", "Story"]
