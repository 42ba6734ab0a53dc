"""Small phrases that every screen and command shares."""

from collections.abc import Iterable
from datetime import date

from solver.messages import _, numeral


def percent(chance: float) -> str:
    """Only what is certain reads 0% or 100%."""
    if 0 < chance < 0.005:
        return "<" + numeral(0.01, ".0%")
    return ">" + numeral(0.99, ".0%") if 0.995 <= chance < 1 else numeral(chance, ".0%")


def listing(items: Iterable[str], last: str = "and") -> str:
    """`last` is "and" or "or"."""
    *most, final = items
    if not most:
        return final
    pattern = _("{items} or {last}") if last == "or" else _("{items} and {last}")
    return pattern.format(items=", ".join(most), last=final)


def headed(heading: str, text: str) -> str:
    return _("{heading}: {text}").format(heading=heading, text=text)


def quoted(text: str) -> str:
    return _("“{text}”").format(text=text)


def masked(word: str) -> str:
    return word[0] + "•" * (len(word) - 1)


def month_name(month: int) -> str:
    return _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[month - 1]


def written_date(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=month_name(day.month), year=day.year)
