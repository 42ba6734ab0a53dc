"""All of several boards at once, each as a small grid with its count."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from solver.app.advice.names import count_of, named
from solver.app.board.tiles import tile_text
from solver.app.elements import Child, Node, b, button, div, li, span, ul
from solver.app.entry.rows import Entry
from solver.app.page import Page, do
from solver.app.solve.moves import showing
from solver.app.wording import listing
from solver.messages import _, ngettext, numeral
from solver.wordle.reading import Reading
from solver.words.language import capitals
from solver.words.lexicon import Lexicon

_FEW = 6
_NO_ROOM_FOR_A_UNIT = 1000
_MOST_DRAWN = 8
"""With more boards, each shows only its number and its count."""


class Glance(NamedTuple):
    """A board in a word or two."""

    state: str
    """One of hidden, solved, wrong, waiting, certain and open."""
    figure: str
    unit: str = ""


def glance(lexicon: Lexicon, reading: Reading, waiting: bool, no_spoilers: bool) -> Glance:
    words = reading.words
    if reading.repairs or not (words or reading.answer):
        return Glance("wrong", _("Check"))
    if reading.answer:
        return Glance("solved", capitals(reading.answer))
    if waiting:
        return Glance("waiting", _("Colours?"))
    if len(words) == 1 and not no_spoilers:
        return Glance("certain", named(lexicon, words[0]))
    count = count_of(lexicon, words)
    if count >= _NO_ROOM_FOR_A_UNIT:
        return Glance("open", numeral(count))
    return Glance("open" if words[1:] else "certain", str(count), ngettext("word", "words", count))


def overview(page: Page, lexicon: Lexicon, entry: Entry, readings: Sequence[Reading]) -> Node:
    return div(
        [_board(page, lexicon, entry, board, reading) for board, reading in enumerate(readings)],
        cls="overview",
        role="group",
        aria_label=_("Boards"),
        data_boards=len(readings),
        data_many=len(readings) > _MOST_DRAWN,
        style={
            "--length": entry.rules.length,
            "--turns": entry.rules.turns,
            "--played": len(entry.whole_rows) + len(entry.wordless),
        },
    )


def _board(page: Page, lexicon: Lexicon, entry: Entry, board: int, reading: Reading) -> Node:
    is_hidden, is_small = entry.is_hidden(board), entry.rules.boards > _MOST_DRAWN
    if is_hidden:
        seen = Glance("hidden", _("Hidden"))
    else:
        seen = glance(lexicon, reading, bool(entry.uncoloured(board)), page.settings.no_spoilers)
    places = sorted({*entry.counted(board), *(each for each in entry.wordless if entry.given(each, board))})
    rows = [
        _row(entry.rows[place].letters, entry.given(place, board), (place, board) in entry.filled)
        for place in places * (not is_small)
    ]
    is_unsure = bool(entry.unsure(board))
    state = {"solved": _("solved"), "certain": _("certain")}.get(seen.state)
    figure = "?" if is_small and seen.state == "waiting" else _("Check") if is_unsure else seen.figure
    return button(
        span(_("Board {number}").format(number=board + 1), cls="unseen"),
        span(str(board + 1), cls="number", aria_hidden=True)
        if is_small
        else span(rows, cls="small-grid", dir="auto", aria_hidden=True),
        span(b(figure), " ", not is_unsure and span(seen.unit), cls="glance"),
        state and span(state, cls="unseen"),
        value=board,
        disabled=is_hidden,
        data_testid="board",
        data_board=board + 1,
        data_state=seen.state,
        data_doubt=is_unsure,
        data_filled=any((place, board) in entry.filled for place in places),
        aria_pressed=board == entry.shown,
        on_click=do(showing, board),
    )


def few_words(lexicon: Lexicon, readings: Sequence[Reading], shown: int) -> Child:
    """Of the other boards that are nearly solved."""
    items = [
        li(
            b(_("Board {number}").format(number=board + 1)),
            " ",
            listing((_marked(lexicon, word) for word in reading.words), "or"),
            data_testid="few-words",
        )
        for board, reading in enumerate(readings)
        if board != shown and 1 < len(reading.words) <= _FEW and not reading.game.solved
    ]
    return bool(items) and len(readings) <= _MOST_DRAWN and ul(items, cls="few-words")


def _marked(lexicon: Lexicon, word: str) -> str:
    """A newer word is outside its board's count."""
    return (_("{word} (new)") if word in lexicon.newer else "{word}").format(word=named(lexicon, word))


@lru_cache(maxsize=256)
def _row(letters: str, marks: str, is_filled: bool) -> Node:
    tiles = [span(tile_text(letter or ""), data_mark=mark) for letter, mark in zip_longest(letters, marks)]
    return span(tiles, cls="helpers" if is_filled else None)
