"""The streak, and a month of results, for one game."""

from collections.abc import Mapping
from datetime import date, timedelta

from solver.app.advice.names import title_of
from solver.app.elements import Child, Node, b, button, div, h2, li, ol, p, span
from solver.app.history.records import Played
from solver.app.page import Page, putting
from solver.app.storage.slots import Passing
from solver.app.widgets.controls import card
from solver.app.wording import month_name, written_date
from solver.messages import _, ngettext, numeral
from solver.wordle.league import streaks

_MONTHS_BACK = Passing(0)


def calendar(page: Page, days: Mapping[date, Played]) -> Child:
    """`days` has the result of each puzzle, by its date."""
    today, back, latest = page.now.date(), page[_MONTHS_BACK], max(days)
    won = {day.toordinal() for day, game in days.items() if game.won}
    finished = {day.toordinal() for day, game in days.items() if game.whole}
    current, longest = streaks(won, finished, today.toordinal())
    year, month = divmod(12 * latest.year + latest.month - 1 - back, 12)
    first = date(year, month + 1, 1)
    shown = [day for count in range(31) if (day := first + timedelta(count)).month == first.month]

    def turn(sign: str, name: str, months: int, is_possible: bool) -> Node:
        move = putting(_MONTHS_BACK, back + months) if is_possible else None
        return button(sign, cls="icon", aria_label=name, aria_disabled=not move or None, on_click=move)

    streak = ngettext("{game} streak: {count:,} day", "{game} streak: {count:,} days", current)
    title = streak.format(game=title_of(days[latest].rules), count=current)
    return card(
        div(
            h2(title, cls="count", data_testid="streak"),
            p(_("Best {count:,}").format(count=longest), cls="soft"),
            cls="line spread",
        ),
        div(
            turn("‹", _("Earlier month"), 1, first > min(days)),
            b(f"{month_name(first.month)} {first.year}"),
            turn("›", _("Later month"), -1, back > 0),
            cls="line spread",
        ),
        div([span(each) for each in _("M T W T F S S").split()], cls="calendar soft", aria_hidden=True),
        ol(
            [_day(day, days.get(day)) for day in shown], cls="calendar", style={"--first": first.isoweekday()}
        ),
        data_testid="calendar",
    )


def _day(day: date, game: Played | None) -> Node:
    if not game:
        return li(span(str(day.day)), aria_hidden=True)
    score = game.result
    number = "" if game.puzzle is None else f" {numeral(game.puzzle)}"
    name = f"{written_date(day)}, {title_of(game.rules)}{number}: {score}/{game.rules.turns}"
    return li(
        span(str(day.day)), b(score), title=name, aria_label=name, data_won=game.won, data_lost=score == "X"
    )
