"""Themes, fonts and texts."""
