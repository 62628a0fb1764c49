"""Reads a recursive solution in any language, without running it, and gives its trace."""

from hanoi_render.sources.listings.procedure import Procedure, understood
from hanoi_render.sources.listings.source import read_code

__all__ = ["Procedure", "read_code", "understood"]
