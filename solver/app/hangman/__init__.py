"""The state, saves and wording of the hangman game, solver and audit."""

STREAK_NAME = "hangman_streak"
