"""hangman-offensive.txt: the words that Wordle's lists mask, with those of other lengths and phrases."""

from wordlists.make.offensive import offensive_words

HEADER = """\
# Offensive words and phrases, from cuss (MIT) and naughty-words (CC BY 4.0).
# Innocent words were taken out and a few slurs added; that review is model-labelled.
"""

INNOCENT_PHRASES = (
    "ball kicking, big black, girl on, hard core, huge fat, jelly donut, taste my, tainted love, tied up, "
    "tight white, tongue in a"
)
NAMES = {"hebes", "nancy"}
"""Masked as Wordle's words, but a bank means the plant or the name."""
DOUBTFUL = {"kraut"}
"""Also short for sauerkraut, so Wordle shows it, but worth a warning in a bank."""


def make() -> str:
    listed = {entry.replace("-", " ") for entry in offensive_words() | DOUBTFUL}
    words = {entry for entry in listed if entry.isascii() and entry.replace(" ", "").isalpha()}
    innocent = {*NAMES, *INNOCENT_PHRASES.split(", ")}
    return HEADER + "".join(f"{word}\n" for word in sorted(words - innocent))
