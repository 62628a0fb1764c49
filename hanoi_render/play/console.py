"""The terminal as the game uses it: lines out, in colour where there is any, and lines in."""

import importlib
import io
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress

import rich.console
from rich.segment import Segment, Segments
from rich.style import Style

from hanoi_render.play.cells import printable, wrapped
from hanoi_render.play.controller import Tone
from hanoi_render.play.text_board import Line
from hanoi_render.support.errors import HanoiError

PROMPT = "> "
LONGEST_LINE = 100_000

# The terminal's own colours, which its user has made readable on its background.
_STYLES = {Tone.PLAIN: None, Tone.NOTICE: Style(bold=True), Tone.REFUSAL: Style(color="red", bold=True)}


class Console:
    def __init__(self) -> None:
        self._rich = rich.console.Console()
        self.has_colour = self._rich.color_system is not None and not self._rich.no_color
        self._typing = bool(sys.stdin) and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=None if self._typing else "utf-8-sig", errors="replace")
        if self._typing:
            with suppress(ImportError):  # It gives input() arrow keys and a history, but not on Windows.
                importlib.import_module("readline")

    @property
    def size(self) -> tuple[int, int]:
        """Columns and rows, asked anew each time, as a terminal may be resized during a game."""
        columns, rows = shutil.get_terminal_size()
        return max(10, columns), rows

    def draw(self, lines: Iterable[Line]) -> None:
        segments = [segment for line in lines for segment in (*line, Segment.line())]
        if self.has_colour:
            self._rich.print(Segments(segments), crop=False)
        else:
            sys.stdout.write("".join(segment.text for segment in segments))

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.draw([Segment(line, _STYLES[tone])] for line in wrapped(printable(text), self.size[0] - 1))

    def ask(self) -> str | None:
        """The next line, or None at the end of the input."""
        if self._typing:
            try:
                return printable(input(PROMPT).expandtabs(1))
            except (EOFError, KeyboardInterrupt) as stop:
                print()
                if isinstance(stop, KeyboardInterrupt):
                    raise
                return None
        sys.stdout.flush()  # A program at the other end of the pipes waits for the answer.
        if not (line := sys.stdin and sys.stdin.readline(LONGEST_LINE + 1)):
            return None
        if len(line) > LONGEST_LINE:
            raise HanoiError(f"A line of the input passes {LONGEST_LINE:,} characters: give one move a line.")
        line = printable(line.strip().expandtabs(1))
        print((PROMPT + line).rstrip())
        return line
