"""Hangman: the next letter, whole games, and the audit of a list."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from solver.banks import BUILT_IN_FILES, arrange, read_text
from solver.banks.alternatives import distinct_layouts, doubt_about
from solver.banks.layouts import lines_of
from solver.errors import InputError
from solver.files import read_wordlist
from solver.hangman.alphabets import ACCENTS, Alphabet, alphabet_of
from solver.hangman.audit import Audit, audit_bank, why_unguessable
from solver.hangman.bank import ENGLISH, UNCATEGORIZED, Bank, collect
from solver.hangman.board import LIVES, Board, parse_board
from solver.hangman.candidates import Candidates
from solver.hangman.dictionary import Dictionary, dictionary_file
from solver.hangman.export import audit_facts
from solver.hangman.letters import is_guessable, plain
from solver.hangman.offensive import offensive_in
from solver.hangman.round import Round
from solver.hangman.strategy import Advice, Solver, play
from solver.tables.formats import open_file, open_text
from solver.tables.parts import Word
from solver.tables.table import MAX_ENTRIES, SAMPLE_ROWS, Table
from solver.words.language import LANGUAGES
from solver.work import finish

Words: TypeAlias = str | bytes | Iterable[str] | Mapping[str, Iterable[str]] | Bank
"""A file's text or bytes, some words, or the words of each category."""
Progress: TypeAlias = Callable[[float], object] | None
MAX_PHRASES = 1_000
"""Word by word, the phrases that fit can run to billions."""


class Likely(NamedTuple):
    word: str
    chance: float


class Letter(NamedTuple):
    letter: str
    chance: float


class Part(NamedTuple):
    pattern: str
    count: int  # type: ignore[assignment]  # the name is promised, and hides only tuple.count
    candidates: list[Likely]


class NearMiss(NamedTuple):
    word: str
    letter: str


class Solution(NamedTuple):
    state: str
    count: int  # type: ignore[assignment]  # as in Part
    candidates: list[Likely]
    parts: list[Part]
    outside_enable: bool
    names: list[Likely]
    near_miss: NearMiss | None
    letters: list[Letter]
    basis: str
    win_chance: float | None


class Game(NamedTuple):
    answer: str
    letters: str
    won: bool


class Games(NamedTuple):
    games: list[Game]
    won: int


class AuditReport(NamedTuple):
    entries: int
    coverage: dict[str, int]
    opening: list[str]
    all_miss: float
    coverage_percent: dict[str, float]
    layout: str
    language: str
    left_out: list[dict[str, str]]
    distinct: int
    duplicates: list[str]
    duplicates_within: list[tuple[str, str]]
    duplicates_across: dict[str, list[str]]
    lengths: dict[int, int]
    longest: list[str]
    no_vowel: list[str]
    with_a_or_e: int
    hardest: list[dict[str, Any]]
    hardest_exact: bool
    categories: dict[str, dict[str, Any]]
    problems: list[dict[str, str]]


def open_dictionary(alphabet: Alphabet = ENGLISH) -> Dictionary:
    name = dictionary_file(alphabet.language)
    return Dictionary(read_wordlist(name) if name else "", alphabet.letters)


def language_tag(language: str | None, accents: bool) -> str:
    return str(language or "").lower() + ACCENTS * accents


def bank_in(table: Table, layout: str | None, tag: str, progress: Progress = None) -> Bank:
    """A guessed reading that is in doubt is refused."""
    bank = finish(arrange(table, layout, tag), progress)
    if layout is None and (doubt := doubt_about(list(islice(lines_of(table), SAMPLE_ROWS)), bank)):
        others = other_layouts(table, bank)
        readings = f"--layout {bank.layout}" + (f", or another that fits: {others}" if others else "")
        raise InputError(f"{doubt} Say how to read it, with {readings}.")
    return bank


def other_layouts(table: Table, bank: Bank) -> str:
    return ", ".join(each for each in finish(distinct_layouts(table)) if each != bank.layout)


def _bank(given: Words | None, layout: str | None, tag: str) -> Bank:
    """None stands for the built-in one."""
    if isinstance(given, Bank):
        return given
    if isinstance(given, str | bytes):
        return bank_in(finish(open_text(given) if isinstance(given, str) else open_file(given)), layout, tag)
    if given is None:
        if (name := BUILT_IN_FILES.get(code := alphabet_of([], tag).language)) is None:
            raise InputError(f"There is a built-in list only for {', '.join(BUILT_IN_FILES)}.")
        return finish(read_text(read_wordlist(name), code + ACCENTS * tag.endswith(ACCENTS)))
    groups = given if isinstance(given, Mapping) else {"": given}
    words = [Word(1, word, _text(name)) for name, each in groups.items() for word in _texts(each)]
    return finish(collect(words, len(words), "Item", alphabet_of([each.text for each in words], tag)))


