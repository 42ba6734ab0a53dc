import subprocess
import sys

import pytest

from solver.files import ROOT
from solver.wordle.rules import Rules


def test_the_worked_example(cli_json):
    wrong, right = (
        cli_json("wordle", "crane=bybbg", "speed=bbbbb"),
        cli_json("wordle", "crane=bybbg", "speed=bbybb"),
    )
    assert wrong["count"] == 35
    assert [entry["word"] for entry in wrong["candidates"][:3]] == ["murre", "forge", "forte"]
    assert wrong["candidates"][1]["meaning"].startswith("furnace")
    assert wrong["repairs"] == [{"clues": ["crane=bybbg", "speed=bbybb"]}]
    assert "row 2, tile 3" in wrong["notes"][0]
    assert right == {**wrong, "repairs": [], "notes": []}
    assert set(right["suggestions"][0]) == {"word", "expected_guesses", "win_chance"}


def test_no_clues_give_every_word_and_the_stored_openers(cli_json, adviser):
    result = cli_json("wordle", "--rank", "likely", "--hard")
    assert result["count"] == len(result["candidates"]) == 8636
    assert "email" in [entry["word"] for entry in result["newer"]]
    assert result["suggestions"][0]["word"] == adviser.book(Rules(hard=True)).openers[0].word


def test_nothing_fitting_is_a_result(cli_json):
    result = cli_json("wordle", "qqqqq=ggggb", "zzzzz=ggggb")
    assert (result["count"], result["suggestions"], result["repairs"]) == (0, [], [])
    assert "outside the word list" in result["notes"][0]


def test_notes_cover_unknown_words_illegal_guesses_and_traps(cli_json):
    assert "KRUMP is not in the word list" in cli_json("wordle", "krump=bybbb")["notes"][0]
    assert "refuse SPEED" in cli_json("wordle", "crane=bybbg", "speed=bbybb", "--hard")["notes"][0]
    assert "The game refuses the only word" in cli_json("wordle", "hafiz=ggggb", "basis=bgbgg")["notes"][0]
    assert "_ATCH" in cli_json("wordle", "match=bgggg")["notes"][0]


def test_people_get_text_with_offensive_words_masked(cli):
    code, out, _ = cli("wordle", "crane=bybbg", "speed=bbbbb")
    assert (code, out.split(" · ")[0]) == (0, "35 words fit")
    assert "MURRE FORGE FORTE" in out
    assert "W••••" in out


def test_options_may_stand_between_the_clues(cli_json):
    assert cli_json("wordle", "crane=bybbg", "--hard", "speed=bbybb")["count"] == 35
    assert len(cli_json("review", "crane", "--answer", "forge", "forge")["turns"]) == 2


def test_the_end_of_a_game_is_counted_rightly(cli_json, cli):
    assert cli_json("wordle", "forge=ggggg", "crane=bybbg")["notes"] == [
        "Solved in 1: FORGE. The rows after it do not count."
    ]
    assert "only 6 guesses" in cli_json("wordle", *["crane=bybbg"] * 7)["notes"][0]
    assert "last guess · " in cli("wordle", *["crane=bybbg"] * 5)[1]
    assert cli("wordle", "email=ggggg")[1].startswith("1 word fits")


def test_letters_without_guesses_give_the_same_words(cli_json):
    by_clues = cli_json("wordle", "crane=bybbg", "speed=bbybb")
    letters = ("--green", "____e", "--yellow", "r2", "--grey", "canspeed")
    assert cli_json("wordle", *letters, "--turns-left", 4) == by_clues | {
        "notes": ["E is grey as well as green, so the word has it only once."]
    }
    assert cli_json("wordle", "crane=bybbg", "--grey", "spd")["count"] > by_clues["count"]
    last = cli_json("wordle", *letters, "--turns-left", 1, "--rank", "likely")
    assert last["suggestions"][0]["word"] == last["candidates"][0]["word"]


def test_the_opener_is_an_everyday_word_unless_any_will_do(cli_json, lexicon):
    assert cli_json("wordle")["suggestions"][0]["word"] in lexicon.everyday
    assert cli_json("wordle", "--words", "any")["suggestions"][0]["word"] not in lexicon.everyday


def test_past_answers_are_counted_and_made_less_likely(cli_json, cli, tmp_path):
    (path := tmp_path / "past.txt").write_text(
        "Past answers\n1 March 2025 #1351 FORGE\n2 March 2025 #1352 ROUTE"
    )
    clues = ("wordle", "crane=bybbg", "speed=bbybb")
    plain, informed = cli_json(*clues), cli_json(*clues, "--past", path)
    assert (informed["past"], informed["count"]) == (2, 35)
    assert 0 < informed["candidates"][1]["chance"] < plain["candidates"][1]["chance"]
    assert "Already used" in cli(*clues, "--past", path)[1]


