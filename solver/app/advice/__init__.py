"""Which game is advised on, and what is said about it."""
