"""A practice game against a hidden word."""

from random import Random
from typing import Any, NamedTuple

from solver.app.entry.keystrokes import letters_in
from solver.app.entry.stored import read_text
from solver.app.storage.saves import Format, expect
from solver.app.stored_language import read_language, write_language
from solver.errors import InputError
from solver.language import ENGLISH, Language, capitals
from solver.lexicon import Lexicon
from solver.wordle.explain import hard_mode_faults
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, Clues, Rules, clues_for, rules_for

EVERYDAY = 2000
"""A practice word is one of this many likeliest."""


class Practice(NamedTuple):
    answer: str
    guesses: tuple[str, ...] = ()
    draft: str = ""
    turns: int = CLASSIC.turns
    hard: bool | None = None
    """Whether it has been played in hard mode, as of its last guess. None where that is not known."""
    language: Language = ENGLISH

    @property
    def clues(self) -> Clues:
        return clues_for(self.guesses, self.answer)

    @property
    def over(self) -> bool:
        return self.answer in self.guesses or len(self.guesses) >= self.turns

    def rules(self, hard_setting: bool) -> Rules:
        """A game in play follows the setting. One that is over keeps the mode that it was played in."""
        hard = self.hard if self.over and self.hard is not None else hard_setting
        return Rules(length=len(self.answer), turns=self.turns, hard=hard, language=self.language)


def new_practice(lexicon: Lexicon, likeliest_first: list[str], turns: int, random: Random) -> Practice:
    suitable = lexicon.everyday.intersection(lexicon.weights) - lexicon.offensive
    words = [word for word in likeliest_first[:EVERYDAY] if word in suitable]
    if not lexicon.language.built_in:
        words = [word for word, weight in lexicon.weights.items() if weight]
    return Practice(
        random.choices(words, [lexicon.weights[word] for word in words])[0],
        turns=turns,
        language=lexicon.language,
    )


def drafted(game: Practice, text: str) -> Practice:
    return game._replace(draft=letters_in(text, game.language)[: len(game.answer)])


def check_guess(game: Game, word: str) -> None:
    if len(word) < game.rules.length:
        raise InputError(f"A guess needs {game.rules.length} letters.")
    if game.rules.hard and (faults := hard_mode_faults(word, game.clues)):
        raise InputError(f"Hard mode refuses {capitals(word)}. {' '.join(faults)}")


def submitted(game: Practice, hard: bool) -> Practice:
    if game.over:
        return game
    clues = game.clues
    check_guess(Game.of(clues, game.rules(hard)), game.draft)
    broke_it_earlier = any(hard_mode_faults(guess, clues[:row]) for row, guess in enumerate(game.guesses))
    return game._replace(guesses=(*game.guesses, game.draft), draft="", hard=hard and not broke_it_earlier)


def unlisted_remark(game: Practice) -> str:
    return f"{capitals(game.guesses[-1])} is not in the word list, but it counts."


def ending(game: Practice, answer: str) -> str | None:
    """`answer` is the hidden word as it is written."""
    if game.answer in game.guesses:
        return f"Solved in {len(game.guesses)}: {answer}."
    return f"Out of guesses. The word was {answer}." if game.over else None


def read_practice(data: Any) -> Practice:
    language = read_language(data.get("language", ENGLISH.code))
    rules = rules_for(length=len(data["answer"]), turns=expect(data["turns"], int), language=language)
    length, turns, letters = rules.length, rules.turns, language.alphabet
    answer, *guesses = (
        read_text(word, letters, length, length) for word in [data["answer"], *data["guesses"]]
    )
    if len(guesses) > turns:
        raise ValueError("too many guesses")
    hard = None if data["hard"] is None else expect(data["hard"], bool)
    return Practice(
        answer, tuple(guesses), read_text(data["draft"], letters, 0, length), turns, hard, language
    )


def write_practice(game: Practice) -> object:
    return {**game._asdict(), "language": write_language(game.language)}


PRACTICE = Format[Practice | None](
    "practice",
    None,
    read_practice,
    lambda game: game and write_practice(game),
    upgrades=(lambda data: {**data, "turns": CLASSIC.turns, "hard": None},),
)
RATED = Format("practice-rated", False, lambda data: expect(data, bool), bool)
"""Whether each guess is rated as it is played."""
