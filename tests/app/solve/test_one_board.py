import re

import pytest

from solver.work import finish
from tests.app.entry.entries import SHARE
from tests.app.solve.steps import EXAMPLE, colour, enter_clue, marks, offer, press, rows, tile
from tests.app.tab import Phone
from tests.wordle.helpers import game


def advised(adviser, text, hard=False):
    return [suggestion.word for suggestion in finish(adviser.advise(game(text, hard=hard)))]


def test_a_wrong_tap_is_explained_fixed_undone_and_kept_over_a_reload(tab):
    enter_clue(tab, 1, "crane", "bybbg").fill("Guess 2", "speed")
    assert (tab.texts("count"), tab.words("candidate")[:3]) == (["35 words fit"], ["murre", "forge", "forte"])
    assert (tab.texts("proviso"), tab.all("trouble")) == (["if all grey"], [])
    tab.tap("All grey")
    assert "the E of SPEED (row 2, tile 3) should be yellow" in tab.find("trouble").text
    assert tile(tab, 2, 3).name == "Row 2, letter 3, E, grey, looks wrong"
    assert (marks(tab.tap("Fix it"), 2), tab.all("trouble")) == ("bbybb", [])
    assert marks(tab.tap("Undo"), 2) == "bbbbb"
    assert marks(tab.tap("Redo").reload(), 2) == "bbybb"
    assert "crane" not in tab.path + str(tab.phone.storage)
    assert tab.tap("Clear").texts("count") == ["8,636 words fit"]
    assert tab.tap("Undo").texts("count") == ["35 words fit"]


def test_the_list_ranks_masks_pages_and_fills_the_next_row(tab):
    assert len(tab.paste("adieu=bbbby").tap("Show more").words("candidate")) == 100
    listed = tab.paste(EXAMPLE).tap("Most likely").words("candidate")
    assert listed.index("route") < 5 < listed.index("murre")
    tab.tap(tab.find(id="word-whore"))
    assert ("WHORE" in tab.find("candidate", data_word="whore").text, rows(tab)) == (True, "crane speed")
    assert "Row 2, tile 4" in tab.fill("Why not this word?", "merge").find("reasons").text
    tab.tap(tab.find(id="word-forge"))
    assert (rows(tab), marks(tab, 3)) == ("crane speed forge", "bbbbg")
    assert "Solved in 3: FORGE" in offer(tab, "ggggg").find("ending").text
    assert tab.words("suggestion") + tab.words("candidate") + tab.words("likely") == []
    assert (rows(tab.type("slate")), tab.message) == (
        "crane speed forge",
        "This game is solved. Tap New game for another.",
    )


def test_clues_that_leave_nothing_offer_repairs(tab):
    tab.paste("light=bgggg crane=bbbbg")
    assert tab.texts("count") == ["0 words fit"]
    assert "Place 5 cannot be both E (row 2) and T (row 1)." in tab.find("trouble").text
    assert (marks(tab.tap(tab.find("repair")), 2), tab.texts("count")) == ("bbbbb", ["8 words fit"])


def test_advice_is_the_command_lines_and_explains_itself(tab, adviser):
    assert tab.fill("Guess 1", "audio").words("suggestion") == []
    assert tab.tap("All grey").words("suggestion") == advised(adviser, "audio=bbbbb")
    top = enter_clue(tab, 1, "trill", "bgggg").find("suggestion")
    assert re.search(r"Not the answer, but it tells .RILL.* apart\. You can't lose\.", top.text)
    assert re.search(r"Trap: 6 words fit _RILL.*2\.\d\d guesses to finish · 100% to win", tab.tap("Why").text)
    assert len(set(re.findall("[A-Z]RILL", " ".join(tab.texts("group"))))) == 6
    assert tab.tap("Hard mode").words("suggestion") == advised(adviser, "trill=bgggg", hard=True)
    assert "Hard mode would refuse BADGE. Letter 2 must be R" in tab.fill("Guess 2", "badge").text


def test_among_thousands_of_words_the_figures_follow_unasked(tab, adviser):
    tab.tap("Hard mode").paste("fuzzy=bbbbb")
    assert re.fullmatch(r"It [a-z ]+\. \w.+", tab.find("plan").text)
    (best,) = finish(adviser.advise(game("fuzzy=bbbbb", hard=True)))
    assert f"{best.expected_guesses:.2f} guesses to finish" in tab.tap("Why").find("why").text
    assert tab.words("suggestion") == [best.word]


