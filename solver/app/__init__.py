"""Each screen's state and the functions that change it, saves and wording. No DOM."""
