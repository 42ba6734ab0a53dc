"""A picture's grid on the board, and the doubts that it leaves."""

import pytest

from solver.app.entry import moves
from solver.app.entry.screenshots import request_to_check, what_was_read, with_grid
from solver.errors import InputError
from solver.wordle.grid import Grid
from solver.wordle.rules import Clue
from tests.app.entry.entries import blank

EMPTY = blank()


def grid(clues, *unsure):
    return Grid(tuple(Clue(*clue.split("=")) for clue in clues.split()), unsure)


def rows(board):
    return [(row.letters, board.marks(place, 0)) for place, row in enumerate(board.rows)]


def test_a_picture_replaces_the_board():
    before = with_grid(EMPTY, grid("audio=bbbbb moist=bbbbb fight=bbbbb"))
    seen = grid("crane=bybbg speed=bbybb")
    board = with_grid(before, seen)
    assert (board.clues(0), len(board.rows)) == (seen.clues, 6)
    assert what_was_read(board, seen) == "Read 2 rows from the picture."


def test_a_picture_of_the_game_s_later_rows_adds_to_it():
    board = with_grid(with_grid(EMPTY, grid("crane=bybbg speed=bbybb")), grid("speed=bbybb forge=ggggg"))
    assert board.game.guesses == ["crane", "speed", "forge"]


def test_the_board_takes_the_pictures_length_and_rows():
    board = with_grid(EMPTY, grid("planet=bbbbbb " * 7))
    assert (board.rules.length, len(board.rows)) == (6, 7)
    with pytest.raises(InputError, match="21 rows"):
        with_grid(EMPTY, grid("crane=bbbbb " * 21))


def test_a_shared_grid_colours_the_words_that_are_there_and_keeps_those_below():
    seen, typed = grid("=bybbg =bbybb"), moves.written(moves.written(EMPTY, 0, "crane"), 2, "fight")
    board = with_grid(typed, seen)
    assert rows(board)[:3] == [("crane", "bybbg"), ("", "bbybb"), ("fight", "bbbbb")]
    assert what_was_read(board, seen) == "Coloured 2 rows. Now type the words you played."
    assert rows(moves.written(board, 1, "speed"))[1] == ("speed", "bbybb")


def test_a_shared_grid_of_another_game_starts_afresh():
    board = with_grid(with_grid(EMPTY, grid("forge=ggggg")), grid("=bybbg =ggggg"))
    assert [letters for letters, _ in rows(board)] == [""] * 6


def test_a_doubt_stands_until_its_own_tile_is_changed():
    seen = grid("crane=bybbg speed=bbybb", (1, 0), (1, 2))
    board = with_grid(EMPTY, seen)
    assert board.unsure(0) == [(1, 0), (1, 2)]
    assert moves.tapped(board, 0, 0).unsure(0) == [(1, 0), (1, 2)]
    assert moves.tapped(board, 1, 4).unsure(0) == [(1, 0), (1, 2)]
    assert moves.tapped(board, 1, 2).unsure(0) == [(1, 0)]
    assert moves.written(board, 1, "speed").unsure(0) == [(1, 0), (1, 2)]
    assert moves.written(board, 1, "steed").unsure(0) == [(1, 0), (1, 2)]
    assert moves.written(board, 1, "spied").unsure(0) == [(1, 0)]
    assert moves.written(board, 1, "sweat").unsure(0) == []
    assert moves.cleared(board).unsure(0) == []


def test_a_doubt_in_a_shared_grid_outlasts_typing_but_not_clearing():
    seen = grid("=bbbbb =ggggg", (0, 1))
    board = with_grid(EMPTY, seen)
    assert moves.written(board, 0, "crane").unsure(0) == [(0, 1)]
    assert moves.cleared(board).unsure(0) == []


def test_the_request_counts_the_tiles():
    assert request_to_check(0) is None
    assert "One tile" in request_to_check(1)
    assert "3 tiles" in request_to_check(3)
