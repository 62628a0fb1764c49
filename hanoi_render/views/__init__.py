"""A state of the puzzle as groups of shapes: the board, the panels and the graph."""
