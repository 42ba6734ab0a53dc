"""The remembered games, what they add up to, and past answers."""
