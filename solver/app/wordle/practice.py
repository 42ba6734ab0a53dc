"""A practice game against a hidden word."""

from random import Random
from typing import Any, NamedTuple

from solver.app.saves import Format
from solver.app.wordle.board import (
    read_text,
)
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.wordle.explain import hard_mode_faults
from solver.wordle.rules import CLASSIC, Clues, Rules, clues_for

EVERYDAY = 2000
"""A practice word is one of this many likeliest."""


class Practice(NamedTuple):
    answer: str
    guesses: tuple[str, ...] = ()
    draft: str = ""

    @property
    def clues(self) -> Clues:
        return clues_for(self.guesses, self.answer)

    @property
    def over(self) -> bool:
        return self.answer in self.guesses or len(self.guesses) >= CLASSIC.turns


def new_practice(lexicon: Lexicon, likeliest_first: list[str], random: Random) -> Practice:
    words = [word for word in likeliest_first[:EVERYDAY] if word not in lexicon.offensive]
    return Practice(random.choices(words, [lexicon.weights[word] for word in words])[0])


def submitted(game: Practice, rules: Rules) -> Practice:
    if game.over:
        return game
    if len(game.draft) < len(game.answer):
        raise InputError(f"A guess needs {len(game.answer)} letters.")
    if rules.hard and (faults := hard_mode_faults(game.draft, game.clues)):
        raise InputError(f"Hard mode refuses {game.draft.upper()}. {' '.join(faults)}")
    return Practice(game.answer, (*game.guesses, game.draft))


def _read(data: Any) -> Practice:
    length = CLASSIC.length
    answer, *guesses = (read_text(word, "a-z", length, length) for word in [data["answer"], *data["guesses"]])
    if len(guesses) > CLASSIC.turns:
        raise ValueError("too many guesses")
    return Practice(answer, tuple(guesses), read_text(data["draft"], "a-z", 0, length))


PRACTICE = Format[Practice | None]("practice", None, _read, lambda game: game and game._asdict())
