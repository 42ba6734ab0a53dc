"""Games by name, on every Wordle screen."""

import pytest

from solver.app.train.practice_game import PRACTICE
from solver.wordle.rules import clues_for, score, until_solved
from tests.app.solve.steps import colour, kept_games, marks, press, remembering, rows, states
from tests.app.tab import Phone
from tests.screenshot.painter import Style, saved, screen

SUTOM = "#SUTOM #733 3/6\n\n🟥🟦🟦🟡🟦🟡🟦\n🟥🟡🟦🟦🟦🟡🟦\n🟥🟥🟥🟥🟥🟥🟥"


def title(tab):
    return tab.find(id="picker").text.removeprefix("Game: ")


def test_the_games_of_the_browsers_language_come_first():
    tab = Phone(language="pt-BR").open()
    assert [each.children[0].text for each in tab.find(cls="kinds").all(tag="a")][:4] == [
        "Termo",
        "Dueto",
        "Quarteto",
        "Wordle",
    ]
    assert (title(tab.tap("Quarteto")), tab.path, len(states(tab))) == ("Quarteto", "boards/4", 4)
    assert title(tab.fill("Other games", "woordle6").reload()) == "Woordle6"
    assert title(tab.restart()) == "Woordle6"


def test_games_that_differ_in_their_turns(tab):
    assert (title(tab.tap("Quordle Extreme")), len(tab.all(cls="row-input"))) == ("Quordle Extreme", 8)
    assert title(tab.fill("Turns", "11")) == "Quordle · 11 turns"
    assert title(tab.fill("Boards", "16")) == "Sedecordle"


def test_sutom_asks_for_its_letter_and_keeps_to_it(tab):
    tab.fill("Other games", "sutom")
    assert (bool(tab.all("first-letter")), tab.all("suggestion")) == (True, [])
    assert {word[0] for word in press(tab, "m").words("suggestion")} == {"m"}
    press(tab, *"arines")
    assert (marks(tab, 1), tab.screen.children[0]["style"]["--green"]) == ("gbbbbbb", "#e7002a")
    assert tab.control("All blue")
    colour(tab, 1, "gbbybyb").fill("Guess 2", "").type("ontres")
    assert (rows(tab.reload()), title(tab)) == ("marines montres", "Sutom · 7 letters")
    assert "does not start with M" in tab.fill("Why not this word?", "armoire").text


def test_high_contrast_overrules_a_games_colours():
    tab = Phone(wants_contrast=True).open().fill("Other games", "sutom").type("marines")
    assert (tab.screen.children[0]["style"], bool(tab.control("All grey"))) == (None, True)


@pytest.mark.parametrize("path", ["wordle", "review"])
def test_a_result_picks_its_game(path):
    tab = remembering(path).paste(SUTOM).paste("marines montres melodie")
    assert (title(tab), marks(tab, 1), kept_games(tab)) == ("Sutom · 7 letters", "gbbybyb", ["melodie"])
    assert "Sutom" in tab.go("history").tap(tab.find("game")).text


@pytest.mark.parametrize("path", ["wordle", "review"])
def test_a_picture_picks_its_game(path):
    picture = screen("marines=gbbybyb", style=Style("sutom", "lato", gap=0, furniture=False))
    tab = Phone().open(path).choose(saved(picture), test_id="screenshot")
    assert (title(tab), rows(tab), marks(tab, 1)) == ("Sutom · 7 letters", "marines", "gbbybyb")
    assert title(tab.tap("Undo")) == "Wordle · 5 letters"


