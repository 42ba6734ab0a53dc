"""The parts that the Wordle screens share."""
