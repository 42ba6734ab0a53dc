"""The words on the first screen, and what is said around them."""

import pytest

from tests.app.solve.steps import EXAMPLE, rows, tile
from tests.app.tab import Phone


def test_a_new_board_has_no_list_and_leads_to_known_letters(tab):
    assert tab.words("likely") + tab.words("candidate") == []
    [way] = tab.all(href="#/letters")
    assert way.parent["cls"] == "ways"


def test_the_grid_has_the_likeliest_first_and_a_tap_plays_one(tab):
    grid = tab.paste(EXAMPLE).all("likely")
    assert tab.texts("count") + tab.texts("likely-count") == ["35 words fit", ", 14 likely"]
    assert tab.words("candidate")[:3] == ["murre", "forge", "forte"]
    assert [each["data_rare"] for each in grid[:15]] == [False] * 13 + [True] * 2
    assert grid[-1]["data_word"] == "whore"  # masked, and after all the others
    assert rows(tab.tap(grid[0].find(tag="button"))) == f"crane speed {grid[0]['data_word']}"


def test_a_newer_word_is_marked_in_the_lists_and_in_no_sentence(tab):
    tab.paste("snail=bbggg")
    assert all("new" in tab.find(each, data_word="email").text for each in ("likely", "newer"))
    assert "newer" not in tab.screen.text


def test_with_known_letters_the_words_lead_and_a_test_says_that_it_is_one(tab):
    tab.go("letters").fill("Green 5", "e").fill("Yellow letters", "r")
    parts = [each["data_testid"] for each in tab.screen.descendants()]
    assert parts.index("likely") < parts.index("suggestion")
    assert tab.texts("plan")[0].startswith("Not the answer. It tests C, O, A, T and S.")


def test_a_letter_that_is_green_and_yellow_is_asked_about(tab):
    tab.go("letters").tap("Hard mode").fill("Green 5", "e").fill("Yellow letters", "e")
    assert "one or two?" in tab.find("copies").text and not tab.all("suggestion")
    assert tab.tap("Two Es").words("suggestion")[0].count("e") > 1
    assert all(word.count("e") > 1 for word in tab.words("likely"))
    assert tab.tap("One E").reload().control("One E")["aria_pressed"]
    assert all(word.count("e") == 1 for word in tab.fill("Grey letters", "e").words("candidate"))


def test_other_boards_show_their_few_words_and_the_advice_names_a_board(tab):
    tab.go("boards/4").paste("crane=bbggb,bbbbb,bybbb,ybbbb")
    assert tab.texts("plan")[0].startswith("It narrows down every board. Solve board 1 next")
    tab.paste("crane=bbbbb,bbggb,bybbb,ybbbb moist=bgbbb,bbbyy,bbybb,bbbyb")
    assert tab.texts("few-words") == ["Board 2 STAND, STANK or STANG"]


def test_a_tile_says_its_colour_and_the_advice_waits_for_a_pause(tab):
    tab.type("crane").waits = False
    assert tab.press("2").spoken == "R, yellow"
    tab.waits = True
    assert "words fit. Play" in tab.settle().spoken


def test_four_letters_are_offered_only_on_enter(tab):
    assert not tab.type("cran").all("offer")
    assert "Switch to 4 letters" in tab.press("Enter").find("offer").text


def test_only_trouble_has_the_warning_colour(tab):
    assert tab.paste("crane").find("message")["cls"] == "news"
    assert tab.paste("qq ww").find("message")["cls"] == "note"


def test_enter_moves_on_from_an_all_grey_board_but_not_straight_after_typing(tab):
    assert tab.go("boards/2").type([*"crane", "Enter"]).find("board")["data_state"] == "waiting"
    assert "Board 2: which colours?" in tab.press("Enter").find("colourings").text
    assert tile(tab, 1, 1)["data_shown"] is False


@pytest.mark.parametrize("path", ["help", "settings", "history"])
def test_only_an_iphone_is_told_about_safari(path):
    assert ["iPhone" in Phone(is_iphone=each).open(path).text for each in (True, False)] == [True, False]
