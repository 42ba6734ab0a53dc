"""All of several boards at once, each as a small grid with its count."""

from collections.abc import Sequence
from functools import lru_cache

from solver.app.advice.glances import glance
from solver.app.board.tiles import tile_text
from solver.app.elements import Node, b, button, div, span
from solver.app.entry.rows import Entry
from solver.app.page import Page, do
from solver.app.solve.moves import showing
from solver.lexicon import Lexicon
from solver.messages import _
from solver.wordle.reading import Reading


def overview(page: Page, lexicon: Lexicon, entry: Entry, readings: Sequence[Reading]) -> Node:
    return div(
        [_board(page, lexicon, entry, board, reading) for board, reading in enumerate(readings)],
        cls="overview",
        role="group",
        aria_label=_("Boards"),
        data_boards=len(readings),
        style={
            "--length": entry.rules.length,
            "--turns": entry.rules.turns,
            "--played": len(entry.whole_rows),
        },
    )


def _board(page: Page, lexicon: Lexicon, entry: Entry, board: int, reading: Reading) -> Node:
    seen, places = (
        glance(lexicon, reading, bool(entry.uncoloured(board)), page.settings.no_spoilers),
        entry.counted(board),
    )
    rows = [
        _row(entry.rows[place].letters, entry.given(place, board), (place, board) in entry.filled)
        for place in places
    ]
    is_unsure, state = (
        bool(entry.unsure(board)),
        {"solved": _("solved"), "certain": _("certain")}.get(seen.state),
    )
    return button(
        span(_("Board {number}").format(number=board + 1), cls="unseen"),
        span(rows, cls="small-grid", aria_hidden=True),
        span(
            b(_("Check") if is_unsure else seen.figure), " ", not is_unsure and span(seen.unit), cls="glance"
        ),
        state and span(state, cls="unseen"),
        value=board,
        data_testid="board",
        data_board=board + 1,
        data_state=seen.state,
        data_doubt=is_unsure,
        data_filled=any((place, board) in entry.filled for place in places),
        aria_pressed=board == entry.shown,
        on_click=do(showing, board),
    )


@lru_cache(maxsize=256)
def _row(letters: str, marks: str, is_filled: bool) -> Node:
    tiles = [
        span(tile_text(letter), data_mark=marks[col : col + 1] or None) for col, letter in enumerate(letters)
    ]
    return span(tiles, cls="helpers" if is_filled else None)
