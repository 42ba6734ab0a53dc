"""Finding the best guess: a position, its shortlist, the look-ahead, and ever wider passes."""
