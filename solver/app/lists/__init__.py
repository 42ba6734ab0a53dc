"""The player's own word lists."""
