from solver.wordle.rules import score
from tests.app.solve.steps import (
    colour,
    enter_clue,
    kept_games,
    marks,
    offer,
    remembering,
    rows,
    show,
    states,
    tile,
)
from tests.screenshot.painter import saved, screen

ANSWERS = ["forge", "light", "batch", "jolly"]


def colour_all(tab, row, guess):
    while "waiting" in states(tab):
        wanted = score(guess, ANSWERS[tab.find("board", aria_pressed=True)["data_board"] - 1])
        if tab.all("outcome", data_marks=wanted):
            offer(tab, wanted)
        elif colour(tab, row, wanted).all("done"):
            tab.tap(tab.find("done"))


def test_a_game_is_won_by_following_the_advice_and_is_kept():
    tab = remembering("boards/4").fill("Guess 1", "audio").tap("All grey")
    assert (states(tab), tab.words("suggestion")) == (["open", "waiting", "waiting", "waiting"], [])
    colour_all(tab.tap("Undo"), 1, "audio")
    for row in range(2, 10):
        if not tab.all("ending"):
            guess = tab.words("suggestion")[0]
            colour_all(tab.tap("Play "), row, guess)
    assert "All 4 boards solved" in tab.find("ending").text
    assert (bool(tab.all("kept")), len(kept_games(tab))) == (True, 1)


def test_keys_repairs_and_lists_work_and_no_game_is_lost(tab):
    assert "CRA is too short" in tab.go("boards/2").type([*"cra", "Enter"]).message
    assert states(tab.type([*"ne2555", "Enter"])) == ["open", "waiting"]
    assert "Board 2: No word fits" in tab.type([*"112233445555", "Enter"]).find("trouble").text
    assert tile(tab, 1, 5)["data_suspect"]
    show(tab.tap("Make the E of CRANE grey"), 1)
    assert "Row 1, tile 5" in tab.fill("Why not this word?", "forge").find("reasons").text
    tab.tap("Octordle").fill("Turns", "8").paste("slate=" + ",".join(["bbbbb"] * 8)).reload()
    assert "Too few turns: 7 guesses left for 8 boards" in tab.find("turns-warning").text
    assert tab.go("wordle").go("boards").path == "boards/8"
    assert (marks(tab.go("boards/2"), 1), marks(show(tab, 2), 1)) == ("bybbb", "ggggb")


def test_filled_in_rows_follow_a_tile_that_is_put_right(tab):
    tab.go("boards/2").paste("crane=bbggg,bbbbb moist=bbbyy,bbbbb").fill("Guess 3", "pudgy")
    assert "Filled in board 1" in tab.find("filled").text
    assert "filled in" in tile(show(tab, 1).reload(), 3, 1).name
    colour(tab, 1, "bbggb")
    assert "STANK" not in tab.find("board").text
    assert "Board 1: which colours?" in tab.find("colourings").text
    assert "STAND" in offer(tab, "bbybb").find("board").text


def test_a_row_that_was_filled_in_hides_no_repair(tab):
    tab.go("boards/2").paste("crane=bbggg,bbbbb moist=bbbyy,bbbbb").fill("Guess 3", "pudgy").tap("All grey")
    enter_clue(show(tab.fill("Guess 4", "stand"), 1), 4, "stand", "ggggg")
    assert "the E of CRANE" in str([each["title"] or each.text for each in tab.all("repair")])


def test_no_board_is_solved_until_the_player_says_so():
    tab = remembering("boards/2").paste(
        "tarse=ybbyb,bbbbb shout=gbbbg,bybbb stilt=gbyyg,bbbbb nymph=bbbyb,ggggg"
    )
    tab.tap("Play SPLIT")
    assert (states(tab), tab.all("ending"), kept_games(tab)) == (["waiting", "solved"], [], [])
    assert "Both boards solved" in offer(tab, "ggggg").find("ending").text


def test_no_spoilers_leaves_only_the_counts(tab):
    tab.go("boards/2").paste("tarse=ybbyb,bbbbb shout=gbbbg,bbbbb stilt=gbyyg,bbbbb")
    assert tab.words("candidate") == ["split"]
    assert "1 word" in tab.tap("No spoilers").find("board").text
    assert "split" not in str(tab.screen.plain()).lower()
    assert [each.name for each in tab.fill("Guess 4", "plumb").all("outcome")] == ["All grey"]


def test_pictures_fill_the_boards_that_they_show(tab):
    boards = [" ".join(f"{guess}={score(guess, each)}" for guess in ("crane", "moist")) for each in ANSWERS]
    assert (
        "Which boards are they?" in tab.go("boards/4").choose(saved(screen(*boards[2:]))).find("placing").text
    )
    assert states(tab.tap("Boards 1 and 2")) == ["open", "open", "waiting", "waiting"]
    tab.tap("Choose others").tap(tab.find("placing").control("Quordle")).tap(
        tab.find("placing").control("Board 3")
    )
    assert states(tab.tap(tab.find("placing").control("Board 4"))) == ["waiting", "waiting", "open", "open"]
    assert tab.choose(saved(screen(*boards[:2]))).message == "Read 2 guesses on boards 1 and 2."
    assert (states(tab), rows(tab)) == (["open"] * 4, "crane moist")
    assert states(tab.tap("Undo"))[:2] == ["waiting", "waiting"]
    tab.choose(saved(screen("slate=bbbbg", "slate=bybyb"))).tap("No, it is Octordle")
    assert states(tab.tap("Boards 7 and 8")) == ["waiting"] * 6 + ["open"] * 2


def test_the_words_of_a_shared_result_are_typed_past_a_solved_board(tab):
    guesses, answers = ["crane", "mirth", "gully"], ["mirth", "gully"]
    squares = str.maketrans("byg", "⬜🟨🟩")
    lines = [f"{score(guess, answers[0])} {score(guess, answers[1])}".translate(squares) for guess in guesses]
    lines[2] = "⬛" * 5 + lines[2][5:]
    tab.paste("\n".join(["Daily Dordle #0123 2&3/7", *lines]))
    assert [len(grid.children) for grid in tab.all(cls="small-grid")] == [2, 3]
    assert marks(tab, 3) == "ggggg"
    assert "Both boards solved in 3" in show(tab, 1).type("cranemirthgully").find("ending").text


def test_a_picture_of_one_board_can_be_called_wordle(tab):
    tab.go("boards/4").choose(saved(screen("crane=bybbg speed=bbybb"))).tap("It is Wordle")
    assert (tab.path, rows(tab), tab.texts("count")) == ("wordle", "crane speed", ["35 words fit"])
