"""The Wordle screens."""
