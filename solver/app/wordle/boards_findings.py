"""A game of several boards as the library and the command line hand its analysis back."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.app.wordle import boards_notes
from solver.app.wordle.question import MOST_CLUES, Candidate, Repair, findings
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.wordle.analysis import Analysis
from solver.wordle.boards import parse_boards
from solver.wordle.game import Game
from solver.wordle.reading import Reading
from solver.wordle.rules import Rules


class BoardFindings(NamedTuple):
    count: int  # type: ignore[assignment]  # the name is promised, and hides only tuple.count
    candidates: list[Candidate]
    newer: list[Candidate]
    solved: bool
    repairs: list[Repair]


class ReasonedSuggestion(NamedTuple):
    word: str
    expected_guesses: float
    win_chance: float | None
    reason: str


class BoardsFindings(NamedTuple):
    """The fields are the JSON keys of `cluewise wordle --boards`."""

    boards: list[BoardFindings]
    suggestions: list[ReasonedSuggestion]
    notes: list[str]


def parse_several(guesses: Sequence[str], rules: Rules) -> Game:
    if len(guesses) > MOST_CLUES:
        raise InputError(f"That is {len(guesses):,} guesses. At most {MOST_CLUES} can be read.")
    return parse_boards(guesses, rules)


def boards_findings(lexicon: Lexicon, analysis: Analysis, ranking: str) -> BoardsFindings:
    return BoardsFindings(
        [_board(lexicon, reading, ranking) for reading in analysis.readings],
        [ReasonedSuggestion(*each, boards_notes.reason(analysis, each.word)) for each in analysis.advice],
        boards_notes.warnings(lexicon, analysis),
    )


def _board(lexicon: Lexicon, reading: Reading, ranking: str) -> BoardFindings:
    found = findings(lexicon, Analysis(reading.game, (reading,)), ranking)
    return BoardFindings(found.count, found.candidates, found.newer, reading.game.solved, found.repairs)
