import re

import pytest

import solver
from solver.app.history.past import PAST, Past
from solver.app.settings.state import SETTINGS
from tests.app.history.games import kept, released, reviewed
from tests.screenshot.painter import saved, screen

SHARE = "Wordle 1,010 3/6*\n\n⬛🟨⬛⬛🟩\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"


def headline(tab):
    return tab.find("headline").text


def rows(tab):
    return " ".join(field.value for field in tab.all(cls="row-input")).strip()


def test_the_page_says_what_the_library_does(tab):
    expected = solver.review("forge", ["crane", "speed", "forge"])
    assert headline(reviewed(tab, "crane speed forge")) == "Solved in 3"
    assert tab.spoken.startswith("Solved in 3. Skill ")
    for card, turn in zip(tab.texts("turn"), expected.turns, strict=True):
        assert f"Skill {turn.skill} Luck {turn.luck} {turn.reason}" in card
    assert len(tab.find("helper").all(role="img")) == len(expected.helper)
    assert tab.tap("Copy summary").control("Copied") and tab.browser.clipboard == expected.summary
    tab.browser.clipboard = None
    assert tab.tap("Copied").find(id=tab.browser.focused).value == expected.summary


def test_a_pasted_result_is_reviewed_once_its_words_agree(tab):
    assert tab.go("review").stored() == {}
    assert tab.tap("Paste a shared result").fill("Shared result", SHARE).control("Hard mode")["checked"]
    tab.paste("grane\nspeed\nforge", into="Guess 1")
    assert "the G of GRANE (row 1, tile 1) should be yellow" in tab.find("trouble").text
    assert not tab.all("turn")
    assert headline(tab.tap("The words are right")) == "Solved in 3"
    assert "Hard mode would have refused SPEED" in tab.tap("Undo").fill("Guess 1", "crane").texts("turn")[1]
    assert headline(reviewed(tab.tap("Clear"), "light might night sight fight right", "wight")) == "Lost"
    assert rows(tab.paste("crane forge")) == "crane forge"
    assert (headline(tab.tap("It was FORGE")), tab.browser.focused) == ("Solved in 2", "headline")


def test_it_takes_keys_and_pastes_as_the_helper_does(tab):
    tab.loop.act(lambda page: page.update(SETTINGS, hard=True))
    tab.go("review").type([*"crane", "Enter", *"moist", "Enter", *"forge"]).fill("Answer", "forge")
    assert "Illegal" in tab.texts("turn")[1] and "Skill" not in tab.texts("turn")[1]
    assert rows(tab.paste(SHARE.replace("*", ""), into="Answer")) == ""
    assert rows(tab.press("z", command=True)) == "crane moist forge"
    reviewed(tab.paste("light might right").tap("Hard mode"), "light might right")
    assert "differ in one letter" in tab.find("lesson").text
    assert headline(reviewed(tab, "planet garden")) == "Solved in 2"


def test_a_finished_game_stops_following_the_setting(tab):
    reviewed(tab, "crane moist forge").loop.act(lambda page: page.update(SETTINGS, hard=True))
    assert not tab.reload().control("Hard mode")["checked"]


def test_high_contrast_renames_the_colours(tab):
    assert "every green" in reviewed(tab, "crane moist forge").tap("Hard mode").find("lesson").text
    tab.loop.act(lambda page: page.update(SETTINGS, high_contrast=True))
    assert "every orange" in tab.settle().find("lesson").text


def test_the_form_makes_way_for_the_result_until_it_is_asked_for(tab):
    def is_folded():
        return tab.screen.children[0]["data_folded"]

    assert reviewed(tab, "crane speed", "forge") and not is_folded()
    assert tab.fill("Guess 3", "forge") and is_folded()
    assert tab.tap("Edit, or enter another").fill("Guess 1", "slate") and not is_folded()


