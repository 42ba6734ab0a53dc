"""The board and keys of a game with a hidden word: the player types, and the page gives the colours."""

from collections.abc import Callable

from solver.app.advice.names import spelt
from solver.app.board import typing
from solver.app.board.keyboard import keyboard
from solver.app.board.tiles import board_view
from solver.app.board.typing import Board, field_id
from solver.app.board.words import adviser_of, classic
from solver.app.browser import Key
from solver.app.elements import Child
from solver.app.entry import moves
from solver.app.entry.form import Form
from solver.app.entry.rows import entry_of
from solver.app.page import MESSAGE, Move, Page
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC, Rules
from solver.words.language import capitals


def hiding_adviser(page: Page, rules: Rules, everyday: bool = True) -> Adviser | None:
    """A hidden word is drawn with no regard to past answers. None until the words have arrived."""
    is_classic = (rules.length, rules.word_set) == (CLASSIC.length, CLASSIC.word_set)
    adviser = classic() if is_classic else adviser_of(page, rules)
    return adviser and adviser.preferring(everyday)


def board_for(game: Game, draft: str | None, typed: Callable[[Page, str], Page], played: Move) -> Board:
    """With no draft, it takes no more guesses."""
    entry, row = entry_of(game)._replace(form=Form(green=game.rules.first)), len(game.clues)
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
    if key.name in ("Enter", "Backspace") and (key.tag in ("body", "h2") or key.is_clicked):
        return typing.pressed(page, key.name, board)
    return typing.caught(page, key, board)


def focus_row(page: Page, row: int) -> Page:
    """On a touch screen, only for a player who is typing on the device's own keyboard."""
    is_typing = page.focused.id.startswith("guess-")
    return page.focus(field_id(row)) if is_typing or not page.device.is_touch else page


def written_word(page: Page, rules: Rules, word: str) -> str:
    """With its accents, once the words have arrived."""
    adviser = hiding_adviser(page, rules)
    return spelt(adviser.lexicon, word) if adviser else capitals(word)


def is_unlisted(page: Page, rules: Rules, word: str) -> bool:
    return (adviser := hiding_adviser(page, rules)) is not None and not adviser.lexicon.knows(word)


def after_guess(page: Page, game: Game) -> Page:
    """The focus goes to the next row, or to the heading with the id `ending`."""
    if is_unlisted(page, game.rules, word := game.guesses[-1]):
        remark = _("{word} is not in the word list, but it counts.")
        page = page.put(MESSAGE, remark.format(word=capitals(word)))
    return focus_row(page, len(game.clues)) if game.in_play else page.focus("ending")