def _text(given: object) -> str:
    if not isinstance(given, str):
        raise InputError(f"Patterns and words are strings, not {type(given).__name__}.")
    return given


def _texts(given: Iterable[str]) -> list[str]:
    is_one = isinstance(given, str) or not isinstance(given, Iterable)
    return [_text(given)] if is_one else list(map(_text, given))


def solve_hangman(
    pattern: str,
    *,
    wrong: str = "",
    lives: int = LIVES,
    category: str | None = None,
    bank: Words | None = None,
    layout: str | None = None,
    language: str | None = None,
    accents: bool = False,
) -> Solution:
    """The best next letters, and the words that fit.

    >>> solve_hangman("_a_", wrong="c", bank=["cat", "rat"]).candidates
    [Likely(word='rat', chance=1.0)]
    """
    tag = language_tag(language, accents)
    known = None if bank is None else _bank(bank, layout, tag)
    return solution(*advised(pattern, wrong, lives, category, known, tag))


def advised(
    pattern: str, wrong: str, lives: int, category: str | None, bank: Bank | None, tag: str
) -> tuple[Board, Advice]:
    bank = bank or (None if category is None else _bank(None, None, tag))
    alphabet = bank.alphabet if bank else alphabet_of([], tag)
    if not (bank or dictionary_file(alphabet.language)):
        raise InputError(f"There is a dictionary only for {', '.join(LANGUAGES)}. Give a bank of your own.")
    if not isinstance(lives, int):
        raise InputError(f"lives must be a whole number, not {lives!r}.")
    board = parse_board(_text(pattern), "".join(_texts(wrong)), lives, alphabet.letters)
    found = bank.find_category(_text(category)) if bank and category is not None else None
    return board, finish(Solver(open_dictionary(alphabet), bank).advise(board, found))


def solution(board: Board, advice: Advice) -> Solution:
    def likeliest(candidates: Candidates, most: int = MAX_PHRASES) -> list[Likely]:
        return list(map(Likely._make, candidates.likeliest(most)))

    parts = advice.candidates.parts if advice.candidates.parts[1:] else ()
    return Solution(
        state=board.state,
        count=advice.candidates.count,
        candidates=likeliest(advice.candidates, MAX_PHRASES if parts else MAX_ENTRIES),
        parts=[Part(each.pattern, each.size, likeliest(each.alone)) for each in parts],
        outside_enable=advice.outside,
        names=list(map(Likely._make, advice.names)),
        near_miss=advice.near and NearMiss(advice.near.word, advice.near.letter),
        letters=list(map(Letter._make, advice.letters)),
        basis=advice.basis,
        win_chance=advice.win_chance,
    )


def play_hangman(
    answers: Words,
    *,
    bank: Words | None = None,
    layout: str | None = None,
    language: str | None = None,
    accents: bool = False,
    progress: Progress = None,
) -> Games:
    """The solver is told an answer's category, if its bank has it. `layout` applies to both lists.

    >>> play_hangman(["letter"]).won
    1
    """
    tag = language_tag(language, accents)
    listed, known = _bank(answers, layout, tag), None if bank is None else _bank(bank, layout, tag)
    keys, categories = listed.alphabet.letters, set(known.categories if known else ()) - {UNCATEGORIZED}
    if stray := next((word for word, *_rest in listed.entries if not is_guessable(word, keys)), None):
        raise InputError(f"{stray!r} cannot be played ({why_unguessable(stray, keys)}).")
    solver, games = Solver(open_dictionary(listed.alphabet), known), list[Game]()
    for word, category, _spelling in listed.entries:
        if progress:
            progress(len(games) / len(listed.entries))
        end = finish(play(solver, Round(word, letters=keys), category if category in categories else None))
        games.append(Game(end.answer, end.tried, end.won))
    return Games(games, sum(game.won for game in games))


def audit(
    bank: Words | None = None,
    *,
    layout: str | None = None,
    allow: Iterable[str] = (),
    language: str | None = None,
    accents: bool = False,
    progress: Progress = None,
) -> AuditReport:
    """The facts about a list, or the built-in one.

    >>> audit({"pets": ["cat", "dog", "cat"]}).duplicates
    ['cat']
    """
    found = audited(bank, layout, allow, language_tag(language, accents), progress)
    return AuditReport(**finish(audit_facts(found)))


def audited(
    given: Words | None, layout: str | None, allow: Iterable[str], tag: str, progress: Progress
) -> Audit:
    language, letters = (bank := _bank(given, layout, tag)).alphabet
    allowed = {plain(entry, letters) for entry in _texts(allow)}
    return finish(audit_bank(bank, offensive_in(language, read_wordlist), allowed), progress)
