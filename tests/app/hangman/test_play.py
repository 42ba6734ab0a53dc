"""A round, its streak, its hints and its log."""

import pytest

from solver.app.hangman.moves import RIGHT
from solver.app.hangman.moves import WRONG as WRONG_TUNE
from solver.app.hangman.player import MOST_LOGGED, player_of, with_player
from solver.app.hangman.saves import LOG, SEEN
from tests.app.hangman.steps import PETS, WRONG, answer, choose, played, playing, text
from tests.app.tab import Phone


@pytest.fixture
def cat(tab):
    """A game whose every word is CAT."""
    return playing(tab, "[pets]\ncat")


def key(tab, name):
    return tab.find(data_key=name)


def test_a_round_by_touch_and_keyboard(tab):
    assert "start with" in text(tab.go("hangman"), "message")
    assert len(tab.tap("More tips").find("checklist").all(tag="li")) == 6

    playing(tab, "[fruit]\nbanana - Long and yellow")
    assert (text(tab, "category"), tab.spoken) == ("Fruit", "Fruit: " + ", ".join(["blank"] * 6) + ".")
    tab.tap(key(tab, "a")).type("zZ1 ?a").press("q", command=True)
    assert (text(tab, "word"), text(tab, "misses"), len(tab.all(data_drawn=True))) == ("_A_A_A", "1 / 6", 1)
    assert (key(tab, "z").name, key(tab, "a").name) == ("Z, wrong", "A, right")
    assert text(tab.tap("Hint"), "message") == "Try B. It is in the word."
    assert (tab.find("stars").name, tab.all("clue")) == ("2 of 3 stars", [])
    assert text(tab.tap("Clue").reload(), "clue") == "Clue: Long and yellow"

    tab.type("bn")
    assert tab.spoken == "You won, with 2 stars. The word was BANANA. Long and yellow"
    assert (tab.browser.focused, text(tab, "meaning")) == ("onward", "Long and yellow")
    assert (text(tab.tap("Play Again"), "word"), tab.browser.focused) == ("______", "word")


@pytest.mark.parametrize("wants_no_motion", [False, True])
def test_a_loss_is_revealed_gradually_unless_motion_is_reduced(wants_no_motion):
    tab = playing(Phone(wants_no_motion=wants_no_motion).open(), "bird").type(WRONG)
    assert bool(tab.all(data_revealing=True)) != wants_no_motion == (tab.browser.focused == "onward")
    assert not tab.reload().all(data_revealing=True)


def test_a_win_adds_one_a_loss_resets_and_the_best_stays(cat):
    for keys, streak in [("", "1"), ("q", "2"), (WRONG, "0")]:
        played(cat, keys)
        assert cat.phone.storage["hangman_streak"] == text(cat, "streak") == streak
    assert text(cat, "best-streak") == "2"


def test_reloads_and_choices_neither_repeat_a_win_nor_escape_a_loss(tab):
    tab.go("hangman").type(answer(tab)).reload().type("abc")
    assert (text(tab, "streak"), len(tab.page[LOG])) == ("1", 1)
    word = answer(tab.tap("Play Again"))
    wrong = [letter for letter in "qzxjvwkfybghmpdc" if letter not in word]
    choose(choose(tab.type(wrong[:5]), "category-choice", "sports"), "difficulty", "hard")
    assert tab.all("later") and "Finish this word first." in text(tab, "message")
    assert text(tab.reload().type(wrong[5]), "streak") == "0"
    assert text(tab.tap("Play Again"), "category") == "Sports"
    assert player_of(tab.page).game.difficulty == "hard"


def test_a_begun_round_and_its_hints_outlast_its_list(cat):
    cat.type("q").go("audit").tap("Remove").go("hangman").tap("Hint")
    assert answer(cat) == "cat" and player_of(cat.page).game.hints in "cat"
    played(cat)
    assert "start with" in text(cat, "message")


