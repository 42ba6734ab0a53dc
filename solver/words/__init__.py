"""Languages, the sets of words that games use, their lexicons, and the games that have names."""
