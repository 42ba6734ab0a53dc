"""openers-es.json and its fellows: the books of every length and spelling of one language."""

from solver.wordle.rules import LENGTHS, Rules
from solver.words.word_set import WORD_SETS
from wordlists.make.openers import as_text, books_for


def make(code: str) -> str:
    word_sets = [each for each in WORD_SETS.values() if each.language.code == code]
    books = [books_for(Rules(length, word_set=each)) for each in word_sets for length in LENGTHS]
    return as_text({"format": 3, "lengths": books})
