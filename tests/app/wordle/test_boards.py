import json
from contextlib import suppress
from random import Random

import pytest

from solver.app.wordle import boards as moves
from solver.app.wordle import boards_notes
from solver.app.wordle.boards import Panel
from solver.app.wordle.boards_filling import pasted, placings
from solver.app.wordle.boards_overview import glance, question
from solver.app.wordle.boards_saves import OPEN_GAMES, OpenGames
from solver.errors import InputError
from solver.wordle.analysis import analyse, at_once
from solver.wordle.boards import game_after
from solver.wordle.grid import Grid
from solver.wordle.rules import Clue, rules_for

ANSWERS = ["forge", "light", "batch", "crane", "jolly", "spend", "whisk", "amber"]


def empty(boards=4):
    return Panel(rules_for(boards=boards))


def entered(text, boards=4):
    return pasted(empty(boards), text)[0]


def colour(panel, *colourings):
    for marks in colourings:
        panel = moves.moved_on(moves.coloured(panel, marks))
    return panel


def grids(guesses, boards, answers=ANSWERS):
    game = game_after(guesses.split(), answers, rules_for(boards=8))
    return [Grid(game.boards[board]) for board in boards]


def test_a_guess_is_typed_once_and_coloured_on_each_unsolved_board_in_turn():
    panel = colour(moves.played(empty(), "crane"), "ggggg", "bbbbb")
    assert (panel.shown, panel.waiting) == (2, [2, 3])
    panel = moves.played(colour(panel, "ybybb", "bybbg"), "moist")
    assert (panel.shown, panel.waiting) == (1, [1, 2, 3])
    panel = colour(panel, "bbybg", "ybbby", "ggggg")
    assert (panel.shown, panel.waiting, list(map(len, panel.game.boards))) == (1, [], [1, 2, 2, 2])


def test_several_guesses_can_be_typed_first_and_coloured_a_board_at_a_time():
    panel = colour(entered("Crane, moist", boards=2), "bybbg")
    assert (panel.shown, panel.asking(0)) == (0, 1)
    assert colour(panel, "bgbbb").shown == 1


def test_tapped_tiles_count_once_the_board_is_left():
    panel = moves.tapped(moves.played(empty(), "crane"), 0, 1)
    assert panel.clues(0) == ()
    assert moves.showing(panel, 2).clues(0) == (Clue("crane", "bybbb"),)
    assert moves.showing(moves.showing(panel, 2), 0).clues(2) == ()


def test_a_known_green_starts_green_on_its_own_board_only():
    panel = moves.played(entered("crane=bybbg,bbbbb", boards=2), "forge")
    assert (panel.marks(1, 0), panel.marks(1, 1)) == ("bbbbg", "bbbbb")


def test_colours_outlast_a_correction_but_not_a_deleted_word():
    panel = entered("crane=bybbg,bbbbb moist=bgbbb,bbybg", boards=2)
    half = moves.typed(panel, 0, "cra")
    assert (half.gap, half.guesses) == (0, [])
    assert moves.typed(half, 0, "crate").clues(0) == (Clue("crate", "bybbg"), Clue("moist", "bgbbb"))
    assert moves.typed(moves.typed(panel, 0, ""), 0, "crate").asking(0) == 0
    assert moves.typed(panel, 0, "ccrane") == panel


def test_a_board_that_was_solved_by_mistake_asks_for_its_later_rows():
    panel = moves.showing(entered("crane=ggggg,bbbbb moist=-,bbybg", boards=2), 0)
    assert len(panel.as_board().rows) == 1
    assert moves.tapped(panel, 0, 4).asking(0) == 1


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (lambda: moves.played(entered("crane=ggggg,ggggg", boards=2), "moist"), "Every board is solved"),
        (lambda: moves.played(entered("crane " * 7, boards=2), "moist"), "Every row is full"),
        (lambda: moves.with_turns(entered("crane " * 3, boards=2), 2), "already have 3 rows"),
        (lambda: entered("crane planet"), "Guess 2, on every board: 'planet' has 6 letters"),
        (lambda: entered("crane " * 10), "10 words, and there is room for 9"),
        (lambda: entered("Daily Quordle 1\n4️⃣🟥\n5️⃣7️⃣"), "A shared result has no words"),
        (lambda: placings(OpenGames(), [Grid((Clue("planet", "bbbbbb"),))]), "words of 6 letters"),
        (lambda: placings(OpenGames(), [Grid((Clue("", "bbbbb"),))]), "no letters"),
    ],
)
def test_what_cannot_be_done_says_why(move, message):
    with pytest.raises(InputError, match=message):
        move()


def test_only_possible_colourings_are_offered(index):
    panel = moves.played(entered("crane=ggggb,bbbbb spark=bbgyg,bbbbb", boards=2), "crank")
    assert question(index, panel)[2:] == (["ggggg"], None)
    assert question(index, colour(panel, "ggggg"))[2:] == (["bbbbb"], None)
    opening = question(index, moves.played(empty(), "crane"))
    assert (len(opening.offered) > 6, opening.plain) == (True, "bbbbb")


