"""Checks that the page runs in front of the reader, on the very words and code that give its advice."""

import re
from collections.abc import Generator, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple

from solver.app.advice.names import named
from solver.app.wording import listing
from solver.messages import _, ngettext
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.ranking import POSITION, ranked
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, clues_for, score
from solver.words.lexicon import Lexicon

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


def check_words(lexicon: Lexicon) -> Outcome:
    words = sorted(lexicon.weights.keys() - lexicon.newer)
    digest = sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()
    details = [_("The list’s fingerprint (SHA-256):"), digest, _("Expected:"), ENABLE_SHA256]
    if len(words) != ENABLE_WORDS:
        finding = _("Counted {count:,} words, not {expected:,}.")
    elif digest != ENABLE_SHA256:
        finding = _("Counted {count:,} words, but they are not the published ones.")
    else:
        finding = _(
            "Counted {count:,} words, exactly the published ones. {newer:,} newer words are listed apart."
        )
    finding = finding.format(count=len(words), expected=ENABLE_WORDS, newer=len(lexicon.newer))
    return Outcome(digest == ENABLE_SHA256, finding, details)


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
        counts = _("{clues}: {quick:,} the quick way, {slow:,} the slow way")
        details.append(counts.format(clues=shown, quick=len(fast), slow=len(plain)))
        if disputed := sorted(set(fast) ^ set(plain)):
            finding = _("They disagree about {word} after {clues}.")
            return Outcome(False, finding.format(word=named(lexicon, disputed[0]), clues=shown), details)
    finding = _("Both ways agree on all {count:,} words, in {games} new games.")
    return Outcome(True, finding.format(count=len(words), games=GAMES), details)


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
    passed = (len(words), leaders) == (EXAMPLE_WORDS, EXAMPLE_LEADERS)
    if passed:
        finding = _("Found {count:,} words led by {leaders}.")
    elif words:
        finding = ngettext(
            "Found {count:,} word led by {leaders}, not {expected} words led by {right}.",
            "Found {count:,} words led by {leaders}, not {expected} words led by {right}.",
            len(words),
        )
    else:
        finding = _("Found no word, not {expected} words led by {right}.")
    ours, right = (listing(map(str.upper, each or [""])) for each in (leaders, EXAMPLE_LEADERS))
    finding = finding.format(count=len(words), leaders=ours, expected=EXAMPLE_WORDS, right=right)
    return Outcome(passed, finding, [" ".join(named(index.lexicon, word) for word in words)])


def check_requests(requests: Sequence[tuple[str, float]], folder: str, typed_at: float | None) -> Outcome:
    """Each request has its address and time. All are judged, and those since the first key are shown."""
    own_file = re.compile(re.escape(folder) + _OWN_FILE)
    if strange := [address for address, _time in requests if not own_file.fullmatch(address)]:
        finding = ngettext(
            "{count:,} request went elsewhere, or carried more than a file’s name.",
            "{count:,} requests went elsewhere, or carried more than a file’s name.",
            len(strange),
        )
        return Outcome(False, finding.format(count=len(strange)), strange)
    shown = [address.removeprefix(folder) for address, time in requests if time >= (typed_at or 0)]
    if typed_at is None:
        since = _("You have typed nothing yet.")
    elif shown:
        since = ngettext(
            "{count:,} request since you began typing.",
            "{count:,} requests since you began typing.",
            len(shown),
        )
    else:
        since = _("No requests since you began typing.")
    everything = _("All {count:,} requests since the page opened went to this site, with only a file’s name.")
    return Outcome(True, f"{since.format(count=len(shown))} {everything.format(count=len(requests))}", shown)
