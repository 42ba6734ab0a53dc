"""A list of the player's own, from its file to its removal."""

from itertools import islice, product

import pytest

from solver.app.board import words
from solver.app.history.past import used_words
from solver.app.lists.changes import OPENERS
from solver.app.lists.shelf import MOST_GAMES, own_lists
from solver.words.word_set import ENGLISH_WORDS
from tests.app.solve.steps import enter_clue
from tests.app.storage.fixtures import opened
from tests.app.tab import PREFIX, Phone

BEASTS = "собака корова лошадь кролик медуза голубь сорока ворона"
LATIN = "rosam terra canis"


@pytest.fixture
def tab():
    for key in [key for key in words.loaded if key[1].startswith("list-")]:
        del words.loaded[key]
    return Phone().open("lists")


def keep(tab, name, text):
    return tab.fill("Possible answers", text).tap("Preview").fill("Name", name).tap("Keep this list")


def rename(tab, name):
    return tab.tap("Rename").fill("New name", name).tap("Save")


def allow(tab, text):
    return (
        tab.tap("Add allowed guesses").fill("Allowed guesses", text).tap("Preview").tap("Allow these guesses")
    )


def play(tab):
    return tab.go("lists").tap(tab.find("own-list").control("Play"))


def names(tab):
    return [card.find(tag="h2").text for card in tab.all("own-list")]


def test_a_cyrillic_list_is_kept_played_renamed_and_removed(tab):
    assert "over 100,000 words" in tab.choose(b"crane\n" * 150_000, "huge.txt").message
    tab.choose("\r\n".join(["# Звери", *BEASTS.upper().split(), "кот"]).encode(), "Звери.txt")
    assert tab.texts("preview-summary") == ["8 possible answers of 6 letters"]
    assert "“кот” and 1 line" in tab.find("preview-left-out").text
    assert tab.tap("Keep this list").message == "Kept “Звери”."
    assert allow(tab, "ёжиков, молоко").message == "Kept the allowed guesses of “Звери”."
    assert "8 possible answers of 6 letters, and 2 more to guess" in tab.find("own-list").text

    assert "Wordle · Звери" in play(tab).find("picker").text and tab.all("suggestion")
    assert enter_clue(tab, 1, "молоко", "bgbgbb").reload().words("candidate") == ["ворона"]
    tab.go("review").fill("Guess 1", "молоко").fill("Guess 2", "ворона").fill("Answer", "ворона")
    assert tab.texts("headline") == ["Solved in 2"]

    rename(tab.go("lists"), "<b>Zoo</b>").tap("Remove")
    assert tab.message == "Removed “<b>Zoo</b>”. You are playing in English again."
    assert tab.page.word_set == tab.page.settings.word_set == ENGLISH_WORDS
    assert tab.tap("Undo").message == "“<b>Zoo</b>” is as it was."
    assert tab.go("wordle").words("candidate") == ["ворона"]
    assert "Wordle · <b>Zoo</b>" in tab.find("picker").text

    assert not names(tab.go("lists").tap("Remove").reload())
    assert not [key for key in tab.stored() if key.startswith("list")]
    assert "is not on this device" in tab.go("review").find("list-loading").text
    assert "Wordle · 5 letters" in tab.tap(tab.find("list-loading").find(tag="button")).find("picker").text
    assert play(keep(tab.go("lists"), "Again", BEASTS)).words("candidate") == ["ворона"]


@pytest.mark.parametrize(
    ("name", "cause"), [("звери", "already"), ("Spanish", "already"), (" ", "a name"), ("x" * 41, "up to 40")]
)
def test_a_name_that_will_not_do_stays_in_its_field(tab, name, cause):
    rename(keep(keep(tab, "Latin", LATIN), "Звери", BEASTS), name)
    assert cause in tab.message and tab.browser.focused == "new-name"
    assert tab.reload().control("New name").value == name
    assert names(tab.fill("New name", "  Year  7 ").tap("Save")) == ["Year 7", "Звери"]


def test_the_same_words_and_a_list_too_many_are_refused(tab):
    *fitting, extra = map("".join, islice(product("abc", repeat=4), MOST_GAMES + 1))
    for word in fitting:
        keep(tab, word, word)
    assert "already, as “aaaa”" in keep(tab, "Again", "aaaa").find("preview-message").text
    assert "20 lists" in keep(tab.tap("Cancel"), extra, extra).message


@pytest.mark.parametrize("trouble", ["fill_storage", "block_storage"])
@pytest.mark.parametrize(
    "change",
    [
        lambda tab: rename(tab, "A longer name"),
        lambda tab: allow(tab, "silva"),
        lambda tab: keep(tab, "B", BEASTS),
    ],
)
def test_a_change_that_the_storage_refuses_is_told_and_not_made(tab, trouble, change):
    before = dict(keep(tab, "Latin", LATIN).phone.storage)
    assert "nothing was changed" in change(getattr(tab, trouble)()).message
    assert not tab.all(id="undo-list")
    assert dict(getattr(tab, trouble)(False).phone.storage) == before
    other = tab.second_tab("lists")
    assert names(other) == ["Latin"] and play(other).texts("count") == ["3 words fit"]


