"""Checks that the page runs in front of the reader, on the very words and code that give its advice."""

import re
from collections.abc import Generator, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple

from solver.app.advice.names import named
from solver.app.wording import counted, listing
from solver.lexicon import Lexicon
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.ranking import POSITION, ranked
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, clues_for, score

ENABLE_WORDS = 8636
ENABLE_SHA256 = "7e61927ebc2212faf51e8b050cf9d852dea3cfeb46d20a36fa3f46c9cd31e29d"
"""Of ENABLE's five-letter words, sorted, each followed by a newline."""

EXAMPLE = Game.of((Clue("crane", "bybbg"), Clue("speed", "bbbbb")))
EXAMPLE_WORDS, EXAMPLE_LEADERS = 35, ["murre", "forge", "forte"]

GAMES = 12
_BATCH = 400
_OWN_FILE = r"[\w./-]*(\?v=[0-9a-f]{12})?"
"""What may follow the site's folder in an address: a path, and the hash that the build adds to some."""


class Outcome(NamedTuple):
    passed: bool
    finding: str
    details: Sequence[str] = ()
    """The evidence, for a reader who wants to see it."""


class Request(NamedTuple):
    address: str
    time: float


def check_words(lexicon: Lexicon) -> Outcome:
    words = sorted(lexicon.weights.keys() - lexicon.newer)
    digest = sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()
    details = [f"The list’s fingerprint (SHA-256):\n{digest}", f"Expected:\n{ENABLE_SHA256}"]
    if len(words) != ENABLE_WORDS:
        return Outcome(False, f"Counted {len(words):,} words, not {ENABLE_WORDS:,}.", details)
    if digest != ENABLE_SHA256:
        return Outcome(False, f"Counted {len(words):,} words, but they are not the published ones.", details)
    return Outcome(
        True,
        f"Counted {len(words):,} words, exactly the published ones. "
        f"{counted(len(lexicon.newer), 'newer word')} are listed apart.",
        details,
    )


def check_filter(index: Index, random: Random) -> Generator[None, None, Outcome]:
    """Every other game starts with a repeated letter, which is where helpers go wrong."""
    lexicon = index.lexicon
    words = list(lexicon.weights)
    decent = [word for word in words if word in index.advisable]
    repeating = [word for word in decent if len(set(word)) < len(word)]
    details = []
    for number in range(GAMES):
        guesses = [random.choice(repeating if number % 2 else decent), random.choice(decent)]
        clues = clues_for(guesses, random.choice(words))
        plain = yield from _scored_one_by_one(words, clues)
        fast = candidates(index, Game.of(clues))
        shown = " ".join(map(str, clues))
        details.append(f"{shown}: {len(fast):,} the quick way, {len(plain):,} the slow way")
        if disputed := sorted(set(fast) ^ set(plain)):
            return Outcome(
                False, f"They disagree about {named(lexicon, disputed[0])} after {shown}.", details
            )
    return Outcome(True, f"Both ways agree on all {len(words):,} words, in {GAMES} new games.", details)


def _scored_one_by_one(words: list[str], clues: Sequence[Clue]) -> Generator[None, None, list[str]]:
    for guess, marks in clues:
        fitting = []
        for start in range(0, len(words), _BATCH):
            fitting += [word for word in words[start : start + _BATCH] if score(guess, word) == marks]
            yield
        words = fitting
    return words


def check_example(index: Index) -> Outcome:
    words, _newer = ranked(index.lexicon, candidates(index, EXAMPLE), POSITION)
    leaders = words[: len(EXAMPLE_LEADERS)]
    found = f"Found {_led_by(len(words), leaders)}"
    details = [" ".join(named(index.lexicon, word) for word in words)]
    if (len(words), leaders) == (EXAMPLE_WORDS, EXAMPLE_LEADERS):
        return Outcome(True, f"{found}.", details)
    return Outcome(False, f"{found}, not {_led_by(EXAMPLE_WORDS, EXAMPLE_LEADERS)}.", details)


def _led_by(count: int, leaders: list[str]) -> str:
    return f"{counted(count, 'word')} led by {listing(map(str.upper, leaders))}" if leaders else "no word"


def check_requests(requests: Sequence[Request], folder: str, typed_at: float | None) -> Outcome:
    """Every request since the page opened is judged, and those since the first key are shown."""
    own_file = re.compile(re.escape(folder) + _OWN_FILE)
    if strange := [address for address, _ in requests if not own_file.fullmatch(address)]:
        finding = f"{counted(len(strange), 'request')} went elsewhere, or carried more than a file’s name."
        return Outcome(False, finding, strange)
    shown = [address.removeprefix(folder) for address, time in requests if time >= (typed_at or 0)]
    everything = (
        f"All {len(requests):,} requests since the page opened went to this site, with only a file’s name."
    )
    if typed_at is None:
        return Outcome(True, f"You have typed nothing yet. {everything}", shown)
    since = counted(len(shown), "request") if shown else "No requests"
    return Outcome(True, f"{since} since you began typing. {everything}", shown)
