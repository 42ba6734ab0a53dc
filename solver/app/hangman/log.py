"""The finished rounds, and how the player's first letters compare with the list's odds."""

from collections.abc import Sequence
from datetime import UTC, datetime

from solver.app.elements import Child, Node, button, div, h3, p
from solver.app.hangman.controls import TELLER, Line, listing, paged, told_in
from solver.app.hangman.player import player_of, with_player
from solver.app.hangman.saves import Logged
from solver.app.page import Page
from solver.app.widgets.controls import Bar, bars, confirm, fold, is_unfolded
from solver.app.widgets.files import exported
from solver.app.wording import percent
from solver.hangman.alphabets import OTHER
from solver.hangman.export import csv_text
from solver.hangman.letters import upper
from solver.messages import _, ngettext

_HEADER = (
    *("time", "word", "category", "result", "letters", "misses", "hinted"),
    *("first letter hit", "first letter odds", "best first letter odds"),
)


def round_log(page: Page, log: Sequence[Logged]) -> Node:
    def content() -> Child:
        details = _details(page, log) if log and is_unfolded(page, "log") else None
        return div(p(_summary(log), data_testid="log-summary"), details, cls="stack tight")

    return fold(page, "log", _("Your rounds"), content, is_light=True, cls="card", data_testid="log")


def _summary(log: Sequence[Logged]) -> str:
    if not log:
        return _("The words that you finish will be listed here.")
    text = ngettext("You won {won} of {count} round.", "You won {won} of {count} rounds.", len(log))
    return text.format(won=sum(map(_is_won, log)), count=len(log))


def _details(page: Page, log: Sequence[Logged]) -> Child:
    totals = {
        _("So far"): sum(map(_first_hit, log)),
        _("Your letters, usually"): sum(each.odds for each in log),
        _("The best letters"): sum(each.best_odds for each in log),
    }
    rates = (Bar(name, total / len(log), percent(total / len(log))) for name, total in totals.items())
    return [
        h3(_("How often is your first letter right?")),
        div(bars(rates), data_testid="rates"),
        h3(_("Latest first")),
        paged(page, "logged", listing(log[::-1], _line, OTHER), log[-1]),
        div(
            button(_("Export log"), on_click=_exported),
            confirm(page, "clear-log", _("Clear log…"), _("Yes, clear it"), _cleared),
            cls="line",
        ),
        told_in(page, "log"),
    ]


def _line(logged: Logged) -> Line:
    if _is_won(logged) and logged.hinted:
        text = _("won, {misses} wrong, with a hint · started with {letter}")
    elif _is_won(logged):
        text = _("won, {misses} wrong · started with {letter}")
    elif logged.hinted:
        text = _("lost, with a hint · started with {letter}")
    else:
        text = _("lost · started with {letter}")
    return Line(logged.answer, text.format(misses=logged.round.misses, letter=upper(logged.tried[0])))


def _is_won(logged: Logged) -> bool:
    """A round is won by a right letter, and lost by a wrong one."""
    return logged.tried[-1] in logged.round.word


def _first_hit(logged: Logged) -> bool:
    return logged.tried[0] in logged.round.word


def _exported(page: Page) -> Page:
    writing = csv_text(_HEADER, map(_row, player_of(page).log))
    return exported(page.put(TELLER, "log"), "hangman-log.csv", writing)


def _row(logged: Logged) -> tuple[object, ...]:
    """The local time is written as 2030-01-02 15:04:05, which spreadsheets read as a date in any language."""
    time = datetime.fromisoformat(logged.time[:19]).replace(tzinfo=UTC).astimezone().replace(tzinfo=None)
    result = "won" if _is_won(logged) else "lost"
    played = logged.answer, logged.category, result, logged.tried, logged.round.misses
    return time, *played, int(logged.hinted), int(_first_hit(logged)), logged.odds, logged.best_odds


def _cleared(page: Page) -> Page:
    return with_player(page, player_of(page)._replace(log=())).focus("log").say(_("The log is cleared."))