def test_two_tabs_share_a_round_and_a_streak(cat):
    other = cat.second_tab("hangman")
    assert text(other, "streak") == "0" and text(cat.type("cat"), "streak") == text(other, "streak") == "1"
    other.tap("Play Again").type("cat")
    assert (text(cat, "streak"), text(cat, "log-summary")) == ("2", "You won 2 of 2 rounds.")


def test_a_round_that_ends_with_the_storage_full_counts_once(cat):
    assert text(cat.type("ca").fill_storage().type("t"), "streak") == "1"
    assert text(cat.fill_storage(False).reload().type("t"), "streak") == "1"


def test_only_played_words_count_as_seen(tab):
    playing(tab, "[a]\ncat\ncow\n[b]\ndog")
    for category in "ababa":
        choose(tab, "category-choice", category)
    assert tab.type("qz").page[SEEN] == {"own": (answer(tab),)}


def test_a_missing_difficulty_is_explained(cat):
    assert text(choose(cat, "difficulty", "hard"), "message") == "No word here is hard, so this one is easy."


def test_each_new_hint_costs_a_star_until_none_is_left(tab):
    playing(tab, "planets")
    for stars in (2, 1, 0):
        assert tab.tap("Hint").reload().tap("Hint").find("stars")["data_stars"] == stars
        tab.tap(tab.find(data_hinted=True))
    assert "you have none left" in text(tab.tap("Hint"), "message")
    played(tab)
    assert tab.find("stars")["data_stars"] == 3


@pytest.mark.parametrize(("misses", "stars"), [(1, 3), (2, 2), (4, 1), (5, 1), (6, 0)])
def test_stars_are_for_few_misses(cat, misses, stars):
    played(cat, WRONG[:misses])
    assert text(cat, "total-stars") == str(stars)


def test_the_log_compares_first_letters_with_the_odds(tab):
    playing(tab, "[=sum]\ncat\ncow")
    played(tab, "c")
    tab.type("qzxjvk").tap("Your rounds")
    assert [each.text[-4:].strip() for each in tab.find("rates").all(tag="li")] == ["50%", "50%", "100%"]
    row = tab.tap("Export log").browser.saved["hangman-log.csv"].splitlines()[2]
    assert row.startswith('"2027-03-10 09:30:') and row.endswith('"\'=sum","lost","qzxjvk",6,0,0,0.0,1.0')
    assert tab.tap("Clear log").page[LOG] and not tab.tap("Yes, clear it").page[LOG]


def test_the_log_keeps_only_the_latest_rounds(cat):
    played(cat)
    cat.loop.act(lambda page: with_player(page, player_of(page)._replace(log=page[LOG] * MOST_LOGGED)))
    log = cat.type(WRONG).page[LOG]
    assert (len(log), log[-1].round.lost) == (MOST_LOGGED, True)


def test_sound_and_voice_come_only_when_asked_for(tab):
    tab.browser.voice = True
    word = answer(playing(tab, PETS).type("q").tap("Sound").type("z"))
    tab.type(word).tap("Read it aloud")
    tunes = [effect[1] for effect in tab.browser.effects if effect[0] == "play_notes"]
    assert tunes[:2] == [WRONG_TUNE, RIGHT] and tab.browser.effects[-1][1].startswith(f"{word}. ")


@pytest.mark.parametrize(("word", "meaning"), [("beaver", "rodent that builds dams"), ("crane", "bird")])
def test_a_word_with_no_clue_gets_a_known_meaning(tab, word, meaning):
    assert meaning in text(playing(tab, word).type(word), "meaning")


def test_a_list_with_nothing_to_deal_says_so_until_a_word_is_allowed(tab):
    assert text(playing(tab, "r2d2\nMoby Dick"), "message") == "The word list has no word that can be played."
    assert answer(tab.go("audit").tap("Allow").go("hangman")) == "moby dick"


def test_the_game_goes_on_with_the_storage_blocked(tab):
    playing(tab.block_storage().reload().tap("OK"), "cat").type("cat")
    assert (text(tab, "streak"), tab.notice) == ("1", "")
