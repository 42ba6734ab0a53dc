"""Cluewise: a Wordle and hangman helper. docs/architecture.md says which names are public."""

__version__ = "1.0.0"
