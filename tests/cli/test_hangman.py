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
        (("hangman", "rhyth_"), "Best next letter: M (100% to win, if the answer is a listed word)"),
        (("hangman", "qui_"), "100% to win, if the answer is a listed word"),
        (("hangman", "chr_stmas"), "CHRISTMAS fits, but it is a name or a newer word."),
        (("hangman", "_arl _ar_", "--wrong", "e"), "The likeliest answer is KARL MARX"),
        (("hangman", "inter_et"), "INTERNET would fit if its first N were not showing"),
        (("hangman", "cat"), "Solved;"),
        (("hangman", "_at", "--wrong", "bdfghk"), "Lost;"),
        (("hangman", "3 5 4 6 7"), "Many phrases fit;"),
        (("hangman", "3 5 4 6 7"), "Word 2: 8,636 fit"),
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
        (("audit", "--layout", "rows"), "none is given"),
        (("audit", "--csv", "--json"), "not both"),
    ],
)
def test_bad_input(cli, args, cause):
    code, out, err = cli(*args)
    assert (code, out, err.count("\n")) == (2, "", 1) and cause in err


def test_bad_files_are_named(cli, write):
    assert "bank.txt: Line 2" in cli("audit", write("cat\n[oops"))[2]
    assert "'r2d2' cannot be played" in cli("hangman-play", write("cat\nR2D2"))[2]


@pytest.mark.parametrize(("pattern", "word"), [("chr_stmas", "christmas"), ("m_nday", "monday")])
def test_a_name_is_a_candidate_when_nothing_in_enable_is(cli_json, pattern, word):
    result = cli_json("hangman", pattern)
    assert (result["candidates"][0]["word"], result["outside_enable"]) == (word, True)


@pytest.mark.parametrize(("args", "state"), [(["zzyzx"], "solved"), (["_at", "--wrong", "bdfghk"], "lost")])
def test_a_game_that_is_over_gets_no_letter(cli_json, args, state):
    result = cli_json("hangman", *args)
    assert (result["state"], result["letters"]) == (state, [])


def test_the_layout_is_named_and_can_be_chosen(cli, cli_json, write):
    bank = write("cat, dog, owl\npig, hen, cow")
    assert "--layout list" in (said := cli("audit", bank)[2]) and "rows" in said
    assert cli_json("audit", bank)["layout"] == "list"
    rows = cli_json("audit", bank, "--layout", "rows")
    assert (rows["layout"], list(rows["categories"])) == ("rows", ["cat", "pig"])
    assert cli_json("hangman", "___", "--bank", bank, "--layout", "columns")["count"] == 3
    answers = write("pig\nhen", "answers.txt")
    assert cli_json("hangman-play", answers, "--bank", bank, "--layout", "columns")["won"] == 2
    for layout, cause in (("sideways", "does not exist"), ("rows", "does not fit")):
        code, _, err = cli("audit", answers, "--layout", layout)
        assert (code, err.count("\n")) == (2, 1) and cause in err


def test_what_is_left_out_is_listed_and_can_be_taken(cli, cli_json, write):
    bank = write("My word list\n[US States]\nOhio")
    facts = cli_json("audit", bank)
    assert facts["left_out"] == [{"text": "My word list", "reason": "a title"}]
    assert facts["categories"]["us states"]["name"] == "US States"
    assert "Left out “My word list”: a title." in cli("audit", bank)[2]
    every = cli_json("audit", bank, "--layout", "words")
    assert (every["entries"], every["left_out"]) == (3, [])


def test_a_flagged_entry_can_be_allowed(cli_json, write):
    bank = write("Moby Dick\nblue tit")
    problems = cli_json("audit", bank, "--allow", "MOBY DICK")["problems"]
    assert [problem["word"] for problem in problems] == ["blue tit"]


def test_other_commands_do_not_load_the_hangman_core():
    check = "import sys, solver.cli.main; sys.exit('solver.hangman' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0


def test_a_length_stands_for_blanks_and_hyphens_do_not(cli, cli_json):
    assert cli_json("hangman", "3") == cli_json("hangman", "___")
    code, _, err = cli("hangman", "--", "--a--")
    assert (code, "Type _ for each blank" in err) == (2, True)


def test_the_audit_says_when_its_misses_are_estimates(cli, cli_json, write, monkeypatch):
    bank = write("cat\nbat\nrat")
    assert cli_json("audit", bank)["hardest_exact"] and "estimates" not in str(cli("audit", bank))
    monkeypatch.setattr("solver.hangman.difficulty.MAX_SEARCHED", 0)
    assert not cli_json("audit", bank)["hardest_exact"] and "estimates" in str(cli("audit", bank))


def test_remarks_stay_out_of_the_json_when_standard_error_is_closed(cli_json, write, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert cli_json("audit", write("cat"))["entries"] == 1
