"""The turtle window. Turtle's pen has jagged edges and only the system's fonts, so the shapes are
painted as in the pictures, and the image is shown as one turtle's shape.
"""

import time
import tkinter
import turtle
from collections.abc import Callable

from PIL import ImageChops

from hanoi_render.drawing.pen import Pen
from hanoi_render.drawing.shapes import Drawing, Point
from hanoi_render.drawing.theme import hex_code
from hanoi_render.drawing.timeline import Canvas
from hanoi_render.export.raster.painter import ColourPainter
from hanoi_render.play.controller import Controller, Reply
from hanoi_render.play.layout import SMALLEST, natural_size
from hanoi_render.play.mouse_game import MouseGame
from hanoi_render.support.errors import HanoiError

TICK = 15
"""Milliseconds. The tick also lets Python see Ctrl-C, which Tk would otherwise sleep through."""
SCREEN_SHARE = 0.9


class Window:
    def __init__(self, controller: Controller, pen: Pen) -> None:
        root = self._root = _opened()
        root.title(controller.words("board.name"))
        wide, high = natural_size(controller.game.puzzle)
        room = int(root.winfo_screenwidth() * SCREEN_SHARE), int(root.winfo_screenheight() * SCREEN_SHARE)
        mouse_game = self._mouse_game = MouseGame(
            controller, pen, _usable(min(wide, room[0]), min(high, room[1]))
        )
        self._ground = mouse_game.layout.pen.theme.background
        self._failure: BaseException | None = None
        self._clock = time.monotonic()
        width, height = self._size = mouse_game.layout.size
        self._canvas = tkinter.Canvas(root, width=width, height=height, borderwidth=0, highlightthickness=0)
        self._canvas.pack(fill="both", expand=True)
        self._screen = turtle.TurtleScreen(self._canvas)
        self._screen.bgcolor(hex_code(self._ground))
        self._photo = tkinter.PhotoImage(master=root)
        self._screen.register_shape("picture", turtle.Shape("image", self._photo))
        turtle.RawTurtle(self._screen, shape="picture")
        self._clear()
        self._listen()

    def _listen(self) -> None:
        def bind(event: str, handle: Callable[[Point], None]) -> None:
            self._canvas.bind(event, lambda event: handle((event.x, event.y)))

        bind("<ButtonPress-1>", self._mouse_game.press)
        bind("<Motion>", self._mouse_game.point)
        bind("<Leave>", self._mouse_game.point)
        bind("<ButtonRelease-1>", self._mouse_game.release)
        self._root.minsize(*SMALLEST)
        self._root.protocol("WM_DELETE_WINDOW", self._root.quit)
        # Tk would print an exception from a callback and carry on, even one for Ctrl-C.
        self._root.report_callback_exception = lambda _kind, error, _trace: self._fail(error)

    def play(self, first_reply: Reply | None) -> None:
        """Until the player closes the window."""
        self._mouse_game.reply = first_reply
        self._screen.ontimer(self._tick, TICK)
        try:
            self._screen.mainloop()
        finally:
            self._root.destroy()
        if self._failure:
            raise self._failure

    def _fail(self, error: BaseException) -> None:
        self._failure = error
        self._root.quit()

    def _tick(self) -> None:
        if self._mouse_game.closed:
            self._root.quit()
            return
        if (size := _usable(self._canvas.winfo_width(), self._canvas.winfo_height())) != self._size:
            self._size = size
            self._mouse_game.resize(size)
            self._clear()
        then, self._clock = self._clock, time.monotonic()
        self._mouse_game.wait(self._clock - then)
        if (shapes := self._mouse_game.shapes()) != self._shapes:
            self._show(shapes)
        self._screen.ontimer(self._tick, TICK)

    def _clear(self) -> None:
        width, height = self._size
        # The turtle stays at (0, 0), so that must be the middle of the window.
        left, top = -(width // 2), -(height // 2)
        self._canvas.configure(scrollregion=(left, top, left + width, top + height))
        self._photo.blank()
        self._photo.configure(width=width, height=height)
        self._painter = ColourPainter(Canvas(self._size, self._ground, self._ground))
        self._image = self._painter.paint(())
        self._shapes: Drawing = ()

    def _show(self, shapes: Drawing) -> None:
        image = self._painter.paint(shapes)
        # Handing pixels to Tk is the slow part, so it gets only those that changed. PPM needs no ImageTk.
        if area := ImageChops.difference(image, self._image).getbbox():
            patch = image.crop(area)
            self._photo.put(b"P6 %d %d 255\n" % patch.size + patch.tobytes(), to=area[:2])
        self._image, self._shapes = image, shapes


def _opened() -> tkinter.Tk:
    try:
        return tkinter.Tk(className="hanoi")
    except tkinter.TclError as error:
        cause = str(error).partition("\n")[0]
        raise HanoiError(
            f"No window can be opened ({cause}): run this on a desktop with a display, or leave out --window."
        ) from error


def _usable(width: int, height: int) -> tuple[int, int]:
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])
