"""Things that can be said of the answer with little risk, without naming it. Hints are chosen from these."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from solver.app.wording import listing
from solver.messages import N_, _
from solver.words.language import capitals

Option = TypeVar("Option", str, int)

_ORDINALS = (
    N_("first"),
    N_("second"),
    N_("third"),
    N_("fourth"),
    N_("fifth"),
    N_("sixth"),
    N_("seventh"),
    N_("eighth"),
    N_("ninth"),
)
_NUMBERS = (
    N_("no"),
    N_("one"),
    N_("two"),
    N_("three"),
    N_("four"),
    N_("five"),
    N_("six"),
    N_("seven"),
    N_("eight"),
    N_("nine"),
)
_STARTS = N_("It starts with {letters}."), N_("It doesn’t start with {letters}.")
_ENDS = N_("It ends in {letters}."), N_("It doesn’t end in {letters}.")


class Claim(NamedTuple):
    text: str
    holds: Callable[[str], bool]


class Claims:
    def __init__(self, weights: dict[str, float], spellings: list[str], shown: set[str], risk: float) -> None:
        """The player must still consider the `spellings`, and knows that the `shown` letters are in.

        A claim may leave out the share `risk` of the weight.
        """
        self._weights, self._spellings, self._shown = weights, spellings, shown
        self._spare = risk * sum(weights.values())
        self._length = len(next(iter(weights)))

    def of_shape(self) -> Iterator[Claim]:
        """The mildest: none of these gives a letter away."""
        yield from self._repeats()
        yield from self._vowels()
        for first, second in permutations(sorted(self._shown), 2):
            yield from self._order(first, second)
        if out := self._needless(lambda word: set(word) - self._shown):
            yield Claim(_("Don’t bother with {letters}.").format(letters=_either(out)), set(out).isdisjoint)

    def of_letters(self) -> Iterator[Claim]:
        if some := self._enough(lambda word: set(word) - self._shown, most=3):
            text = _("It has {letters}.").format(letters=listing(map(_with_article, some), "or"))
            yield Claim(text, lambda word: not set(some).isdisjoint(word))
        if twice := self._enough(lambda word: {each for each in word if word.count(each) > 1}, most=1):
            text = _("It has more than one {letter}.").format(letter=_either(twice))
            yield Claim(text, lambda word: word.count(twice[0]) > 1)

    def of_places(self) -> Iterator[Claim]:
        for col in range(self._length):
            yield from self._in_place(col)
        for letter in sorted(self._shown):
            yield from self._places_of(letter)

    def _repeats(self) -> Iterator[Claim]:
        claims = (
            Claim(_("No letter comes twice."), lambda word: len(set(word)) == len(word)),
            Claim(_("A letter comes more than once."), lambda word: len(set(word)) < len(word)),
        )
        return (claim for claim in claims if self._safe(claim.holds))

    def _order(self, first: str, second: str) -> Iterator[Claim]:
        def holds(word: str) -> bool:
            return word.rfind(first) < word.find(second)

        if self._safe(holds):
            text = _("{first} comes somewhere before {second}.")
            yield Claim(text.format(first=capitals(first), second=capitals(second)), holds)

    def _vowels(self) -> Iterator[Claim]:
        letters = set("".join([*self._weights, *self._spellings]))
        if not all(_plain(letter).isascii() for letter in letters):
            return  # the vowels of other scripts are not known

        def count(word: str) -> int:
            return sum(map(_is_vowel, word))

        if counts := self._enough(lambda word: [count(word)], most=2):
            yield Claim(_on_vowels(counts, has_y="y" in letters), lambda word: count(word) in counts)

    def _in_place(self, col: int) -> Iterator[Claim]:
        ends = {0: _STARTS, self._length - 1: _ENDS}
        if some := self._enough(lambda word: word[col], most=5 if col in ends else 3):
            text = _(ends[col][0]) if col in ends else _("The {place} letter is {letters}.")
            yield Claim(
                text.format(place=_(_ORDINALS[col]), letters=_either(some)), lambda word: word[col] in some
            )
        elif col in ends and (out := self._needless(lambda word: word[col])):
            yield Claim(_(ends[col][1]).format(letters=_either(out)), lambda word: word[col] not in out)

    def _places_of(self, letter: str) -> Iterator[Claim]:
        cols = self._enough(lambda word: [col for col, each in enumerate(word) if each == letter], most=2)
        if cols[1:]:
            places = listing((_(_ORDINALS[col]) for col in cols), "or")
            yield Claim(
                _("The {place} letter is {letters}.").format(place=places, letters=capitals(letter)),
                lambda word: letter in (word[cols[0]], word[cols[1]]),
            )

    def _safe(self, holds: Callable[[str], bool]) -> bool:
        return sum(weight for word, weight in self._weights.items() if not holds(word)) <= self._spare

    def _enough(self, options: Callable[[str], Iterable[Option]], most: int) -> list[Option]:
        """A few options of which nearly every word has one, in order. Empty if it takes more than `most`."""
        left = [(list(options(word)), weight) for word, weight in self._weights.items()]
        chosen: list[Option] = []
        while sum(weight for _, weight in left) > self._spare:
            held = defaultdict[Option, float](float)
            for own, weight in left:
                for option in own:
                    held[option] += weight
            if len(chosen) == most or not held:
                return []
            chosen.append(max(sorted(held), key=held.__getitem__))
            left = [(own, weight) for own, weight in left if chosen[-1] not in own]
        return sorted(chosen)

    def _needless(self, letters: Callable[[str], Iterable[str]]) -> list[str]:
        """The three most tempting letters that hardly a word has."""
        tempting = Counter(letter for spelling in self._spellings for letter in letters(spelling))
        held = defaultdict[str, float](float)
        for word, weight in self._weights.items():
            for letter in letters(word):
                held[letter] += weight
        chosen, spare = [], self._spare
        for letter in sorted(tempting, key=lambda each: (-tempting[each], each)):
            if held[letter] <= spare:
                chosen.append(letter)
                spare -= held[letter]
        return sorted(chosen[:3])


def _on_vowels(counts: list[int], *, has_y: bool) -> str:
    if counts == [1]:
        return _("It has just one vowel, not counting Y.") if has_y else _("It has just one vowel.")
    if counts == [0, 1]:
        return _("It has one vowel at most, not counting Y.") if has_y else _("It has one vowel at most.")
    text = _("It has {number} vowels, not counting Y.") if has_y else _("It has {number} vowels.")
    return text.format(number=listing((_(_NUMBERS[each]) for each in counts), "or"))


def _plain(letter: str) -> str:
    """Without its accent."""
    return normalize("NFD", letter.casefold())[0]


@lru_cache(maxsize=256)
def _is_vowel(letter: str) -> bool:
    return _plain(letter) in "aeiou"


def _either(letters: list[str]) -> str:
    return listing(map(capitals, letters), "or")


def _with_article(letter: str) -> str:
    text = _("an {letter}") if _plain(letter) in "aefhilmnorsx" else _("a {letter}")
    return text.format(letter=capitals(letter))
