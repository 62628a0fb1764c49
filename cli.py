"""Runs the command line from a checkout: python cli.py render --n 4 --gif."""

from hanoi_render.cli import hanoi

if __name__ == "__main__":
    hanoi()
