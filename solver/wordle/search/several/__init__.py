"""Advice for several boards at once."""
