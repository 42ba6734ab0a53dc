import pytest

from tests.app.solve.steps import enter_clue
from tests.app.storage.fixtures import opened

BOX = "Your list of past answers"


def add(tab, text):
    return tab.go("past").paste(text).tap("Add to my list")


def test_past_answers_are_weighed_down_and_can_be_removed(tab):
    first = enter_clue(tab, 1, "light", "bgggg").words("likely")[0]
    others = [f"April {day}, 2025\t{day}\t{word}" for day, word in enumerate(["OTTER", "MAPLE"], 1)]
    sheet = "\n".join(["Date\tNo.\tWord", f"March 31, 2025\t0\t{first.upper()}", *others])
    tab.go("past").choose(sheet.encode("utf-16"), "past.txt").tap("Add to my list")
    assert tab.message == "Read 3 past answers." and "MAPLE" in tab.find("past-words").text
    tab.fill("One word to take off", "maple").reload().tap("Take it off")
    assert "MAPLE" not in tab.find("past-words").text
    assert (
        tab.fill("One word to take off", "maple").tap("Take it off").message == "MAPLE is not on your list."
    )
    assert tab.go("wordle").words("likely")[0] != first
    assert "used" in tab.find("candidate", data_word=first).text.lower()
    assert tab.go("past").tap("Remove the list").browser.focused == "undo-list"
    assert tab.go("wordle").words("likely")[0] == first
    assert tab.go("past").tap("Undo").texts("past-count") == ["2 words in your list"]


def test_a_long_paste_that_holds_no_answers_stays_in_its_field(tab):
    tab.go("past").fill(BOX, "so far ").paste(text := "\n".join(["no 12 of it"] * 600), into=BOX)
    assert "no list of this game’s words" in tab.message and tab.control(BOX).value == f"so far {text}"


def test_words_that_the_list_has_are_counted(tab):
    told = add(add(tab, "otter maple"), "otter cigar").message
    assert told == "Read 2 past answers. Your list had 1 of them already."


def test_undo_never_takes_another_tabs_words(tab):
    add(add(tab, "otter maple").second_tab(), "cigar rebut")
    assert tab.texts("past-words") == ["CIGAR MAPLE OTTER REBUT"] and not tab.all(id="undo-list")


def test_a_list_that_is_not_stored_says_so(tab):
    assert "until you leave" in add(tab.fill_storage(), "otter maple").find("unsaved").text


@pytest.mark.parametrize(("version", "words"), [(1, []), (2, ["MAPLE OTTER"]), (3, ["MAPLE OTTER"])])
def test_what_each_release_stored_opens_whole(version, words):
    tab = opened(version, "past")
    assert (tab.texts("past-words"), tab.notice) == (words, "")
    assert tab.control("Count my remembered games")["checked"] == bool(words)
