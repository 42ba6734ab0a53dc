"""Reads a pattern as people type it, and as games and chat bots print it."""

import re
import unicodedata

from solver.errors import InputError
from solver.hangman.letters import ALPHABET, BLANK, SEPARATORS, plain, unguessable
from solver.messages import _

MAX_LENGTH = 200

_LENGTHS = re.compile(r"\s*[1-9]\d?(?:[ ,'-]+[1-9]\d?)*[ ,'-]*")
_PRINTED_LIST = re.compile(r"""\s*\[(?:['"].['"], ?)*['"].['"]\]\s*""")
_INVISIBLE = re.compile("[`\ufe0e\ufe0f\u200b-\u200d]|\\\\(?![.?])")
_EMOJI_NAME = re.compile(r":(?:regional_indicator_([a-z])|[a-z_]*(?:circle|square)):")
_LETTER_NAME = re.compile(r".*(?:SYMBOL|CAPITAL|SMALL) LETTER ([A-Z])")
_ESCAPED = {"\\.": "\ue000", "\\?": "\ue001"}
"""Stand-ins that keep a full stop and a question mark from being taken for blanks."""
_SPACED_PIECE = re.compile(r".[,!:;\ue000\ue001]?")
_WORD_GAP = re.compile(r"\s*[/\u2003\u3000]\s*|\s{2,}")


def parse_pattern(text: str, letters: str = ALPHABET) -> str:
    if len(text) > 30 * MAX_LENGTH:
        raise _too_long()
    text = _unbracketed(text)
    if text.strip().isdecimal() and not is_lengths(text):
        raise InputError(_("The pattern cannot hold that length. A word has from 1 to 99 letters."))
    pattern = blanks_for_lengths(text).strip(" '-") if is_lengths(text) else _read_marks(text, letters)
    if BLANK not in pattern and re.search("--|^-.|[a-z]-$", pattern):
        raise InputError(_("A hyphen stands for a hyphen. Type _ for each blank, as in _a__a_."))
    if strange := unguessable(pattern.replace(BLANK, ""), letters):
        refusal = _("The pattern cannot hold {stray!r}: use letters, _ for a blank, spaces and punctuation.")
        raise InputError(refusal.format(stray=strange[0]))
    if not pattern.strip(SEPARATORS):
        raise InputError(_("The pattern is empty: type _ for each blank, as in _a__a_."))
    if len(pattern) > MAX_LENGTH:
        raise _too_long()
    return pattern


def blanks_for_lengths(text: str) -> str:
    """As in a crossword, `3 5` is a phrase of two words. Other text stays as it is."""
    if not is_lengths(text):
        return text
    return re.sub(r"\d+", lambda length: BLANK * int(length[0]), re.sub("[ ,]+", " ", text.lstrip()))


def typed(pattern: str, letters: str = ALPHABET) -> str:
    """Text that `parse_pattern` reads as this pattern."""
    if all(len(word) == 1 for word in pattern.split()):
        pattern = pattern.replace(" ", "  ")
    is_read_back = parse_pattern(pattern, letters) == " ".join(pattern.split())
    return pattern if is_read_back else re.sub(r"([.?])", r"\\\1", pattern)


def is_lengths(text: str) -> bool:
    return bool(_LENGTHS.fullmatch(text))


def _unbracketed(text: str) -> str:
    """Programs print `[ _ a _ ]`, `[_][a][_]` and `['_', 'a', '_']`."""
    if _PRINTED_LIST.fullmatch(text):
        return "".join(re.findall(r"[\[,] ?['\"](.)['\"]", text))
    return re.sub(r"\[ ?| ?\]", "", text)


def _too_long() -> InputError:
    return InputError(_("The pattern is longer than {most} characters.").format(most=MAX_LENGTH))


def _read_marks(text: str, letters: str) -> str:
    text = _EMOJI_NAME.sub(lambda name: name[1] or BLANK, _INVISIBLE.sub("", text.replace("\\_", BLANK)))
    for escape, stand_in in _ESCAPED.items():
        text = text.replace(escape, stand_in)
    pattern = plain(_close_up("".join(map(_unpictured, text))), letters)
    for blank in ["*", *(mark for mark in ".?" if not _is_punctuation(mark, pattern))]:
        pattern = pattern.replace(blank, BLANK)
    for escape, stand_in in _ESCAPED.items():
        pattern = pattern.replace(stand_in, escape[1])
    return pattern


def _unpictured(char: str) -> str:
    """A boxed letter is that letter, and any other symbol, such as a blue circle, is a blank."""
    if char.isascii() or not (unicodedata.category(char) in ("So", "Sm", "Pc") or char in "•‗"):
        return char
    letter = _LETTER_NAME.fullmatch(unicodedata.name(char, ""))
    return letter[1] if letter else BLANK


def _close_up(text: str) -> str:
    """Games print `_ a _   _ _`, with a space after each character and a wider gap between words."""
    if not all(map(_SPACED_PIECE.fullmatch, text.split())):
        return text.replace(" / ", " ")
    return " ".join("".join(word.split()) for word in _WORD_GAP.split(text))


def _is_punctuation(mark: str, pattern: str) -> bool:
    """In a phrase with other blanks or punctuation, a mark that only ever ends a word is no blank."""
    ends = len(re.findall(rf"[^ {re.escape(mark)}]{re.escape(mark)}(?=[ \")]|$)", pattern))
    others = set("_*.?,!:;").difference(mark).intersection(pattern)
    return " " in pattern and ends == pattern.count(mark) and bool(others)
