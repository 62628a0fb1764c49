"""What runs in a Python program's own process.

It is imported there as `child`, without the rest of hanoi_render, so that it starts at once.
"""
