"""Each language's words and number rules."""
