"""Marks a whole class's programs, and writes feedback pages."""

from hanoi_render.classroom.marking import check_programs

__all__ = ["check_programs"]
