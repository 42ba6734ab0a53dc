"""Rates starting words for each choice of words and each mode, and stores the second moves after the best.

Everything is chosen by the search's own cost under the word file's weights. No list of answers is involved.
Other languages get the narrow search alone, and second moves only for the usual choices of a named game.
"""

import json
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache
from itertools import repeat
from statistics import mean
from typing import NamedTuple

from solver.loading import load_lexicon
from solver.wordle.book import GLANCE, MODES, WORDS, replies_count_tail
from solver.wordle.game import Game
from solver.wordle.groups import split
from solver.wordle.index import Index, encode
from solver.wordle.reading import candidates
from solver.wordle.rules import BOARDS, CLASSIC, Clue, Clues, Rules, game_of
from solver.wordle.search.lookahead import Breadth
from solver.wordle.search.passes import EFFORTS, Suggestion, advise
from solver.wordle.search.position import Position, prepare
from solver.wordle.search.several.estimate import MOST_FITTED
from solver.words.word_set import ENGLISH_WORDS, WordSet
from solver.work import finish
from wordlists.make import several_openers
from wordlists.make.words5 import GUESS_ONLY

RATING = Breadth(first=1, later=8, pair_limit=50)
FINAL = Breadth(first=1, later=30, pair_limit=150)
POPULAR = ("adieu", "arise", "audio", "crane", "house", "irate", "raise", "slate", "stare", "train")
REFUSED = {
    "pt": "belem pines",
    "fr": "avait diras irais irait punit relis tenez verra",
    "it": "sonia taira",
    "nl": "social",
    "de": "disco harte heime putin solid tiber trane",
    "de-ae": "hilde hills karin kreta saure tiber",
}
"""The openers and second moves that the search would store, but that the language's game does not accept."""
STORED_FROM = 20
"""A second move among fewer candidates than this is found at once, and is not stored."""

Row = tuple[str, float, float]


class Rounds(NamedTuple):
    """How many words get each search. Those that go on are the cheapest so many and the quickest so many."""

    glanced: int
    rated: int
    finalists: int


FIVE_LETTERS, OTHER_LENGTHS = Rounds(120, 20, 5), Rounds(24, 3, 0)
NAMED_ABROAD, UNNAMED_ABROAD = Rounds(12, 8, 0), Rounds(3, 3, 0)


class Choice(NamedTuple):
    """What one book is for."""

    rules: Rules
    everyday: bool


def make(length: int = CLASSIC.length) -> str:
    return as_text({"format": 2, **books_for(Rules(length))})


def as_text(stored: object) -> str:
    return json.dumps(stored, separators=(",", ":")).replace("]],", "]],\n") + "\n"


def books_for(rules: Rules) -> dict[str, object]:
    """In a game with no name, the everyday openers serve for any words too."""
    is_whole = rules.word_set == ENGLISH_WORDS or game_of(rules)
    with ProcessPoolExecutor() as pool:
        books = {
            words: {
                mode: _book(pool, Choice(rules._replace(hard=hard), everyday)) for hard, mode in MODES.items()
            }
            for everyday, words in WORDS.items()
            if everyday or is_whole
        }
    return {"digest": _index(rules.length, rules.word_set).lexicon.digest, **books}


def _book(pool: Executor, choice: Choice) -> dict[str, object]:
    classic, foreign = choice.rules.plain == CLASSIC, choice.rules.word_set != ENGLISH_WORDS
    abroad = NAMED_ABROAD if game_of(choice.rules) else UNNAMED_ABROAD
    rounds = FIVE_LETTERS if classic else abroad if foreign else OTHER_LENGTHS
    usual = choice.everyday and not choice.rules.hard
    start, costs = _position((), choice), dict[str, int]()

    def guesses(word: str) -> float:
        return start.outcome(costs[word])[0]

    def rate(words: list[str], breadth: Breadth) -> list[str]:
        costs.update(zip(words, pool.map(_cost, words, repeat(choice), repeat(breadth)), strict=True))
        return sorted(words, key=lambda word: (costs[word], word))

    def leaders(words: list[str], most: int) -> list[str]:
        """A narrow search loses games that a wider one saves, so the quickest words go on as well."""
        return list(dict.fromkeys(words[:most] + sorted(words, key=guesses)[:most]))

    def allowed(words: list[str]) -> list[str]:
        everyday = start.index.lexicon.everyday
        return [word for word in dict.fromkeys(words) if word in everyday or not choice.everyday]

    famous = allowed([*POPULAR, *GUESS_ONLY]) if classic else []
    glanced = rate(allowed(finish(start.shortlist(GLANCE._replace(first=rounds.glanced))) + famous), GLANCE)
    at_a_glance = {word: guesses(word) for word in glanced}
    rated = allowed(leaders(glanced, rounds.rated) + famous)
    rated = rated if foreign else rate(rated, RATING)
    gain = mean(at_a_glance[word] - guesses(word) for word in rated)
    rate(leaders(rated, rounds.finalists), FINAL)
    openers = sorted(set(rated) - _refused(choice), key=lambda word: (costs[word], word))
    return {
        "openers": [_row(Suggestion(word, *start.outcome(costs[word]))) for word in openers],
        "gain": round(gain, 4),
        "replies": _replies(pool, openers[0], choice)
        if classic or (rounds is NAMED_ABROAD and usual)
        else {},
        "several": _several(pool, openers, choice) if classic and not choice.rules.hard else {},
    }


def _several(pool: Executor, entrants: list[str], choice: Choice) -> dict[int, list[str]]:
    sizes = [size for size in BOARDS[1:] if size <= MOST_FITTED]
    return dict(zip(sizes, pool.map(_several_openers, sizes, repeat(entrants), repeat(choice)), strict=True))


def _several_openers(size: int, entrants: list[str], choice: Choice) -> list[str]:
    return several_openers.openers(_position((), choice), size, entrants)


def _replies(pool: Executor, opener: str, choice: Choice) -> dict[str, list[Row]]:
    index = _index(choice.rules.length, choice.rules.word_set)
    groups = split(index.lexicon, opener, finish(encode(candidates(index, Game()))))
    clues = sorted(Clue(opener, group.marks) for group in groups if len(group.words) >= STORED_FROM)
    return dict(zip(map(str, clues), pool.map(_reply, clues, repeat(choice)), strict=True))


def _cost(word: str, choice: Choice, breadth: Breadth) -> int:
    start = _position((), choice)
    return finish(start.cost(start.search(breadth), word))


def _reply(clue: Clue, choice: Choice) -> list[Row]:
    effort = EFFORTS["deep" if choice.rules.word_set == ENGLISH_WORDS else "normal"]
    advice = finish(advise(_position((clue,), choice), effort))
    return [_row(each) for each in advice if each.word not in _refused(choice)]


def _refused(choice: Choice) -> set[str]:
    return set(REFUSED.get(choice.rules.word_set.code, "").split())


def _row(suggestion: Suggestion) -> Row:
    word, guesses, chance = suggestion
    assert chance is not None
    return word, round(guesses, 4), chance if chance == 1 else min(round(chance, 4), 0.9999)


def _position(clues: Clues, choice: Choice) -> Position:
    index, game = _index(choice.rules.length, choice.rules.word_set), Game.of(clues, choice.rules)
    position = finish(prepare(index, game, choice.everyday, bool(clues) and replies_count_tail(game.rules)))
    assert position
    return position


@cache
def _index(length: int, word_set: WordSet) -> Index:
    return Index(load_lexicon(length, word_set))
