"""What keys, taps and pastes on a board mean, short of what its screen then does about them."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from solver.app.browser import Edit, Key
from solver.app.entry.keystrokes import foreign_letter, run_over, typing_fault
from solver.app.entry.pasting import is_more_than_a_word
from solver.app.entry.rows import Entry, Tile
from solver.app.page import MESSAGE, Page
from solver.app.storage.slots import Passing, Until
from solver.messages import _
from solver.words.language import Language, capitals

_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


class Board(NamedTuple):
    """An entry as it is drawn, and its screen's moves. Rows and columns count from 0."""

    entry: Entry
    typed: Callable[[Page, int, str], Page]
    """With all that a row's field now holds."""
    pasted: Callable[[Page, str, int], Page] | None = None
    tapped: Callable[[Page, int, int], Page] | None = None
    entered: Callable[[Page], Page | None] | None = None
    """For Enter. If it has no use for it, the focus goes to the next row."""
    foreign: Callable[[Page, Language, int, str], Page] | None = None
    """For text that another language would take. The row shows it until the next move."""
    only_row: int | None = None
    """The one row that can be typed in, which is past the last if none can. By default all can."""
    suspects: Collection[Tile] = ()
    ghosts: bool = True
    """Whether the next row shows the known greens, faintly."""


class _Run(NamedTuple):
    """Letters that are being typed one after another into a row."""

    place: int
    overflow: str = ""
    """What came after the row was full, which the field no longer holds."""
    by_page_keys: bool = False
    feeds: bool = False
    """Whether an input method, still composing here, is filling the row below."""


_RUN = Passing[_Run | None](None, Until.NEXT_MOVE)
HELD = Passing[tuple[int, str] | None](None, Until.NEXT_MOVE)
"""A row, and text such as `_a__e` to show in place of its letters."""
DOUBTED = Passing[Tile | None](None, Until.NEXT_MOVE)
"""The tile with a question mark that the player is being asked about."""


def field_id(place: int) -> str:
    return f"guess-{place + 1}"


def tile_id(place: int, col: int) -> str:
    return f"tile-{place + 1}-{col + 1}"


def is_typing(page: Page) -> bool:
    """Whether the last move put a letter into a row."""
    return page[_RUN] is not None


def edited(page: Page, edit: Edit, board: Board, place: int, by_page_keys: bool = False) -> Page:
    """`edit` has what a row's field now holds."""
    text, letters = edit.text, board.entry.rows[place].letters
    length, language = board.entry.rules.length, board.entry.rules.language
    in_one_piece = len(text) > len(letters) + 1 and not edit.is_composing
    if board.pasted and in_one_piece and is_more_than_a_word(text, length):
        return board.pasted(page, text, place)  # a phone's clipboard key types the text, with no paste event
    if board.foreign and (found := foreign_letter(text, language)):
        held = "".join(filter(str.isalpha, language.fold(text)))[:length]
        return board.foreign(page.put(HELD, (place, held)).tell(found[0]), found[1], place, held)
    run = last if (last := page[_RUN]) and last.place == place else None
    if run and len(text) > length and language.fold(text[:length]) == letters and not in_one_piece:
        text = text[:length] + run.overflow + text[length:]
    below = board.entry.rows[place + 1 :] if board.only_row is None else ()
    feeds = bool(run and run.feeds)
    onward = run_over(text, letters, length, feeds or not (run or in_one_piece), language)
    if onward and below and (feeds or not below[0].letters):
        return _run_on(page, board, place, onward, edit.is_open, by_page_keys)
    overflow = (run.overflow if run else "") if edit.is_open else text[length : 2 * length]
    page = board.typed(page.put(_RUN, _Run(place, overflow, by_page_keys)), place, text)
    is_dead_key = edit.is_open and not text.isalpha()  # it sends its accent first
    is_told = HELD in page.changes or MESSAGE in page.changes
    fault = None if is_dead_key or is_told else typing_fault(text, length, language)
    return page.tell(fault) if fault else page


def _run_on(
    page: Page, board: Board, place: int, letters: str, is_composing: bool, by_page_keys: bool
) -> Page:
    """Moving the focus would break a word that an input method is composing, so it waits for the end."""
    had_focus, page = page.focused.id == field_id(place), board.typed(page, place + 1, letters)
    if is_composing:
        return page.put(_RUN, _Run(place, feeds=True))
    page = page.put(_RUN, _Run(place + 1, by_page_keys=by_page_keys))
    return page.focus(field_id(place + 1)) if had_focus else page


