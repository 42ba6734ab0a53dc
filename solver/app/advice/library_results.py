"""A game as the library and the command line are given it, and its analysis as they hand it back."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.app.advice import overall
from solver.errors import InputError
from solver.messages import _
from solver.wordle.analysis import Analysis
from solver.wordle.game import Game
from solver.wordle.letters import BLANK, NO_LETTERS, Letters
from solver.wordle.notation import parse_boards
from solver.wordle.plan import Step
from solver.wordle.ranking import chances, ranked
from solver.wordle.reading import Reading
from solver.wordle.rules import UNTOLD, Rules, most_turns, parse_clue, quoted
from solver.wordle.search.passes import Advice
from solver.words.lexicon import Lexicon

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
    plan: list[Step]


class BoardFindings(NamedTuple):
    count: int  # type: ignore[assignment]  # as in Findings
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
    plan: list[Step]
    """Always empty: a plan is for one board."""


def parse_game(
    clues: Sequence[str], rules: Rules, letters: Letters = NO_LETTERS, turns_left: int | None = None
) -> Game:
    if len(clues) > MOST_CLUES:
        too_many = _("That is {count:,} clues. At most {most} can be read.")
        raise InputError(too_many.format(count=len(clues), most=MOST_CLUES))
    if rules.first == UNTOLD:
        rules = rules.told(letters.greens.partition(BLANK)[0])
        if not rules.first.isalpha():
            raise InputError(_("This game gives the first letter. Say which it is, and the word's length."))
    if rules.boards > 1:
        if not letters.empty or turns_left is not None:
            raise InputError(_("Letters without guesses, and the turns left, are for a game of one board."))
        return parse_boards(clues, rules)
    if several := next((text for text in clues if "," in text.partition("=")[2].strip(" ,")), None):
        fault = _("{text} has marks for several boards. Say how many boards there are.")
        raise InputError(fault.format(text=quoted(several)))
    if turns_left is not None:
        if not 1 <= turns_left <= most_turns():
            fault = _("The turns left must be from 1 to {most}, not {turns}.")
            raise InputError(fault.format(most=most_turns(), turns=turns_left))
        rules = rules._replace(turns=len(clues) + turns_left)
    return Game.of(tuple(parse_clue(text, rules.length, rules.language) for text in clues), rules, letters)


def findings(lexicon: Lexicon, analysis: Analysis, ranking: str) -> Findings | BoardsFindings:
    boards = [_board(lexicon, reading, ranking) for reading in analysis.readings]
    notes = overall.warnings(lexicon, analysis)
    if boards[1:]:
        advice = [ReasonedSuggestion(*each, overall.reason(analysis, each.word)) for each in analysis.advice]
        return BoardsFindings(boards, advice, notes, [])
    count, candidates, newer, _, repairs = boards[0]
    return Findings(count, candidates, newer, analysis.advice, repairs, notes, list(analysis.plan))


def _board(lexicon: Lexicon, reading: Reading, ranking: str) -> BoardFindings:
    odds = chances(lexicon, reading.words)
    counted, newer = (
        [Candidate(word, odds[word], lexicon.meaning(word)) for word in words]
        for words in ranked(lexicon, reading.words, ranking)
    )
    repairs = [Repair(list(map(str, repair.clues))) for repair in reading.repairs]
    return BoardFindings(len(counted), counted, newer, reading.game.solved, repairs)
