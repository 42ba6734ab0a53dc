"""Reads a board from the pixels of a screenshot."""
