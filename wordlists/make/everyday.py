"""Which words are everyday ones: those that most people know, and would not mind being told to play."""

from wordlists.make import sources
from wordlists.make.offensive import offensive_words

EVERYDAY_SIZE = 35
"""SCOWL's size for a small spelling checker."""

UNWELCOME = "asses booby feces horny lynch penis prick queer raped rapes semen sexed sissy slave sperm spunk"
"""Not bad enough to mask, but no word to suggest unprompted. Model-labelled."""


def is_everyday(word: str) -> bool:
    known = sources.scowl().get(word, 99) <= EVERYDAY_SIZE
    return known and word not in offensive_words() and word not in UNWELCOME.split()
