"""The game by mouse: turns presses, drags and elapsed time into shapes. It does not use Tk."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hanoi_render.drawing.group import Node, flattened
from hanoi_render.drawing.paths import along
from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Drawing, Point
from hanoi_render.play.controller import Controller, Reply, Tone
from hanoi_render.play.layout import BUTTONS, WindowLayout
from hanoi_render.puzzle import Move, Rule, State
from hanoi_render.views.captions import Caption

DROP_TIME, SHOWN_MOVE_TIME, SHOWN_REST, SHOWN_END = 0.25, 0.55, 0.15, 1.2
"""In seconds."""
DRAG = 6
"""Pixels that a pressed pointer must travel before its click becomes a drag."""


@dataclass
class MovingDisk:
    """A disk on its way. The game has already made the move: this only animates it."""

    before: State
    move: Move
    path: list[Point]
    duration: float
    time: float = 0


class Playback(NamedTuple):
    """An animation of the solution. It does not change the game's state."""

    moves: Iterator[Move]
    left: int


class MouseGame:
    def __init__(self, controller: Controller, pen: Pen, size: tuple[int, int]) -> None:
        self._controller, self._pen, self._words = controller, pen, controller.words
        self.layout = WindowLayout(controller, pen, size)
        self.closed = False
        self.reply: Reply | None = None
        """The answer to the last thing done, shown until the next."""
        self._pointer: Point = (-1, -1)
        self._pressed: Point | None = None
        self._held: int | None = None
        """The peg whose top disk is lifted."""
        self._dragging = False
        self._moving: MovingDisk | None = None
        self._playback: Playback | None = None

    def resize(self, size: tuple[int, int]) -> None:
        self.layout = WindowLayout(self._controller, self._pen, size)
        if self._moving:
            self._moving.path = self._path(self._moving.before, self._moving.move)

    def press(self, point: Point) -> None:
        self._pointer = self._pressed = point
        button, peg = self.layout.button_at(point), self.layout.peg_at(point)
        interrupted, self._moving = self._playback, None
        if interrupted:
            self._stop_playback()
        if button and not (interrupted and button == "solution"):
            self._held = None
            self._press_button(button)
        elif self._held is not None:
            self._drop(self._held, peg)
        elif peg is not None and not interrupted and not self._controller.game.solved:
            self._lift(peg)

    def point(self, point: Point) -> None:
        self._pointer = point
        if self._held is not None and self._pressed and math.dist(point, self._pressed) > DRAG:
            self._dragging = True

    def release(self, point: Point) -> None:
        self.point(point)
        peg = self.layout.peg_at(point)
        # A drag that ends over its own peg was a click with a shaky hand: the disk stays lifted.
        if self._dragging and self._held is not None and peg != self._held:
            self._drop(self._held, peg)
        self._pressed, self._dragging = None, False

    def wait(self, seconds: float) -> None:
        if not (moving := self._moving):
            return
        moving.time += seconds
        if not self._playback:
            self._moving = moving if moving.time < moving.duration else None
        elif self._playback.left and moving.time >= moving.duration + SHOWN_REST:
            self._show_next(self._playback, moving.before.after(moving.move))
        elif moving.time >= moving.duration + SHOWN_END:
            self._stop_playback()

    def _press_button(self, button: str) -> None:
        controller = self._controller
        if button == "quit":
            self.closed = True
            return
        actions: dict[str, Callable[[], Reply]] = {
            "undo": controller.undo,
            "hint": controller.hint,
            "solution": controller.solution,
            "save": controller.save,
        }
        self.reply = actions[button]()
        if button == "solution" and (route := self.reply.route):
            self._show_next(Playback(route.moves(), route.count), controller.game.state)

    def _lift(self, peg: int) -> None:
        if self._controller.game.state.pegs[peg]:
            self._held = peg
            # A hint stays up while it is being followed.
            self.reply = self.reply if self.reply and self.reply.route else None
        else:
            refusal = self._words("board.fault.empty_peg", source=self._controller.game.puzzle.labels[peg])
            self.reply = Reply(refusal, Tone.REFUSAL)

    def _drop(self, source: int, target: int | None) -> None:
        game, start, self._held = self._controller.game, self._lifted(source), None
        if target is None or target == source:
            return
        before = game.state
        self.reply = self._controller.move(source, target)
        if not self.reply:
            path = self._path(before, game.moves[-1])
            path = [start, *path[-2:]] if self._dragging else path[1:]
            self._moving = MovingDisk(before, game.moves[-1], path, DROP_TIME)

    def _show_next(self, playback: Playback, state: State) -> None:
        move = next(playback.moves)
        self._playback = playback._replace(left=playback.left - 1)
        self._moving = MovingDisk(state, move, self._path(state, move), SHOWN_MOVE_TIME)

    def _stop_playback(self) -> None:
        self._playback = self._moving = None
        self.reply = Reply(self._words("play.window.your_turn"))

    def _path(self, before: State, move: Move) -> list[Point]:
        levels = len(before.pegs[move.source]) - 1, len(before.pegs[move.target])
        return self.layout.board.geometry.path(move.source, levels[0], move.target, levels[1])

    def _lifted(self, peg: int) -> Point:
        """A dragged disk keeps above the pegs, so that it never passes through one."""
        at = self.layout.board.geometry
        x, y = at.hover(peg)
        return (min(max(self._pointer[0], at.xs[0]), at.xs[-1]) if self._dragging else x), y

    def shapes(self) -> Drawing:
        layout = self.layout
        shapes: list[Node] = [layout.header.shapes(self.caption()), layout.stand, self._disks()]
        for name in BUTTONS:
            label = self._words(f"play.button.{'stop' if self._playback and name == 'solution' else name}")
            shapes.append(layout.button(name, label, lit=layout.button_at(self._pointer) == name))
        return flattened(shapes)

    def caption(self) -> Caption:
        controller, words, reply = self._controller, self._words, self.reply
        game, score = controller.game, controller.score(len(controller.game.moves))
        if self._playback and self._moving and reply:
            return Caption(controller.describe(self._moving.move), score, reply.text)
        if reply and reply.fault:
            return Caption(words("play.window.refused"), score, reply.text, alarm=True)
        if reply:
            detail = self._pen.drawable(reply.text)
        elif game.solved:
            detail = controller.verdict().text
        elif self._held is not None:
            detail = words("play.window.drop")
        else:
            rule = game.puzzle.rule
            detail = (
                "" if game.moves else words(f"play.window.{'lift' if rule is Rule.CLASSIC else 'arrows'}")
            )
        return Caption(controller.headline(), score, detail)

    def _disks(self) -> Node:
        board, state, reply = self.layout.board, self._controller.game.state, self.reply
        if moving := self._moving:
            centre = along(moving.path, min(1, moving.time / moving.duration))
            rest = moving.before.without_top(moving.move.source)
            return board.disks(rest), board.disk(moving.move.disk, centre, False, True)
        if reply and reply.fault:
            return board.refusal(state, reply.fault), board.disks(state)
        hinted = next(reply.route.moves()) if reply and reply.route else None
        marks: Drawing = ()
        if hinted:
            marks = board.outline(
                hinted.disk, hinted.target, len(state.pegs[hinted.target]), board.theme.accent
            )
        if (held := self._held) is not None:
            disk, rest = state.pegs[held][-1], state.without_top(held)
            marks += board.outline(disk, held, len(rest.pegs[held]), board.theme.muted)
            return marks, board.disks(rest), board.disk(disk, self._lifted(held), False, True)
        if hinted:
            marks += board.arrow(hinted.source, hinted.target)
        return marks, board.disks(state, ringed=hinted.disk if hinted else None)
