"""The pieces that the Wordle screens share: the words, the board and its keys, and the ways on to it."""
