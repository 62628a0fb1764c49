"""The animations that take a view from one position to another."""

from collections.abc import Callable
from numbers import Integral
from typing import Any, cast

from manim import Animation, Mobject, Scene, override_animate

from hanoi_render.drawing.paths import ease
from hanoi_render.export.video.figure import forget_members
from hanoi_render.support.errors import HanoiError
from hanoi_render.video.view import AnyMove, Show, ViewMobject


class Change(Animation):
    """To a given position: what `view.animate.show_move(3)` and its like play."""

    def __init__(self, view: ViewMobject, to: Any, **options: Any) -> None:
        super().__init__(view, **{"rate_func": ease, "suspend_mobject_updating": False, **options})
        self._view, self._to = view, to
        self._scene: Scene | None = None

    def _setup_scene(self, scene: Scene) -> None:
        self._scene = scene
        if scene.animations:  # Last, so that one like Wiggle does not put a disk back where it began.
            scene.animations = sorted(scene.animations, key=lambda each: isinstance(each, Change))
        super()._setup_scene(scene)

    def _started(self) -> Show:
        return self._view._go(self._to)

    def begin(self) -> None:
        # No copy is needed, and nothing is drawn: in a group, this one's turn may come later.
        self.starting_mobject, self._from = cast(Any, Mobject()), self._view._position
        self._show = self._started()

    def interpolate_mobject(self, alpha: float) -> None:
        forget_members(self._scene, self._view.get_family()[1:])
        self._show(min(1, max(0, self.get_sub_alpha(alpha, 0, 1))))

    def finish(self) -> None:
        if self.get_sub_alpha(1, 0, 1) < 0.5:  # A rate such as `there_and_back` ends where it began.
            self._view._jump(self._from)
        else:
            self._show(1)


class FollowMove(Change):
    """Takes a view through one move, so that it keeps step with a board."""

    def __init__(self, view: ViewMobject, move: AnyMove, **options: Any) -> None:
        if not isinstance(view, ViewMobject):
            raise HanoiError(f"{type(self).__name__} takes a board or another view first, and then the move.")
        given = move if isinstance(move, (tuple, list)) else ()
        pegs, disk = given[-2:], given[:-2]
        if not (
            len(given) in (2, 3)
            and all(isinstance(each, (Integral, str)) for each in pegs)
            and all(isinstance(each, Integral) for each in disk)
        ):
            raise HanoiError(f'{move!r} is not a move: give a Move, or two pegs as in (0, 2) or ("A", "C").')
        super().__init__(
            view, tuple(each if isinstance(each, str) else int(each) for each in given), **options
        )

    def _started(self) -> Show:
        return self._view._follow(self._to)


def animated(show: Any, position: Callable[..., object]) -> None:
    """Makes `view.animate.show(...)` glide to the position that a method works out from those arguments."""

    def animation(view: ViewMobject, *args: Any, anim_args: dict[str, Any], **named: Any) -> Change:
        return Change(view, position(view, *args, **named), **anim_args)

    override_animate(show)(cast(Any, animation))