def test_a_typo_is_mended_and_any_word_can_be_tried_at_any_turn(tab):
    reviewed(tab, "lihgt might right").tap("Change it to LIGHT").tap("Try guess 2 again")
    turn = solver.review("right", ["light", "might", "right"]).turns[1]
    assert [each.name.split()[0].lower() for each in tab.find("from-here").all(role="img")] == list(
        turn.from_here
    )
    assert "not in the word list" in tab.fill("Your new guess", "qqqqq").find("retry-rating").text
    assert "skill of 100" in tab.fill("Your new guess", turn.best).find("retry-rating").text
    assert [each.text.split()[0].lower() for each in tab.tap("Why?").all("split")] == ["might", turn.best]
    assert "Then " in tab.tap(tab.find("group").children[0]).find("group").text
    assert tab.tap(tab.find(id="turn-1")).control("Your new guess").value == ""
    assert "TRACE has a skill of 100" in tab.fill("Your new guess", "trace").text


def test_a_try_survives_a_reload_but_not_its_game(tab):
    reviewed(tab, "light might right").tap("Try guess 2 again").fill("Your new guess", "fo").reload()
    assert tab.control("Your new guess").value == "fo"
    assert not tab.fill("Guess 2", "sight").all(id="retry-word")


def test_a_mistyped_answer_is_mended_in_the_history_too(tab):
    reviewed(tab.go("history").tap("Remember on this device"), "crane nigjt").tap("Change it to NIGHT")
    assert (rows(tab), [game.answer for game in kept(tab)], bool(tab.all("kept"))) == (
        "crane night",
        ["night"],
        True,
    )


def test_a_kept_game_opens_with_the_figures_of_its_row(tab):
    reviewed(tab.go("history").tap("Remember on this device"), "crane speed rouge forge")
    before, row = [tab.find("verdict").text, *tab.texts("turn")], tab.go("history").texts("game")
    tab.loop.act(
        lambda page: page.put(PAST, Past(frozenset({"route", "rifle", "rouge"}))).update(
            SETTINGS, any_words=True
        )
    )
    assert tab.reload().texts("game") == row
    after = [tab.tap("FORGE").find("verdict").text, *tab.texts("turn")]
    assert [re.findall(r"Skill \d+ Luck \d+", text) for text in after] == [
        re.findall(r"Skill \d+ Luck \d+", text) for text in before
    ]


def test_a_letter_of_another_language_offers_it(tab):
    tab.go("review").fill("Guess 1", "aireo").fill("Answer", "señor")
    assert tab.control("Answer").value == "señor"
    tab.tap("Switch to Español").fill("Guess 2", "señor")
    assert (rows(tab), headline(tab), tab.page.word_set.code) == ("aireo señor", "Solved in 2", "es")
    assert rows(tab.tap("Game: ").fill("Language", "en")) == ""


def test_the_page_of_a_second_tab_in_another_language_leaves_the_game_alone(tab):
    reviewed(tab, "crane forge").second_tab("review").tap("Game: ").fill("Language", "es")
    assert (rows(tab), tab.page.word_set.code) == ("crane forge", "en")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_each_release_s_game_opens_whole(version):
    tab = released(version, "review").reload()
    assert (headline(tab), tab.notice) == ("Solved in 3", "")
    assert rows(tab) == ("crane speed forge" if version == 1 else "triangle computer elephant")
    assert tab.control("Hard mode")["checked"] or version > 1
    assert [(tile["data_row"], tile["data_col"]) for tile in tab.all(data_unsure=True)] == [(1, 3)] * (
        version > 1
    )


def test_a_picture_is_reviewed_and_one_of_several_boards_goes_to_solve(tab):
    tab.go("review").choose(saved(screen("crane=bybbg speed=bbybb forge=ggggg")))
    assert (rows(tab), headline(tab)) == ("crane speed forge", "Solved in 3")
    assert tab.choose(saved(screen("slate=bbbbg", "slate=bybyb"))).path.startswith("boards")
