"""Loads the Wordle words from disk, for the library and the command line."""

from functools import cache

from solver.files import read_wordlist
from solver.language import ENGLISH, Language
from solver.lexicon import Lexicon, parse_lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.book import openers_file, parse_books, words_file
from solver.wordle.index import Index
from solver.wordle.rules import CLASSIC
from solver.wordle.search.passes import EFFORTS


@cache
def load_lexicon(length: int = CLASSIC.length, language: Language = ENGLISH) -> Lexicon:
    return parse_lexicon(read_wordlist(words_file(length, language)), language)


def load_adviser(lexicon: Lexicon | None = None, effort: str = "normal") -> Adviser:
    lexicon = lexicon or load_lexicon()
    stored = openers_file(lexicon.length, lexicon.language)
    books = parse_books(read_wordlist(stored), lexicon) if lexicon.language.built_in else {}
    return Adviser(Index(lexicon), books, EFFORTS[effort])
