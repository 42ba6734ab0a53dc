"""Hangman's game, its solver and its word lists."""