def test_why(cli_json, cli):
    result = cli_json("why", "merge", "crane=bybbg", "speed=bbybb")
    assert (result["fits"], result["legal_in_hard_mode"]) == (False, True)
    assert result["reasons"][0].startswith("Row 2, tile 4")
    assert cli_json("why", "route", "crane=bybbg", "speed=bbbbb")["fits"]
    assert "Hard mode would refuse it" in cli("why", "candy", "cecum=gbybb")[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_play(cli_json, tmp_path, encoding):
    (answers := tmp_path / "answers.txt").write_text("# mine\r\nFORGE\r\n\r\nemail \r\nforge", encoding)
    result = cli_json("play", answers, "--opener", "salet", "--effort", "quick")
    assert [game["answer"] for game in result["games"]] == ["forge", "email", "forge"]
    assert all(
        game["guesses"][0] == "salet" and game["guesses"][-1] == game["answer"] for game in result["games"]
    )
    assert result["total"] == sum(len(game["guesses"]) for game in result["games"]) == 3 * result["mean"]


def test_play_goes_on_past_a_loss_and_draws_a_histogram(cli, cli_json, tmp_path):
    (pool := tmp_path / "pool.txt").write_text("\n".join(f"{letter}ight" for letter in "bdflmnrs"))
    arguments = ("play", pool, "--pool", pool, "--allowed", pool)
    result = cli_json(*arguments)
    assert (result["total"], result["lost"]) == (36, 2)
    assert "  8      1  ####" in cli(*arguments)[1]


def test_review(cli_json, cli):
    turns = cli_json("review", "--answer", "forge", "crane", "speed", "forge")["turns"]
    assert [(turn["marks"], turn["left"]) for turn in turns[1:]] == [("bbybb", 35), ("ggggg", 1)]
    assert all(0 <= turn["skill"] <= 100 and 0 <= turn["luck"] <= 100 for turn in turns)
    assert turns[2]["best"] == cli_json("wordle", "crane=bybbg", "speed=bbybb")["suggestions"][0]["word"]
    assert "You beat the helper" in cli("review", "--answer", "forge", "crane", "forge")[1]


def test_share(cli_json, tmp_path):
    (path := tmp_path / "share.txt").write_text("Wordle 1.803 2/6*\n\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩", "utf-16")
    assert cli_json("share", path) == {
        "game": "wordle",
        "turns": 6,
        "more": 0,
        "number": 1803,
        "score": 2,
        "hard": True,
        "grid": ["bybbg", "ggggg"],
        "boards": [["bybbg", "ggggg"]],
    }


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("wordle crane", "", "no marks"),
        ("why cat crane=bybbg", "", "3 letters"),
        ("review --answer forge forge crane", "", "Guess 1 is the answer"),
        ("share {}", "hello", "no grid"),
        ("share {}.missing", "", "Cannot read"),
        ("play {}", "", "no words"),
        ("play {}", "forge\nfor", "line 2"),
        ("play {}", "forge\nkrump", "line 2: KRUMP is not among the possible answers"),
        ("play {} --opener x", "forge", "1 letter,"),
        ("play {0} --pool=", "forge", "name is empty"),
        ("play {0} --allowed=", "forge", "name is empty"),
        ("play {0} --allowed {0} --opener salet", "forge", "SALET, is not in"),
        ("play {0} --pool {0}", "forge\nfor9e", "line 2: 'for9e' has '9'"),
        ("play {0} --pool {0}", "forge\nfor", "line 2: 'for' has 3 letters"),
        pytest.param("wordle" + " crane=bybbg" * 5000, "", "At most 100", id="5,000 clues"),
        ("wordle --length 10", "", "4 to 9 letters"),
        ("wordle --turns 0", "", "1 to 20 turns"),
        ("wordle --turns-left 0", "", "from 1 to 20"),
        ("wordle --green e", "", "5 places"),
        ("wordle --past {}", "1 2 3", "input.txt: "),
    ],
)
def test_bad_input_exits_2_with_one_message(cli, tmp_path, command, content, cause):
    (path := tmp_path / "input.txt").write_text(content, "utf-8")
    code, out, err = cli(*(word.format(path) for word in command.split()))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_checkout_needs_nothing_installed():
    command = [sys.executable, "-S", "-m", "solver", "wordle", "steer=yyyyy"]
    assert "TERSE" in subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.decode(
        errors="replace"
    )
