"""What a teacher shares with a class: the words of a link, and its QR code."""

from itertools import groupby
from typing import NamedTuple

from solver.app.hangman.library import OpenList
from solver.app.hangman.wording import some, word_count
from solver.app.wording import masked
from solver.banks.link import Shared
from solver.errors import InputError
from solver.hangman.alphabets import alphabet_of
from solver.hangman.audit import why_unguessable
from solver.hangman.bank import collect
from solver.hangman.letters import is_guessable, plain, upper
from solver.hangman.pattern import MAX_LENGTH
from solver.hangman.steps import filtered
from solver.messages import N_, _, ngettext
from solver.tables.parts import Word
from solver.words.language import capitals
from solver.work import Work

SECRET = N_("Secret word")
"""The name that a link with one secret word carries, in any language."""

_QUIET_ZONE = 4


class QrCode(NamedTuple):
    size: int
    path: str
    """For SVG: a line of width 1 through each run of dark squares."""


def shared_list(name: str, source: OpenList, category: str | None) -> Work[Shared]:
    """Only what the game would deal."""
    entries = yield from source.deck.playable(category)
    if not entries:
        raise InputError(_("There is no word here that can be played."))
    cells = (Word(1, entry.spelling, entry.category, entry.clue) for entry in entries)
    return Shared(name, (yield from collect(cells, len(entries), alphabet=source.bank.alphabet)))


def contents_line(source: OpenList, category: str | None, has_notes: bool) -> Work[str]:
    """How many words a list's link holds, and which it does not."""
    held = set(playable := (yield from source.deck.playable(category)))
    out = filtered(lambda each: category in (None, each.category) and each not in held, source.bank.entries)
    missing = [entry.spelling for entry in (yield from out)]
    keys = source.bank.alphabet.letters
    count = len({entry.word for entry in held})
    if again := len(playable) - count:
        text = ngettext(
            "The link holds {words}, and {again} repeat.",
            "The link holds {words}, and {again} repeats.",
            again,
        )
    else:
        text = _("The link holds {words}.")
    lines = [text.format(words=word_count(count), again=again)]
    if rude := [capitals(masked(word)) for word in missing if is_guessable(plain(word, keys), keys)]:
        lines.append(_("Left out as offensive: {words}.").format(words=some(rude)))
    if odd := [upper(word) for word in missing if not is_guessable(plain(word, keys), keys)]:
        lines.append(_("Left out as not playable with this list’s keys: {words}.").format(words=some(odd)))
    if has_notes or not missing:
        lines.append(_("What the preview left out is not in it.") if has_notes else _("None was left out."))
    return " ".join(lines)


def shared_word(word: str, clue: str, usual: str = "en") -> Work[Shared]:
    if not word.strip():
        raise InputError(_("Type the secret word first."))
    if len(word) > MAX_LENGTH:
        raise InputError(_("The secret word is longer than {most} characters.").format(most=MAX_LENGTH))
    keys = (alphabet := alphabet_of([word], usual=usual)).letters
    if not is_guessable(folded := plain(word, keys), keys):
        raise InputError(_("That word cannot be played ({why}).").format(why=why_unguessable(folded, keys)))
    return Shared(SECRET, (yield from collect([Word(1, word, SECRET.lower(), clue)], 1, alphabet=alphabet)))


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
