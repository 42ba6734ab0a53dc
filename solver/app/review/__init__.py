"""The game under review, and what is said about each turn."""
