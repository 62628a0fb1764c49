"""From a timeline to a file. Nothing here knows about the puzzle."""
