"""A player's own words as a word set: possible answers, and perhaps allowed guesses, in any alphabet."""

import unicodedata
from collections import Counter
from collections.abc import Generator, Sequence
from hashlib import sha256
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.rules import LENGTHS, parse_word
from solver.words.language import ENGLISH, FINALS, Language, lower_case, unnamed
from solver.words.lexicon import Lexicon, plain_lexicon
from solver.words.word_set import WordSet

MOST_WORDS, MOST_LETTERS = 100_000, 64

_KEYBOARDS = (
    ENGLISH.keyboard,
    ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
    ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    ("קראטופ", "שדגכעיחל", "זסבהנמצת"),
)
"""A short list lacks letters that its game still takes, so one letter of these brings in the others."""
_KEYS_IN_A_ROW, _BATCH = 11, 400


class WordList(NamedTuple):
    """As the player wrote it."""

    name: str
    words: Sequence[str]
    lines: Sequence[int] = ()
    """Where each word stands, if they are from a text."""

    def where(self, place: int) -> str:
        if self.lines:
            return _("{name}, line {number}").format(name=self.name, number=self.lines[place])
        return _("{name}, word {number}").format(name=self.name, number=place + 1)


def checked(given: WordList) -> WordList:
    if not given.words:
        raise InputError(_("{name} has no words. Put one word on each line.").format(name=given.name))
    if len(given.words) > MOST_WORDS:
        raise InputError(
            _("{name} has over {most:,} words, which is the most that a list can have.").format(
                name=given.name, most=MOST_WORDS
            )
        )
    return given


def word_set_of(name: str, lists: Sequence[WordList], like: Language | None = None) -> WordSet:
    """The lists bring their own letters, accented ones too, unless they are to be read `like` a language."""
    text = "\n\n".join("\n".join(checked(each).words) for each in lists)
    code = f"list-{sha256(text.encode(errors='replace')).hexdigest()[:12]}"
    return WordSet(code, name, like or letters_of(name, text))


def letters_of(name: str, text: str) -> Language:
    written = set(lower_case(text, dotless="ı" in text or "İ" in text))
    letters = {_as_played(char) for char in written if unicodedata.category(char)[0] in "LM"}
    if len(letters) > MOST_LETTERS:
        raise InputError(
            _("{name} has {count:,} different letters. A list can have up to {most}.").format(
                name=name, count=len(letters), most=MOST_LETTERS
            )
        )
    rows: tuple[str, ...] = ()
    for keyboard in _KEYBOARDS:
        keys = set("".join(keyboard))
        if keys & letters and len(keys | letters) <= MOST_LETTERS:
            rows, letters = rows + keyboard, letters | keys
    others = "".join(sorted(letters.difference(*rows)))
    rows += tuple(others[start : start + _KEYS_IN_A_ROW] for start in range(0, len(others), _KEYS_IN_A_ROW))
    if not letters:
        raise InputError(_("{name} has no letters, so it is no list of words.").format(name=name))
    return unnamed("".join(sorted(letters)), rows)


def _as_played(letter: str) -> str:
    """Greek drops its accents in capitals, so they make no letters of their own."""
    bare = unicodedata.normalize("NFD", letter)[0]
    return bare if "α" <= bare <= "ω" else FINALS.get(letter, letter)


def usual_length(given: WordList, language: Language) -> int:
    """Raises InputError if most words are too short or too long to play."""
    sample = given.words[:: 1 + len(given.words) // _BATCH]
    ((length, _count),) = Counter(len(language.fold(word).strip()) for word in sample).most_common(1)
    if length not in LENGTHS:
        raise InputError(
            ngettext(
                "The words of {name} mostly have {length} letter. A word can have {least} to {most}.",
                "The words of {name} mostly have {length} letters. A word can have {least} to {most}.",
                length,
            ).format(name=given.name, length=length, least=LENGTHS[0], most=LENGTHS[-1])
        )
    return length


def reading_list(
    given: WordList, language: Language, length: int, skip_others: bool = False
) -> Generator[None, None, list[str]]:
    """The words as they are played. One of another length is a fault, unless such are to be skipped."""
    words = []
    for place, text in enumerate(given.words):
        if place % _BATCH == 0:
            yield
        folded = language.fold(text).strip()
        try:
            if len(folded) == length or not skip_others:
                words.append(parse_word(text, length, language))
        except InputError as error:
            way_out = "" if language.stray(folded) else " " + _("Mend it, or give the length to play.")
            error.args = (_("{place}: {problem}").format(place=given.where(place), problem=error) + way_out,)
            raise
    if not words:
        raise InputError(_("{name} has no words of {length} letters.").format(name=given.name, length=length))
    return words


def own_lexicon(
    word_set: WordSet, answers: Sequence[str], allowed: Sequence[str] | None, usual: Lexicon | None = None
) -> Lexicon:
    """The answers are equally likely. With no list of `allowed` guesses, the `usual` words may be guessed."""
    if usual is None:
        return plain_lexicon(answers, allowed or (), word_set)
    guesses = set(usual.guesses) - usual.offensive - usual.embarrassing if allowed is None else allowed
    return plain_lexicon(answers, guesses, word_set)._replace(everyday=usual.everyday)
