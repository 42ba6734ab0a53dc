"""The library's functions. Their keywords and fields carry the command line's names."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypedDict, Unpack, overload

from solver.app.advice.library_results import BoardsFindings, Findings, findings, parse_game
from solver.app.review.scorecard import ReviewReport, report
from solver.errors import InputError
from solver.language import ENGLISH, Language, language_for
from solver.loading import choose_words, load_adviser
from solver.messages import _
from solver.wordle import analysis, rules
from solver.wordle import review as reviewing
from solver.wordle.adviser import Adviser
from solver.wordle.book import WORDS
from solver.wordle.letters import parse_letters
from solver.wordle.own_list import WordList
from solver.wordle.ranking import POSITION, RANKINGS
from solver.wordle.rules import parse_word, rules_for
from solver.work import finish


def score(guess: str, answer: str, *, language: str = ENGLISH.code) -> str:
    """The marks that the game gives a guess: `b` grey, `y` yellow and `g` green."""
    guess, answer = _texts([guess, answer])
    spoken = language_for(language)
    length = rules_for(length=len(spoken.fold(answer).strip())).length
    return rules.score(parse_word(guess, length, spoken), parse_word(answer, length, spoken))


class _Options(TypedDict, total=False):
    """For type checkers: the keywords of `analyse` but `boards`, which decides what it returns."""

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
    for given in (green, yellow, grey):
        _texts(given)  # refuses what is no text
    adviser = _adviser(length, language, pool, allowed, words, past)
    game_rules = rules_for(adviser.lexicon.length, boards, turns, hard, adviser.lexicon.language)
    _check_choice("rank", rank, RANKINGS)
    letters = parse_letters(green, yellow, grey, game_rules.length, game_rules.language)
    game = parse_game(_texts(clues), game_rules, letters, turns_left)
    return findings(adviser.lexicon, finish(analysis.analyse(adviser, game)), rank)


def review(
    answer: str,
    guesses: Iterable[str],
    *,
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
    adviser = _adviser(length, language, pool, allowed, words, past, own_answer=answer)
    game_rules = rules_for(adviser.lexicon.length, 1, turns, hard, adviser.lexicon.language)
    given = _texts([answer]) + _texts(guesses)
    answer, *played = (parse_word(word, game_rules.length, game_rules.language) for word in given)
    return report(adviser.lexicon, finish(reviewing.review(adviser, answer, played, game_rules)))


def _texts(given: Iterable[str]) -> list[str]:
    """One string stands for the items in it, not for its characters."""
    if not isinstance(given, Iterable):
        raise InputError(_("Clues and words are strings, not {type}.").format(type=type(given).__name__))
    texts = given.split() if isinstance(given, str) else list(given)
    if strays := [text for text in texts if not isinstance(text, str)]:
        raise InputError(_("Clues and words are strings, not {type}.").format(type=type(strays[0]).__name__))
    return texts


def _check_numbers(**numbers: int | None) -> None:
    """All but the boards have a default for None to stand for."""
    for name, number in numbers.items():
        if not isinstance(number, int) and not (number is None and name != "boards"):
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


def _adviser(
    length: int | None,
    language: str | None,
    pool: Iterable[str] | None,
    allowed: Iterable[str] | None,
    words: str | None,
    past: Iterable[str],
    own_answer: str | None = None,
) -> Adviser:
    words = WORDS[allowed is None] if words is None else words
    _check_choice("words", words, WORDS.values())
    spoken = None if language is None else language_for(language)
    adviser = _loaded(length, spoken, _word_list("pool", pool), _word_list("allowed", allowed))
    lexicon = adviser.lexicon
    used = frozenset(parse_word(word, lexicon.length, lexicon.language) for word in _texts(past))
    if own_answer is not None:  # a game is judged without it
        used -= {lexicon.language.fold(word).strip() for word in _texts([own_answer])}
    return adviser.preferring(everyday=words == WORDS[True], past=used)


def _word_list(name: str, words: Iterable[str] | None) -> WordList | None:
    return None if words is None else WordList(name, tuple(_texts(words)))


@lru_cache(maxsize=12)
def _loaded(
    length: int | None, language: Language | None, pool: WordList | None, allowed: WordList | None
) -> Adviser:
    return load_adviser(choose_words(length, language, pool, allowed).lexicon)
