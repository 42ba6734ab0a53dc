"""Fills in the page's picture of a new board, which a first visit shows until Python has started."""

import re
from html import escape

from solver.app.advice import overall, sentences
from solver.app.advice.names import named
from solver.files import read_wordlist
from solver.lexicon import parse_lexicon
from solver.site.archives import Files
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import analyse, at_once
from solver.wordle.book import parse_books
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.rules import CLASSIC


def with_opening(page: bytes, package: Files) -> bytes:
    """`{{name}}` in the page stands for one of the facts, and `{{path.html}}` for a file in solver/web."""
    facts = _facts()

    def filled(found: re.Match[str]) -> str:
        name = found[1]
        return package[f"solver/web/{name}"].decode() if name.endswith(".html") else escape(facts[name])

    return re.sub(r"\{\{([\w./]+)\}\}", filled, page.decode()).encode()


def _facts() -> dict[str, str]:
    lexicon = parse_lexicon(read_wordlist("words5.tsv"))
    adviser = Adviser(Index(lexicon), parse_books(read_wordlist("openers.json"), lexicon))
    analysis = at_once(analyse(adviser, Game.of((), CLASSIC)))
    best, reading = analysis.advice[0], analysis.reading
    return {
        "count": sentences.count_line(lexicon, reading.words),
        "newer": sentences.newer_aside(lexicon, reading.words),
        "word": best.word,
        "name": named(lexicon, best.word),
        "plan": overall.plan_sentence(lexicon, analysis),
    }
