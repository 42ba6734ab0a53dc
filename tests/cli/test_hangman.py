import subprocess
import sys

import pytest

from solver.files import ROOT


@pytest.fixture
def write(tmp_path):
    def write(text, name="bank.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_hangman_with_a_bank(cli_json, write):
    bank = write("[Pets]\ncat\nrat\nbat\n[Cafés]\nbar")
    result = cli_json("hangman", "_A_", "--wrong", "r", "--bank", bank, "--category", "PETS")
    assert result["count"] == 2
    assert result["candidates"] == [{"word": "cat", "chance": 0.5}, {"word": "bat", "chance": 0.5}]
    assert result["letters"][0] == {"letter": "t", "chance": 1}
    assert cli_json("hangman", "___", "--bank", bank, "--category", "cafes")["count"] == 1


def test_hangman_with_the_built_in_bank_or_none(cli_json):
    assert cli_json("hangman", "_e__", "--category", "countries")["candidates"][0]["word"] == "peru"
    result = cli_json("hangman", "_____")
    assert result["count"] == len(result["candidates"]) == 8636


def test_a_long_phrase_lists_only_its_likeliest_answers(cli_json):
    result = cli_json("hangman", "____ ____ ____")
    assert result["count"] > 10**10 and len(result["candidates"]) == 1000


@pytest.mark.parametrize(
    ("args", "text"),
    [
        (("hangman", "rhyth_"), "Best next letter: M (100% to win)"),
        (("hangman", "_ol_ur_se_", "--wrong", "a"), "No word fits"),
        (("hangman", "cat"), "no letter left"),
        (("hangman", "_at", "--wrong", "bdfghkm"), "0 of 6 lives left"),
        (("audit",), "salmon (foods, colors)"),
        (("audit", "--csv"), '"summary","","entries",250'),
    ],
)
def test_output_for_people(cli, args, text):
    code, out, _ = cli(*args)
    assert code == 0 and text in out


def test_play_follows_the_advice_and_stops_at_six_misses(cli, cli_json, write):
    bank = write("\n".join(f"{letter}ill" for letter in "bdfghkmpt"))
    answers = write("Dill\ntill\ndill", "answers.txt")
    dill = {"answer": "dill", "letters": "ilbd", "won": True}
    till = {"answer": "till", "letters": "ilbdfghk", "won": False}
    assert cli_json("hangman-play", answers, "--bank", bank)["games"] == [dill, till, dill]
    assert "Won 2 of 3" in cli("hangman-play", answers, "--bank", bank)[1]


def test_play_does_not_learn_from_the_answers(cli_json, write):
    games = cli_json("hangman-play", write("qzxjv"))["games"]
    assert not games[0]["won"]


def test_audit(cli_json, write):
    result = cli_json("audit", write("word,category\nrowing,sports\nrowing,sports"))
    assert (result["entries"], result["distinct"], result["duplicates"]) == (2, 1, ["rowing"])


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("hangman", "_3_"), "'3'"),
        (("hangman", "___", "--lives", "0"), "Lives"),
        (("hangman", "___", "--category", "birds"), "It has animals, countries"),
        (("hangman", "___", "--bank", "missing.txt"), "Cannot read missing.txt"),
        (("audit", "--csv", "--json"), "not both"),
    ],
)
def test_bad_input(cli, args, cause):
    code, out, err = cli(*args)
    assert (code, out, err.count("\n")) == (2, "", 1) and cause in err


def test_bad_files_are_named(cli, write):
    assert "bank.txt: Line 2" in cli("audit", write("cat\n[oops"))[2]
    assert "'r2d2' cannot be played" in cli("hangman-play", write("cat\nR2D2"))[2]


def test_other_commands_do_not_load_the_hangman_core():
    check = "import sys, solver.cli.main; sys.exit('solver.hangman' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_a_length_stands_for_blanks_and_hyphens_do_not(cli, cli_json):
    assert cli_json("hangman", "3") == cli_json("hangman", "___")
    code, _, err = cli("hangman", "--", "--a--")
    assert (code, "Type _ for each blank" in err) == (2, True)
