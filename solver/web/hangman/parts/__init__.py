"""The parts that the hangman screens share."""
