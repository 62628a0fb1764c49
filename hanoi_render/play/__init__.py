"""The game: in a terminal, in a window, or as a page."""
