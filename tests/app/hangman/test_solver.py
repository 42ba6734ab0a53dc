"""The solver's screen."""

import pytest

from tests.app.hangman.steps import choose, kept, text


@pytest.fixture
def solver(tab):
    return tab.go("hangman-solver")


def pattern(tab):
    return tab.find(id="hangman-pattern")


def ask(tab, typed, wrong=""):
    return tab.fill(pattern(tab), typed).fill("Wrong letters", wrong)


def test_advice_is_the_command_lines_and_survives_a_reload(solver, cli_json):
    expected = cli_json("hangman", "_a__a_", "--wrong", "e")
    assert text(ask(solver, "?A..a_", "e").reload(), "count") == f"{expected['count']} answers fit"
    assert [each["data_letter"] for each in solver.all("letter")] == [
        each["letter"] for each in expected["letters"]
    ]
    assert solver.tap("Next").words("candidate") == [each["word"] for each in expected["candidates"][10:20]]


def test_a_game_by_tapping(solver):
    choose(choose(solver, "source", "built-in"), "category-choice", "foods").tap("+ Blank")
    solver.type("e").tap("E was wrong").tap(solver.find(data_letter="a"))
    for place in (1, 3, 5):
        solver.tap(solver.all("place")[place])
    assert solver.reload().tap("Place A").browser.focused == "best"
    assert (pattern(solver).value, text(solver, "lives")) == ("_a_a_a", "5 of 6 lives left")
    assert "banana" in solver.words("candidate")
    assert (
        solver.fill(pattern(solver), "7").control("Wrong letters").value == ""
        and "Undo brings" in solver.text
    )
    assert solver.tap("Undo").control("Wrong letters").value == "e"


def test_awkward_input(solver):
    for typed, wrong, message in [("<b>", "", "cannot hold '<'"), ("_a_", "a", "A is in the pattern")]:
        assert message in text(ask(solver, typed, wrong), "message")
        assert (solver.all("advice"), pattern(solver).value) == ([], typed)
    assert text(ask(solver, "_ol_ur_se_", "a"), "count") == "No word fits" and "spelling" in text(
        solver, "why"
    )
    assert "INTERNET would fit" in text(ask(solver, "inter_et"), "remark")
    assert text(ask(solver, "cat"), "count") == "Solved"
    assert (
        len(ask(solver, "3 5 2").tap("+ Blank").all("part")) == 3 and pattern(solver).value == "___ _____ ___"
    )
    assert "bullshit" not in ask(solver, "bullsh_t").text.lower()
    assert "bullshit" in solver.tap("B•••").text


def test_without_the_dictionary_lists_work_and_a_retry_ends_the_message(tab):
    tab.phone.offline.add("enable.txt")
    ask(kept(tab, "rhythm\nrhythx").tap("Solve with it"), "rhyth_")
    assert tab.all("no-dictionary") and tab.words("candidate") == ["rhythm", "rhythx"]
    tab.phone.offline.clear()
    choose(tab, "source", "dictionary").tap("Try again")
    assert (tab.all("no-dictionary"), tab.words("candidate"), tab.browser.focused) == ([], ["rhythm"], "best")
    assert "download" not in tab.text + tab.spoken
