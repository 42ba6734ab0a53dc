"""What the helper knows of earlier days: when games were touched, those put aside, and the openers."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from solver.app.entry.rows import Entry
from solver.app.entry.stored import read_entry, write_entry
from solver.app.storage.saves import Format, expect
from solver.language import ENGLISH

UNTOUCHED_SECONDS = 6 * 3600
_OPENER_DAYS = 14


class Moment(NamedTuple):
    time: str
    """Local, such as `2026-03-14T09:30:00`."""
    stale: int
    """When a game that is touched now becomes an earlier day's, in seconds since 1970."""


class Aside(NamedTuple):
    entry: Entry
    time: str
    asked: bool = False
    """Whether the player has said how it ended, or would rather not."""


class Days(NamedTuple):
    """Games go by their `key`."""

    touched: Mapping[str, Moment] = {}
    aside: Mapping[str, Aside] = {}
    openers: Mapping[str, str] = {}
    """By the day and the game's key."""


def key(route: str, entry: Entry) -> str:
    name, language = f"{route} {entry.rules.length} {entry.rules.boards}", entry.rules.language
    return name if language == ENGLISH else f"{name} {language.code}"


def moment(time: str, seconds: float, midnight: float) -> Moment:
    """`midnight` is the one that ends this day."""
    return Moment(time, int(max(midnight, seconds + UNTOUCHED_SECONDS)))


def touched(days: Days, name: str, entry: Entry, now: Moment) -> Days:
    others = {each: at for each, at in days.touched.items() if each != name}
    days = days._replace(touched=others if entry.blank else {**others, name: now})
    if 0 in entry.coloured(0) and not any(entry.form):
        days = with_openers(days, {f"{now.time[:10]} {name}": entry.rows[0].letters})
    return days


def with_openers(days: Days, openers: Mapping[str, str]) -> Days:
    return days._replace(openers=dict(sorted({**days.openers, **openers}.items())[-_OPENER_DAYS:]))


def put_aside(days: Days, name: str, entry: Entry, seconds: float) -> Days | None:
    """None if the game is still today's."""
    last = days.touched.get(name)
    if entry.blank or last is None or seconds < last.stale:
        return None
    return days._replace(aside={**days.aside, name: Aside(entry, last.time)})


def with_aside(days: Days, name: str, aside: Aside | None) -> Days:
    return days._replace(aside={each: kept for each, kept in {**days.aside, name: aside}.items() if kept})


def usual_opener(days: Days, name: str) -> str | None:
    """Of equals, the latest."""
    words = Counter(word for when, word in reversed(list(days.openers.items())) if when.endswith(name))
    return next((word for word, _ in words.most_common(1)), None)


def _read(data: Any) -> Days:
    return Days(
        {
            name: Moment(expect(time, str), expect(stale, int))
            for name, (time, stale) in data["touched"].items()
        },
        {
            name: Aside(read_entry(entry), expect(time, str), expect(asked, bool))
            for name, (entry, time, asked) in data["aside"].items()
        },
        {when: expect(word, str) for when, word in data["openers"].items()},
    )


def _write(days: Days) -> object:
    aside = {name: [write_entry(entry), time, asked] for name, (entry, time, asked) in days.aside.items()}
    return {"touched": days.touched, "aside": aside, "openers": days.openers}


DAYS = Format("days", Days(), _read, _write)
