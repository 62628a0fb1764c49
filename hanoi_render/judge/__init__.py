"""Verdicts on somebody's moves, and reports for a class."""

from hanoi_render.judge.verdict import Verdict, check

__all__ = ["Verdict", "check"]
