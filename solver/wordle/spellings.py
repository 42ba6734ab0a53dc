"""Spellings that a board allows, words or not: all that a player who only looks at it must consider."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from solver.wordle.facts import Fact, Kind
from solver.words.lexicon import Lexicon

_DRAWS, _MODELS = 160, 800


def allowed_spellings(lexicon: Lexicon, facts: Iterable[Fact]) -> list[str]:
    """A sample, the same each time. A letter is about as common in each place as it is in the lexicon."""
    from random import Random  # here, so that the helper starts without it

    facts = list(facts)
    greens = {fact.col: fact.letter for fact in facts if fact.kind is Kind.AT}
    barred = {(fact.col, fact.letter) for fact in facts if fact.kind is Kind.NOT_AT}
    caps = [fact for fact in facts if fact.kind is Kind.AT_MOST]
    shown = Counter[str]()
    for fact in facts:
        if fact.kind is Kind.AT_LEAST:
            shown |= {fact.letter: fact.copies}
    yellows = list((shown - Counter(greens.values())).elements())
    spent = {cap.letter for cap in caps if cap.copies <= shown[cap.letter]}
    caps = [cap for cap in caps if cap.letter not in spent]
    models = lexicon.guesses[:: 1 + len(lexicon.guesses) // _MODELS]
    fillers = {
        col: [word[col] for word in models if word[col] not in spent and (col, word[col]) not in barred]
        for col in range(lexicon.length)
        if col not in greens
    }
    draw = Random(0).random

    def spelling() -> str | None:
        placed = dict(greens)
        for letter in yellows:
            if not (cols := [col for col in fillers if col not in placed and (col, letter) not in barred]):
                return None
            placed[cols[int(draw() * len(cols))]] = letter
        for col, letters in fillers.items():
            if col not in placed:
                if not letters:
                    return None
                placed[col] = letters[int(draw() * len(letters))]
        return "".join([placed[col] for col in range(lexicon.length)])

    drawn = filter(None, (spelling() for _ in range(_DRAWS)))
    return _wordlike([each for each in drawn if all(cap.holds(each) for cap in caps)], models)


def _wordlike(spellings: list[str], models: tuple[str, ...]) -> list[str]:
    """The half with the fewest strange pairs of letters: nobody needs telling that it is not LRILL."""
    usual = [set(zip(*pair, strict=True)) for pair in pairwise(zip(*models, strict=True))]
    known = {each: sum(map(set.__contains__, usual, pairwise(each))) for each in set(spellings)}
    middle = sorted(known.values())[(len(known) - 1) // 2] if known else 0
    return [each for each in spellings if known[each] >= middle]
