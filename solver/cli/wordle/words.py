"""Loads the words for the Wordle commands."""

import argparse

from solver.files import read_wordlist
from solver.lexicon import Lexicon, parse_lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.book import parse_books
from solver.wordle.index import Index
from solver.wordle.search.passes import EFFORTS


def add_hard(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hard", action="store_true", help="hard mode: guesses keep the greens and yellows")


def load_lexicon() -> Lexicon:
    return parse_lexicon(read_wordlist("words5.tsv"))


def load_adviser(lexicon: Lexicon | None = None, effort: str = "normal") -> Adviser:
    lexicon = lexicon or load_lexicon()
    return Adviser(Index(lexicon), parse_books(read_wordlist("openers.json"), lexicon), EFFORTS[effort])
