"""Wordle: rules, filtering, explanations, ranking, search and review."""