def test_the_overview_and_the_reason_tell_the_boards_apart(adviser):
    panel = entered("crane=bybbg,ggggb,ggggg,bbbbb spark=bbbyb,bbgyg,-,gbbbb")
    analysis = at_once(analyse(adviser, panel.game))
    seen = [glance(adviser.lexicon, each, waiting=False) for each in analysis.readings]
    assert [each.state for each in seen] == ["open", "certain", "solved", "open"]
    assert [each.figure for each in seen[1:3]] == ["CRANK", "CRANE"]
    assert boards_notes.reason(analysis, "moist") == "splits boards 1 and 4"
    assert boards_notes.reason(analysis, "forge") == "could solve board 1, and splits 4"
    assert boards_notes.reason(analysis, "crank") == "solves board 2"


def test_every_game_is_stored_with_what_was_half_done():
    two, eight = moves.tapped(entered("crane", 2), 0, 0), moves.typed(moves.with_turns(empty(8), 15), 0, "mo")
    games = OpenGames().with_open(two).with_open(eight)
    assert OPEN_GAMES.read(json.loads(json.dumps(OPEN_GAMES.write(games)))) == games


@pytest.mark.parametrize(
    "damage",
    [
        {"boards": 1},
        {"boards": 3},
        {"turns": 99},
        {"shown": 2},
        {"rows": [["crane", [["by", True], ["", False]]]]},
    ],
)
def test_damaged_games_are_refused(damage):
    with pytest.raises(ValueError):
        OPEN_GAMES.read({"open": 2, "games": [{"boards": 2, "turns": 7, "shown": 0, "rows": [], **damage}]})


def test_a_picture_of_every_board_fills_them_even_in_a_smaller_game():
    shown = grids("crane moist", range(4))
    [placing] = placings(OpenGames(size=2), shown)
    assert placing.panel.game.boards == tuple(grid.clues for grid in shown)


def test_a_picture_of_some_boards_asks_which_unless_their_colours_tell():
    choices = placings(OpenGames(size=8), grids("slate", range(4)))
    assert [each.label for each in choices[:2]] == ["A whole game of Quordle", "Boards 1, 2, 3 and 4"]
    games = OpenGames().with_open(choices[1].panel)
    [again] = placings(games, grids("slate moist", range(4)))
    assert again.panel.waiting == [4, 5, 6, 7]
    [rest] = placings(games.with_open(again.panel), grids("slate moist", range(4, 8)))
    assert rest.panel.game == game_after(["slate", "moist"], ANSWERS, rules_for(boards=8))


@pytest.mark.parametrize("today", ["slate", "audio", "audio round bumpy"])
def test_a_picture_of_another_game_starts_afresh(today):
    [yesterday] = placings(OpenGames(), grids("slate moist", range(4)))
    [placing] = placings(OpenGames().with_open(yesterday.panel), grids(today, range(4, 8)))
    assert (placing.panel.guesses, placing.panel.waiting) == (today.split(), [])


def random_move(panel, chance):
    row, boards = chance.randrange(len(panel.as_board().rows)), range(panel.rules.boards)
    letters = panel.as_board().rows[row].letters
    picture = grids(
        " ".join(ANSWERS[3 : chance.randint(4, 7)]), chance.sample(range(8), chance.randint(1, 2))
    )
    return chance.choice(
        [
            lambda: moves.typed(panel, row, chance.choice(["", "cra", "crane", "planet"])),
            lambda: moves.played(panel, chance.choice(ANSWERS)),
            lambda: moves.tapped(panel, row, chance.randrange(len(letters))) if letters else panel,
            lambda: colour(panel, chance.choice(["bbbbb", "bybbg", "ggggg"])),
            lambda: moves.showing(panel, chance.choice(boards)),
            lambda: moves.with_turns(panel, chance.randint(len(boards), 9)),
            lambda: pasted(panel, "crane moist", row)[0],
            lambda: placings(OpenGames().with_open(panel), picture)[-1].panel,
        ]
    )()


def test_any_moves_leave_a_game_that_can_be_stored_and_read_back():
    chance, panel = Random(1), empty()
    for _ in range(600):
        with suppress(InputError):
            panel = random_move(panel, chance)
        games = OpenGames().with_open(panel)
        assert OPEN_GAMES.read(json.loads(json.dumps(OPEN_GAMES.write(games)))) == games
        assert panel.game.turns_left >= 0


@pytest.mark.parametrize("text", ["", " \n", "1. 2."])
def test_a_paste_without_words_gets_a_message(text):
    with pytest.raises(InputError, match="That is 0 words, and there is room for 9"):
        pasted(empty(), text)
