"""A picture's grid on the board, and the doubts that it leaves."""

import json

import pytest

from solver.app.wordle import board as moves
from solver.app.wordle.screenshot import (
    doubts_format,
    doubts_in,
    request_to_check,
    unsure_tiles,
    what_was_read,
    with_grid,
)
from solver.errors import InputError
from solver.wordle.grid import Grid
from solver.wordle.rules import CLASSIC, Clue

EMPTY = moves.empty_board(CLASSIC)


def grid(clues, *unsure):
    return Grid(tuple(Clue(*clue.split("=")) for clue in clues.split()), unsure)


def rows(board):
    return [(row.letters, row.marks) for row in board.rows]


def test_a_picture_replaces_the_board():
    before = with_grid(EMPTY, grid("audio=bbbbb moist=bbbbb fight=bbbbb"))
    seen = grid("crane=bybbg speed=bbybb")
    board = with_grid(before, seen)
    assert (board.clues, len(board.rows)) == (seen.clues, 6)
    assert what_was_read(board, seen) == "Read 2 rows from the picture."


def test_the_board_takes_the_pictures_length_and_rows():
    board = with_grid(EMPTY, grid("planet=bbbbbb " * 7))
    assert (board.length, len(board.rows)) == (6, 7)
    with pytest.raises(InputError, match="21 rows"):
        with_grid(EMPTY, grid("crane=bbbbb " * 21))


def test_a_shared_grid_colours_the_words_that_are_there_and_keeps_those_below():
    seen, typed = grid("=bybbg =bbybb"), moves.typed(moves.typed(EMPTY, 0, "crane"), 2, "fight")
    board = with_grid(typed, seen)
    assert rows(board)[:3] == [("crane", "bybbg"), ("", "bbybb"), ("fight", "bbbbb")]
    assert what_was_read(board, seen) == "Coloured 2 rows. Now type the words you played."
    assert rows(moves.typed(board, 1, "speed"))[1] == ("speed", "bbybb")


def test_a_shared_grid_of_another_game_starts_afresh():
    board = with_grid(with_grid(EMPTY, grid("forge=ggggg")), grid("=bybbg =ggggg"))
    assert [letters for letters, _ in rows(board)] == [""] * 6


def test_a_doubt_stands_until_its_own_tile_is_changed():
    seen = grid("crane=bybbg speed=bbybb", (1, 0), (1, 2))
    doubts, board = doubts_in([seen]), with_grid(EMPTY, seen)
    assert unsure_tiles(doubts, rows(board)) == [(1, 0), (1, 2)]
    assert unsure_tiles(doubts, rows(moves.tapped(board, 0, 0))) == [(1, 0), (1, 2)]
    assert unsure_tiles(doubts, rows(moves.tapped(board, 1, 4))) == [(1, 0), (1, 2)]
    assert unsure_tiles(doubts, rows(moves.tapped(board, 1, 2))) == [(1, 0)]
    assert unsure_tiles(doubts, rows(moves.typed(board, 1, "speed"))) == [(1, 0), (1, 2)]
    assert unsure_tiles(doubts, rows(moves.typed(board, 1, "sweat"))) == []
    assert unsure_tiles(doubts, rows(EMPTY)) == []


def test_a_doubt_in_a_shared_grid_outlasts_typing_but_not_clearing():
    seen = grid("=bbbbb =ggggg", (0, 1))
    doubts, board = doubts_in([seen]), with_grid(EMPTY, seen)
    assert unsure_tiles(doubts, rows(moves.typed(board, 0, "crane"))) == [(0, 1)]
    assert unsure_tiles(doubts, rows(EMPTY)) == []


def test_the_request_counts_the_tiles():
    assert request_to_check(0) is None
    assert "One tile" in request_to_check(1)
    assert "3 tiles" in request_to_check(3)


def test_doubts_are_stored_and_checked():
    form, doubts = doubts_format("wordle"), doubts_in([grid("crane=bybbg", (0, 1)), grid("=bybb", (0, 3))])
    assert form.read(json.loads(json.dumps(form.write(doubts)))) == doubts
    for damaged in [0, ["crane", "bybbg"], [5]], [-1, ["crane", "bybbg"], [0]], [0, ["cat", "bybbg"], [0]]:
        with pytest.raises(ValueError):
            form.read([damaged])
