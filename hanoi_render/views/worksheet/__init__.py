"""Exercises on a run, to print: one sheet with its answers, or a sheet for each student and a key."""
