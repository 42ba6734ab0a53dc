"""The player's own lists. Any can be played as hangman, be a Wordle game's answers, or count as past answers.

Each has a key to itself, and an identity that no other gets.
"""

from functools import cache, lru_cache
from typing import Annotated, Any, NamedTuple, TypeAlias
from zlib import crc32

from solver.app.page import Page
from solver.app.storage.codec import matching, within
from solver.app.storage.slots import Format
from solver.wordle.rules import LENGTHS
from solver.words.language import ENGLISH, Language, unnamed
from solver.words.word_set import WordSet

MOST_LISTS, MOST_GAMES, LONGEST_NAME = 50, 20, 200
Name: TypeAlias = Annotated[str, lambda text: len(text) <= LONGEST_NAME]


class WordleGame(NamedTuple):
    """What makes a Wordle game of a list."""

    code: Annotated[str, matching("list-.*")]
    alphabet: Annotated[str, len]
    keyboard: tuple[str, ...]
    slot: Annotated[int, within(0, MOST_GAMES - 1)]
    """The number in the key of its openers."""
    length: Annotated[int, LENGTHS.__contains__]
    takes_english: bool = False
    """Whether English words may be guessed too."""
    guesses: str = ""
    """More words that may be guessed, with spaces between them."""


class SavedList(NamedTuple):
    name: Name
    text: str
    """As `hangman.bank.store_bank` writes it."""
    checksum: str
    layout: Name = ""
    notes: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    """Entries that are played although they are flagged as offensive."""
    game: WordleGame | None = None

    @property
    def is_sound(self) -> bool:
        return checksum(self.text) == self.checksum


class OwnList(NamedTuple):
    """A list as a Wordle game."""

    identity: str
    saved: SavedList
    game: WordleGame

    @property
    def word_set(self) -> WordSet:
        return WordSet(self.game.code, self.saved.name, unnamed(self.game.alphabet, self.game.keyboard))

    @property
    def length(self) -> int:
        return self.game.length

    @property
    def answers(self) -> tuple[str, ...]:
        return fitting(self.saved.text, self.word_set.language, self.length)


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


def words_in(text: str) -> list[str]:
    return [cell.partition("\x1f")[0] for line in text.split("\n")[1:] for cell in line.split("\t")[1:]]


@lru_cache(maxsize=2 * MOST_GAMES)
def fitting(text: str, language: Language, length: int) -> tuple[str, ...]:
    """A list's words of one length, as that language plays them."""
    words = set(language.fold("\t".join(words_in(text))).split("\t"))
    return tuple(sorted(word for word in words if len(word) == length and not word.strip(language.alphabet)))


def list_of_answers(name: str, answers: list[str], game: WordleGame) -> SavedList:
    head = "cluewise bank 1" if game.alphabet == ENGLISH.alphabet else f"cluewise bank 2 und {game.alphabet}"
    text = "\t".join([f"{head}\nuncategorized", *answers])
    return SavedList(name, text, checksum(text), game=game)


def _stamp_from_1(_data: Any) -> Any:
    """Version 1 had slots, which it used again. Each list takes its slot's name, and the rest are retired."""
    return {"issued": MOST_LISTS}


ISSUED = Format(
    "hangman-bank-stamp",
    Annotated[int, within(0, 10_000)],
    0,
    upgrades=(_stamp_from_1, lambda data: data["issued"]),
)
"""How many identities have been given out."""


@cache
def list_format(identity: str) -> Format[SavedList | None]:
    name = f"hangman-bank{identity.removeprefix('own')}"
    return Format(name, SavedList | None, None, upgrades=(lambda data: data,))


def kept_lists(page: Page) -> dict[str, SavedList | None]:
    """A damaged list is None. If the count is lost, the first identities are tried all the same."""
    identities = map(_identity, range(1, (page[ISSUED] or MOST_LISTS) + 1))
    forms = {identity: list_format(identity) for identity in identities}
    return {identity: page[form] for identity, form in forms.items() if page[form] or page.is_damaged(form)}


def own_lists(page: Page) -> list[OwnList]:
    return [
        OwnList(key, saved, saved.game) for key, saved in kept_lists(page).items() if saved and saved.game
    ]


def own_list(page: Page, code: str) -> OwnList | None:
    return next((own for own in own_lists(page) if own.game.code == code), None) if code else None


def free_slots(page: Page) -> set[int]:
    return set(range(MOST_GAMES)) - {own.game.slot for own in own_lists(page)}


def issued(page: Page) -> tuple[Page, str]:
    """The page with one more identity given out, and that identity."""
    number = 1 + max([page[ISSUED], *(int(each.partition("-")[2] or 1) for each in kept_lists(page))])
    return page.put(ISSUED, number), _identity(number)


def _identity(number: int) -> str:
    return "own" if number == 1 else f"own-{number}"


class _EarlierList(NamedTuple):
    code: str
    name: Name
    alphabet: Annotated[str, len]
    keyboard: tuple[str, ...]
    slot: Annotated[int, within(0, MOST_GAMES - 1)]
    length: Annotated[int, LENGTHS.__contains__]
    answers: int
    allowed: int
    takes_english: bool


class _EarlierWords(NamedTuple):
    code: str = ""
    answers: str = ""
    allowed: str = ""


_EARLIER_LISTS = Format[tuple[_EarlierList, ...]]("lists", tuple[_EarlierList, ...], ())
_EARLIER_WORDS = [Format(f"list-{slot}", _EarlierWords, _EarlierWords()) for slot in range(MOST_GAMES)]


def with_earlier_lists(page: Page) -> Page:
    """An earlier release kept Wordle's lists apart."""
    for old in page[_EARLIER_LISTS]:
        _code, answers, guesses = page[form := _EARLIER_WORDS[old.slot]]
        if not own_list(page, old.code):
            game = WordleGame(old.code, *old[2:6], old.takes_english, guesses)
            page, identity = issued(page)
            page = page.put(list_format(identity), list_of_answers(old.name, answers.split(), game))
        page = page.put(form, form.default)
    return page.put(_EARLIER_LISTS, ())
