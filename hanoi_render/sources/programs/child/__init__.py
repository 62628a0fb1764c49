"""What runs in a Python program's own process.

It is imported there as `child`, without the rest of hanoi_render, so that it starts at once.
"""

STREAMS = ("input", "output", "errors", "report")
"""The files that a run gets as its descriptors 0 to 3."""
