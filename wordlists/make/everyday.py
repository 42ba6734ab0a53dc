"""Which words are everyday ones: those that most people know, and would not mind being told to play."""

from wordlists.make import sources
from wordlists.make.offensive import offensive_words

EVERYDAY_SIZE = 35
"""SCOWL's size for a small spelling checker."""

UNWELCOME = """
    abortion anal anus asses blacks booby broads clitoris condom copulate cretin cretins crotch defecate
    erection feces foreplay foreskin genital genitals harlot harlots horny illegals knockers lynch lynched
    lynches lynching molest molested molests orgies penis penises prick pussier pussiest queer raped rapes
    rectum semen sexed sexing sissy slave slaves sperm spunk suicidal suicide suicides syphilis testicle
    vagina vaginal
"""
"""Not bad enough to mask, but no word to suggest unprompted. Model-labelled."""


def is_everyday(word: str) -> bool:
    known = sources.scowl().get(word, 99) <= EVERYDAY_SIZE
    return known and word not in offensive_words() and word not in UNWELCOME.split()
