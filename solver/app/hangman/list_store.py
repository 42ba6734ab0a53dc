"""The word lists by their identities. A kept one has a key to itself, and an identity that no other gets."""

from functools import cache
from itertools import count
from typing import Annotated, Any, NamedTuple

from solver.app.hangman.player import is_pupil
from solver.app.hangman.saves import BUILT_IN, SHARED, Name, checksum
from solver.app.page import Page
from solver.app.storage.codec import within
from solver.app.storage.slots import Format
from solver.errors import InputError
from solver.hangman.pattern import MAX_LENGTH
from solver.messages import N_, _

MOST_LISTS = 50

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


class SavedList(NamedTuple):
    name: Name
    text: str
    """From `store_bank`."""
    checksum: str
    layout: Name = ""
    notes: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    """Entries that are played although they are flagged as offensive."""

    @property
    def is_sound(self) -> bool:
        return checksum(self.text) == self.checksum


class WordList(NamedTuple):
    """Any list, unopened. A link's has its address for text, and one that comes with Cluewise has none."""

    identity: str
    saved: SavedList

    @property
    def edition(self) -> str:
        """Changes whenever the words that can be dealt do, or their clues."""
        stamp, allowed = self.saved.checksum, self.saved.allowed
        return checksum("\t".join([stamp, *sorted(allowed)])) if allowed else stamp


def _stamp_from_1(_data: Any) -> Any:
    """Version 1 had slots, which it used again. Each list takes its slot's name, and the rest are retired."""
    return {"issued": MOST_LISTS}


_ISSUED = Format(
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
    """With None for a damaged one. If the count is lost, the first identities are tried all the same."""
    identities = map(_identity, range(1, (page[_ISSUED] or MOST_LISTS) + 1))
    forms = {identity: list_format(identity) for identity in identities}
    return {identity: page[form] for identity, form in forms.items() if page[form] or page.is_damaged(form)}


def built_in() -> WordList:
    return WordList(BUILT_IN, SavedList(_(_BUILT_IN_NAME), "", ""))


def find_list(page: Page, identity: str) -> WordList | None:
    if identity == SHARED:
        link = page.address.text
        return WordList(SHARED, SavedList("", link, checksum(link))) if is_pupil(page) else None
    if identity in TOPICS:
        return WordList(identity, SavedList(_(TOPICS[identity][0]), "", identity))
    if identity.startswith("own"):
        return WordList(identity, saved) if (saved := page[list_format(identity)]) else None
    return built_in() if identity == BUILT_IN else None


def list_options(page: Page) -> list[tuple[str, str]]:
    """For a menu: every list that can be played."""
    kept = [(identity, saved.name) for identity, saved in kept_lists(page).items() if saved]
    topics = [
        (identity, _("{topic} ({level})").format(topic=_(name), level=_(DIFFICULTY_NAMES[level]).lower()))
        for identity, (name, level) in TOPICS.items()
    ]
    return [(BUILT_IN, _(_BUILT_IN_NAME)), *kept, *topics]


def added(page: Page, saved: SavedList, identity: str = "") -> tuple[Page, str]:
    """With its identity, which is the one given if that is free. A name that is taken gets a number."""
    if len(kept := kept_lists(page)) >= MOST_LISTS:
        text = _("This device keeps up to {most} lists. Export one and remove it first.")
        raise InputError(text.format(most=MOST_LISTS))
    issued = max([page[_ISSUED], *map(_number, kept)])
    identity = identity if identity and identity not in kept else _identity(issued + 1)
    return named(page.put(_ISSUED, max(issued, _number(identity))), identity, saved, saved.name), identity


def replaced(page: Page, identity: str, expected: str, saved: SavedList) -> tuple[Page, str]:
    """Other words go in the list, if it still has the expected checksum. Else they become a new list."""
    if not (now := page[list_format(identity)]) or now.checksum != expected:
        return added(page, saved)
    return page.put(list_format(identity), saved._replace(name=now.name, allowed=now.allowed)), identity


def named(page: Page, identity: str, saved: SavedList, name: str) -> Page:
    name = " ".join(name.encode(errors="replace").decode().split())
    others = {each.name.lower() for other, each in kept_lists(page).items() if each and other != identity}
    numbered, taken = (f"{name[: MAX_LENGTH - 3]} {number}" for number in count(2)), others | _reserved()
    if (free := name[:MAX_LENGTH]).lower() in taken:
        free = next(each for each in numbered if each.lower() not in taken)
    return page.put(list_format(identity), saved._replace(name=free))


def name_fault(name: str) -> str:
    if not (name := " ".join(name.split())):
        return _("Give the list a name.")
    if name.lower() in _reserved():
        return _("“{name}” is the name of a built-in list. Choose another.").format(name=name)
    return ""


def _reserved() -> set[str]:
    return {_(name).lower() for name in (_BUILT_IN_NAME, *(name for name, _level in TOPICS.values()))}


def _identity(number: int) -> str:
    return "own" if number == 1 else f"own-{number}"


def _number(identity: str) -> int:
    return int(identity.partition("-")[2] or 1)
