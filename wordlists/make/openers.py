"""Rates starting words for both modes, and stores the second moves after the best of them.

Everything is chosen by the search's own cost under the word file's weights. No list of answers is involved.
"""

import json
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache
from itertools import repeat

from solver.files import read_wordlist
from solver.lexicon import parse_lexicon
from solver.wordle.book import MODES, RATING
from solver.wordle.game import Game
from solver.wordle.groups import split
from solver.wordle.index import Index, encode
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Clues, Rules
from solver.wordle.search.lookahead import Breadth
from solver.wordle.search.passes import EFFORTS, Suggestion, advise
from solver.wordle.search.position import Position, prepare
from solver.work import finish
from wordlists.make.words5 import GUESS_ONLY

SHORTLIST = Breadth(first=300, later=1, pair_limit=16)
"""These many words, by group sizes, get a narrow search..."""

RATED, FINALISTS, WITH_REPLIES = 30, 8, 3
"""...the best of which get a rating, then a far wider search, then stored second moves."""

FINAL = Breadth(first=1, later=30, pair_limit=150)
POPULAR = ("adieu", "arise", "audio", "crane", "house", "irate", "raise", "slate", "stare", "train")
STORED_FROM = 20
"""A second move among fewer candidates than this is found at once, and is not stored."""

Row = tuple[str, float, float]


def make() -> str:
    with ProcessPoolExecutor() as pool:
        books = {mode: _book(pool, hard) for hard, mode in MODES.items()}
    text = json.dumps({"format": 1, "words_sha256": _index().lexicon.digest, **books}, separators=(",", ":"))
    return text.replace("]],", "]],\n") + "\n"


def _book(pool: Executor, hard: bool) -> dict[str, object]:
    start = _position((), hard)
    costs: dict[str, int] = {}

    def rate(words: list[str], breadth: Breadth) -> list[str]:
        costs.update(zip(words, pool.map(_cost, words, repeat(hard), repeat(breadth)), strict=True))
        return sorted(words, key=lambda word: (costs[word], word))

    def leaders(words: list[str], most: int) -> list[str]:
        """A narrow search loses games that a wider one saves, so the quickest words go on as well."""
        quickest = sorted(words, key=lambda word: (start.outcome(costs[word])[0], word))
        return list(dict.fromkeys(words[:most] + quickest[:most]))

    promising = leaders(rate(finish(start.shortlist(SHORTLIST)), SHORTLIST), RATED)
    rated = rate(list(dict.fromkeys([*promising, *POPULAR, *GUESS_ONLY])), RATING)
    rate(leaders(rated, FINALISTS), FINAL)
    openers = sorted(rated, key=lambda word: (costs[word], word))
    clues = [
        Clue(word, group.marks)
        for word in openers[:WITH_REPLIES]
        for group in split(_index().lexicon, word, finish(encode(candidates(_index(), Game()))))
        if len(group.words) >= STORED_FROM
    ]
    return {
        "openers": [_row(Suggestion(word, *start.outcome(costs[word]))) for word in openers],
        "replies": dict(sorted(zip(map(str, clues), pool.map(_replies, clues, repeat(hard)), strict=True))),
    }


def _cost(word: str, hard: bool, breadth: Breadth) -> int:
    start = _position((), hard)
    return finish(start.cost(start.search(breadth), word))


def _replies(clue: Clue, hard: bool) -> list[Row]:
    return list(map(_row, finish(advise(_position((clue,), hard), EFFORTS["deep"]))))


def _row(suggestion: Suggestion) -> Row:
    word, guesses, chance = suggestion
    assert chance is not None
    return word, round(guesses, 4), chance if chance == 1 else min(round(chance, 4), 0.9999)


def _position(clues: Clues, hard: bool) -> Position:
    position = finish(prepare(_index(), Game(clues, Rules(hard=hard))))
    assert position
    return position


@cache
def _index() -> Index:
    return Index(parse_lexicon(read_wordlist("words5.tsv")))
