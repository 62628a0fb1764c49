import io
import sys

import pytest

from hanoi_render import HanoiError
from hanoi_render.support.consent import on_the_command_line, require_consent


class Terminal(io.StringIO):
    def isatty(self):
        return True


def streams(monkeypatch, answer, reading=Terminal, writing=Terminal):
    monkeypatch.setattr(sys, "stdin", reading(answer))
    monkeypatch.setattr(sys, "stderr", writing())


def test_yes_on_a_terminal_is_consent_and_names_cannot_redraw_the_question(monkeypatch):
    streams(monkeypatch, " Y\n")
    with on_the_command_line():
        require_consent("It runs a\x1b[2K.py.", trust=False)
    assert sys.stderr.getvalue() == "It runs a\ufffd[2K.py.\nGo on? [y/N] "


@pytest.mark.parametrize(
    "given", [("\n",), ("",), ("no\n",), ("y\n", io.StringIO), ("y\n", Terminal, io.StringIO)]
)
def test_anything_else_is_refused_unless_trusted(monkeypatch, given):
    streams(monkeypatch, *given)
    with on_the_command_line():
        require_consent("It runs.", trust=True)
        with pytest.raises(HanoiError, match=r"It runs\..*--trust"):
            require_consent("It runs.", trust=False)


def test_the_api_never_asks(monkeypatch):
    streams(monkeypatch, "y\n")
    with pytest.raises(HanoiError, match="trust=True"):
        require_consent("It runs.", trust=False)
    assert not sys.stderr.getvalue()
