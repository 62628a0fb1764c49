"""The method without recursion, as every chapter sets it out."""

from hanoi_render.lecture.stage import Stage
from hanoi_render.views.board import triangle


def clockwise_to_the_goal(stage: Stage) -> tuple[int, ...]:
    """The pegs stand so for any number of disks: the largest always makes its one move clockwise."""
    return triangle(stage.tower(1))


def two_steps(stage: Stage, n: int) -> list[str]:
    return [stage.label("step_one" if n % 2 else "step_one_back"), stage.label("step_two")]
