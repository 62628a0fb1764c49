"""The lecture's chapters, in order. Each has a folder: its `story`, and the figures that only it uses."""

from hanoi_render.lecture.chapters.binary.story import binary
from hanoi_render.lecture.chapters.compare.story import compare
from hanoi_render.lecture.chapters.counting.story import counting
from hanoi_render.lecture.chapters.graph.story import graph
from hanoi_render.lecture.chapters.iterative.story import iterative
from hanoi_render.lecture.chapters.legend.story import legend
from hanoi_render.lecture.chapters.mistakes.story import mistakes
from hanoi_render.lecture.chapters.pegs.story import pegs
from hanoi_render.lecture.chapters.plateau.story import plateau
from hanoi_render.lecture.chapters.recursion.story import recursion
from hanoi_render.lecture.chapters.rules.story import rules
from hanoi_render.lecture.chapters.shortest.story import shortest
from hanoi_render.lecture.chapters.trace.story import trace
from hanoi_render.lecture.chapters.walkthrough.story import walkthrough
from hanoi_render.lecture.stage import Story

CHAPTERS: dict[str, Story] = {
    "rules": rules,
    "walkthrough": walkthrough,
    "plateau": plateau,
    "recursion": recursion,
    "trace": trace,
    "mistakes": mistakes,
    "counting": counting,
    "shortest": shortest,
    "iterative": iterative,
    "compare": compare,
    "binary": binary,
    "graph": graph,
    "legend": legend,
    "pegs": pegs,
}
