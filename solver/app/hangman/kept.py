"""The user's own banks. Each has an identity that no other ever gets, and a key to itself."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import NamedTuple, cast

from solver.app.hangman.saves import (
    BANK_STAMP,
    MOST_BANKS,
    SEEN,
    BankStamp,
    SavedBank,
    bank_format,
    checksum,
    own_identity,
)
from solver.app.storage.saves import Saves
from solver.errors import InputError
from solver.hangman.pattern import MAX_LENGTH

DAMAGED = "Damaged list"


class Removed(NamedTuple):
    """All that Undo needs."""

    identity: str
    saved: SavedBank | None
    stored: str | None
    """The storage's text, which is all there is of a damaged bank."""
    seen: tuple[str, ...]


class KeptBanks:
    def __init__(self, saves: Saves, built_in_names: Collection[str]) -> None:
        self._saves = saves
        self._reserved = {name.lower() for name in built_in_names}
        self._stamp: BankStamp | None = None
        self._issued = 0
        self._banks: dict[str, SavedBank | None] = {}
        self._unstored: dict[str, SavedBank] = {}

    @property
    def all(self) -> Mapping[str, SavedBank | None]:
        """By their identities, with None for a damaged one. Another tab may have changed them."""
        if (stamp := self._saves.load(BANK_STAMP)) != self._stamp:
            self._stamp = stamp
            self._read()
        return self._banks

    @property
    def names(self) -> dict[str, str]:
        """Of those that can be opened."""
        return {identity: saved.name for identity, saved in self.all.items() if saved}

    def is_for_this_visit(self, identity: str) -> bool:
        """Whether the storage refused the bank, or its last change."""
        return identity in self._unstored and self._unstored[identity] is self.all.get(identity)

    def add(self, saved: SavedBank) -> str:
        """Gives its identity. A name that is taken gets a number."""
        self._check_room()
        identity = own_identity(self._issued + 1)
        self._put(identity, saved._replace(name=self._free_name(saved.name, identity)))
        return identity

    def check_name(self, name: str) -> None:
        if not (name := " ".join(name.split())):
            raise InputError("Give the list a name.")
        if name.lower() in self._reserved:
            raise InputError(f"“{name}” is the name of a built-in list. Choose another.")

    def rename(self, identity: str, name: str) -> None:
        self.check_name(name)
        if saved := self.all.get(identity):
            self._put(identity, saved._replace(name=self._free_name(name, identity)))

    def allow(self, identity: str, word: str, *, allowed: bool) -> None:
        """Let an entry that is flagged as offensive be played, or take that back."""
        if saved := self.all.get(identity):
            others = tuple(each for each in saved.allowed if each != word)
            self._put(identity, saved._replace(allowed=(*others, word) if allowed else others))

    def replace(self, identity: str, expected: str, saved: SavedBank) -> str:
        """Put other words in the bank, if it still has the expected checksum. Else they become a new bank."""
        if not (now := self.all.get(identity)) or now.checksum != expected:
            return self.add(saved)
        self._put(identity, saved._replace(name=now.name, allowed=now.allowed))
        return identity

    def remove(self, identity: str) -> Removed:
        saved, seen = self.all.get(identity), self._saves.load(SEEN)
        stored = self._saves.forget(bank_format(identity).name)
        self._unstored.pop(identity, None)
        self._saves.update(SEEN, lambda now: {each: now[each] for each in now if each != identity})
        self._changed()
        return Removed(identity, saved, stored, seen.get(identity, ()))

    def restore(self, removed: Removed) -> str:
        """Gives its identity, which is new only if the device was erased and has given the old one out."""
        self._check_room()
        identity = own_identity(self._issued + 1) if removed.identity in self._banks else removed.identity
        if removed.saved:
            self._put(identity, removed.saved._replace(name=self._free_name(removed.saved.name, identity)))
        elif removed.stored is not None:
            self._saves.put_back(bank_format(identity).name, removed.stored)
            self._changed()
        self._saves.update(SEEN, lambda seen: {**seen, identity: removed.seen})
        return identity

    def _put(self, identity: str, saved: SavedBank) -> None:
        self._unstored.pop(identity, None)
        if not self._saves.save(bank_format(identity), cast("SavedBank | None", saved)):
            self._unstored[identity] = saved
        self._changed()

    def _read(self) -> None:
        """It looks past the stamp's count, so that no bank is lost with the stamp."""
        self._banks, number = {}, 0
        self._issued = max(self._issued, self._saves.load(BANK_STAMP).issued)
        while (number := number + 1) <= self._issued + MOST_BANKS:
            form = bank_format(own_identity(number))
            if (saved := self._saves.load(form)) or self._saves.is_damaged(form):
                self._banks[own_identity(number)] = saved
                self._issued = max(self._issued, number)

    def _changed(self) -> None:
        self._read()
        facts = [(identity, saved and saved._replace(text="")) for identity, saved in self._banks.items()]
        self._stamp = BankStamp(checksum(repr(facts)), self._issued)
        self._saves.save(BANK_STAMP, self._stamp)

    def _check_room(self) -> None:
        self._read()
        if len(self._banks) >= MOST_BANKS:
            raise InputError(f"This device keeps up to {MOST_BANKS} lists. Export one and remove it first.")

    def _free_name(self, name: str, identity: str) -> str:
        name = " ".join(name.encode(errors="replace").decode().split())
        taken = self._reserved | {each.lower() for other, each in self.names.items() if other != identity}
        numbered = (f"{name[: MAX_LENGTH - 3]} {number}" for number in count(2))
        if (name := name[:MAX_LENGTH]).lower() not in taken:
            return name
        return next(each for each in numbered if each.lower() not in taken)
