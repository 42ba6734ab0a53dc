"""The hangman commands."""
