"""Videos as storyboards: what is said and shown, and for how long. Nothing here needs Manim."""
