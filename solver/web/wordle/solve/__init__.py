"""The helper: one board, several boards or known letters, and all that follows from them."""
