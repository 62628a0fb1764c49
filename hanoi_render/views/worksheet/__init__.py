"""Exercises on a run, to print, with the answers on a last page."""
