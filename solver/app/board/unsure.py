"""Asks the player to check the tiles that a screenshot left in doubt, until they are changed or confirmed."""

from collections.abc import Callable

from solver.app.board.typing import DOUBTED, Board, letter_question, tile_id
from solver.app.elements import Child, Node, button, div, p, span
from solver.app.entry import moves
from solver.app.entry.rows import Entry
from solver.app.entry.screenshots import likely_letters, request_to_check
from solver.app.page import Page, do
from solver.messages import _
from solver.words.language import capitals

Change = Callable[[Page, Callable[[Entry], Entry]], Page]
"""A screen's way to make a move on its entry."""


def unsure_note(page: Page, board: Board, change: Change) -> Child:
    entry = board.entry
    if not (request := request_to_check(sum(len(entry.unsure(each)) for each in range(entry.rules.boards)))):
        return None

    def confirmed(page: Page) -> Page:
        page = change(page, moves.confirmed).say(_("The tiles are confirmed."))
        return next((page.focus(tile_id(*tile)) for tile in entry.unsure(entry.shown)), page)

    doubted = page[DOUBTED]
    return div(
        div(p(request), button(_("All correct"), on_click=confirmed), cls="request"),
        doubted and doubted in entry.unsure(entry.shown) and _choice(board, change, *doubted),
        cls="note stack tight unsure",
        data_testid="unsure",
    )


def _choice(board: Board, change: Change, place: int, col: int) -> Node:
    word, tapped = board.entry.rows[place].letters, board.tapped

    def chosen(page: Page, letter: str) -> Page:
        if letter == word[col]:
            page = change(page, lambda entry: moves.confirmed_tile(entry, place, col))
        else:
            page = board.typed(page, place, word[:col] + letter + word[col + 1 :])
        return page.focus(tile_id(place, col))

    letters = [
        button(
            capitals(letter),
            id=None if number else "likely-letter",
            cls="word",
            value=letter,
            on_click=do(chosen, letter),
        )
        for number, letter in enumerate(likely_letters(board.entry, place, col))
    ]
    recolour = tapped and button(
        _("Change its colour"), on_click=lambda page: tapped(page, place, col).focus(tile_id(place, col))
    )
    return div(
        p(letter_question(board.entry, place, col), id="unsure-question"),
        div(span(letters, cls="line"), recolour, cls="line"),
        cls="stack tight",
        role="group",
        aria_labelledby="unsure-question",
        data_testid="likely-letters",
    )
