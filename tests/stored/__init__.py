"""A file of each kind that users store, as the first release wrote it. Add files; never edit these."""

from pathlib import Path

FOLDER = Path(__file__).parent
CUES = (FOLDER / "cues.txt").read_text().split()
