"""What runs in a Python program's own process. It imports little, so that it starts at once."""
