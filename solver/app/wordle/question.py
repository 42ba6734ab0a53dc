"""A game as the library and the command line are given it, and its analysis as they hand it back."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.app.wordle import notes
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.wordle.analysis import Analysis
from solver.wordle.game import Game
from solver.wordle.letters import NO_LETTERS, Letters
from solver.wordle.ranking import chances, ranked
from solver.wordle.rules import MOST_TURNS, Rules, parse_clue, quoted
from solver.wordle.search.passes import Advice

MOST_CLUES = 100


class Candidate(NamedTuple):
    word: str
    chance: float
    meaning: str


class Repair(NamedTuple):
    clues: list[str]
    """The clues as the player probably meant them."""


class Findings(NamedTuple):
    """The fields are the JSON keys of `cluewise wordle`."""

    count: int  # type: ignore[assignment]  # the name is promised, and hides only tuple.count
    candidates: list[Candidate]
    newer: list[Candidate]
    suggestions: Advice
    repairs: list[Repair]
    notes: list[str]


def parse_game(
    clues: Sequence[str], rules: Rules, letters: Letters = NO_LETTERS, turns_left: int | None = None
) -> Game:
    """A game of one board."""
    if len(clues) > MOST_CLUES:
        raise InputError(f"That is {len(clues):,} clues. At most {MOST_CLUES} can be read.")
    if several := next((text for text in clues if "," in text.partition("=")[2].strip(" ,")), None):
        raise InputError(f"{quoted(several)} has marks for several boards. Say how many boards there are.")
    if turns_left is not None:
        if not 1 <= turns_left <= MOST_TURNS:
            raise InputError(f"The turns left must be from 1 to {MOST_TURNS}, not {turns_left}.")
        rules = rules._replace(turns=len(clues) + turns_left)
    return Game(tuple(parse_clue(text, rules.length) for text in clues), rules, letters)


def refuse_letters(letters: Letters, turns_left: int | None) -> None:
    if not letters.empty or turns_left is not None:
        raise InputError("Letters without guesses, and the turns left, are for a game of one board.")


def findings(lexicon: Lexicon, analysis: Analysis, ranking: str) -> Findings:
    reading = analysis.reading
    odds = chances(lexicon, reading.words)
    counted, newer = (
        [Candidate(word, odds[word], lexicon.meaning(word)) for word in words]
        for words in ranked(lexicon, reading.words, ranking)
    )
    repairs = [Repair(list(map(str, repair.clues))) for repair in reading.repairs]
    return Findings(len(counted), counted, newer, analysis.advice, repairs, notes.warnings(lexicon, analysis))
