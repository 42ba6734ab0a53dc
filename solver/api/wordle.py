"""Advice on one moment of a game, and the review of a whole one. Each raises InputError for bad input."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Unpack, overload

from solver.api.options import AdviceOptions, GameOptions, Keywords, check_choice, check_number, texts
from solver.app.advice import overall, sentences
from solver.app.advice.hints import MOST_HINTS, hints
from solver.app.advice.library_results import BoardsFindings, Findings, findings, parse_game
from solver.app.review.scorecard import ReviewReport, report
from solver.errors import InputError
from solver.wordle import analysis, rules
from solver.wordle import review as reviewing
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.letters import parse_letters
from solver.wordle.ranking import POSITION, RANKINGS
from solver.wordle.reading import read
from solver.wordle.rules import parse_word, rules_for
from solver.words.word_set import ENGLISH_WORDS, word_set_for
from solver.work import Drafts, finish


class Hint(NamedTuple):
    text: str
    chance: float
    words: list[str]
    """The candidates of which it is true."""
    doubt: str
    """What to say beside it, unless it is sure."""


class Hints(NamedTuple):
    hints: list[Hint]
    notes: list[str]
    solved: bool


class Why(NamedTuple):
    fits: bool
    reasons: list[str]
    legal_in_hard_mode: bool
    hard_mode_reasons: list[str]


class _Moment(AdviceOptions, total=False):
    """For type checkers: the keywords of `analyse` but `boards`, which decides what it returns."""

    sequence: bool
    green: str
    yellow: str
    grey: str
    turns_left: int | None
    rank: str


def score(guess: str, answer: str, *, language: str = ENGLISH_WORDS.code) -> str:
    """The marks that the game gives a guess: `b` grey, `y` yellow and `g` green.

    >>> score("speed", "forge")
    'bbybb'
    """
    guess, answer = texts([guess, answer])
    spoken = word_set_for(language).language
    length = rules_for(length=len(spoken.fold(answer).strip())).length
    return rules.score(parse_word(guess, length, spoken), parse_word(answer, length, spoken))


@overload
def analyse(
    clues: Iterable[str] = (), *, boards: Literal[1] | None = None, **options: Unpack[_Moment]
) -> Findings: ...
@overload
def analyse(
    clues: Iterable[str] = (), *, boards: Literal[2, 4, 8, 16, 32], **options: Unpack[_Moment]
) -> BoardsFindings: ...
@overload
def analyse(
    clues: Iterable[str] = (), *, boards: int, **options: Unpack[_Moment]
) -> Findings | BoardsFindings: ...
def analyse(
    clues: Iterable[str] = (), *, boards: int | None = None, **options: Unpack[_Moment]
) -> Findings | BoardsFindings:
    """The words that fit the clues, and the best next guesses.

    With several `boards`, a clue has marks for each: `crane=bybbg,ggggg`, and then `-` for the solved one.

    >>> analyse(["crane=⬛🟨⬛⬛🟩", "speed=bbybb"]).count
    35
    """
    check_choice("rank", rank := options.pop("rank", POSITION), RANKINGS)
    adviser, game = position(clues, boards, **options)
    return findings(adviser.lexicon, finish(analysis.analyse(adviser, game)), rank)


def position(
    clues: Iterable[str], boards: int | None = None, **options: Unpack[_Moment]
) -> tuple[Adviser, Game]:
    known = options.pop("green", ""), options.pop("yellow", ""), options.pop("grey", "")
    turns_left, sequence = options.pop("turns_left", None), options.pop("sequence", False)
    check_number("turns_left", turns_left)
    texts(known)
    game_rules, adviser = Keywords(options, boards=boards, sequence=sequence).setup(given := texts(clues))
    letters = parse_letters(*known, game_rules.length, game_rules.language)
    return adviser, parse_game(given, game_rules, letters, turns_left)


def one_board(clues: Iterable[str], **options: Unpack[AdviceOptions]) -> tuple[Adviser, Game]:
    game_rules, adviser = Keywords(options).setup(given := texts(clues))
    if game_rules.boards > 1:
        raise InputError(
            "That game has several boards. Give one board's clues, and its language in place of its name."
        )
    return adviser, parse_game(given, game_rules)


def hint(clues: Iterable[str] = (), *, take: int | None = None, **options: Unpack[AdviceOptions]) -> Hints:
    """Up to five hints, mildest first. Only the last names a word.

    >>> len(hint(["crane=bybbg"], take=2).hints)
    2
    """
    if take not in (None, *range(1, MOST_HINTS + 1)):
        raise InputError(f"take must be from 1 to {MOST_HINTS}, not {take!r}.")
    adviser, game = one_board(clues, **options)
    reading = read(adviser.index, game)
    given = [] if reading.answer else list(hints(adviser.lexicon, reading))[:take]
    notes = overall.warnings(adviser.lexicon, analysis.Analysis(game, (reading,)))
    return Hints(
        [Hint(each.text, each.chance, each.words, each.doubt or "") for each in given],
        notes,
        bool(reading.answer),
    )


def why(word: str, clues: Iterable[str], **options: Unpack[GameOptions]) -> Why:
    """Whether a word fits the clues, and whether hard mode would take it.

    >>> why("merge", ["crane=bybbg", "speed=bbybb"]).fits
    False
    """
    adviser, game = one_board(clues, **options)
    word = parse_word(texts([word])[0], game.rules.length, game.rules.language)
    fits, reasons, faults = sentences.why(adviser.lexicon, word, read(adviser.index, game))
    return Why(fits, reasons, not faults, faults)


def review(answer: str, guesses: Iterable[str], **options: Unpack[AdviceOptions]) -> ReviewReport:
    """The skill and luck of each turn of a game.

    >>> review("forge", ["crane", "speed", "forge"]).turns[1].left
    35
    """
    adviser, work = review_work(answer, guesses, **options)
    return report(adviser, finish(work))


def review_work(
    answer: str, guesses: Iterable[str], **options: Unpack[AdviceOptions]
) -> tuple[Adviser, Drafts[reviewing.Review]]:
    given = texts([answer]) + texts(guesses)
    game_rules, adviser = Keywords(options).setup(given, but=answer)
    answer, *played = (parse_word(word, game_rules.length, game_rules.language) for word in given)
    return adviser, reviewing.review(adviser, answer, played, game_rules)
