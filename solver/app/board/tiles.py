"""Draws a board. Each row is a real text field, with its tiles laid over it."""

from functools import partial

from solver.app.board import typing
from solver.app.board.typing import HELD, Board, field_id, tile_id
from solver.app.elements import LETTERS, Node, button, div, input_, span
from solver.app.page import Page, do
from solver.messages import _, colour_of
from solver.wordle.rules import CLASSIC, GREEN
from solver.words.language import capitals


def board_view(page: Page, board: Board, cls: str = "", **props: object) -> Node:
    """Of several boards, one that is solved ends at its answer. A screen has at most one."""
    entry, rules = board.entry, board.entry.rules
    is_over, begun, next_row = entry.solved(entry.shown), entry.rows_begun, entry.next_row
    count = entry.counted(entry.shown)[-1] + 1 if is_over and rules.boards > 1 else rules.turns
    count = max(count, *(place + 1 for place in entry.wordless), 1)
    in_use = max(begun, 0 if is_over or next_row is None else next_row + 1)
    doubted = (place for place, _col in (*board.suspects, *entry.unsure(entry.shown)))
    last = in_use - 1 if board.only_row is None else board.only_row
    wanted = next(doubted, last) if (asking := entry.asking) is None else asking
    rows = []
    for place in range(count):
        can_edit = board.only_row in (None, place)
        is_next = can_edit and place == next_row and (bool(entry.rows[place].letters) or not is_over)
        rows.append(_row(page, board, place, can_edit, is_next, is_spare=place >= begun and not is_next))
    return div(
        rows,
        cls=f"board live {cls}".strip(),
        style={"--length": rules.length, "--rows": min(in_use, count), "--turns": rules.turns},
        dir="rtl" if rules.language.is_right_to_left else None,
        data_wide=rules.length > 6,
        data_long=rules.turns > CLASSIC.turns,
        data_wanted=min(wanted, count - 1),
        **props,
    )


def _row(page: Page, board: Board, place: int, can_edit: bool, is_next: bool, is_spare: bool) -> Node:
    entry, row, held = board.entry, board.entry.rows[place], page[HELD]
    text = held[1] if held and held[0] == place else row.letters
    is_given = bool(entry.given(place, entry.shown))
    greens = entry.greens_above(place, entry.shown) if is_next and board.ghosts and not row.pasted else {}
    if row.begun or text or greens:
        tiles = _tiles(page, board, place, text, is_given, greens)
    else:
        tiles = [_empty_tile(place, col) for col in range(entry.rules.length)]
    field = input_(
        id=field_id(place),
        cls="row-input",
        value=text,
        aria_label=_("Guess {number}").format(number=place + 1),
        placeholder=" ",
        enterkeyhint="next",
        readonly=not can_edit,
        tabindex=None if can_edit and not is_spare else -1,
        on_edit=partial(typing.edited, board=board, place=place),
        on_key=partial(typing.key_in_row, board=board, place=place),
        on_paste=partial(typing.pasted, board=board, place=place),
        **LETTERS,
    )
    return div(
        field,
        div(tiles, cls="tiles"),
        cls="row",
        data_next=is_next,
        data_spare=is_spare,
        data_asking=bool(board.tapped and row.letters) and not is_given,
        data_edit=is_next or (can_edit and bool(row.letters)),
        data_won=entry.is_whole(place) and set(entry.given(place, entry.shown)) == {GREEN},
        data_filled=(place, entry.shown) in entry.filled,
    )


def _empty_tile(place: int, col: int) -> Node:
    return button(
        cls="tile", data_row=place + 1, data_col=col + 1, data_mark="b", aria_hidden=True, tabindex=-1
    )


def _tiles(
    page: Page, board: Board, place: int, text: str, is_given: bool, greens: dict[int, str]
) -> list[Node]:
    entry, row = board.entry, board.entry.rows[place]
    ids = [tile_id(place, col) for col in range(entry.rules.length)]
    tab_stop = ids.index(focused) if (focused := page.focused.id) in ids[: len(row.letters)] else 0
    is_filled = (place, entry.shown) in entry.filled
    tiles = []
    for col, mark in enumerate(entry.marks(place, entry.shown)):
        letter = row.letters[col : col + 1]
        is_suspect, is_unsure = (place, col) in board.suspects, col in row.colours[entry.shown].unsure
        can_tap = bool(letter and board.tapped)
        is_shown = (row.pasted or bool(letter)) if is_given else (can_tap and mark == GREEN)
        name = _("Row {row}, letter {col}, {letter}").format(
            row=place + 1, col=col + 1, letter=capitals(letter) or _("empty")
        )
        remarks = (
            colour_of(mark) if is_shown else can_tap and _("no colour yet"),
            is_filled and _("filled in"),
            is_suspect and _("looks wrong"),
            is_unsure and _("check this tile"),
        )
        tile = button(
            tile_text(text[col : col + 1]),
            id=ids[col],
            cls="tile",
            data_row=place + 1,
            data_col=col + 1,
            data_mark=mark,
            data_shown=is_shown,
            data_tap=can_tap,
            data_suspect=is_suspect,
            data_unsure=is_unsure,
            data_known=tile_text(greens[col]) if col in greens else None,
            aria_label=", ".join([name, *(each for each in remarks if each)]),
            aria_hidden=None if letter or is_shown else True,
            tabindex=0 if can_tap and col == tab_stop else -1,
            on_click=do(typing.tapped, board, place, col) if can_tap or is_unsure else None,
            on_key=partial(typing.key_on_tile, board=board, place=place, col=col),
        )
        tiles.append(tile)
    return tiles


def tile_text(letter: str) -> str:
    """The stylesheet puts it in capitals, and would make SS of ß."""
    return letter.replace("ß", "ẞ")


def chips(letters: str, marks: str, cls: str = "chips", is_spoken: bool = True) -> Node:
    """A clue in small, outside the board."""
    tiles = [
        span(capitals(letters[col : col + 1]), cls="chip", data_mark=mark) for col, mark in enumerate(marks)
    ]
    if is_spoken:
        return span(tiles, cls=cls, dir="auto", role="img", aria_label=spoken(letters, marks))
    return span(tiles, cls=cls, dir="auto", aria_hidden=True)


def spoken(letters: str, marks: str) -> str:
    return f"{capitals(letters)} {', '.join(map(colour_of, marks))}".strip()
