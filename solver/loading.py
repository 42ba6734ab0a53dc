"""Loads the Wordle words from disk, for the library and the command line."""

from functools import cache
from typing import NamedTuple

from solver.files import read_wordlist
from solver.language import ENGLISH, Language
from solver.lexicon import Lexicon, parse_lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.book import openers_file, parse_books, words_file
from solver.wordle.index import Index
from solver.wordle.own_list import WordList, language_of, own_lexicon, reading_list, usual_length
from solver.wordle.rules import CLASSIC, lengths_of, rules_for
from solver.wordle.search.passes import EFFORTS
from solver.work import finish


@cache
def load_lexicon(length: int = CLASSIC.length, language: Language = ENGLISH) -> Lexicon:
    return parse_lexicon(read_wordlist(words_file(length, language)), language)


def load_adviser(lexicon: Lexicon | None = None, effort: str = "normal") -> Adviser:
    lexicon = lexicon or load_lexicon()
    stored = openers_file(lexicon.length, lexicon.language)
    books = parse_books(read_wordlist(stored), lexicon) if lexicon.language.built_in else {}
    return Adviser(Index(lexicon), books, EFFORTS[effort])


class Chosen(NamedTuple):
    lexicon: Lexicon
    left_out: int = 0
    """The words of the player's lists that have another length than the one asked for."""


def choose_words(
    length: int | None, language: Language | None, pool: WordList | None, allowed: WordList | None
) -> Chosen:
    """What the options of these names ask for. docs/command-line.md describes them."""
    lists = [each for each in (pool, allowed) if each is not None]
    if not lists:
        rules = rules_for(CLASSIC.length if length is None else length, language=language or ENGLISH)
        return Chosen(load_lexicon(rules.length, rules.language))
    own = language_of(lists[0].name, lists, like=language)
    played = usual_length(lists[0], own) if length is None else rules_for(length).length
    taken = [finish(reading_list(each, own, played, skip_others=length is not None)) for each in lists]
    left_out = sum(len(each.words) for each in lists) - sum(map(len, taken))
    language = language or (ENGLISH if own.alphabet == ENGLISH.alphabet else None)
    usual = load_lexicon(played, language) if language and played in lengths_of(language) else None
    if pool is None and usual:
        weights = {word: usual.weights[word] for word in taken[0] if word in usual.weights}
        return Chosen(usual._replace(weights=weights, guesses=tuple(taken[0])), left_out)
    return Chosen(own_lexicon(own, taken[0], None if allowed is None else taken[-1], usual), left_out)
