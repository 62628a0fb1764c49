"""Tower of Hanoi animator."""
