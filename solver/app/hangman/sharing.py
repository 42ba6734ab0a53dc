"""What a teacher shares with a class, and the game that a pupil gets from it."""

from itertools import groupby
from random import Random
from typing import NamedTuple

from solver.app.hangman.dealer import Dealer
from solver.app.hangman.library import Library, OpenBank
from solver.app.hangman.saves import (
    CHOICES,
    GAME,
    LAST_LINK,
    LINK,
    LINK_STREAK,
    LINKS,
    LOG,
    SEEN,
    SHARED,
    Choices,
    LastLink,
    checksum,
)
from solver.app.hangman.wording import some
from solver.app.storage.saves import Saves
from solver.app.wording import counted, masked
from solver.banks.link import Shared, open_fragment
from solver.errors import InputError
from solver.hangman.audit import why_unguessable
from solver.hangman.bank import Bank, collect
from solver.hangman.letters import is_guessable, plain
from solver.hangman.pattern import MAX_LENGTH
from solver.hangman.progress import batches
from solver.tables.parts import Word
from solver.work import Work

SECRET = "Secret word"
MAX_QR = 2_953
"""The bytes that the largest QR code holds."""
MOST_LINKS = 50
"""Whose progress a tab keeps."""

_QUIET_ZONE = 4


class QrCode(NamedTuple):
    size: int
    path: str
    """For SVG: a line of width 1 through each run of dark squares."""


def shared_bank(source: OpenBank, category: str | None) -> Work[Shared]:
    """Only what the game would deal."""
    entries = yield from source.deck.playable(category)
    if not entries:
        raise InputError("There is no word here that can be played.")
    cells = (Word(1, entry.spelling, entry.category, source.bank.clue(entry)) for entry in entries)
    return Shared(source.name, (yield from collect(cells, len(entries))))


def contents_line(source: OpenBank, category: str | None) -> Work[str]:
    """How many words a bank's link holds, and which it does not."""
    held = set(playable := (yield from source.deck.playable(category)))
    missing: list[str] = []
    for done, entries in batches(source.bank.entries):
        yield done
        missing += (e.spelling for e in entries if category in (None, e.category) and e not in held)
    count = len({entry.word for entry in held})
    text = f"The link holds {counted(count, 'word')}."
    if again := len(playable) - count:
        text = f"{text.removesuffix('.')}, and {counted(again, 'repeat')}."
    for reason, words in (
        ("as offensive", [masked(word) for word in missing if is_guessable(plain(word))]),
        ("as not playable with A to Z", [word for word in missing if not is_guessable(plain(word))]),
    ):
        text += f" Left out {reason}: {some([word.upper() for word in words])}." * bool(words)
    if source.saved.notes:
        return f"{text} What the preview left out is not in it."
    return text if missing else f"{text} None was left out."


def shared_word(word: str, clue: str) -> Work[Shared]:
    if not word.strip():
        raise InputError("Type the secret word first.")
    if len(word) > MAX_LENGTH:
        raise InputError(f"The secret word is longer than {MAX_LENGTH} characters.")
    if not is_guessable(plain(word)):
        raise InputError(f"That word cannot be played ({why_unguessable(plain(word))}).")
    bank: Bank = yield from collect([Word(1, word, SECRET.lower(), clue)], 1)
    return Shared(SECRET, bank)


def qr_code(address: str) -> QrCode:
    import segno

    # Packed text is as good as random, so the slow search for the best mask would gain nothing.
    matrix = segno.make_qr(address, error="l", mask=2).matrix
    lines = []
    for y, row in enumerate(matrix, _QUIET_ZONE):
        x = _QUIET_ZONE
        for is_dark, run in groupby(row):
            width = len(list(run))
            if is_dark:
                lines.append(f"M{x} {y}.5h{width}")
            x += width
    return QrCode(len(matrix) + 2 * _QUIET_ZONE, "".join(lines))


class _LinkStorage:
    """One link's share of the tab's storage."""

    def __init__(self, tab: Saves, stamp: str) -> None:
        self._tab, self._stamp = tab, stamp

    def get(self, key: str) -> str | None:
        return self._values().get(key)

    def put(self, key: str, text: str) -> None:
        self._store(self._values() | {key: text})

    def remove(self, key: str) -> None:
        self._store({name: text for name, text in self._values().items() if name != key})

    def names(self) -> list[str]:
        return list(self._values())

    def _values(self) -> dict[str, str]:
        return self._tab.load(LINKS).get(self._stamp, {})

    def _store(self, values: dict[str, str]) -> None:
        others = [each for each in self._tab.load(LINKS).items() if each[0] != self._stamp]
        self._tab.save(LINKS, dict([*others, (self._stamp, values)][-MOST_LINKS:]))


def _link_saves(tab: Saves, stamp: str) -> Saves:
    """The tab's own saves give the warnings."""
    return Saves(_LinkStorage(tab, stamp), "", lambda _: None)


def pupils_table(fragment: str, tab: Saves, library: Library, random: Random) -> Work[Dealer]:
    """Each link's game lives in the tab, apart from other links' and from the device's own."""
    shared = yield from open_fragment(fragment)
    stamp = checksum(fragment.encode(errors="replace").decode())
    library.take_shared(shared, stamp)
    tab.save(LAST_LINK, LastLink(fragment.partition("?")[2], shared.name))
    if earlier := tab.load(LINK):
        for form in (CHOICES, GAME, LOG, SEEN, LINK_STREAK):
            tab.hand_over(form.name, _link_saves(tab, earlier))
        tab.forget(LINK.name)
    saves = _link_saves(tab, stamp)
    if saves.load(CHOICES).bank != SHARED:
        saves.save(CHOICES, Choices(bank=SHARED))
    return Dealer(saves, library, random, streak=LINK_STREAK)


def way_back(tab: Saves) -> tuple[str, str] | None:
    """The label and address of a link to the lesson that this tab was last given."""
    query, name = tab.load(LAST_LINK)
    label = "Back to the secret word" if name == SECRET else f"Back to your lesson: {name}"
    return (label, f"#/hangman?{query}") if query else None
