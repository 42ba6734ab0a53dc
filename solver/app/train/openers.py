"""Reads the one or two starting words that a player typed, rates them, and puts the ratings into words."""

from typing import NamedTuple

from solver.app.advice.grades import grade
from solver.app.advice.names import named, spelt
from solver.app.wording import percent
from solver.errors import InputError
from solver.language import ENGLISH, Language, capitals
from solver.lexicon import Lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.pairs import Pair, rate_pair
from solver.wordle.rules import Rules, parse_word, unfinished
from solver.wordle.skill import Rating, rate
from solver.work import Drafts

_LEVEL = 0.005
"""A smaller gap in guesses would read 0.00."""


class Ratings(NamedTuple):
    """What has been worked out so far."""

    opener: str = ""
    pair: str = ""


def lost_games(win_chance: float) -> str:
    """Openers' chances differ only in tenths of a percent, which read better as games lost."""
    if win_chance > 0.999:
        return "Almost none"
    return f"1 in {float(f'{1 / (1 - win_chance):.2g}'):.0f}"


def losses(win_chance: float) -> str:
    return (
        "You would almost never lose."
        if win_chance > 0.999
        else f"You would lose about {lost_games(win_chance)}."
    )


def typed_words(first: str, second: str, length: int, language: Language = ENGLISH) -> tuple[str, str]:
    """Each word, or "" while it is unfinished."""
    first, second = (
        "" if unfinished(text, length, language) else parse_word(text, length, language)
        for text in (first, second)
    )
    if first and first == second:
        raise InputError(f"Both words are {capitals(first)}. A second try would tell you nothing new.")
    return first, second


def ratings(adviser: Adviser, rules: Rules, first: str, second: str, known: Ratings) -> Drafts[Ratings]:
    """The first word as the review rates it, unless that is `known`, and then the pair."""
    lexicon, found = adviser.lexicon, known
    if not found.opener:
        rating = yield from rate(adviser, Game(rules=rules), first)
        found = found._replace(opener=opener_verdict(lexicon, rating))
        yield found
    if not second:
        return found
    alone = yield from rate(adviser, Game(rules=rules._replace(hard=False)), first)
    pair = yield from rate_pair(adviser, first, second)
    return found._replace(pair=pair_verdict(lexicon, pair, alone, hard=rules.hard))


def opener_verdict(lexicon: Lexicon, rating: Rating) -> str:
    points, played, best = rating
    assert played and best, "before any clue, some word fits"
    against = ""
    if played.word != best.word:
        against = f", {_compared(played.expected_guesses, best.expected_guesses)} {named(lexicon, best.word)}"
    return (
        f"{spelt(lexicon, played.word)}: {grade(points).lower()}, skill {points} of 100. "
        f"A game takes {played.expected_guesses:.2f} guesses on average{against}. "
        f"{losses(played.win_chance or 0)}{_if_unlisted(lexicon, played.word)}"
    )


def pair_verdict(lexicon: Lexicon, pair: Pair, alone: Rating, *, hard: bool) -> str:
    """`alone` rates the first word in normal mode, with a second that suits its colours."""
    assert alone.played, "before any clue, some word fits"
    first, second = spelt(lexicon, pair.first), spelt(lexicon, pair.second)
    verdict = (
        f"{first} then {second}: {len(set(pair.first + pair.second))} different letters. "
        f"A game takes {pair.expected_guesses:.2f} guesses on average, "
        f"{_compared(pair.expected_guesses, alone.played.expected_guesses)} choosing the second word by the "
        f"colours. {losses(pair.win_chance)}{_if_unlisted(lexicon, pair.second)}"
    )
    if hard:
        accepted = percent(pair.hard_mode_chance)
        return f"{verdict} That is in normal mode: hard mode would accept {second} in {accepted} of games."
    return verdict


def _compared(guesses: float, other: float) -> str:
    gap = guesses - other
    if abs(gap) < _LEVEL:
        return "the same as"
    return f"{abs(gap):.2f} {'more' if gap > 0 else 'fewer'} than"


def _if_unlisted(lexicon: Lexicon, word: str) -> str:
    return (
        ""
        if lexicon.knows(word)
        else f" {capitals(word)} is not in the word list, so the game may refuse it."
    )
