"""A game against a hidden word: in practice, or from a friend's link."""

from random import Random
from typing import NamedTuple

from solver.app.board.hints import Taken
from solver.app.entry.keystrokes import letters_in
from solver.app.history.keeping import Link
from solver.app.storage.slots import Format, Place
from solver.errors import InputError
from solver.messages import _
from solver.wordle.explain import hard_mode_faults
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, Clues, Rules, clues_for, rules_for, wrong_start
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.words.word_set import ENGLISH_WORDS, WordSet

EVERYDAY = 2000
"""A practice word is one of this many likeliest."""


class Practice(NamedTuple):
    answer: str
    guesses: tuple[str, ...] = ()
    draft: str = ""
    turns: int = CLASSIC.turns
    hard: bool | None = None
    """Whether it has been played in hard mode, as of its last guess. None where that is not known."""
    word_set: WordSet = ENGLISH_WORDS
    hints: Taken = Taken()
    checked: str = ""
    """What is typed under "How good is this guess?"."""
    kept: Link | None = None
    gives_first: bool = False

    @property
    def clues(self) -> Clues:
        return clues_for(self.guesses, self.answer)

    @property
    def is_begun(self) -> bool:
        return bool(self.guesses or self.draft or self.checked or self.hints.hints)

    @property
    def over(self) -> bool:
        return self.answer in self.guesses or len(self.guesses) >= self.turns

    @property
    def is_sound(self) -> bool:
        length = rules_for(len(self.answer), turns=self.turns).length
        return (
            len(self.guesses) <= self.turns
            and len(self.draft) <= length
            and all(len(guess) == length for guess in self.guesses)
            and not self.word_set.language.stray("".join([self.answer, self.draft, *self.guesses]))
        )

    def rules(self, hard_setting: bool) -> Rules:
        """A game in play follows the setting. One that is over keeps the mode that it was played in."""
        hard = self.hard if self.over and self.hard is not None else hard_setting
        return Rules(len(self.answer), 1, self.turns, hard, self.word_set, self.answer[: self.gives_first])


PRACTICE = Format[Practice | None]("practice", Practice | None, None, Place.BOARDS, upgrades=(dict,))
"""Version 1 lacks only fields that have defaults."""


def new_practice(lexicon: Lexicon, likeliest_first: list[str], rules: Rules, random: Random) -> Practice:
    suitable = lexicon.everyday.intersection(lexicon.weights) - lexicon.offensive
    words = [word for word in likeliest_first[:EVERYDAY] if word in suitable]
    if lexicon.word_set.is_own:
        words = [word for word, weight in lexicon.weights.items() if weight]
    answer = random.choices(words, [lexicon.weights[word] for word in words])[0]
    return unplayed(answer, rules)


def unplayed(answer: str, rules: Rules) -> Practice:
    return Practice(answer, turns=rules.turns, word_set=rules.word_set, gives_first=bool(rules.first))


def drafted(game: Practice, text: str) -> Practice:
    """As in the game, a given letter need not be typed."""
    letters, first = letters_in(text, game.word_set.language), game.answer[: game.gives_first]
    is_begun = (
        letters and not game.draft and not letters.startswith(first) and len(letters) < len(game.answer)
    )
    return game._replace(draft=(first + letters if is_begun else letters)[: len(game.answer)])


def check_guess(game: Game, word: str) -> None:
    if len(word) < game.rules.length:
        raise InputError(_("A guess needs {length} letters.").format(length=game.rules.length))
    if game.rules.told(word) != game.rules:
        raise InputError(wrong_start(word, game.rules))
    if game.rules.hard and (faults := hard_mode_faults(word, game.clues)):
        raise InputError(" ".join([_("Hard mode refuses {word}.").format(word=capitals(word)), *faults]))


def submitted(game: Practice, hard: bool) -> Practice:
    if game.over:
        return game
    clues = game.clues
    check_guess(Game.of(clues, game.rules(hard)), game.draft)
    broke_it_earlier = any(hard_mode_faults(guess, clues[:row]) for row, guess in enumerate(game.guesses))
    return game._replace(guesses=(*game.guesses, game.draft), draft="", hard=hard and not broke_it_earlier)
