"""From the options of the library and the command line to their rules, and their words from disk."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solver.files import read_wordlist
from solver.wordle.adviser import Adviser
from solver.wordle.book import openers_file, parse_books
from solver.wordle.index import Index
from solver.wordle.notation import has_hidden_board
from solver.wordle.own_list import WordList, own_lexicon, reading_list, usual_length, word_set_of
from solver.wordle.rules import CLASSIC, UNTOLD, Rules, rules_for
from solver.wordle.search.passes import EFFORTS
from solver.words.language import ENGLISH
from solver.words.lexicon import Lexicon, parsing, words_file
from solver.words.named_games import NamedGame, named_game
from solver.words.word_set import ENGLISH_WORDS, WordSet, word_set_for
from solver.work import finish

_UNNAMED = NamedGame("", "", "", "")


@cache
def load_lexicon(length: int = CLASSIC.length, word_set: WordSet = ENGLISH_WORDS) -> Lexicon:
    return finish(parsing(read_wordlist(words_file(length, word_set)), length, word_set))


def load_adviser(lexicon: Lexicon | None = None, effort: str = "normal") -> Adviser:
    lexicon = lexicon or load_lexicon()
    stored = openers_file(lexicon.length, lexicon.word_set)
    books = {} if lexicon.word_set.is_own else parse_books(read_wordlist(stored), lexicon)
    return Adviser(Index(lexicon), books, EFFORTS[effort])


class Setup(NamedTuple):
    rules: Rules
    adviser: Adviser
    """With none of the player's choices."""
    left_out: int
    """The words of the player's lists that have another length than the one asked for."""


class Options(NamedTuple):
    """docs/command-line.md describes them. Each overrules the named game."""

    game: str | None = None
    language: str | None = None
    length: int | None = None
    boards: int | None = None
    turns: int | None = None
    hard: bool = False
    first: str | None = None
    sequence: bool = False
    pool: WordList | None = None
    allowed: WordList | None = None
    effort: str = "normal"

    def setup(self, given: Sequence[str] = ()) -> Setup:
        """The clues or words that were `given` may tell the length, the first letter, or of a sequence."""
        game = _UNNAMED if self.game is None else named_game(self.game)
        code = game.word_set or None if self.language is None else self.language
        word_set = None if code is None else word_set_for(code)
        word = "".join(text.partition("=")[0].strip() for text in given[:1])
        length = self.length
        if length is None and word_set and self.game and not (self.pool or self.allowed):
            length = size if (size := len(word_set.language.fold(word))) in game.lengths else game.lengths[0]
        adviser, left_out = _words(length, word_set, self.pool, self.allowed, self.effort)
        lexicon, boards = adviser.lexicon, game.boards if self.boards is None else self.boards
        sequence = self.sequence or (boards > 1 and (game.sequence or has_hidden_board(given)))
        is_its_own = (boards, sequence) == (game.boards, game.sequence)
        turns = game.turns if self.turns is None and is_its_own else self.turns
        first = UNTOLD * game.gives_first if self.first is None else lexicon.language.fold(self.first).strip()
        rules = rules_for(lexicon.length, boards, turns, self.hard, lexicon.word_set, first, sequence)
        return Setup(rules.told(lexicon.language.fold(word)) if first == UNTOLD else rules, adviser, left_out)


@lru_cache(maxsize=12)
def _words(
    length: int | None, word_set: WordSet | None, pool: WordList | None, allowed: WordList | None, effort: str
) -> tuple[Adviser, int]:
    lists = [each for each in (pool, allowed) if each is not None]
    if not lists:
        length = rules_for(CLASSIC.length if length is None else length).length
        return load_adviser(load_lexicon(length, word_set or ENGLISH_WORDS), effort), 0
    own = word_set_of(lists[0].name, lists, like=word_set and word_set.language)
    played = usual_length(lists[0], own.language) if length is None else rules_for(length).length
    taken = [finish(reading_list(each, own.language, played, length is not None)) for each in lists]
    word_set = word_set or (ENGLISH_WORDS if own.language.alphabet == ENGLISH.alphabet else None)
    usual = word_set and load_lexicon(played, word_set)
    if pool is None and usual:
        weights = {word: usual.weights[word] for word in taken[0] if word in usual.weights}
        lexicon = usual._replace(weights=weights, guesses=tuple(taken[0]))
    else:
        lexicon = own_lexicon(own, taken[0], None if allowed is None else taken[-1], usual)
    return load_adviser(lexicon, effort), sum(len(each.words) for each in lists) - sum(map(len, taken))
