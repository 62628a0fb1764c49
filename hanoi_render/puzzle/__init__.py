"""States, moves, puzzles and runs."""

from hanoi_render.puzzle.puzzle import Puzzle
from hanoi_render.puzzle.rules import Fault, Reason, Rule, find_fault
from hanoi_render.puzzle.run import Course, Run
from hanoi_render.puzzle.state import MAX_DISKS, MAX_PEGS, Move, Plateau, State

__all__ = [
    "MAX_DISKS",
    "MAX_PEGS",
    "Course",
    "Fault",
    "Move",
    "Plateau",
    "Puzzle",
    "Reason",
    "Rule",
    "Run",
    "State",
    "find_fault",
]
