"""The lecture's chapters as Manim scenes: manim -ql scenes/lecture.py Recursion

Change the settings in `Lecture` for all of them, or set one in a chapter's own class.
"""

from hanoi_render import Look, Puzzle
from hanoi_render.video import ChapterScene


class Lecture(ChapterScene):
    """All the chapters in one scene."""

    puzzle = Puzzle(4, labels="A,B,C")
    look = Look(theme="dark", lang="en")
    script = None  # A TOML file that rewords lines.


class Rules(Lecture):
    chapters = "rules"


class Walkthrough(Lecture):
    chapters = "walkthrough"


class Plateau(Lecture):
    chapters = "plateau"


class Recursion(Lecture):
    chapters = "recursion"


class Trace(Lecture):
    chapters = "trace"


class Mistakes(Lecture):
    chapters = "mistakes"


class Counting(Lecture):
    chapters = "counting"


class Shortest(Lecture):
    chapters = "shortest"


class Iterative(Lecture):
    chapters = "iterative"


class Compare(Lecture):
    chapters = "compare"


class Binary(Lecture):
    chapters = "binary"


class Graph(Lecture):
    chapters = "graph"


class Legend(Lecture):
    chapters = "legend"


class Pegs(Lecture):
    chapters = "pegs"
