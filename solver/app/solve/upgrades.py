"""Earlier releases stored parts of a game under keys of their own. This moves them into their games."""

from solver.app.board.hints import Taken
from solver.app.entry.rows import blank_entry
from solver.app.entry.upgrades import with_old_doubts
from solver.app.history.keeping import Link
from solver.app.page import Page
from solver.app.solve.days import DAYS
from solver.app.solve.state import GAMES_AT, Solve, moment
from solver.app.storage.slots import Format, Place

_HINTS = Format("hints", Taken, Taken(), Place.BOARDS)
_LETTERS_HINTS = Format("letters-hints", Taken, Taken(), Place.BOARDS)
_REFUSED = Format("refused", frozenset[str], frozenset[str](), Place.BOARDS)


def gathered(page: Page) -> Page:
    """Such a game has yet to say when it was touched. If it has ended, it has had its chance to be kept."""
    refused, touched = page[_REFUSED], page[DAYS].touched
    if refused and not page[GAMES_AT["wordle"]]:
        page = page.put(GAMES_AT["wordle"], {"5 1": Solve(blank_entry())})
    for route, form in GAMES_AT.items():
        games = dict(page[form])
        for number, (kind, solve) in enumerate(page[form].items()):
            entry = solve.entry
            if solve.touched or (entry.blank and not (refused and route == "wordle" and number == 0)):
                continue
            if number == 0 and route != "letters":
                page, entry = with_old_doubts(page, entry, route)
            games[kind] = Solve(
                entry,
                touched.get(f"{route} {kind}") or moment(page.now),
                hints=Taken() if number else page[_LETTERS_HINTS if route == "letters" else _HINTS],
                refused=frozenset(word for word in refused if len(word) == entry.rules.length and not number),
                kept=None if entry.game.in_play else Link(),
            )
        page = page.put(form, games)
    page = page.put(_HINTS, Taken()).put(_LETTERS_HINTS, Taken()).put(_REFUSED, frozenset())
    return page.update(DAYS, touched={})
