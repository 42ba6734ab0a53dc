"""Hints that give away a little more each time: three safe claims, a meaning, and last a word."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from solver.app.advice.claims import Claim, Claims
from solver.app.advice.names import named
from solver.app.wording import percent
from solver.messages import _, in_english
from solver.wordle.facts import Kind
from solver.wordle.reading import Reading
from solver.wordle.spellings import allowed_spellings
from solver.words.lexicon import Lexicon

CLAIMS, MOST_HINTS = 3, 5
SURE = 0.9
"""No claim is made with a lower chance."""

_LONG_SHOT = 0.05
BLANK = "_____"
_SMALL_WORDS = ("the", "and", "for", "not", "are", "can", "has", "was", "its")
"""Blanking one of these would show how the word starts."""
_FILLER = re.compile(
    r"\b(an?|the|of|to|or|in|be|one|who|like|full|kind|way|manner|having|old|form|plural|past|tense)\b"
)

_RISK, _SAMPLED_RISK = 0.07, 0.045
"""What a claim is drafted to leave out. A sample flatters the claims drafted on it, so it gets less."""

_KNOWN_RISK = 0.35
"""With the answer known nothing is at risk, so claims can be bolder."""

_SAMPLED = 200
"""Among more words than this, claims are drafted on a sample, and only the chosen one is tried on all."""

_WORTH_SAYING = 0.2
"""A claim that rules out less than this share is made only for want of a better."""

_KINDS = (Claims.of_shape, Claims.of_letters, Claims.of_places)


class Hint(NamedTuple):
    text: str
    chance: float
    words: list[str]
    """The fitting words of which it is true."""
    holds: Callable[[str], bool]
    """Whether it is true of any spelling."""
    gives: str = ""
    """What it gives away, where a player would want to be warned."""
    is_hedged: bool = False
    """Whether its own wording says how sure it is."""

    @property
    def doubt(self) -> str:
        """How sure it is, unless it is certain."""
        if self.chance == 1 or self.is_hedged:
            return ""
        if self.chance < _LONG_SHOT:
            return _("a long shot")
        return _("{chance} sure").format(chance=percent(self.chance))


def hints(lexicon: Lexicon, reading: Reading, answer: str | None = None) -> Iterator[Hint]:
    """Mildest first, each worked out when it is asked for. Given the `answer`, every one is true of it.

    There are fewer than MOST_HINTS where the board leaves too little to tell, and none if no word fits.
    """
    if not (reading.words or answer):
        return
    field = _Field(lexicon, reading, answer)
    word = field.word
    if field.spelt_out:
        yield Hint(_("Every letter is on the board already. Put them together."), 1.0, [word], word.__eq__)
    for level in range(CLAIMS):
        yield from field.claim(level)
    chance = field.chance([word])
    if _says_something(meaning := blanked(lexicon.meaning(word), word)):
        text = (
            _("It means “{meaning}”.") if chance == 1 else _("One of the likeliest words means “{meaning}”.")
        )
        text = text.format(meaning=in_english(meaning))
        yield Hint(text, chance, [word], word.__eq__, _("a meaning"), is_hedged=True)
    else:
        yield from field.claim(CLAIMS - 1)
    text = _("It is {word}.") if chance == 1 else _("The best bet is {word}.")
    yield Hint(text.format(word=named(lexicon, word)), chance, [word], word.__eq__, _("the word"))


def _says_something(meaning: str) -> bool:
    """Unlike "a _____" or "plural of _____"."""
    return any(map(str.isalpha, _FILLER.sub("", meaning) if BLANK in meaning else meaning))


def blanked(meaning: str, word: str) -> str:
    """The meaning without the word, its base form, or anything else that is spelt much like them."""
    base = re.match(r"[\w -]+ of (\w+)(?::|$)", meaning)
    stems = {word[:-1], *([base[1][: max(3, len(base[1]) - 1)]] if base else [])}

    def gives_away(token: str) -> bool:
        return (
            word in token
            or token.startswith(tuple(stems))
            or (len(token) > 2 and word.startswith(token) and token not in _SMALL_WORDS)
        )

    return re.sub(r"[^\W\d_]+", lambda token: BLANK if gives_away(token[0].lower()) else token[0], meaning)


class _Field:
    """The words that fit, and what the player has been told of them so far."""

    def __init__(self, lexicon: Lexicon, reading: Reading, answer: str | None) -> None:
        self._words, self._known, self._weight = reading.words, bool(answer), lexicon.weights.__getitem__
        decent = (word for word in self._words if word not in lexicon.offensive)
        self.word = answer or next(decent, None) or self._words[0]
        """The one that the last hint names. No earlier hint rules it out."""
        weights = list(map(self._weight, self._words))
        self._total = sum(weights)
        self._risk = _KNOWN_RISK if answer else _RISK if len(weights) <= _SAMPLED else _SAMPLED_RISK
        self._sample = _sample(self._words, weights)
        self._sample[self.word] = self._sample.get(self.word, 0) + 1.1 * self._risk / (1 - self._risk)
        facts = list(reading.game.facts())
        self._lexicon, self._facts = lexicon, facts
        self._shown = {fact.letter for fact in facts if fact.kind in (Kind.AT, Kind.AT_LEAST)}
        greens = {fact.col: fact.letter for fact in facts if fact.kind is Kind.AT}
        yellow = bool(self._shown.difference(greens.values()))
        self.spelt_out = len(greens) + yellow >= lexicon.length
        self._allowed = [each for each in allowed_spellings(lexicon, facts) if each != self.word]
        self._open = self._allowed
        """The spellings that neither the board nor a hint has ruled out."""
        self._told: list[Claim] = []

    def chance(self, words: list[str]) -> float:
        if self._known:
            return 1.0
        return sum(map(self._weight, words)) / self._total if self._total else len(words) / len(self._words)

    def claim(self, level: int) -> Iterator[Hint]:
        """The claim that tells most, of this level's kind if one will do. Nothing, if the board shows all."""
        for claim in self._best_first(level):
            words = list(filter(claim.holds, self._words))
            if (chance := self.chance(words)) >= SURE:
                self._open = list(filter(claim.holds, self._open))
                self._told.append(claim)
                yield Hint(claim.text, chance, words, claim.holds)
                return

    def _best_first(self, level: int) -> Iterator[Claim]:
        claims = Claims(self._sample, self._open or self._allowed, self._shown, self._risk)
        said = {claim.text for claim in self._told}
        poor: list[tuple[tuple[bool, bool, float], Claim]] = []
        rest = []
        rivals = [word for word in self._sample if all(claim.holds(word) for claim in self._told)]
        for kind in (*_KINDS[level::-1], *_KINDS[level + 1 :]):
            fresh = [claim for claim in kind(claims) if claim.text not in said]
            rated = [(_cut(claim.holds, self._open), _cut(claim.holds, rivals), claim) for claim in fresh]
            for of_open, of_rivals, claim in sorted(rated, key=lambda each: -each[0] - each[1]):
                too_much = of_open == 1 and level < CLAIMS - 1
                if of_open + of_rivals >= _WORTH_SAYING and not too_much:
                    yield claim
                elif of_rivals or _cut(claim.holds, self._allowed):
                    poor.append(((not of_open + of_rivals, too_much, -of_open - of_rivals), claim))
                else:
                    rest.append(claim)
        yield from (claim for _, claim in sorted(poor, key=lambda each: each[0]))
        # What follows from where the yellows are not is still work for the player.
        loose = allowed_spellings(
            self._lexicon, (fact for fact in self._facts if fact.kind is not Kind.NOT_AT)
        )
        yield from (claim for claim in rest if _cut(claim.holds, loose))


def _cut(holds: Callable[[str], bool], spellings: list[str]) -> float:
    """The share of them that a claim rules out."""
    return 1 - sum(map(holds, spellings)) / len(spellings) if spellings else 0


def _sample(words: list[str], weights: list[int]) -> dict[str, float]:
    """Words and their chances. Of many words, those found at even steps through the weight."""
    total = sum(weights)
    if not total:
        return {word: 1 / len(words) for word in words[:_SAMPLED]}
    if len(words) <= _SAMPLED:
        return {word: weight / total for word, weight in zip(words, weights, strict=True)}
    passed = list(accumulate(weights))
    drawn = Counter(words[bisect(passed, total * (step + 0.5) / _SAMPLED)] for step in range(_SAMPLED))
    return {word: times / _SAMPLED for word, times in drawn.items()}
