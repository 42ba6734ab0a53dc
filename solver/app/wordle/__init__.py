"""The Wordle screens' state, the functions that change it, and their wording."""
