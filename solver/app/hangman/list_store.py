"""The lists that hangman can play, by their identities: its own, the player's, and the one in a link."""

from itertools import chain
from typing import NamedTuple

from solver.app.hangman.player import is_pupil
from solver.app.hangman.saves import BUILT_IN, SHARED, is_built_in
from solver.app.lists.changes import added, put_list
from solver.app.lists.shelf import SavedList, checksum, kept_lists, list_format
from solver.app.page import Page
from solver.banks import BUILT_IN_FILES
from solver.hangman.alphabets import language_name
from solver.messages import N_, _, interface

_LEVELS = {
    "easy": (N_("First words"), N_("On the farm"), N_("My body")),
    "medium": (N_("At school"), N_("Under the sea"), N_("Fairy tales"), N_("Space")),
    "hard": (N_("Wild weather"), N_("Science lab"), N_("Fiendish words")),
}
TOPICS = {
    f"topic-{name.lower().replace(' ', '-')}": (name, level)
    for level, names in _LEVELS.items()
    for name in names
}
"""Ten small lists with clues, each a category of one file."""
DIFFICULTY_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
_BUILT_IN_NAME = N_("Built-in list")


class WordList(NamedTuple):
    """Any list, unopened. A link's has its address for text, and one that comes with Cluewise has none."""

    identity: str
    saved: SavedList

    @property
    def edition(self) -> str:
        """Changes whenever the words that can be dealt do, or their clues."""
        stamp, allowed = self.saved.checksum, self.saved.allowed
        return checksum("\t".join([stamp, *sorted(allowed)])) if allowed else stamp


def built_in(language: str = "en") -> WordList:
    name = _("Built-in list ({language})").format(language=language_name(language))
    saved = SavedList(_(_BUILT_IN_NAME) if language == interface() else name, "", language.removeprefix("en"))
    return WordList(f"{BUILT_IN}-{language}".removesuffix("-en"), saved)


def built_in_language(identity: str) -> str | None:
    """None for any other list."""
    code = identity.removeprefix(f"{BUILT_IN}-") if identity != BUILT_IN else "en"
    return code if is_built_in(identity) and code in BUILT_IN_FILES else None


def find_list(page: Page, identity: str) -> WordList | None:
    if identity == SHARED:
        link = page.address.text
        return WordList(SHARED, SavedList("", link, checksum(link))) if is_pupil(page) else None
    if identity in TOPICS:
        return WordList(identity, SavedList(_(TOPICS[identity][0]), "", identity))
    if identity.startswith("own"):
        return WordList(identity, saved) if (saved := page[list_format(identity)]) else None
    return built_in(language) if (language := built_in_language(identity)) else None


def list_options(page: Page) -> list[tuple[str, str]]:
    """For a menu: every list that can be played."""
    kept = [(identity, saved.name) for identity, saved in kept_lists(page).items() if saved]
    topics = [
        (identity, _("{topic} ({level})").format(topic=_(name), level=level_name(level)))
        for identity, (name, level) in TOPICS.items()
    ]
    codes = dict.fromkeys([interface(), *BUILT_IN_FILES])
    first, *others = ((each.identity, each.saved.name) for each in map(built_in, codes))
    if interface() == "en":
        return [first, *kept, *topics, *others]
    return [first, *kept, *others, *((key, f"{name} · {language_name('en')}") for key, name in topics)]


def replaced(page: Page, identity: str, expected: str, saved: SavedList) -> tuple[Page, str]:
    """Other words go in the list, if it still has the expected checksum. Else they become a new list."""
    if not (now := page[list_format(identity)]) or now.checksum != expected:
        return added(page, saved)
    saved = saved._replace(name=now.name, allowed=now.allowed, game=now.game)
    return put_list(page, identity, saved), identity


def name_fault(name: str) -> str:
    if not (name := " ".join(name.split())):
        return _("Give the list a name.")
    if name.lower() in {_(each).lower() for each in chain([_BUILT_IN_NAME], *_LEVELS.values())}:
        return _("“{name}” is the name of a built-in list. Choose another.").format(name=name)
    return ""


def level_name(difficulty: str) -> str:
    """As it reads within a sentence."""
    return _(DIFFICULTY_NAMES[difficulty]).lower()
