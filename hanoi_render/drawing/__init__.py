"""Shapes, text, themes, layout, motion and the timeline. Nothing here knows about the puzzle."""
