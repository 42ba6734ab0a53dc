"""What the player has entered of a game, on any number of boards, and the moves that change it."""
