"""The player's own word lists: their screen, and their way to the other screens."""
