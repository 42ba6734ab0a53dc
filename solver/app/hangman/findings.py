"""An audit's lists, as the page words them. A line is made only when its page is shown."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from solver.app.hangman.wording import category_name, opening_line, some
from solver.app.wording import counted
from solver.hangman.audit import Audit
from solver.hangman.bank import Entry

ESTIMATED = "The misses are estimates: to save time, the solver did not look ahead on every word."


class Line(NamedTuple):
    word: str
    detail: str = ""
    action: str = ""
    """The label of a button beside it."""


class Listing(NamedTuple):
    size: int
    lines: Callable[[int, int], list[Line]]
    """Those from a start to a stop."""


def listing(items: Sequence[Any], line: Callable[[Any], Line]) -> Listing:
    return Listing(len(items), lambda start, stop: [line(item) for item in items[start:stop]])


def entry_lines(entries: Sequence[Entry]) -> Listing:
    return listing(entries, lambda entry: Line(entry.spelling, entry.clue))


def flagged_lines(words: Sequence[str], allowed: Collection[str]) -> Listing:
    return listing(words, lambda word: Line(word, action="Hold back" if word in allowed else "Allow"))


def findings(audit: Audit) -> dict[str, Listing]:
    across, longest = audit.duplicates_across, counted(max(audit.lengths), "letter")
    return {
        "problems": listing(audit.problems, lambda problem: Line(problem.word, problem.reason)),
        "openings": listing(list(audit.categories), lambda name: _opening(audit, name)),
        "hardest": listing(audit.hardest, lambda pair: Line(pair[0], counted(pair[1], "miss", "misses"))),
        "longest": listing(audit.longest, lambda word: Line(word, longest)),
        "no_vowel": listing(audit.no_vowel, Line),
        "within": listing(audit.duplicates_within, lambda pair: Line(*pair)),
        "across": listing(list(across), lambda word: Line(word, some(across[word]))),
    }


def _opening(audit: Audit, category: str) -> Line:
    letters = audit.categories[category]
    entries = counted(letters.entries, "word")
    return Line(category_name(category), f"{entries}: {opening_line(letters)}")
