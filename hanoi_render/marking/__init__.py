"""Verdicts on somebody's moves, and reports for a class."""

from hanoi_render.marking.verdict import Verdict, check

__all__ = ["Verdict", "check"]