def test_the_keyboard_alone_is_enough(tab):
    tab.type("crane255speed3")
    assert (marks(tab, 1), marks(tab, 2)) == ("bybbg", "bbybb")
    assert re.match(r"35 words fit\. Play [A-Z]{5}\.", tab.spoken)
    assert marks(tab.press("z", command=True), 2) == "bbbbb"
    assert (rows(tab.type(["Enter", "f", "!"])), tab.message) == (
        "crane speed f",
        "Use only the letters A to Z.",
    )
    assert rows(tab.type(["Backspace"] * 3)) == "crane spee"


@pytest.mark.parametrize("path", ["wordle", "boards/2"])
def test_editing_is_the_same_on_any_number_of_boards(path):
    tab = press(Phone().open(path), *"planet")
    assert (rows(tab), tab.message) == ("plane", "PLANET is too long: a word has only 5 letters.")
    press(enter_clue(tab, 1, "crsne", "bygbg"), *["Backspace"] * 3, *"ane")
    assert (rows(tab), marks(tab, 1)) == ("crane", "bygbg")
    assert (marks(tab.fill("Guess 1", "slots"), 1), bool(tab.all("colourings"))) == ("bbbbb", True)


def test_an_alarm_waits_for_a_pause_and_blames_the_tapped_row(tab):
    tab.paste("tarse=ybbyb shout=gbbbg").tap(tab.find(id="word-stilt"))
    assert ("Which colours did STILT get?" in tab.text, tab.all("trouble") + tab.all("count")) == (True, [])
    tab.waits = False
    assert tab.tap(tile(tab, 3, 2)).all("trouble") + tab.all(data_suspect=True) == []
    tab.waits = True
    assert (bool(tab.settle().all("trouble")), tab.find(data_suspect=True)["data_row"]) == (True, 3)


def test_a_row_that_was_typed_past_counts_as_grey_until_it_is_tapped(tab):
    press(tab, *"crane", "Enter", *"moist", "Enter")
    assert "CRANE counts as grey until tapped" in tab.reload().find("colourings").text
    assert "counts as grey" not in tab.tap(tile(tab, 1, 2)).text


def test_only_the_player_says_that_a_word_of_known_greens_has_won(tab):
    tab.paste("forte=gggbg gorge=bgggg").fill("Guess 3", "forge")
    assert (marks(tab, 3), tab.all("ending")) == ("ggggg", [])
    assert "Solved in 3" in tab.tap("Solved").find("ending").text


def test_a_refused_word_and_a_nudge(tab):
    assert tab.tap("Just a nudge").tap("Just a nudge").words("suggestion") == []
    tab.tap("Show advice").paste("slate=bbyyb train=ybybb match=bgggg")
    assert "Play CATCH If it is wrong, play UPBOW. You can't lose." in tab.find("suggestion").text
    assert "An unusual word" in offer(tab.tap("Play CATCH"), "bgggg").find("suggestion").text
    assert tab.tap("The game refused it").words("suggestion")[0] != "upbow"
    assert "UPBOW" in tab.find("left-out").text
    assert tab.tap("Allow again").words("suggestion")[0] == "upbow"
    assert len(tab.tap("Nudge").reload().all("hint")) == 1
    assert tab.words("suggestion") + tab.words("candidate") + tab.words("likely") == []


@pytest.mark.parametrize("start_again", [lambda tab: tab.tap("Clear"), lambda tab: tab.next_day()])
def test_hints_and_refused_words_go_with_their_game(tab, start_again):
    tab.tap("Why").tap("The game refused it").paste("crane=bybbg").tap("Nudge")
    for _ in range(4):
        tab.tap("Hint")
    assert (len(tab.all("hint")), len(tab.all("left-out"))) == (5, 1)
    assert tab.go("boards/2").all("left-out") == []
    start_again(tab.go("wordle")).paste("crane=bybbg")
    assert tab.all("hint") + tab.all("left-out") == []


def test_undo_takes_back_a_pasted_hard_mode_but_not_a_switched_one(tab):
    assert tab.paste(SHARE).control("Hard mode")["checked"]
    assert not tab.tap("Undo").control("Hard mode")["checked"]
    assert tab.paste(EXAMPLE).tap("Hard mode").tap("Undo").control("Hard mode")["checked"]


def test_typing_in_one_row_is_undone_as_one_step(tab):
    assert rows(tab.type("crane2spe").tap("Undo")) == "crane"
    assert rows(tab.tap("Undo").tap("Undo")) == ""
    assert rows(tab.tap("Redo").type("1").tap("Undo")) == "crane"