def test_undo_goes_back_step_by_step_and_takes_the_language_along(tab):
    play(rename(keep(tab, "Latin", LATIN), "Roman")).go("lists")
    assert tab.tap("Undo").page.word_set.name == tab.page.settings.word_set.name == "Latin"
    assert tab.tap("Undo").message == "Took the list out again."
    assert tab.page.word_set == ENGLISH_WORDS and not [key for key in tab.stored() if key.startswith("list")]


def test_undo_never_takes_another_tabs_list(tab):
    other = keep(tab, "Latin", LATIN).second_tab("lists")
    keep(other, "Звери", BEASTS)
    assert names(rename(tab, "Roman").tap("Undo")) == ["Latin", "Звери"]
    rename(other, "Theirs")
    assert not tab.all(id="undo-list")


def test_guesses_for_a_list_that_another_tab_removes_go_back_to_the_box(tab):
    keep(tab, "Latin", LATIN).tap("Add allowed guesses").fill("Allowed guesses", "silva").tap("Preview")
    tab.second_tab("lists").tap("Remove")
    assert tab.control("Possible answers").value == "silva"


@pytest.mark.parametrize(("old", "new"), [("terra", "ter"), ("{", "")])
def test_damaged_words_are_told_and_can_be_removed(tab, old, new):
    storage = keep(tab, "Latin", LATIN).phone.storage
    storage[f"{PREFIX}hangman-bank"] = storage[f"{PREFIX}hangman-bank"].replace(old, new)
    assert not names(tab.reload()) and "damaged" in tab.notice
    tab.go("audit").tap("Remove").tap("Yes, remove it for good")
    assert play(keep(tab.go("lists"), "Latin", LATIN)).all("suggestion")


def test_one_list_serves_hangman_a_wordle_game_and_past_answers(tab):
    tab.go("audit").fill("Or paste the words", "otter\nmaple - a tree\nox\ntiger").tap("Load pasted words")
    tab.fill("Name", "Mine").tap("Keep this list").go("lists").tap("3 possible answers of 5 letters")
    assert "3 of its 4 words" in tab.message and play(tab).texts("count") == ["3 words fit"]
    assert used_words(tab.go("past").tap("Count my list “Mine”").page) == {"otter", "maple", "tiger"}
    tab.go("audit").tap("Edit").fill("The words", "otter\nzebra").tap("Preview the changes").tap(
        "Keep the changes"
    )
    assert used_words(tab.page) == {"otter", "zebra"} and tab.go("wordle").texts("count") == ["2 words fit"]
    keep(tab.go("lists"), "Звери", BEASTS).go("hangman").fill("Topic or list", "own-2")
    assert tab.find(data_key="я") and not tab.all(data_key="q")


def test_openers_are_kept_and_searched_again_when_the_guesses_change(tab):
    first = play(keep(tab, "Звери", BEASTS)).words("suggestion")
    before = tab.page[OPENERS[0]]
    del words.loaded[6, tab.page.word_set.code]
    assert tab.reload().words("suggestion")[0] == first[0] == before.books[0].openers[0].word
    assert play(allow(tab.go("lists"), "ёжиков собака")).page[OPENERS[0]].digest != before.digest
    lexicon = words.loaded[6, tab.page.word_set.code][1].lexicon
    assert (len(lexicon.weights), len(lexicon.guesses)) == (8, 9)
    assert "ё" in tab.page.word_set.language.alphabet


def test_only_a_new_board_searches_for_openers_and_only_for_the_mode_in_play(tab):
    play(keep(tab, "Звери", BEASTS).go("settings").tap("Hard mode"))
    assert [bool(book.openers) for book in tab.page[OPENERS[0]].books] == [False, True]


def test_a_list_in_a_to_z_may_take_english_guesses(tab):
    def knows_crane():
        return words.loaded[5, play(tab).page.word_set.code][1].lexicon.knows("crane")

    play(keep(tab, "Latin", "rosam"))
    assert knows_crane()
    assert tab.go("lists").tap("English words").message == "The advice may use only your words."
    assert not knows_crane()


@pytest.mark.parametrize(("version", "kept"), [(1, []), (2, []), (3, ["Звери"])])
def test_what_each_release_stored_opens_whole(version, kept):
    tab = opened(version, "lists")
    assert (names(tab), tab.notice) == (kept, "")
    if kept:
        assert "3 possible answers of 6 letters, and 1 more to guess" in tab.text
        assert tab.page[OPENERS[own_lists(tab.page)[0].game.slot]].books[0].openers[0].word == "корова"
        assert "Звери" in play(tab).find("picker").text and not tab.all("list-loading")


def test_a_list_that_is_played_changed_played_and_changed_back_opens_again(tab):
    tab.choose("\n".join(BEASTS.split()).encode(), "Звери.txt").tap("Keep this list")
    assert play(tab).all("suggestion")
    assert rename(tab.go("lists"), "Zoo").go("wordle").all("suggestion")
    assert rename(tab.go("lists"), "Звери").go("wordle").all("suggestion")
