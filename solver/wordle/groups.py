"""How a guess splits the candidates, and the families of look-alikes that are hard to split."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.wordle.index import code
from solver.wordle.rules import score
from solver.wordle.search.families import by_pattern
from solver.wordle.search.position import Position
from solver.words.lexicon import Lexicon
from solver.work import finish

TRAP_WORDS, TRAP_SHARE, TRAP_FIELD = 4, 0.35, 150
"""A trap is at least this many words with this share of the weight, looked for among the likeliest."""


class Group(NamedTuple):
    marks: str
    words: list[str]
    chance: float


class Trap(NamedTuple):
    pattern: str
    """The shared letters, such as `_ight`."""
    words: list[str]
    breaker: str | None
    """A legal guess that tells more of them apart than trying one would."""
    groups: int
    """How many groups the breaker makes of them."""


def split(lexicon: Lexicon, guess: str, codes: Mapping[str, int]) -> list[Group]:
    """The groups that a guess makes of the words, the likeliest first."""
    groups: dict[int, list[str]] = {}
    features = code(guess)
    for word, bits in codes.items():
        groups.setdefault(bits & features, []).append(word)
    weights = [sum(map(lexicon.weights.__getitem__, words)) for words in groups.values()]
    total = sum(weights) or 1
    found = zip(groups.values(), weights, strict=True)
    return sorted(
        (Group(score(guess, words[0]), words, weight / total) for words, weight in found),
        key=lambda group: -group.chance,
    )


def find_trap(position: Position, advised: Sequence[str]) -> Trap | None:
    """The heaviest family that differs in one letter only. An advised word breaks it if any does so well."""
    weights = position.index.lexicon.weights
    families = by_pattern(position.words[:TRAP_FIELD], least=TRAP_WORDS)
    large = {key: sum(map(weights.__getitem__, words)) for key, words in families.items()}
    pattern = max(large, key=large.__getitem__, default="")
    if not pattern or large[pattern] < TRAP_SHARE * sum(position.weights):
        return None
    family = families[pattern]
    options = [*advised]
    if position.turns > 1:
        probes = finish(position.shortlister.probes(tuple(map(code, family)), position.legal, 3, len(family)))
        options += [position.shortlister.names[probe] for probe in probes]
    counts = {option: len({score(option, word) for word in family}) for option in options}
    breaker = max(counts, key=lambda option: counts[option] + (option in advised), default=None)
    if breaker is None or counts[breaker] <= 2:
        return Trap(pattern, family, None, 2)
    return Trap(pattern, family, breaker, counts[breaker])
