"""A list played as a lesson, alone or in teams."""

import pytest

from solver.app.hangman.library import offensive_words, opening
from solver.app.hangman.list_store import TOPICS, find_list
from solver.hangman.audit import audit_bank
from solver.work import finish
from tests.app.hangman.steps import PETS, WRONG, answer, choose, edited, played, playing, text

TEN = "hat\nbanana\nelephant\ncarrot\ncat\nrabbit\nmat\nschool\nteacher\npencil"


def test_a_list_is_played_as_a_set_with_another_try_and_one_total(tab):
    playing(tab, PETS, "Week 4")
    words, headings = zip(*(played(tab.reload(), keys) for keys in ("", WRONG, "qz")), strict=True)
    assert (sorted(words), headings) == (["cat", "dog", "emu"], ("Word 1 of 3", "Word 2 of 3", "Word 3 of 3"))
    assert (tab.browser.focused, text(tab.reload(), "headline")) == ("results", "Week 4")
    assert "You got 2 of 3 words." in text(tab, "results")

    assert played(tab.tap("Try the missed word again")) == (words[1], "Another try: word 1 of 1")
    assert "You got 2 of 3 words the first time, and 1 more on another try." in text(tab, "results")
    assert "Got it on try 2" in tab.texts("result")[1]
    assert (text(tab, "total-stars"), text(tab, "results-stars")) == ("5", "★ 5 of 9 stars")
    assert (text(tab.tap("Play Again"), "word-number"), text(tab, "total-stars")) == ("Word 1 of 3", "0")


def test_a_difficulty_does_not_follow_the_player_to_another_list(tab):
    playing(choose(tab.go("hangman"), "difficulty", "hard"), TEN)
    assert (text(tab, "word-number"), tab.find("difficulty").value) == ("Word 1 of 10", "")
    choose(choose(tab, "difficulty", "hard"), "bank-choice", "topic-space")
    assert text(tab, "word-number") == "Word 1 of 10"


def test_a_list_that_is_narrowed_to_one_word_still_ends(tab):
    played(choose(playing(tab, "[a]\ncat\ncow\n[b]\ndog"), "category-choice", "b"))
    assert "Only some of the list: B." in text(tab, "results")


def test_each_lesson_keeps_its_place_and_its_teams_points(tab):
    playing(tab, PETS).tap("Two teams")
    played(tab)
    for topic in TOPICS:
        assert choose(tab, "bank-choice", topic).texts("team") == ["Blue team 0", "Orange team 0"]
    played(tab)
    choose(tab, "bank-choice", "own")
    assert (text(tab, "word-number"), tab.texts("team")) == ("Word 2 of 3", ["Blue team 2", "Orange team 1"])
    played(tab), played(tab)
    assert text(tab, "match") == "Blue team wins, by 5 to 4."
    assert tab.tap("Play Again").texts("team") == ["Blue team 0", "Orange team 0"]


def test_teams_take_turns_and_score_the_blanks_that_they_fill(tab):
    playing(tab, "banana").tap("Two teams").type("aaqn")
    assert tab.texts("team") == ["Blue team 5", "Orange team 0"]
    assert text(tab, "message") == "Yes! N is there 2 times. Orange team’s turn."


def test_a_word_that_is_held_back_leaves_a_begun_lesson(tab):
    playing(tab, "cat\nshit").go("audit").tap("Allow").go("hangman")
    while answer(tab) != "shit":
        played(tab)
    tab.type("q").go("audit").tap("Hold back").go("hangman")
    assert tab.all("results") or answer(tab) == "cat"
    assert "SHIT" not in tab.text


def test_a_begun_lesson_follows_its_list(tab):
    first, _heading = played(playing(tab, PETS))
    word = answer(tab.type("q").tap("Clue"))
    (last,) = {"cat", "dog", "emu"} - {first, word}
    edited(tab, f"{word} | ", f"{word} | Now ").go("hangman")
    assert text(tab, "clue").startswith("Clue: Now ")
    assert [text(tab, each) for each in ("word-number", "misses", "total-stars")] == [
        "Word 2 of 3",
        "1 / 6",
        "3",
    ]
    edited(tab.second_tab(), f"{last} |", "hen\nowl |")
    assert [played(tab) for _ in range(3)] == [
        (word, "Word 2 of 4"),
        ("hen", "Word 3 of 4"),
        ("owl", "Word 4 of 4"),
    ]


def test_a_long_list_comes_in_sets_that_do_not_repeat(tab):
    playing(tab, "\n".join(f"{first}{second}" for first in "abcdefghikm" for second in "abcdefghikm"))
    words = [played(tab) for _ in range(20)]
    words.append(played(tab.tap("Play Again")))
    assert [heading for _, heading in words[-2:]] == ["Word 20 of 20", "Word 1 of 20"]
    assert len({word for word, _ in words}) == 21


@pytest.mark.parametrize("identity", TOPICS)
def test_a_topic_is_clean_and_every_word_has_a_clue_that_keeps_it_secret(tab, identity):
    bank = finish(opening(tab.page, find_list(tab.page, identity))).bank
    assert (len(bank.entries), finish(audit_bank(bank, offensive_words(tab.browser, "en"))).problems) == (
        30,
        [],
    )
    assert all(entry.clue and entry.word not in entry.clue.lower().split() for entry in bank.entries)


def test_an_edited_list_leaves_nothing_out(tab):
    assert "left out" not in edited(playing(tab, PETS), "cat", "cow").screen.text


def test_a_topic_chosen_after_a_finished_word_says_when_it_starts(tab):
    playing(tab, PETS).type(answer(tab))
    assert (
        text(choose(tab, "bank-choice", next(iter(TOPICS))), "later")
        == "Your choice starts with the next word."
    )
