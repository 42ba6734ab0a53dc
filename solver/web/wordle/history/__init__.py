"""The remembered games, and past answers."""
