"""Reads a game's boards from a picture. `read.py` is the door, and docs/screenshots.md has the method."""
