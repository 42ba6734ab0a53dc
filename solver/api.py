"""The library's functions. Their keywords and fields carry the command line's names."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, TypedDict, Unpack, overload

from solver.app.wordle.advice.library_results import BoardsFindings, Findings, findings, parse_game
from solver.app.wordle.review.scorecard import ReviewReport, report
from solver.errors import InputError
from solver.loading import load_adviser, load_lexicon
from solver.wordle import analysis, rules
from solver.wordle import review as reviewing
from solver.wordle.adviser import Adviser
from solver.wordle.book import WORDS
from solver.wordle.letters import parse_letters
from solver.wordle.ranking import POSITION, RANKINGS
from solver.wordle.rules import CLASSIC, parse_word, rules_for
from solver.work import finish


def score(guess: str, answer: str) -> str:
    """The marks that the game gives a guess: `b` grey, `y` yellow and `g` green."""
    guess, answer = _texts([guess, answer])
    length = rules_for(length=len(rules.fold(answer).strip())).length
    return rules.score(parse_word(guess, length), parse_word(answer, length))


class _Options(TypedDict, total=False):
    """For type checkers: the keywords of `analyse` but `boards`, which decides what it returns."""

    hard: bool
    words: str
    past: Iterable[str]
    length: int
    turns: int | None
    green: str
    yellow: str
    grey: str
    turns_left: int | None
    rank: str


@overload
def analyse(
    clues: Iterable[str] = (), *, boards: Literal[1] = 1, **options: Unpack[_Options]
) -> Findings: ...
@overload
def analyse(
    clues: Iterable[str] = (), *, boards: Literal[2, 4, 8], **options: Unpack[_Options]
) -> BoardsFindings: ...
@overload
def analyse(
    clues: Iterable[str] = (), *, boards: int, **options: Unpack[_Options]
) -> Findings | BoardsFindings: ...
def analyse(
    clues: Iterable[str] = (),
    *,
    boards: int = 1,
    hard: bool = False,
    words: str = "everyday",
    past: Iterable[str] = (),
    length: int = CLASSIC.length,
    turns: int | None = None,
    green: str = "",
    yellow: str = "",
    grey: str = "",
    turns_left: int | None = None,
    rank: str = POSITION,
) -> Findings | BoardsFindings:
    """The words that fit clues such as `crane=bybbg`, and the best next guesses, as `cluewise wordle` has.

    With several `boards`, a clue has marks for each: `crane=bybbg,ggggg`, and then `-` for the solved one.
    `past` holds past answers, one word each. Raises InputError for bad input.
    """
    _check_numbers(boards=boards, length=length, turns=turns, turns_left=turns_left)
    for given in (green, yellow, grey):
        _texts(given)  # refuses what is no text
    game_rules = rules_for(length=length, boards=boards, turns=turns, hard=hard)
    _check_choice("rank", rank, RANKINGS)
    letters, adviser = parse_letters(green, yellow, grey, length), _adviser(length, words, past)
    game = parse_game(_texts(clues), game_rules, letters, turns_left)
    return findings(adviser.lexicon, finish(analysis.analyse(adviser, game)), rank)


def review(
    answer: str,
    guesses: Iterable[str],
    *,
    hard: bool = False,
    words: str = "everyday",
    past: Iterable[str] = (),
    length: int = CLASSIC.length,
    turns: int | None = None,
) -> ReviewReport:
    """The skill and luck of each turn of a game, as `cluewise review` has them.

    Raises InputError for bad input.
    """
    _check_numbers(length=length, turns=turns)
    game_rules = rules_for(length=length, turns=turns, hard=hard)
    answer, *played = (parse_word(word, length) for word in _texts([answer]) + _texts(guesses))
    adviser = _adviser(length, words, past)
    return report(adviser.lexicon, finish(reviewing.review(adviser, answer, played, game_rules)))


def _texts(given: Iterable[str]) -> list[str]:
    """One string stands for the items in it, not for its characters."""
    if not isinstance(given, Iterable):
        raise InputError(f"Clues and words are strings, not {type(given).__name__}.")
    texts = given.split() if isinstance(given, str) else list(given)
    if strays := [text for text in texts if not isinstance(text, str)]:
        raise InputError(f"Clues and words are strings, not {type(strays[0]).__name__}.")
    return texts


def _check_numbers(**numbers: int | None) -> None:
    """Only the turns have a default for None to stand for."""
    for name, number in numbers.items():
        if not isinstance(number, int) and not (number is None and name.startswith("turns")):
            raise InputError(f"{name} must be a whole number, not {number!r}.")


def _check_choice(name: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise InputError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}.")


def _adviser(length: int, words: str, past: Iterable[str]) -> Adviser:
    _check_choice("words", words, WORDS.values())
    used = frozenset(parse_word(word, length) for word in _texts(past))
    return _loaded(length).preferring(everyday=words == WORDS[True], past=used)


@cache
def _loaded(length: int) -> Adviser:
    return load_adviser(load_lexicon(length))
