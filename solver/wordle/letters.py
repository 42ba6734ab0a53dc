"""Letters without guesses: the greens, yellows and greys that a player knows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _, colours
from solver.wordle.facts import NO_ROW, Fact, Kind
from solver.wordle.rules import quoted
from solver.words.language import ENGLISH, Language, capitals, stray_error

BLANK = "_"
_BLANKS = str.maketrans(dict.fromkeys("_.?*-–—·•", BLANK))
_SEPARATORS = r"[\s,;/]"


class Letters(NamedTuple):
    greens: str = ""
    """Such as `____e`. It may stop short."""
    yellows: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """Each letter once, with the places, from 0, that it is not in."""
    greys: str = ""
    copies: tuple[tuple[str, int], ...] = ()
    """The yellows that the word is said to have several of, and how many at least."""
    repeated: tuple[tuple[str, int], ...] = ()
    """The other yellows that were given more than once, and how often. Each may be one copy in two rows."""

    @property
    def written_yellows(self) -> str:
        """What `parse_letters` reads."""
        parts = []
        for letter, cols in self.yellows:
            copies = dict(self.copies).get(letter, 0)
            parts.append(letter + "".join(str(col + 1) for col in cols) + f"*{copies}" * (copies > 0))
            parts += letter * (dict(self.repeated).get(letter, 1) - 1)
        return " ".join(parts)

    @property
    def empty(self) -> bool:
        return not (self.greens.strip(BLANK) or self.yellows or self.greys)

    @property
    def capped(self) -> dict[str, int]:
        """The greys that are also green or yellow, and the most copies that each can then have."""
        return {letter: most for letter in self.greys if (most := self._most(letter))}

    @property
    def doubtful(self) -> dict[str, tuple[int, int]]:
        """The yellows whose number is not said, though they are also green or were given more than once.

        Each has the number that it counts as, and the most that the player may have meant.
        """
        counts = {letter: self.range_of(letter) for letter, _cols in self.yellows}
        return {each: pair for each, pair in counts.items() if pair[1] > 1 and each not in dict(self.copies)}

    def range_of(self, yellow: str) -> tuple[int, int]:
        greens = self.greens.count(yellow)
        return max(greens, 1), greens + dict(self.repeated).get(yellow, 1)

    def facts(self) -> Iterator[Fact]:
        """A yellow that is also green may be that same copy, found later, so it asks for no second one."""
        for col, letter in enumerate(self.greens):
            if letter != BLANK:
                yield Fact(Kind.AT, letter, NO_ROW, col)
                yield Fact(Kind.AT_LEAST, letter, NO_ROW, col, self.greens.count(letter))
        for letter, cols in self.yellows:
            yield Fact(Kind.AT_LEAST, letter, NO_ROW, 0, dict(self.copies).get(letter, 1))
            yield from (Fact(Kind.NOT_AT, letter, NO_ROW, col) for col in cols)
        for letter in self.greys:
            yield Fact(Kind.AT_MOST, letter, NO_ROW, 0, self._most(letter))

    def _most(self, letter: str) -> int:
        greens, said = self.greens.count(letter), dict(self.copies).get(letter)
        return max(greens, said) if said else greens + (letter in dict(self.yellows))


NO_LETTERS = Letters()


def parse_letters(green: str, yellow: str, grey: str, length: int, language: Language = ENGLISH) -> Letters:
    """From `____e`, `r2,o14` and `canspd`. Any of them may be empty. The yellow `e1*2` says two Es."""
    yellows = _yellows(yellow, length, language)
    return yellows._replace(greens=_greens(green, length, language), greys=_greys(grey, language))


def _folded(text: str, refusal: str, language: Language) -> str:
    folded = language.fold(text)
    if stray := language.stray("".join(filter(str.isalpha, folded))):
        raise stray_error(refusal.format(text=quoted(text), stray=stray, **colours()), stray, language)
    return folded


def _greens(text: str, length: int, language: Language) -> str:
    refusal = _("The {greens}, {text}, have {stray!r} in them.")
    greens = "".join(_folded(text, refusal, language).translate(_BLANKS).split())
    if greens and not re.fullmatch(f"[{language.alphabet}{BLANK}]{{{length}}}", greens):
        raise InputError(
            _("The {greens}, {text}, must be {length} places, each a letter or _, such as {example}.").format(
                text=quoted(text), length=length, example=BLANK * (length - 1) + "e", **colours()
            )
        )
    return greens


def _yellows(text: str, length: int, language: Language) -> Letters:
    refusal = _("The {yellows}, {text}, have {stray!r} in them.")
    compact = re.sub(rf"{_SEPARATORS}|[:=]", "", _folded(text, refusal, language)).replace("×", "*")
    if not re.fullmatch(rf"(?:[{language.alphabet}][0-9]*(?:\*[0-9])?)*", compact):
        raise InputError(
            _(
                "The {yellows}, {text}, must be letters, each followed by the places that it is not in, "
                "such as r2,o14. For two Es, write e*2."
            ).format(text=quoted(text), **colours())
        )
    barred: dict[str, set[int]] = {}
    copies: dict[str, int] = {}
    for letter, digits, count in re.findall(rf"([{language.alphabet}])([0-9]*)(?:\*([0-9]))?", compact):
        if count and not 1 <= copies.setdefault(letter, int(count)) <= length:
            raise InputError(
                _("A word of {length} letters cannot have {a_yellow} {letter} {count} times.").format(
                    length=length, letter=capitals(letter), count=count, **colours()
                )
            )
        if stray := next((digit for digit in digits if not 1 <= int(digit) <= length), None):
            raise InputError(
                _("The {yellow} {letter} names place {place}. Places run from 1 to {length}.").format(
                    letter=capitals(letter), place=stray, length=length, **colours()
                )
            )
        barred.setdefault(letter, set()).update(int(digit) - 1 for digit in digits)
    given = {letter: compact.count(letter) for letter in barred if letter not in copies}
    return Letters(
        yellows=tuple((letter, tuple(sorted(cols))) for letter, cols in barred.items()),
        copies=tuple(copies.items()),
        repeated=tuple((letter, times) for letter, times in given.items() if times > 1),
    )


def _greys(text: str, language: Language) -> str:
    greys = re.sub(_SEPARATORS, "", language.fold(text))
    if stray := language.stray(greys):
        lead = _("The greys, {text}, have {stray!r} in them.").format(text=quoted(text), stray=stray)
        raise stray_error(lead, stray, language)
    return "".join(dict.fromkeys(greys))
