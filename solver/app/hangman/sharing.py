"""What a teacher shares with a class, and the game that a pupil gets from it."""

from itertools import groupby
from random import Random
from typing import NamedTuple

from solver.app.hangman.dealer import Dealer
from solver.app.hangman.library import Library, OpenBank
from solver.app.hangman.saves import CHOICES, GAME, LINK, LINK_STREAK, LOG, SEEN, SHARED, Choices, checksum
from solver.app.saves import Saves
from solver.banks.link import Shared, open_fragment
from solver.errors import InputError
from solver.hangman.audit import why_unguessable
from solver.hangman.bank import Bank, Cell, collect
from solver.hangman.letters import is_guessable, plain
from solver.hangman.pattern import MAX_LENGTH
from solver.work import Work

SECRET = "Secret word"
MAX_QR = 2_953
"""The bytes that the largest QR code holds."""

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
    cells = (Cell(1, entry.spelling, entry.category, source.bank.clue(entry)) for entry in entries)
    return Shared(source.name, (yield from collect(cells, 1)))


def shared_word(word: str, clue: str) -> Work[Shared]:
    if not word.strip():
        raise InputError("Type the secret word first.")
    if len(word) > MAX_LENGTH:
        raise InputError(f"The secret word is longer than {MAX_LENGTH} characters.")
    if not is_guessable(plain(word)):
        raise InputError(f"That word cannot be played ({why_unguessable(plain(word))}).")
    bank: Bank = yield from collect([Cell(1, word, SECRET, clue)], 1)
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


def pupils_table(fragment: str, tab: Saves, library: Library, random: Random) -> Work[Dealer]:
    """The game lives in the tab, apart from the device's own round, streak, log and banks."""
    shared = yield from open_fragment(fragment)
    stamp = checksum(fragment.encode(errors="replace").decode())
    library.take_shared(shared, stamp)
    if tab.load(LINK) != stamp:
        for form in (GAME, LOG, SEEN, LINK_STREAK):
            tab.forget(form.name)
        tab.save(CHOICES, Choices(bank=SHARED))
        tab.save(LINK, stamp)
    return Dealer(tab, library, random, streak=LINK_STREAK)
