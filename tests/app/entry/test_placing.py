"""Pictures of several boards, and that any moves leave a game that can be stored."""

import json
from contextlib import suppress
from random import Random

import pytest

from solver.app.entry import moves
from solver.app.entry.open_games import OpenGames, switched
from solver.app.entry.pasting import pasted_in_play
from solver.app.entry.placing import placing, placings
from solver.app.entry.stored import SEVERAL_BOARDS
from solver.errors import InputError
from solver.wordle.grid import Grid
from solver.wordle.notation import game_after
from solver.wordle.rules import Clue, rules_for
from tests.app.entry.entries import blank

ANSWERS = ["forge", "light", "batch", "crane", "jolly", "spend", "whisk", "amber"]


def grids(guesses, boards, answers=ANSWERS):
    game = game_after(guesses.split(), answers, rules_for(boards=8))
    return [Grid(game.boards[board]) for board in boards]


def test_a_picture_of_every_board_fills_them_even_in_a_smaller_game():
    shown = grids("crane moist", range(4))
    [way] = placings(OpenGames(blank(2)), shown)
    assert way.entry.game.boards == tuple(grid.clues for grid in shown)


def test_a_picture_of_some_boards_asks_which_unless_their_colours_tell():
    choices = placings(OpenGames(blank(8)), grids("slate", range(4)))
    assert [each.label for each in choices[:2]] == ["A whole game of Quordle", "Boards 1, 2, 3 and 4"]
    games = OpenGames(choices[1].entry)
    [again] = placings(games, grids("slate moist", range(4)))
    assert again.entry.waiting == [4, 5, 6, 7]
    [rest] = placings(OpenGames(again.entry), grids("slate moist", range(4, 8)))
    assert rest.entry.game == game_after(["slate", "moist"], ANSWERS, rules_for(boards=8))


@pytest.mark.parametrize("today", ["slate", "audio", "audio round bumpy"])
def test_a_picture_of_another_game_starts_afresh(today):
    [yesterday] = placings(OpenGames(blank(4)), grids("slate moist", range(4)))
    [way] = placings(OpenGames(yesterday.entry), grids(today, range(4, 8)))
    assert (way.entry.game.guesses, way.entry.waiting) == (today.split(), [])
    assert "Undo" in way.message


@pytest.mark.parametrize("open_size", [2, 4])
def test_a_scrolled_picture_is_matched_to_its_game(open_size):
    [start] = placings(OpenGames(blank(2)), grids("slate moist", range(2)))
    whole = grids("slate moist round", range(2))
    games = switched(OpenGames(start.entry), 5, open_size)
    [way] = placings(games, [Grid(grid.clues[1:]) for grid in whole])
    assert (way.entry.game.boards, "Undo" in way.message) == (tuple(grid.clues for grid in whole), False)


def test_a_dordle_with_the_quordle_s_opener_is_offered_and_any_boards_can_be_chosen():
    [quordle] = placings(OpenGames(blank(4)), grids("slate", range(4)))
    games, shown = OpenGames(quordle.entry), grids("slate", [5, 7])
    assert placings(games, shown)[0].label == "A whole game of Dordle"
    way = placing(games, 4, (3, 0), shown)
    assert (way.entry.clues(3), way.entry.clues(0)) == (shown[0].clues, shown[1].clues)
    assert "changes what you had in row 1, which Undo brings back" in way.message


def test_a_shared_dordle_colours_both_boards_and_waits_for_the_words():
    text = "Daily Dordle #0412 2&1/7\n⬜🟨⬜⬜⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛"
    entry, message = pasted_in_play(blank(2), text)
    assert message == "Coloured 2 rows on 2 boards. Now type the words you played."
    entry, _ = pasted_in_play(entry, "bench forge")
    assert entry.game == game_after(["bench", "forge"], ["forge", "bench"], rules_for(boards=2))


def test_a_picture_brings_its_length_and_needs_letters():
    [way] = placings(OpenGames(blank(2)), [Grid((Clue("planet", "bbbbbb"),))] * 2)
    assert way.entry.rules == rules_for(length=6, boards=2)
    with pytest.raises(InputError, match="no letters"):
        placings(OpenGames(blank(2)), [Grid((Clue("", "bbbbb"),))])


@pytest.mark.parametrize(
    "damage", [{"boards": 3}, {"turns": 99}, {"shown": 2}, {"rows": [["crane", [["by", True], ["", False]]]]}]
)
def test_damaged_games_are_refused(damage):
    data = {"open": 2, "games": [{"boards": 2, "turns": 7, "shown": 0, "rows": [], **damage}]}
    with pytest.raises(ValueError):
        SEVERAL_BOARDS.read(SEVERAL_BOARDS.upgraded({"version": 1, "data": data}))


def random_move(entry, chance):
    row, boards = chance.randrange(len(entry.rows)), range(entry.rules.boards)
    picture = grids(
        " ".join(ANSWERS[3 : chance.randint(4, 7)]), chance.sample(range(8), chance.randint(1, 2))
    )
    return chance.choice(
        [
            lambda: moves.typed(entry, row, chance.choice(["", "cra", "crane", "planet"])),
            lambda: moves.played(entry, chance.choice(ANSWERS)),
            lambda: moves.tapped(entry, row, chance.randrange(5)),
            lambda: moves.moved_on(moves.coloured(entry, chance.choice(["bbbbb", "bybbg", "ggggg"]))),
            lambda: moves.showing(entry, chance.choice(boards)),
            lambda: moves.with_turns(entry, chance.randint(len(boards), 9)),
            lambda: pasted_in_play(entry, "crane moist", row)[0],
            lambda: placings(OpenGames(entry), picture)[-1].entry if boards[1:] else entry,
        ]
    )()


@pytest.mark.parametrize("boards", [1, 4])
def test_any_moves_leave_a_game_that_can_be_stored_and_read_back(boards):
    chance, entry = Random(1), blank(boards)
    for _ in range(600):
        with suppress(InputError):
            entry = random_move(entry, chance)
        assert (
            SEVERAL_BOARDS.read(json.loads(json.dumps(SEVERAL_BOARDS.write(OpenGames(entry))))).entry == entry
        )
        assert entry.game.turns_left >= 0
