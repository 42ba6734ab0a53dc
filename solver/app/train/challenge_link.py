"""A word for a friend to find, as the end of an address. It is packed, not encrypted."""

import json
from functools import lru_cache
from typing import NamedTuple

from solver.app.storage.codec import DAMAGE, decode, encode
from solver.errors import InputError
from solver.messages import N_, _
from solver.packing import Oversized, packed, unpacked
from solver.text import check_nesting
from solver.wordle.game import Game
from solver.wordle.rules import Rules, clues_for, parse_word, rules_for
from solver.words.word_set import WordSet

MOST_NAME, MOST_CODE = 24, 2000
_VERSION, _MOST_UNPACKED = 2, 4000
_BROKEN = N_("This link is cut off or damaged. Ask your friend to send the whole link again.")
_OVERSIZED = N_("This link is too long to be a challenge. Ask your friend to make a new one.")
_NEWER = N_("This link comes from a newer Cluewise. Reload to update, then open it again.")
_Facts = tuple[int, int, bool, WordSet, str, tuple[str, ...], str, tuple[str, ...] | None]
"""Version 2 has the same, and is of a game that gives the first letter."""


class Challenge(NamedTuple):
    rules: Rules
    answer: str
    guesses: tuple[str, ...] = ()
    """The sender's finished game. Empty for a word that they chose."""
    name: str = ""
    answered: tuple[str, ...] | None = None
    """In a link that is sent back, the guesses of the challenge that it answers."""

    def game(self, guesses: tuple[str, ...]) -> Game:
        return Game.of(clues_for(guesses, self.answer), self.rules)

    def reply(self, guesses: tuple[str, ...]) -> "Challenge":
        return Challenge(self.rules, self.answer, guesses, answered=self.guesses)


def challenge_from(game: Game, answer: str | None) -> Challenge | None:
    """None for several boards, and while the answer is unknown. An unfinished game gives only its word."""
    if game.rules.boards > 1:
        return None
    if not (answer := game.guesses[-1] if game.solved else answer):
        return None
    guesses = game.guesses[: game.guesses.index(answer) + 1] if answer in game.guesses else game.guesses
    return Challenge(game.rules, answer, () if game.in_play else tuple(guesses))


def tidy_name(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))[:MOST_NAME]


@lru_cache(maxsize=2)
def path_of(challenge: Challenge) -> str:
    """What follows `#/`, which a browser never sends to a server."""
    rules, answer, guesses, name, answered = challenge
    facts = rules.length, rules.turns, rules.hard, rules.word_set, answer, guesses, tidy_name(name), answered
    fields = [1 + bool(rules.first), *encode(_Facts, facts)]
    return "challenge?c=" + packed(json.dumps(fields, separators=(",", ":")).encode())


@lru_cache(maxsize=1)
def challenge_in(query: str) -> Challenge:
    """From what follows the `?`."""
    try:
        check_nesting(text := unpacked(query, "c", MOST_CODE, _MOST_UNPACKED).decode())
        version, *fields = json.loads(text)
        if version in (1, 2):
            return _checked(decode(_Facts, fields), gives_first=version == 2)
        fault = _NEWER if version > _VERSION else _BROKEN
    except DAMAGE as error:
        fault = _OVERSIZED if isinstance(error, Oversized) else _BROKEN
    raise InputError(_(fault))


def _checked(facts: _Facts, gives_first: bool) -> Challenge:
    length, turns, hard, word_set, answer, guesses, name, answered = facts
    rules = rules_for(length, 1, turns, hard, word_set)
    answer = parse_word(answer, rules.length, rules.language)
    rules = rules._replace(first=answer[:gives_first])

    def finished(words: tuple[str, ...]) -> tuple[str, ...]:
        played = tuple(parse_word(word, rules.length, rules.language) for word in words)
        is_over = answer in played or len(played) in (0, rules.turns)
        is_legal = answer not in played[:-1] and all(rules.told(word) == rules for word in played)
        if not (is_over and is_legal) or len(played) > rules.turns:
            raise ValueError("not a finished game")
        return played

    challenge = Challenge(rules, answer, finished(guesses), tidy_name(name))
    if answered is not None and not challenge.guesses:
        raise ValueError("a reply without a game")
    return challenge if answered is None else challenge._replace(answered=finished(answered))


def result_of(game: Game) -> str:
    """As the game writes it, such as `4/6`."""
    return f"{len(game.clues) if game.solved else 'X'}/{game.rules.turns}{'*' * game.rules.hard}"


def dare(challenge: Challenge) -> str:
    """What goes with the link. It names no letter."""
    if challenge.answered is not None:
        return _("I played your word. See how I did")
    if challenge.answer in challenge.guesses:
        count = len(challenge.guesses)
        return (_("Beat my {count}") if count > 1 else _("Match my {count}")).format(count=count)
    return _("This word beat me. Can you find it?") if challenge.guesses else _("Can you find my word?")
