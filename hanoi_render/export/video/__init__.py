"""MP4 and WebM: Manim draws in worker processes, and PyAV encodes."""
