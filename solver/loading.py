"""Loads the Wordle words from disk, for the library and the command line."""

from functools import cache

from solver.files import read_wordlist
from solver.lexicon import Lexicon, parse_lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.book import openers_file, parse_books, words_file
from solver.wordle.index import Index
from solver.wordle.rules import CLASSIC
from solver.wordle.search.passes import EFFORTS


@cache
def load_lexicon(length: int = CLASSIC.length) -> Lexicon:
    return parse_lexicon(read_wordlist(words_file(length)))


def load_adviser(lexicon: Lexicon | None = None, effort: str = "normal") -> Adviser:
    lexicon = lexicon or load_lexicon()
    books = parse_books(read_wordlist(openers_file(lexicon.length)), lexicon)
    return Adviser(Index(lexicon), books, EFFORTS[effort])
