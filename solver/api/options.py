"""The keywords that the Wordle functions share, and the rules and words that they ask for."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from solver.errors import InputError
from solver.loading import Options
from solver.wordle.adviser import Adviser
from solver.wordle.book import WORDS
from solver.wordle.own_list import WordList
from solver.wordle.rules import Rules, parse_word
from solver.wordle.search.passes import EFFORTS


class GameOptions(TypedDict, total=False):
    """docs/command-line.md describes them."""

    game: str | None
    language: str | None
    length: int | None
    turns: int | None
    first: str | None
    pool: Iterable[str] | None
    allowed: Iterable[str] | None


class AdviceOptions(GameOptions, total=False):
    hard: bool
    words: str | None
    past: Iterable[str]


def texts(given: Iterable[str]) -> list[str]:
    """One string stands for the items in it, not for its characters."""
    items = (
        given.split() if isinstance(given, str) else list(given) if isinstance(given, Iterable) else [given]
    )
    if strays := [item for item in items if not isinstance(item, str)]:
        raise InputError(f"Clues and words are strings, not {type(strays[0]).__name__}.")
    return items


def check_number(name: str, number: object) -> None:
    if not isinstance(number, int | None):
        raise InputError(f"{name} must be a whole number, not {number!r}.")


def check_choice(name: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        refusal = "{name} must be {choices}, not {value!r}."
        raise InputError(refusal.format(name=name, choices=" or ".join(map(repr, choices)), value=value))


class Keywords:
    """Read once, since a collection of words may be an iterator."""

    def __init__(self, given: Mapping[str, object], **more: object) -> None:
        if strays := given.keys() - AdviceOptions.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {min(strays)!r}")
        values: dict[str, Any] = {**given, **more}
        for name in "boards", "length", "turns":
            check_number(name, values.get(name))
        for name in "pool", "allowed":
            if not isinstance(words := values.get(name), WordList | None):
                values[name] = WordList(name, tuple(texts(words)))
        texts(values.get("first") or "")
        self.past, words = texts(values.pop("past", ())), values.pop("words", None)
        self.options = Options(**values)
        self._words = WORDS[self.options.allowed is None] if words is None else words
        check_choice("words", self._words, WORDS.values())
        check_choice("effort", self.options.effort, EFFORTS)

    def setup(self, given: Sequence[str] = (), but: str = "") -> tuple[Rules, Adviser]:
        """As `Options.setup`. A game is judged without its own answer, `but`, among the past ones."""
        rules, plain, _left_out = self.options.setup(given)
        past = frozenset(parse_word(word, rules.length, rules.language) for word in self.past)
        return rules, plain.preferring(self._words == WORDS[True], past - {rules.language.fold(but).strip()})
