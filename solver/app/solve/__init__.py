"""Solve: the helper for one board, several boards or known letters."""
