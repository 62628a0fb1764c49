"""HTML: a player in one file, which needs no network."""

LEAST_FPS = 25
"""Samples a second. With fewer, a quick flight has too few to be blended, and jumps."""
