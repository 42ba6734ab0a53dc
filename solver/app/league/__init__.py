"""A league from a chat."""
