"""Loading and previewing a list, on the screen of the player's own lists."""

import json
from itertools import product

import pytest

from solver.app.lists.moves import LOADER
from solver.app.widgets import loader
from tests.app.tab import Phone

BOX = "Possible answers"
LATIN = "rosam\nterra\ncanis\npuella\ncat"
MANY = "\n".join(map("".join, product("abcdef", repeat=4)))


@pytest.fixture
def tab():
    return Phone().open("lists")


def summary(tab):
    return tab.find("preview-summary").text


def started_afresh(tab):
    LOADER._last = None
    return tab.reload()


@pytest.mark.parametrize("is_file", [False, True])
def test_a_reload_keeps_the_list_its_corrections_and_its_name(tab, is_file):
    tab.choose(LATIN.encode("utf-16"), "latin.txt") if is_file else tab.fill(BOX, LATIN).reload().tap(
        "Preview"
    )
    assert (tab.browser.focused, tab.spoken) == (
        "preview-summary",
        "Preview: 3 possible answers of 5 letters",
    )
    assert tab.control("Name").value == ("latin" if is_file else "My list")
    assert tab.tap("Line 2: terra").spoken == "Preview: 2 possible answers of 5 letters"
    before = tab.fill("Name", "Year 7").screen.plain()
    assert started_afresh(tab).screen.plain() == before
    assert "Year 7 2 possible answers" in tab.tap("Keep this list").find("own-list").text
    assert not tab.browser.tab_storage


def test_another_layout_starts_without_the_corrections(tab):
    tab.paste(LATIN).tap("Line 2: terra").tap("The words of 6 letters")
    assert summary(started_afresh(tab)) == "1 possible answer of 6 letters"
    assert summary(tab.tap("The words of 5 letters")) == "3 possible answers of 5 letters"


def test_a_tap_that_cannot_make_a_word_is_told_and_not_noted(tab):
    assert tab.paste(LATIN).tap("Line 5: cat").texts("preview-message") == [
        "“cat” is not a word of 5 letters."
    ]
    assert not LOADER.draft(tab.page).corrections and not tab.tap("terra").message


def test_taps_are_not_lost_while_a_long_list_is_worked_on_and_it_is_read_once(tab, monkeypatch):
    ticks = tab.paste(MANY).find("preview").all(type="checkbox")
    monkeypatch.setattr(loader, "open_text", None)
    for tick in ticks[:3]:
        tab.loop.act(lambda page, tick=tick: tick["on_check"](page, False))
    assert [tick["checked"] for tick in tab.all(type="checkbox")][:4] == [False, False, False, True]
    assert "1,293 possible answers" in tab.tap("Keep this list").find("own-list").text


def test_lines_are_paged_and_found(tab):
    assert tab.paste(MANY).tap("Next").spoken == "9–16 of 1,296"
    assert tab.fill("Find a line", "FEDC").texts("preview-line") == ["fedc word"]
    assert "No line has that" in tab.fill("Find a line", "z").text


def test_cancel_gives_the_text_back_with_a_paste_that_waited(tab):
    assert "waiting in the form" in tab.paste("rosam").paste("terra").notice
    assert tab.tap("Cancel").control(BOX).value == "rosam\nterra"
    assert tab.browser.focused == LOADER.read_id
    assert tab.choose(b"silva", "a.txt").tap("Keep this list").control(BOX).value == "rosam\nterra"


def test_a_list_too_large_for_the_tab_works_from_memory_and_is_not_drawn(tab, monkeypatch):
    monkeypatch.setattr(loader, "MOST_STORED", 1000)
    tab.fill(BOX, MANY).fill_storage().tap("Preview").tap("Line 1: aaaa")
    assert (summary(tab), tab.notice, tab.stored()) == ("1,295 possible answers of 4 letters", "", {})
    assert "keep it before you reload" in tab.text
    assert "ffff" not in json.dumps(tab.browser.drawing, default=bool)
    assert tab.fill_storage(False).tap("Keep this list").all("own-list")


def test_a_preview_whose_reader_does_not_download_can_be_tried_again(tab):
    tab.paste(LATIN).phone.offline.add("banks")
    assert "did not download" in started_afresh(tab).find("failure").text
    tab.phone.offline.clear()
    assert summary(tab.tap("Try again")) and not tab.all("failure")


def test_what_cannot_be_read_is_told_and_not_stored(tab):
    assert tab.tap("Preview").message == "Paste or type the words first."
    assert "PDF" in tab.choose(b"%PDF-1", "a.pdf").message
    assert "over 4 MB" in tab.choose(b"a" * 5_000_000, "a.txt").message and not tab.stored()
