"""Pictures of several boards, and that any moves leave a game that can be stored."""

import json
from contextlib import suppress
from random import Random

import pytest

from solver.app.entry import moves
from solver.app.entry.pasting import pasted_in_play
from solver.app.entry.rows import blank_entry
from solver.app.entry.stored import StoredEntry
from solver.app.solve.placing import SIZES, placing, placings
from solver.app.solve.state import GAMES_AT
from solver.app.storage.codec import decode, encode
from solver.errors import InputError
from solver.wordle.grid import Grid
from solver.wordle.notation import game_after
from solver.wordle.rules import Clue, rules_for
from tests.app.entry.entries import blank

ANSWERS = ["forge", "light", "batch", "crane", "jolly", "spend", "whisk", "amber"]


def grids(guesses, boards, answers=ANSWERS):
    game = game_after(guesses.split(), answers, rules_for(boards=8))
    return [Grid(game.boards[board]) for board in boards]


def ways(entry, shown, open_size=None):
    rules = {size: rules_for(shown[0].length, size) for size in SIZES}
    entries = {
        size: entry if entry.rules[:2] == rules[size][:2] else blank_entry(rules[size]) for size in SIZES
    }
    return placings(entries, open_size or entry.rules.boards, shown)


def test_a_picture_of_every_board_fills_them_even_in_a_smaller_game():
    shown = grids("crane moist", range(4))
    [way] = ways(blank(2), shown)
    assert way.entry.game.boards == tuple(grid.clues for grid in shown)


def test_a_picture_of_some_boards_asks_which_unless_their_colours_tell():
    choices = ways(blank(8), grids("slate", range(4)))
    assert [each.label for each in choices[:2]] == ["A whole game of Quordle", "Boards 1, 2, 3 and 4"]
    [again] = ways(choices[1].entry, grids("slate moist", range(4)))
    assert again.entry.waiting == [4, 5, 6, 7]
    [rest] = ways(again.entry, grids("slate moist", range(4, 8)))
    assert rest.entry.game == game_after(["slate", "moist"], ANSWERS, rules_for(boards=8))


@pytest.mark.parametrize("today", ["slate", "audio", "audio round bumpy"])
def test_a_picture_of_another_game_starts_afresh(today):
    [yesterday] = ways(blank(4), grids("slate moist", range(4)))
    [way] = ways(yesterday.entry, grids(today, range(4, 8)))
    assert (way.entry.game.guesses, way.entry.waiting) == (today.split(), [])
    assert "Undo" in way.lost


@pytest.mark.parametrize("open_size", [2, 4])
def test_a_scrolled_picture_is_matched_to_its_game(open_size):
    [start] = ways(blank(2), grids("slate moist", range(2)))
    whole = grids("slate moist round", range(2))
    [way] = ways(start.entry, [Grid(grid.clues[1:]) for grid in whole], open_size)
    assert (way.entry.game.boards, "Undo" in way.lost) == (tuple(grid.clues for grid in whole), False)


def test_a_dordle_with_the_quordle_s_opener_is_offered_and_any_boards_can_be_chosen():
    [quordle] = ways(blank(4), grids("slate", range(4)))
    shown = grids("slate", [5, 7])
    assert ways(quordle.entry, shown)[0].label == "A whole game of Dordle"
    way = placing(quordle.entry, (3, 0), shown)
    assert (way.entry.clues(3), way.entry.clues(0)) == (shown[0].clues, shown[1].clues)
    assert "changes what you had in row 1, which Undo brings back" in way.lost


def test_a_shared_dordle_colours_both_boards_and_waits_for_the_words():
    text = "Daily Dordle #0412 2&1/7\n⬜🟨⬜⬜⬜ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛"
    entry, message, _ = pasted_in_play(blank(2), text)
    assert message == "Coloured 2 rows on 2 boards. Now type the words you played."
    entry, *_ = pasted_in_play(entry, "bench forge")
    assert entry.game == game_after(["bench", "forge"], ["forge", "bench"], rules_for(boards=2))


def test_a_picture_brings_its_length_and_needs_letters():
    [way] = ways(blank(2), [Grid((Clue("planet", "bbbbbb"),))] * 2)
    assert way.entry.rules == rules_for(length=6, boards=2)
    with pytest.raises(InputError, match="no letters"):
        ways(blank(2), [Grid((Clue("", "bbbbb"),))])


@pytest.mark.parametrize(
    "damage", [{"boards": 3}, {"turns": 99}, {"shown": 2}, {"rows": [["crane", [["by", True], ["", False]]]]}]
)
def test_damaged_games_are_refused(damage):
    data = {"open": 2, "games": [{"boards": 2, "turns": 7, "shown": 0, "rows": [], **damage}]}
    with pytest.raises(ValueError):
        GAMES_AT["boards"].read({"version": 1, "data": data})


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
            lambda: ways(entry, picture)[-1].entry if boards[1:] else entry,
        ]
    )()


@pytest.mark.parametrize("boards", [1, 4])
def test_any_moves_leave_a_game_that_can_be_stored_and_read_back(boards):
    chance, entry = Random(1), blank(boards)
    for _ in range(600):
        with suppress(InputError):
            entry = random_move(entry, chance)
        assert decode(StoredEntry, json.loads(json.dumps(encode(StoredEntry, entry)))) == entry
        assert entry.game.turns_left >= 0
