"""HTML: a player in one file, which needs no network."""
