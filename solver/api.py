"""The library's functions. Their keywords and fields carry the command line's names."""

from collections.abc import Iterable
from typing import Literal, TypedDict, Unpack, overload

from solver.app.advice.library_results import BoardsFindings, Findings, findings, parse_game
from solver.app.review.scorecard import ReviewReport, report
from solver.errors import InputError
from solver.loading import Options
from solver.messages import _
from solver.wordle import analysis, rules
from solver.wordle import review as reviewing
from solver.wordle.adviser import Adviser
from solver.wordle.book import WORDS
from solver.wordle.letters import parse_letters
from solver.wordle.own_list import WordList
from solver.wordle.ranking import POSITION, RANKINGS
from solver.wordle.rules import parse_word, rules_for
from solver.words.word_set import ENGLISH_WORDS, word_set_for
from solver.work import finish


def score(guess: str, answer: str, *, language: str = ENGLISH_WORDS.code) -> str:
    """The marks that the game gives a guess: `b` grey, `y` yellow and `g` green."""
    guess, answer = _texts([guess, answer])
    spoken = word_set_for(language).language
    length = rules_for(length=len(spoken.fold(answer).strip())).length
    return rules.score(parse_word(guess, length, spoken), parse_word(answer, length, spoken))


class _Options(TypedDict, total=False):
    """For type checkers: the keywords of `analyse` but `boards`, which decides what it returns."""

    game: str | None
    first: str | None
    sequence: bool
    hard: bool
    words: str | None
    past: Iterable[str]
    length: int | None
    turns: int | None
    green: str
    yellow: str
    grey: str
    turns_left: int | None
    rank: str
    language: str | None
    pool: Iterable[str] | None
    allowed: Iterable[str] | None


@overload
def analyse(
    clues: Iterable[str] = (), *, boards: Literal[1] | None = None, **options: Unpack[_Options]
) -> Findings: ...
@overload
def analyse(
    clues: Iterable[str] = (), *, boards: Literal[2, 4, 8, 16, 32], **options: Unpack[_Options]
) -> BoardsFindings: ...
@overload
def analyse(
    clues: Iterable[str] = (), *, boards: int, **options: Unpack[_Options]
) -> Findings | BoardsFindings: ...
def analyse(
    clues: Iterable[str] = (),
    *,
    boards: int | None = None,
    game: str | None = None,
    first: str | None = None,
    sequence: bool = False,
    hard: bool = False,
    words: str | None = None,
    past: Iterable[str] = (),
    length: int | None = None,
    turns: int | None = None,
    green: str = "",
    yellow: str = "",
    grey: str = "",
    turns_left: int | None = None,
    rank: str = POSITION,
    language: str | None = None,
    pool: Iterable[str] | None = None,
    allowed: Iterable[str] | None = None,
) -> Findings | BoardsFindings:
    """The words that fit clues such as `crane=bybbg`, and the best next guesses, as `cluewise wordle` has.

    With several `boards`, a clue has marks for each: `crane=bybbg,ggggg`, and then `-` for the solved one.
    `past`, `pool` and `allowed` are collections of words. Raises InputError for bad input.
    """
    _check_numbers(boards=boards, length=length, turns=turns, turns_left=turns_left)
    for given in (green, yellow, grey, first or ""):
        _texts(given)  # refuses what is no text
    lists, texts = (_word_list("pool", pool), _word_list("allowed", allowed)), _texts(clues)
    game_rules, plain, _left_out = Options(
        game, language, length, boards, turns, hard, first, sequence, *lists
    ).setup(texts)
    adviser = _preferred(plain, WORDS[allowed is None] if words is None else words, past)
    _check_choice("rank", rank, RANKINGS)
    letters = parse_letters(green, yellow, grey, game_rules.length, game_rules.language)
    so_far = parse_game(texts, game_rules, letters, turns_left)
    return findings(adviser.lexicon, finish(analysis.analyse(adviser, so_far)), rank)


def review(
    answer: str,
    guesses: Iterable[str],
    *,
    game: str | None = None,
    first: str | None = None,
    hard: bool = False,
    words: str | None = None,
    past: Iterable[str] = (),
    length: int | None = None,
    turns: int | None = None,
    language: str | None = None,
    pool: Iterable[str] | None = None,
    allowed: Iterable[str] | None = None,
) -> ReviewReport:
    """The skill and luck of each turn of a game, as `cluewise review` has them.

    Raises InputError for bad input.
    """
    _check_numbers(length=length, turns=turns)
    lists, given = (
        (_word_list("pool", pool), _word_list("allowed", allowed)),
        _texts([answer]) + _texts(guesses),
    )
    game_rules, plain, _left_out = Options(
        game, language, length, None, turns, hard, first, False, *lists
    ).setup(given)
    answer, *played = (parse_word(word, game_rules.length, game_rules.language) for word in given)
    adviser = _preferred(plain, WORDS[allowed is None] if words is None else words, past, but=answer)
    return report(adviser, finish(reviewing.review(adviser, answer, played, game_rules)))


def _texts(given: Iterable[str]) -> list[str]:
    """One string stands for the items in it, not for its characters."""
    if not isinstance(given, Iterable):
        raise InputError(_("Clues and words are strings, not {type}.").format(type=type(given).__name__))
    texts = given.split() if isinstance(given, str) else list(given)
    if strays := [text for text in texts if not isinstance(text, str)]:
        raise InputError(_("Clues and words are strings, not {type}.").format(type=type(strays[0]).__name__))
    return texts


def _check_numbers(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if not isinstance(number, int | None):
            raise InputError(
                _("{name} must be a whole number, not {number!r}.").format(name=name, number=number)
            )


def _check_choice(name: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise InputError(
            _("{name} must be {choices}, not {value!r}.").format(
                name=name, choices=" or ".join(map(repr, choices)), value=value
            )
        )


def _preferred(adviser: Adviser, words: str, past: Iterable[str], but: str = "") -> Adviser:
    """A game is judged without its own answer among the past ones."""
    _check_choice("words", words, WORDS.values())
    used = frozenset(
        parse_word(word, adviser.lexicon.length, adviser.lexicon.language) for word in _texts(past)
    )
    return adviser.preferring(everyday=words == WORDS[True], past=used - {but})


def _word_list(name: str, words: Iterable[str] | None) -> WordList | None:
    return None if words is None else WordList(name, tuple(_texts(words)))
