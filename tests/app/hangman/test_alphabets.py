"""Hangman beyond A to Z, and in a class."""

import pytest

from solver.app.hangman.player import player_of
from solver.banks import BUILT_IN_FILES
from tests.app.hangman.steps import kept, previewed, text
from tests.app.tab import SITE, Phone


def playing(tab, words):
    return kept(tab, words).tap("Play it")


def test_n_does_not_reveal_n_with_a_tilde(tab):
    playing(tab, "el año").type("n")
    assert (text(tab, "word"), text(tab, "message")) == ("_____", "No N. 5 lives left.")
    assert text(tab.type("ñ").reload(), "word") == "___Ñ_"


@pytest.mark.parametrize(
    ("word", "keys", "shown"),
    [("яблоко", "о", "___О_О"), ("λόγος", "οσ", "_Ό_ΟΣ"), ("straße", "sß", "S___ẞ_"), ("ışık", "ı", "I_I_")],
)
def test_any_alphabet_has_its_keys(tab, word, keys, shown):
    assert text(playing(tab, word).type(keys), "word") == shown


def test_the_language_is_shown_and_gives_the_offensive_words(tab):
    previewed(tab, "rojo\nverde\nnegro")
    assert (tab.find("list-language").value, tab.all("preview-notes")) == ("es", [])
    assert "offensive" in tab.fill("Language of the list", "en").reload().find("preview-notes").text


def test_accents_can_be_required_and_stay_so_through_an_edit(tab):
    previewed(tab, "élève").tap("Accents must be guessed too").tap("Keep this list")
    tab.tap("Edit").tap("Preview the changes").tap("Keep the changes").tap("Play it")
    assert text(tab.type("e"), "word") == "____E" and text(tab.type("é"), "word") == "É___E"


@pytest.mark.parametrize("code", list(BUILT_IN_FILES)[1:])
def test_each_language_has_a_clean_list_and_a_dictionary(tab, cli_json, code):
    audit = cli_json("audit", "--language", code)
    assert ([each["entries"] for each in audit["categories"].values()], audit["problems"]) == ([50] * 5, [])
    tab.go("hangman").fill("Topic or list", f"built-in-{code}")
    assert player_of(tab.page).game.language == code and "start with" in text(tab, "message")
    assert tab.go("hangman-solver").fill("Words", f"dictionary:{code}").all("candidate")


def test_a_miss_on_a_letter_of_its_own_rules_out_no_other(cli_json):
    assert cli_json("hangman", "ma_o", "--wrong", "ñ", "--language", "es")["candidates"][0]["word"] != "maño"
    assert "mano" in [
        each["word"] for each in cli_json("hangman", "ma_o", "--wrong", "ñ", "--language", "es")["candidates"]
    ]
    assert "lamp" in [each["word"] for each in cli_json("hangman", "_amp", "--wrong", "ł")["candidates"]]


def test_another_word_in_the_pattern_keeps_the_wrong_letters(tab):
    tab.go("hangman-solver").fill(tab.find(id="hangman-pattern"), "3").fill("Wrong letters", "e")
    for pattern in "3 ", "3 5":
        assert tab.fill(tab.find(id="hangman-pattern"), pattern).control("Wrong letters").value == "e"


def test_a_pupil_keeps_their_homework_until_the_next_pupil(tab):
    tab.go("audit").choose(b"owl\nwren", "week4_final.txt").tap("Keep and share")
    path = tab.find("link").value.removeprefix(f"{SITE}#/")
    pupil = Phone().open(path).type("qzxjvk").tap("Next word")
    assert "week4" not in pupil.text and not pupil.all("log")
    pupil = pupil.phone.open(path)
    pupil.type(player_of(pupil.page).game.answer).tap("See results").fill("Your name", "Ana").reload()
    assert text(pupil, "pupil") == "Ana" and text(pupil, "missed") in ("Missed: OWL", "Missed: WREN")
    assert text(pupil.tap("Next pupil").tap("Yes, erase this game"), "word-number") == "Word 1 of 2"
    assert player_of(pupil.page).look.pupil == ""


def test_play_it_plays_it_and_the_other_word_waits(tab):
    begun = player_of(tab.go("hangman").type("q").page).game
    assert player_of(playing(tab, "owl").page).game.answer == "owl"
    assert player_of(tab.fill("Topic or list", "built-in").page).game == begun


def test_a_sharp_s_has_one_capital_of_its_own(tab, cli):
    _code, advice, _errors = cli("hangman", "gro_", "--language", "de")
    assert "  ẞ " in advice and "GROẞ" in advice and "SS" not in advice
    assert "ẞ" in kept(tab, "straße\nfuß").tap(tab.find(id="report")).find("coverage").text
