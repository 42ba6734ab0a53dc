"""The board and keys of a game with a hidden word: the player types, and the page gives the colours."""

from collections.abc import Callable

from solver.app.board import typing
from solver.app.board.keyboard import keyboard
from solver.app.board.tiles import board_view
from solver.app.board.typing import Board, field_id
from solver.app.browser import Key
from solver.app.elements import Child
from solver.app.entry import moves
from solver.app.entry.rows import entry_of
from solver.app.page import Move, Page
from solver.language import capitals
from solver.lexicon import Lexicon
from solver.messages import _
from solver.wordle.game import Game


def guessing_board(game: Game, draft: str | None, typed: Callable[[Page, str], Page], played: Move) -> Board:
    """With no draft, it takes no more guesses."""
    entry, row = entry_of(game), len(game.clues)
    if draft is None:
        return Board(entry, lambda page, _place, _text: page, only_row=game.rules.turns)
    entry = moves.written(entry, row, draft)
    return Board(entry, lambda page, _place, text: typed(page, text), entered=played, only_row=row)


def board_and_keys(page: Page, board: Board, game: Game, cls: str) -> Child:
    return [
        board_view(page, board, cls),
        bool(board.entered)
        and keyboard(game.rules.language, game.clues, lambda page, key: typing.pressed(page, key, board)),
    ]


def page_key(page: Page, key: Key, board: Board) -> Page | None:
    """A click leaves the focus on its control, but until Tab is used, Enter is meant for the game."""
    if not board.entered or key.command:
        return None
    if key.name in ("Enter", "Backspace") and (
        key.tag in ("body", "h2") or getattr(key, "is_clicked", False)
    ):
        return typing.pressed(page, key.name, board)
    return typing.caught(page, key, board)


def focus_row(page: Page, row: int) -> Page:
    """On a touch screen, only for a player who is typing on the device's own keyboard."""
    is_typing = page.focused.id.startswith("guess-")
    return page.focus(field_id(row)) if is_typing or not page.device.is_touch else page


def unlisted_remark(lexicon: Lexicon | None, word: str) -> str:
    is_unlisted = lexicon is not None and not lexicon.knows(word)
    return _("{word} is not in the word list, but it counts.").format(word=capitals(word)) * is_unlisted
