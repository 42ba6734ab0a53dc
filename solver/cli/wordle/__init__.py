"""The Wordle commands."""
