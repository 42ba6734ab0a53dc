"""The user's own banks. Each has a key to itself, so that damage to one spares the others."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple, cast

from solver.app.hangman.saves import BANK_STAMP, BANKS, SEEN, SavedBank, checksum
from solver.app.saves import Saves
from solver.errors import InputError
from solver.hangman.pattern import MAX_LENGTH

DAMAGED = "Damaged bank"


class Removed(NamedTuple):
    """All that Undo needs."""

    place: str
    saved: SavedBank | None
    stored: str | None
    """The storage's text, which is all there is of a damaged bank."""
    seen: tuple[str, ...]


class KeptBanks:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._stamp: str | None = None
        self._banks: dict[str, SavedBank | None] = {}
        self._unstored: dict[str, SavedBank] = {}

    @property
    def all(self) -> Mapping[str, SavedBank | None]:
        """By their places, with None for a damaged one. Another tab may have changed them."""
        if (stamp := self._saves.load(BANK_STAMP)) != self._stamp:
            self._stamp = stamp
            self._read()
        return self._banks

    @property
    def names(self) -> dict[str, str]:
        """Of those that can be opened."""
        return {place: saved.name for place, saved in self.all.items() if saved}

    def is_for_this_visit(self, place: str) -> bool:
        """Whether the storage refused the bank, or its last change."""
        return place in self._unstored and self._unstored[place] is self.all.get(place)

    def add(self, saved: SavedBank) -> str:
        """Gives its place. A name that is taken gets a number."""
        place = self._free_place()
        self._forget_seen(place)
        self.put(place, saved._replace(name=self._free_name(saved.name, place)))
        return place

    def put(self, place: str, saved: SavedBank) -> None:
        self._unstored.pop(place, None)
        if not self._saves.save(BANKS[place], cast("SavedBank | None", saved)):
            self._unstored[place] = saved
        self._changed()

    def rename(self, place: str, name: str) -> None:
        if not name.strip():
            raise InputError("Give the bank a name.")
        if saved := self.all.get(place):
            self.put(place, saved._replace(name=self._free_name(name, place)))

    def allow(self, place: str, word: str, *, allowed: bool) -> None:
        """Let an entry that is flagged as offensive be played, or take that back."""
        if saved := self.all.get(place):
            others = tuple(each for each in saved.allowed if each != word)
            self.put(place, saved._replace(allowed=(*others, word) if allowed else others))

    def revert(self, place: str, before: SavedBank, edited: str) -> str:
        """Take back the edit that has this checksum. If that has gone, the old words return as a new bank."""
        if not (now := self.all.get(place)) or now.checksum != edited:
            return self.add(before)
        self.put(place, before._replace(name=now.name))
        return place

    def remove(self, place: str) -> Removed:
        saved, seen = self.all.get(place), self._saves.load(SEEN)
        removed = Removed(place, saved, self._saves.forget(BANKS[place].name), seen.get(place, ()))
        self._unstored.pop(place, None)
        self._forget_seen(place)
        self._changed()
        return removed

    def restore(self, removed: Removed) -> str:
        """Gives its place, which is another if a new bank has taken the old one."""
        place = self._free_place() if removed.place in self.all else removed.place
        if removed.saved:
            self.put(place, removed.saved._replace(name=self._free_name(removed.saved.name, place)))
        elif removed.stored is not None:
            self._saves.put_back(BANKS[place].name, removed.stored)
            self._changed()
        self._saves.update(SEEN, lambda seen: {**seen, place: removed.seen})
        return place

    def _forget_seen(self, place: str) -> None:
        self._saves.update(SEEN, lambda seen: {each: seen[each] for each in seen if each != place})

    def _read(self) -> None:
        self._banks = {}
        for place, form in BANKS.items():
            if (saved := self._saves.load(form)) or self._saves.is_damaged(form):
                self._banks[place] = saved

    def _changed(self) -> None:
        self._read()
        facts = [(place, saved and saved._replace(text="")) for place, saved in self._banks.items()]
        self._stamp = checksum(repr(facts))
        self._saves.save(BANK_STAMP, self._stamp)

    def _free_place(self) -> str:
        self._read()
        if place := next((place for place in BANKS if place not in self._banks), None):
            return place
        raise InputError(f"This device keeps up to {len(BANKS)} banks. Export one and remove it first.")

    def _free_name(self, name: str, place: str) -> str:
        name = " ".join(name.encode(errors="replace").decode().split())
        taken = {each.lower() for other, each in self.names.items() if other != place}
        numbered = (f"{name[: MAX_LENGTH - 3]} {number}" for number in count(2))
        if (name := name[:MAX_LENGTH]).lower() not in taken:
            return name
        return next(each for each in numbered if each.lower() not in taken)
