"""Pieces of screens that several places share. They know neither game."""
