"""The game as a page. Its script only looks things up: rules, distances, places and drawings are data."""
