"""The helper's state: a sheet for each word length, what is pasted on it, and how it is stored."""

from typing import Any, NamedTuple

from solver.app.saves import Format, expect
from solver.app.wordle import sheet as moves
from solver.app.wordle.board import board_of, empty_board, letters_in, read_board, read_text
from solver.app.wordle.form import Form
from solver.app.wordle.pasting import is_another_game, pasted
from solver.app.wordle.sheet import Sheet, empty_sheet
from solver.wordle.letters import BLANK
from solver.wordle.rules import CLASSIC, LENGTHS, MOST_TURNS, Rules, parse_clue


class Desk(NamedTuple):
    sheet: Sheet = empty_sheet(CLASSIC)
    """The one on the screen."""
    others: tuple[Sheet, ...] = ()
    """Those of other lengths."""
    hard: bool = False
    """A copy of the setting, so that Undo can take back a paste that changed it. It is not stored."""

    @property
    def rules(self) -> Rules:
        return self.sheet.board.rules._replace(hard=self.hard)


def switched(desk: Desk, length: int) -> Desk:
    sheets = {sheet.board.length: sheet for sheet in (*desk.others, desk.sheet)}
    chosen = sheets.pop(length, empty_sheet(Rules(length=length)))
    return desk._replace(sheet=chosen, others=tuple(sheets[each] for each in sorted(sheets)))


def cleared(desk: Desk) -> Desk:
    return desk._replace(sheet=empty_sheet(desk.rules))


def example(text: str, hard: bool) -> Desk:
    """From `crane:bybbg,speed:bbybb`."""
    written = text.replace(":", "=").split(",")[: CLASSIC.turns]
    clues = tuple(parse_clue(each, CLASSIC.length) for each in written)
    return Desk(Sheet(board_of(clues, CLASSIC)), hard=hard)


def other_word(sheet: Sheet, text: str) -> str | None:
    """The text, if it is a word of another length and the board holds no more than its start."""
    board, word = sheet.board, letters_in(text[:100])
    is_one_word = len(word) == len(text.strip()) and len(word) in LENGTHS and len(word) != board.length
    is_empty = board.blank or (board.rows_begun == 1 and sheet.uncoloured == 0)
    return word if is_one_word and is_empty and word.startswith(board.rows[0].letters) else None


def switched_for(desk: Desk, word: str) -> Desk:
    """Take a word to the board of its own length. A game there that is over makes way."""
    desk = switched(cleared(desk), len(word))
    if not desk.sheet.game(desk.hard).in_play:
        desk = cleared(desk)
    return desk._replace(sheet=moves.played(desk.sheet, word))


def with_greens(desk: Desk, pattern: str, length: int) -> Desk:
    desk = switched(desk, length)
    form = desk.sheet.form._replace(green=pattern.ljust(length, BLANK))
    return desk._replace(sheet=moves.with_form(desk.sheet, form))


def with_paste(desk: Desk, text: str, place: int | None) -> tuple[Desk, str]:
    """Also returns what to tell the player."""
    sheet = desk.sheet
    if is_another_game(sheet.board, text, place):
        sheet = sheet._replace(board=empty_board(desk.rules), uncoloured=None)
    board, message, hard = pasted(sheet.board, text, None if place is None else moves.row_for(sheet, place))
    return desk._replace(
        sheet=moves.with_board(sheet, board), hard=desk.hard if hard is None else hard
    ), message


def _read_sheet(data: Any) -> Sheet:
    rules = Rules(length=len(data["rows"][0][1]), turns=len(data["rows"]))
    if rules.length not in LENGTHS or rules.turns > MOST_TURNS:
        raise ValueError("no such game")
    uncoloured = data["uncoloured"]
    if uncoloured is not None and expect(uncoloured, int) not in range(rules.turns):
        raise ValueError("no such row")
    green, yellow, grey = data["form"]
    form = Form(read_text(green, "a-z_", 0, rules.length), expect(yellow, str), expect(grey, str))
    return Sheet(read_board(data["rows"], rules), uncoloured, form)


def _read(data: Any) -> Desk:
    first, *others = map(_read_sheet, data)
    return Desk(first, tuple(others))


def _write(desk: Desk) -> object:
    sheets = desk.sheet, *desk.others
    return [{"rows": each.board.rows, "uncoloured": each.uncoloured, "form": each.form} for each in sheets]


def _from_one_board(rows: Any) -> object:
    """Version 1 held only the rows of a classic game, all of them coloured."""
    return _write(Desk(Sheet(read_board(rows, CLASSIC))))


BOARD = Format("board", Desk(), _read, _write, upgrades=(_from_one_board,))
LETTERS = Format("letters", Desk(), _read, _write)
