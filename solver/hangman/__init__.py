"""Hangman: rounds, word banks, strategy and the audit."""