def test_termos_star_turns_hard_mode_on(tab):
    tab.paste("joguei term.ooo #1 *2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    assert (title(tab), tab.message.startswith("This is Termo.")) == ("Termo · hard", True)


def test_german_asks_once_which_spelling(tab):
    tab.fill("Language", "de").type("liste").reload().tap("UE, as Wördl does")
    assert (title(tab), rows(tab), tab.all("spelling")) == ("Wördl", "liste", [])
    assert rows(tab.fill("Guess 2", "rübe")) == "liste ruebe"
    assert tab.fill("Language", "de").all("spelling") == []


def test_the_first_letter_is_given_in_practice_in_a_challenge_and_among_the_openers(tab):
    tab.fill("Other games", "sutom").go("practice")
    answer = tab.page[PRACTICE].answer
    assert f"starts with {answer[0].upper()}" in tab.text
    assert "does not start with" in tab.fill("Guess 1", "z" * 7).tap("Play this guess").message
    link = tab.fill("Guess 1", answer).tap("Play this guess").find("challenge")["data_link"]
    assert f"It starts with {answer[0].upper()}" in Phone().open(link.partition("#/")[2]).text
    tab.go("openers").fill("Rate your own opener", "b")
    assert {word[0] for word in tab.words("opener")} == {"b"}
    assert {word[0] for word in tab.go("letters").fill("Red 1", "c").words("suggestion")} == {"c"}


def test_a_sequence_asks_for_a_boards_colours_once_it_shows():
    tab = remembering().tap("Quordle Sequence").paste("crane=bybbg,?,?,?")
    assert states(tab) == ["open", "hidden", "hidden", "hidden"]
    colour(tab.fill("Guess 2", "forge"), 2, "ggggg").tap("Done")
    assert states(tab.reload()) == ["solved", "waiting", "hidden", "hidden"]
    for row, guess in enumerate(["crane", "forge"], 1):
        colour(tab, row, score(guess, "rouge"))
    assert "rouge" in tab.words("candidate") and tab.words("suggestion")


def test_a_lost_sequence_is_kept_and_reviewed_with_its_hidden_boards():
    guesses = ["crane", "moist", "bulky", "fight", "vapid", "jumbo", "wheel", "dizzy", "pluck", "query"]
    tab = (
        remembering()
        .tap("Quordle Sequence")
        .paste(" ".join(f"{each}={score(each, 'forge')},?,?,?" for each in guesses))
    )
    assert len(kept_games(tab)) == 1
    assert (
        tab.tap("Review this game").all("verdict") and "Quordle Sequence" in tab.reload().go("history").text
    )


def test_sixteen_boards_are_pictured_a_screen_at_a_time(tab):
    answers = ["forge", "light", "batch", "jolly", "spend", "whisk", "amber", "proud"]
    boards = [" ".join(map(str, until_solved(clues_for(["crane", "moist"], answer)))) for answer in answers]
    tab.tap("Sedecordle")
    for start, label in (0, "Boards 1, 2, 3 and 4"), (4, "Boards 5, 6, 7 and 8"):
        tab.choose(saved(screen(*boards[start : start + 4], style=Style(tile=40))), test_id="screenshot")
        assert tab.find("placing").all(tag="button")[0].text == label
        tab.tap(label)
    assert [state == "waiting" for state in states(tab)] == [False] * 8 + [True] * 8


def test_a_clue_pastes_in_another_script_and_hebrew_runs_from_the_right(tab):
    for words, clue, direction in (
        ("кошка мышка пушка", "кошка=bbggg", None),
        ("שולחן מנורה ילדים", "שולחן=bybby", "rtl"),
    ):
        tab.go("lists").choose(words.replace(" ", "\n").encode(), f"{words[:3]}.txt").tap("Keep this list")
        tab.tap([each for each in tab.controls() if each.name.startswith("Play")][-1]).paste(clue)
        assert (marks(tab, 1), tab.find(data_about=0)["dir"]) == (clue[-5:], direction)


def test_sutom_keeps_its_length_and_its_letter(tab):
    press(tab.fill("Other games", "sutom"), "v").tap("8 letters")
    assert (rows(tab), title(tab)) == ("v", "Sutom · 8 letters")
    assert title(tab.tap("Le Mot").tap("Sutom")) == "Sutom · 8 letters"
    assert title(tab.go("practice")) == "Sutom · 8 letters"


def test_a_letter_left_on_a_board_out_of_sight_does_not_spoil_a_paste(tab):
    press(tab.fill("Other games", "sutom"), "v").tap("Le Mot").paste(SUTOM).type("maisons")
    assert tab.control("Guess 1").value == "maisons"
