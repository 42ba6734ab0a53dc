import re

import pytest

TWO_TURNS = ["crane=bybbg,bbbbb,ybybb,ggggg", "moist=bgbbb,bbybg,bbbby,-"]


def test_each_board_has_its_words_and_one_guess_serves_all(cli_json):
    found = cli_json("wordle", "--boards", 4, *TWO_TURNS)
    alone = cli_json("wordle", "crane=bybbg", "moist=bgbbb")
    assert [board["solved"] for board in found["boards"]] == [False, False, False, True]
    assert all(found["boards"][0][key] == alone[key] for key in ("count", "candidates", "newer"))
    assert set(found["suggestions"][0]) == {"word", "expected_guesses", "win_chance", "reason"}
    assert found["suggestions"][0]["expected_guesses"] > 3


def test_the_text_names_the_boards_and_the_reason(cli):
    _, out, _ = cli("wordle", "--boards", 2, "crane=ggggb,bbbbb", "spark=bbgyg,bbbbb")
    assert "Board 1: it must be CRANK" in out
    assert re.search("CRANK .* solves board 1", out)


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        (
            "crane=bybbg,bbbbb,bbbbb",
            "Guess 1, CRANE: board 4 has no marks. After the =, give 4 sets of marks, not 3",
        ),
        ("crane=bybbg,bbbbb,bbbbb,bbbbb,bbbbb", "Guess 1, CRANE: there is no board 5"),
        ("crane", "Guess 1, CRANE: board 1 has no marks"),
        ("cranes=bybbg,bbbbb,bbbbb,bbbbb", "Guess 1, on every board: 'cranes' has 6 letters, not 5"),
        ("crane=bybbg,bbbb,bbbbb,bbbbb", "Guess 1, CRANE, board 2: the marks, 'bbbb', must be 5 of"),
        ("crane=bybbg,,bbbbb,bbbbb", "Guess 1, CRANE, board 2: the marks, '', must be 5 of"),
        (f"{TWO_TURNS[0]} moist=bbbbb,bbbbb,-,-", "Guess 2, MOIST, board 3: this board is not solved yet"),
        (
            f"{TWO_TURNS[0]} moist=bbbbb,bbbbb,bbbbb,bbbbb",
            "Guess 2, MOIST, board 4: guess 1, CRANE, solved this",
        ),
    ],
)
def test_bad_marks_name_the_guess_and_the_board(cli, clues, message):
    code, out, err = cli("wordle", "--boards", 4, *clues.split())
    assert (code, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    ("turns", "note"),
    [
        (4, "Too few turns: 2 guesses left for 3 boards."),
        (5, "No turn to spare: 3 guesses left for 3 boards"),
    ],
)
def test_short_turns_get_a_warning(cli_json, turns, note):
    [warning] = cli_json("wordle", "--boards", 4, "--turns", turns, *TWO_TURNS)["notes"]
    assert warning.startswith(note)


def test_a_finished_game_has_an_ending_and_no_advice(cli_json):
    won = cli_json("wordle", "--boards", 2, "crane=ggggg,bbbbb", "MOIST=-, GGGGG")
    assert (won["suggestions"], won["notes"]) == ([], ["Both boards solved in 2."])
    lost = cli_json("wordle", "--boards", 2, "--turns", 2, "crane=ggggg,bbbbb", "moist=-,bbbbb")
    assert (lost["suggestions"], lost["notes"]) == ([], ["All 2 guesses are used, with board 2 unsolved."])


def test_play_reads_a_games_answers_from_each_line(cli_json, tmp_path):
    path = tmp_path / "games.txt"
    path.write_text('\ufeff# two games\r\nforge light\r\n\r\n"FORGE";"Light"\r\n', encoding="utf-8")
    played = cli_json("play", path, "--boards", 2, "--effort", "quick", "--opener", "crane")
    first, second = played["games"]
    assert first == second
    assert (first["answers"], first["guesses"][0]) == (["forge", "light"], "crane")
    assert first["guesses"][-1] in first["answers"]
    assert (played["mean"], played["lost"]) == (len(first["guesses"]), 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("forge light\nforge", "line 2: A game of 2 boards needs 2 answers, not 1."),
        ("forge zzzzz", "line 1: ZZZZZ is not among the possible answers"),
        ("\n", "Put 2 words on each line."),
    ],
)
def test_play_names_the_line_that_it_cannot_use(cli, tmp_path, text, message):
    (tmp_path / "games.txt").write_text(text)
    code, _, err = cli("play", tmp_path / "games.txt", "--boards", 2)
    assert code == 2
    assert message in err
