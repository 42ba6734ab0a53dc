"""How each puzzle went. The streak, the progress and when a slip comes back all follow from this."""

from datetime import date, timedelta
from enum import Enum
from typing import Annotated, NamedTuple

from solver.app.storage.codec import AS_ARRAY, Via
from solver.app.storage.slots import Format

RECENT = 10
"""Progress counts this many of the latest puzzles of a theme."""
INTERVALS = (1, 3, 7, 14, 30)
"""Days until a slip comes back, by how many times in a row it was solved at the first try."""


class Outcome(Enum):
    """The values are stored."""

    MISSED = "missed"
    """Still open, after a wrong guess or a look at the words that fit."""
    SHOWN = "shown"
    SOLVED = "solved"
    FIRST_TRY = "first-try"


class Result(NamedTuple):
    theme: str
    outcome: Outcome
    word: str = ""
    """The one that solved it."""

    @property
    def solved(self) -> bool:
        return self.outcome in (Outcome.SOLVED, Outcome.FIRST_TRY)

    @property
    def closed(self) -> bool:
        return self.outcome is not Outcome.MISSED


Results = dict[date, dict[str, Result]]
"""By day, then by the puzzle's name."""


def recorded(results: Results, day: date, name: str, result: Result) -> Results:
    """A puzzle that is closed stays as it is, and one that was begun is no longer on its first try."""
    before = results.get(day, {}).get(name)
    if before and before.closed:
        return results
    if before and result.solved:
        result = result._replace(outcome=Outcome.SOLVED)
    return {**results, day: {**results.get(day, {}), name: result}}


def streak(results: Results, today: date) -> int:
    """Days in a row with a puzzle solved. Today does not break it before it is over."""
    days = {day for day, done in results.items() if any(each.solved for each in done.values())}
    last, count = today if today in days else today - timedelta(1), 0
    while last - timedelta(count) in days:
        count += 1
    return count


def progress(results: Results) -> dict[str, tuple[int, int]]:
    """For each theme, how many of its latest puzzles were solved at the first try, and of how many."""
    tries: dict[str, list[bool]] = {}
    for day in sorted(results):
        for result in results[day].values():
            tries.setdefault(result.theme, []).append(result.outcome is Outcome.FIRST_TRY)
    return {theme: (sum(each[-RECENT:]), len(each[-RECENT:])) for theme, each in tries.items()}


def next_due(results: Results, before: date) -> dict[str, date]:
    """When each puzzle tried before that day comes back. After the longest interval, it never does."""
    runs, due = dict[str, int](), dict[str, date]()
    for day in sorted(day for day in results if day < before):
        for name, result in results[day].items():
            run = runs[name] = runs.get(name, 0) + 1 if result.outcome is Outcome.FIRST_TRY else 0
            due[name] = day + timedelta(INTERVALS[run]) if run < len(INTERVALS) else date.max
    return due


_Stored = dict[str, dict[str, Annotated[Result, AS_ARRAY]]]
_BY_DAY = Via(
    _Stored,
    lambda stored: {date.fromisoformat(day): done for day, done in stored.items()},
    lambda results: {day.isoformat(): done for day, done in results.items()},
)
RESULTS = Format[Results]("puzzles", Annotated[Results, _BY_DAY], {})
