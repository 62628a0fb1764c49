"""The lecture's chapters, in order. Each reads like its storyboard: say this, show that."""

from collections.abc import Callable

from hanoi_render.lecture.chapters.binary import binary
from hanoi_render.lecture.chapters.compare import compare
from hanoi_render.lecture.chapters.counting import counting
from hanoi_render.lecture.chapters.graph import graph
from hanoi_render.lecture.chapters.iterative import iterative
from hanoi_render.lecture.chapters.legend import legend
from hanoi_render.lecture.chapters.plateau import plateau
from hanoi_render.lecture.chapters.recursion import recursion
from hanoi_render.lecture.chapters.rules import rules
from hanoi_render.lecture.chapters.trace import trace
from hanoi_render.lecture.chapters.walkthrough import walkthrough
from hanoi_render.lecture.stage import Stage

CHAPTERS: dict[str, Callable[[Stage], None]] = {
    "rules": rules,
    "walkthrough": walkthrough,
    "plateau": plateau,
    "recursion": recursion,
    "trace": trace,
    "counting": counting,
    "iterative": iterative,
    "compare": compare,
    "binary": binary,
    "graph": graph,
    "legend": legend,
}
