"""What the game stores of its player, and how earlier releases' data becomes that."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from solver.app.hangman.lesson import Count, Lesson
from solver.app.lists.shelf import Name
from solver.app.storage.codec import matching, within
from solver.app.storage.slots import Format
from solver.hangman.draw import DIFFICULTIES
from solver.hangman.letters import ALPHABET, is_guessable
from solver.hangman.round import Round

BUILT_IN, SHARED = "built-in", "shared"
"""The identities of the built-in list and of the one in a link. Topics and kept lists have their own."""
UNKNOWN_HINT = "?"

Identity: TypeAlias = Annotated[str, matching(r"built-in(-[a-z]{2})?|shared|topic-.+|own(-[1-9]\d*)?")]
Difficulty: TypeAlias = Annotated[str, ("", *DIFFICULTIES).__contains__]
Chance: TypeAlias = Annotated[float, within(0, 1)]
Seen: TypeAlias = Mapping[str, tuple[str, ...]]
"""The words that have been played, by their list's identity."""


class Choices(NamedTuple):
    """What the player wants dealt. Empty text stands for any."""

    bank: Identity = BUILT_IN
    category: Name = ""
    difficulty: Difficulty = ""

    @property
    def lesson_key(self) -> str:
        """A list that is narrowed is another lesson."""
        return self.bank if is_built_in(self.bank) else "\t".join(self)


class Game(NamedTuple):
    answer: Name
    category: Name
    tried: str
    bank: str
    """The edition of its list that it agrees with."""
    choices: Choices
    difficulty: Difficulty
    """The one chosen, or the nearest that had words."""
    odds: tuple[Chance, ...]
    """The chance that each of its letters hits as the first guess in this category."""
    hints: str = ""
    """The letters that hints have given."""
    clue: str = ""
    clue_shown: bool = False
    comes_again: bool = False
    """Whether every word had been played, so that they start to come round again with this one."""
    letters: str = ALPHABET
    language: str = "en"

    @property
    def round(self) -> Round:
        return Round(self.answer, self.category, self.tried, self.letters)

    @property
    def is_begun(self) -> bool:
        return bool(self.tried or self.hints)

    @property
    def open_hint(self) -> str:
        """A letter that a hint has given and that has not been played, if any."""
        return next((each for each in self.hints if each in self.letters and each not in self.tried), "")

    @property
    def is_sound(self) -> bool:
        return _could_happen(self.round) and len(self.odds) == len(self.letters)


class Logged(NamedTuple):
    answer: Name
    category: Name
    tried: str
    time: Annotated[str, matching(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[.\d]*Z")]
    hinted: bool
    odds: Chance
    """Of the player's first letter."""
    best_odds: Chance
    letters: str = ALPHABET

    @property
    def round(self) -> Round:
        return Round(self.answer, self.category, self.tried, self.letters)

    @property
    def is_sound(self) -> bool:
        return _could_happen(self.round) and self.round.over


class Score(NamedTuple):
    stars: Count = 0
    best_streak: Count = 0
    hints: str = ""
    """Where an earlier release kept the game's."""


class Look(NamedTuple):
    picture: Literal["", "gallows", "balloons"] = ""
    """Empty until one is chosen."""
    sound: bool = False
    teams: bool = False
    pupil: Name = ""
    """The name for the results card."""


class EarlierTeams(NamedTuple):
    """An earlier release kept one match for all lessons."""

    points: tuple[Count, Count]
    turn: Literal[0, 1]


def is_built_in(identity: str) -> bool:
    return identity.startswith(BUILT_IN)


def _could_happen(state: Round) -> bool:
    are_letters = len(set(state.tried).intersection(state.letters)) == len(state.tried)
    before = state._replace(tried=state.tried[:-1])
    return is_guessable(state.word, state.letters) and are_letters and not before.over


def _choices_from_1(data: Any) -> Any:
    """Version 1 knew one list of the player's own."""
    return ["own" if data["own"] else BUILT_IN, data["category"], data["difficulty"]]


def _game_from_1(data: Any) -> Any:
    return data and data | {"choices": _choices_from_1(data["choices"])}


def _game_from_2(data: Any) -> Any:
    rest = data and {name: value for name, value in data.items() if name != "hinted"}
    return data and rest | {"hints": UNKNOWN_HINT * data["hinted"]}


def _lessons_from_1(data: Any) -> Any:
    """A key started with its list's checksum."""
    return {key.split("\t", 1)[1]: each | {"edition": key.split("\t")[0]} for key, each in data.items()}


def _seen_from_1(data: Any) -> Any:
    return {BUILT_IN: data["built_in"], "own": data["own"]}


CHOICES = Format("hangman-choices", Choices, Choices(), upgrades=(_choices_from_1,))
GAME = Format[Game | None]("hangman-game", Game | None, None, upgrades=(_game_from_1, _game_from_2))
ASIDE = Format[Mapping[str, Game]]("hangman-aside", dict[str, Game], {})
"""Rounds that were begun and then left for another list, by their lessons' keys."""
LESSONS = Format[Mapping[str, Lesson]]("hangman-lessons", dict[str, Lesson], {}, upgrades=(_lessons_from_1,))
SEEN = Format[Seen]("hangman-seen", Seen, {}, upgrades=(_seen_from_1,))
LOG = Format[tuple[Logged, ...]]("hangman-log", tuple[Logged, ...], ())
SCORE = Format("hangman-score", Score, Score())
LOOK = Format("hangman-look", Look, Look())
EARLIER_TEAMS = Format[EarlierTeams | None]("hangman-teams", EarlierTeams | None, None)
STREAK = Format[int | None]("hangman_streak", Count, None, plain=True)