def pressed(page: Page, key: str, board: Board) -> Page:
    """One of the page's own keys. They type as real keys do, but leave a phone's keyboard shut."""
    entry, run = board.entry, page[_RUN]
    place = entry.next_row if board.only_row is None else board.only_row
    place = run.place if run and run.by_page_keys and run.place < len(entry.rows) else place
    if key == "Backspace" and board.only_row is None and (place is None or not entry.rows[place].letters):
        place = max(entry.whole_rows, default=None)
    if place is not None and place >= len(entry.rows):
        return page
    if key == "Enter":
        return _entered(page, board, place) or page
    if place is None:
        return page
    letters = entry.rows[place].letters
    return edited(page, Edit(letters[:-1] if key == "Backspace" else letters + key), board, place, True)


def pasted(page: Page, text: str, board: Board, place: int) -> Page | None:
    length = board.entry.rules.length
    is_whole = len(text.strip()) >= length or is_more_than_a_word(text, length)
    return board.pasted(page, text, place) if board.pasted and is_whole else None


def tapped(page: Page, board: Board, place: int, col: int) -> Page:
    """The first tap on a tile in doubt asks about its letter. With none, its colour is the doubt."""
    entry = board.entry
    if (place, col) in entry.unsure(entry.shown) and entry.is_whole(place) and page[DOUBTED] != (place, col):
        return page.put(DOUBTED, (place, col)).focus("likely-letter").say(letter_question(entry, place, col))
    return board.tapped(page, place, col) if board.tapped and entry.rows[place].letters[col:] else page


def letter_question(entry: Entry, place: int, col: int) -> str:
    return _("Which is letter {col} of {word}?").format(col=col + 1, word=capitals(entry.rows[place].letters))


def key_in_row(page: Page, key: Key, board: Board, place: int) -> Page | None:
    entry, col = board.entry, tile_key(key, board.entry)
    if key.command:
        return None
    if key.name == "Enter":
        return _entered(page, board, place) or page.focus(field_id(_reachable(entry, place + 1)))
    if key.name in ("ArrowDown", "ArrowUp"):
        return page.focus(field_id(_reachable(entry, place + _ARROWS[key.name][0])))
    if key.name == "Backspace" and place and not entry.rows[place].letters and board.only_row is None:
        return page.focus(field_id(place - 1))
    if col is not None and board.tapped and entry.is_whole(place):
        return board.tapped(page, place, col)
    return None


def key_on_tile(page: Page, key: Key, board: Board, place: int, col: int) -> Page | None:
    if key.name not in _ARROWS and key.name != "Backspace":
        return None
    entry, (down, right) = board.entry, _ARROWS.get(key.name, (0, 0))
    right *= -1 if entry.rules.language.is_right_to_left else 1
    place, col = _reachable(entry, place + down), max(0, min(entry.rules.length - 1, col + right))
    is_field = key.name == "Backspace" or col >= len(entry.rows[place].letters)
    return page.focus(field_id(place) if is_field else tile_id(place, col))


def caught(page: Page, key: Key, board: Board) -> Page | None:
    """A letter that is typed outside any field goes to the next row."""
    place = board.entry.next_row if board.only_row is None else board.only_row
    is_letter = len(key.name) == 1 and (key.name.isalpha() or key.name == "_") and not key.command
    if not is_letter or page.focused.is_field or place is None or place >= len(board.entry.rows):
        return None
    return edited(page.focus(field_id(place)), Edit(board.entry.rows[place].letters + key.name), board, place)


def tile_key(key: Key, entry: Entry) -> int | None:
    """The column that a digit stands for."""
    digits = [str(col + 1) for col in range(entry.rules.length)]
    return digits.index(key.name) if key.name in digits and not key.command else None


def _entered(page: Page, board: Board, place: int | None) -> Page | None:
    """None if the row is finished with, and the screen had no use for the key."""
    if board.entered and (after := board.entered(page)):
        return after
    letters, length = "" if place is None else board.entry.rows[place].letters, board.entry.rules.length
    if 0 < len(letters) < length:
        short = _("{word} is too short: a word has {length} letters.")
        return page.tell(short.format(word=capitals(letters), length=length))
    return None


def _reachable(entry: Entry, place: int) -> int:
    """The nearest row that is no further down than the first free one."""
    return max(0, min(place, entry.rows_begun, len(entry.rows) - 1))
