"""Somebody else's work, to a run and a trace: move lists, listings and programs."""