def test_the_paste_box_keeps_text_that_it_cannot_use(tab):
    box = "Shared result, or several words"
    assert "“sped” is not a word" in tab.fill(box, "crane sped").text
    assert tab.reload().control(box).value == "crane sped"
    assert (rows(tab.fill(box, "crane speed")), tab.control(box).value) == ("crane speed", "")


def test_each_example_opens_whole_and_in_its_own_mode(tab):
    example = "wordle?example=crane:bbbbb,sight:bgggg"
    tab.paste(EXAMPLE).go(example).go("guide").go(f"{example}&hard=1")
    assert (tab.control("Hard mode")["checked"], tab.words("suggestion")[0]) == (True, "light")
    assert rows(tab.tap("Clear").go("guide").go(f"{example}&hard=1")) == "crane sight"
    assert (rows(tab.tap("Back to my board")), tab.control("Hard mode")["checked"]) == ("crane speed", False)
    assert "That example cannot be opened" in tab.go("wordle?example=crane").notice


def test_each_length_keeps_its_own_game(tab):
    assert rows(tab.type("planets")) == "plane"
    assert rows(tab.tap("Switch to 7 letters")) == "planets"
    tab.tap("All grey").fill("Turns", "8").tap("5 letters").paste(EXAMPLE).tap("7 letters").reload()
    assert (rows(tab), len(tab.all(cls="row-input"))) == ("planets", 8)
    assert {len(word) for word in tab.words("suggestion") + tab.words("candidate")} == {7}
    assert rows(tab.tap("5 letters")) == "crane speed"


def test_the_error_of_a_word_file_goes_when_it_arrives(tab, monkeypatch):
    from solver.app.board.words import loaded

    monkeypatch.delitem(loaded, (4, "en"), raising=False)
    tab.phone.offline.add("words4.tsv")
    assert "could not be fetched" in tab.tap("4 letters").find("failure").text
    assert tab.tap("5 letters").all("failure") == []
    assert tab.tap("4 letters").tap("Try again").all("failure")
    tab.phone.offline.clear()
    assert (tab.tap("Try again").all("failure"), len(tab.words("suggestion")[0])) == ([], 4)


def test_the_letter_form(tab):
    tab.type("____e").tap("Use the letter form")
    assert (tab.path, tab.control("Green 5").value) == ("letters", "e")
    tab.fill("Yellow letters", "r").tap("R is not in place 2").fill("Grey letters", "canspeed")
    assert (tab.texts("count"), "E is grey as well as green" in tab.find("remarks").text) == (
        ["35 words fit"],
        True,
    )
    assert "E is grey, so the answer has E only once" in tab.fill("Why not this word?", "mérge").text
    assert "E cannot be both in place 5 and not in place 5" in tab.fill("Yellow letters", "r2 e5").text
    colour(tab.tap("Undo").tap(tab.find(id="word-forge")), 1, "ggggg")
    assert "Solved: FORGE" in tab.find("ending").text


def test_the_letter_form_asks_about_two_es_and_clears_whole(tab):
    tab.go("letters").fill("Yellow letters", "EE").fill("Grey letters", "RIE")
    assert "one or two?" in tab.find("copies").text
    assert "SHEET fits" in tab.tap("Two Es").fill("Why not this word?", "sheet").find("reasons").text
    tab.fill("Turns left", "2").tap("Clear")
    assert [tab.control(name).value for name in ("Turns left", "Grey letters", "Why not")] == ["6", "", ""]


def test_the_page_s_keys_type_into_the_box_that_has_the_focus(tab):
    press(tab.go("letters"), *"xy")
    press(tab.fill("Green 2", ""), *"ab")
    press(tab.fill("Why not this word?", ""), *"cat", "Backspace")
    values = [tab.control(name).value for name in ("Grey letters", "Green 2", "Green 3", "Why not")]
    assert (values, rows(tab)) == (["xy", "a", "b", "ca"], "")


def test_text_that_a_keyboard_inserts_in_pieces_keeps_its_message(tab):
    tab.fill("Shared result", "Wordle 1,234 1/6*\n\n🟩🟩🟩🟩🟩").fill("Shared result", "")
    assert "with hard mode on" in tab.message


def test_a_repair_names_as_many_words_as_it_counts(tab):
    tab.paste("crane=bbbbg moist=bgbbb fuzzy=bbbbb stoic=bbybg")
    offers = re.findall(r"(\d+) words fit: \w+, \w+, \w+ and (\d+) more", tab.find("trouble").text)
    assert offers and all(int(count) == 3 + int(more) for count, more in offers)
