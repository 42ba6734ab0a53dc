"""Reads the one or two starting words that a player typed, rates them, and puts the ratings into words."""

from solver.app.advice.grades import grade
from solver.app.advice.names import named, spelt
from solver.app.jobs import Task
from solver.app.wording import percent
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.pairs import rate_pair
from solver.wordle.rules import Rules, parse_word, unfinished
from solver.wordle.skill import rate
from solver.words.language import ENGLISH, Language, capitals
from solver.words.lexicon import Lexicon

_LEVEL = 0.005
"""A smaller gap in guesses would read 0.00."""
_ALMOST_SURE = 0.999


def lost_games(win_chance: float) -> str:
    """Openers' chances differ only in tenths of a percent, which read better as games lost."""
    if win_chance > _ALMOST_SURE:
        return ""
    return _("loses 1 game in {games}").format(games=_games_to_a_loss(win_chance))


def typed_words(first: str, second: str, length: int, language: Language = ENGLISH) -> tuple[str, str]:
    """Each word, or "" while it is unfinished."""
    words = [
        "" if unfinished(text, length, language) else parse_word(text, length, language)
        for text in (first, second)
    ]
    if words[0] and words[0] == words[1]:
        twice = _("Both words are {word}. A second try would tell you nothing new.")
        raise InputError(twice.format(word=capitals(words[0])))
    if words[1] and not first.strip():
        raise InputError(_("Type the first word too."))
    return words[0], words[1]


def opener_verdict(adviser: Adviser, rules: Rules, word: str) -> Task[str]:
    """With the skill that the review gives it."""
    points, played, best = yield from rate(adviser, Game(rules=rules), word)
    assert played and best, "before any clue, some word fits"
    lexicon, gap = adviser.lexicon, played.expected_guesses - best.expected_guesses
    if played.word == best.word:
        pace = _("A game takes {guesses:.2f} guesses on average.")
    elif abs(gap) < _LEVEL:
        pace = _("A game takes {guesses:.2f} guesses on average, the same as {best}.")
    elif gap > 0:
        pace = _("A game takes {guesses:.2f} guesses on average, {gap:.2f} more than {best}.")
    else:
        pace = _("A game takes {guesses:.2f} guesses on average, {gap:.2f} fewer than {best}.")
    score = _("{word}: {grade}, skill {skill} of 100.")
    return " ".join(
        [
            score.format(word=spelt(lexicon, word), grade=grade(points).lower(), skill=points),
            pace.format(guesses=played.expected_guesses, gap=abs(gap), best=named(lexicon, best.word)),
            *_risks(lexicon, word, played.win_chance or 0),
        ]
    )


def pair_verdict(adviser: Adviser, rules: Rules, first: str, second: str) -> Task[str]:
    """Against the first word in normal mode, with a second that suits its colours."""
    alone = (yield from rate(adviser, Game(rules=rules._replace(hard=False)), first)).played
    pair = yield from rate_pair(adviser, first, second, rules.first)
    assert alone, "before any clue, some word fits"
    lexicon, gap = adviser.lexicon, pair.expected_guesses - alone.expected_guesses
    count = len(set(first + second))
    if abs(gap) < _LEVEL:
        pace = _(
            "A game takes {guesses:.2f} guesses on average, "
            "the same as choosing the second word by the colours."
        )
    elif gap > 0:
        pace = _(
            "A game takes {guesses:.2f} guesses on average, "
            "{gap:.2f} more than choosing the second word by the colours."
        )
    else:
        pace = _(
            "A game takes {guesses:.2f} guesses on average, "
            "{gap:.2f} fewer than choosing the second word by the colours."
        )
    letters = ngettext(
        "{first} then {second}: {count} different letter.",
        "{first} then {second}: {count} different letters.",
        count,
    )
    sentences = [
        letters.format(first=spelt(lexicon, first), second=spelt(lexicon, second), count=count),
        pace.format(guesses=pair.expected_guesses, gap=abs(gap)),
        *_risks(lexicon, second, pair.win_chance),
    ]
    if rules.hard:
        legal = _("That is in normal mode: hard mode would accept {word} in {share} of games.")
        sentences.append(legal.format(word=spelt(lexicon, second), share=percent(pair.hard_mode_chance)))
    return " ".join(sentences)


def _games_to_a_loss(win_chance: float) -> int:
    return round(float(f"{1 / (1 - win_chance):.2g}"))


def _risks(lexicon: Lexicon, word: str, win_chance: float | None) -> list[str]:
    if win_chance is None:
        risks = []
    elif win_chance > _ALMOST_SURE:
        risks = [_("You would almost never lose.")]
    else:
        risks = [_("You would lose about 1 in {games}.").format(games=_games_to_a_loss(win_chance))]
    if not lexicon.knows(word):
        unlisted = _("{word} is not in the word list, so the game may refuse it.")
        risks.append(unlisted.format(word=capitals(word)))
    return risks
