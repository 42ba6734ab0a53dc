"""The hangman screens."""
