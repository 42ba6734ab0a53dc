"""The word lists that the Wordle screens advise from."""

from functools import cache

from solver.files import read_wordlist
from solver.web.page import Page
from solver.wordle.adviser import Adviser
from solver.wordle.book import parse_books
from solver.wordle.index import Index


@cache
def adviser_of(page: Page) -> Adviser:
    return Adviser(Index(page.lexicon), parse_books(read_wordlist("openers.json"), page.lexicon))
