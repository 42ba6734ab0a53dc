import pytest

from solver.app.hangman.commentary import start_line
from solver.app.hangman.log import KEPT, log_csv, summary
from solver.app.hangman.saves import LOG, SEEN
from solver.work import finish

WRONG = "qzxjvw"


@pytest.fixture
def cat(tab):
    """A tab whose every word is CAT."""
    tab.load("[pets]\ncat")
    tab.deal()
    return tab


def test_a_win_adds_one_and_a_loss_resets(cat, storage):
    for keys, streak in [("cat", "1"), ("qcat", "2"), (WRONG, "0")]:
        cat.press(keys)
        assert storage["hangman_streak"] == streak
        cat.deal()


def test_a_reload_does_not_count_a_win_again(cat, visit):
    cat.press("cat")
    again = visit()
    again.press("cats")
    assert (again.table.streak, len(again.saves.load(LOG))) == (1, 1)


def test_a_started_round_outlasts_reloads_choices_and_its_bank(cat, visit):
    cat.press("q")
    again = visit()
    again.choose(bank="built-in", category="foods", difficulty="hard")
    again.library.kept.remove("own")
    assert again.deal().round == ("cat", "pets", "q")
    again.press(WRONG)
    assert again.deal().round.category == "foods"


def test_an_untouched_round_gives_way_to_a_new_choice(cat):
    cat.choose(bank="built-in", category="sports")
    assert cat.deal().round.category == "sports"


def test_two_tabs_share_a_round_and_a_streak(cat, visit):
    other = visit()
    cat.press("ca")
    stale = other.table.game
    cat.press("t")
    assert other.table.guess(stale, "t", "") is None
    other.deal()
    other.press("cat")
    assert cat.table.streak == 2


def test_a_key_meant_for_another_word_is_dropped(tab, visit):
    stale, other = tab.deal(), visit()
    other.choose(difficulty="easy")
    other.deal()
    assert tab.table.guess(stale, "q", "") is None
    assert tab.table.game.round.tried == ""


def test_no_word_returns_across_visits_until_the_bank_runs_out(tab, visit):
    tab.load("cat\ndog\nemu\nfox\nhen\nowl")
    words = []
    for _ in range(12):
        each = visit()
        words.append(each.deal().round.answer)
        each.press(words[-1])
    assert len(set(words[:6])) == len(set(words[6:])) == 6


def test_only_played_words_count_as_seen(tab):
    tab.load("[a]\ncat\ncow\n[b]\ndog")
    for category in "abababa":
        tab.choose(category=category)
        assert not finish(tab.table.deal())
    tab.press("qz")
    assert tab.saves.load(SEEN) == {"own": (tab.table.game.round.answer,)}


def test_a_round_that_ends_with_the_storage_full_counts_once(cat, visit, storage):
    cat.press("ca")
    storage.room = len(storage["hangman-game"])
    cat.press("t")
    assert cat.table.game.round.won
    again = visit()
    assert (again.table.game, again.table.streak) == (None, 1)


def test_a_clue_shows_on_request_and_stays(tab, visit):
    tab.load("cat - It purrs")
    assert (tab.deal().clue, tab.table.game.clue_shown) == ("It purrs", False)
    tab.table.show_clue(tab.table.game)
    assert visit().table.game.clue_shown


def test_a_category_of_another_bank_is_ignored(tab):
    tab.choose(category="foods")
    tab.load("[pets]\ncat")
    assert tab.deal().round.answer == "cat"


def test_a_missing_difficulty_is_explained(cat):
    cat.choose(difficulty="hard")
    assert start_line(cat.deal()) == "No word here is hard, so this one is easy."


def test_a_hint_is_the_best_letter_that_is_in_the_word(tab):
    tab.load("[a]\ncat\ncow\ncub\ndig\n[b]\nzzz")
    tab.choose(category="a")
    for _ in range(4):
        word = tab.deal().round.answer
        assert finish(tab.table.hint(tab.table.game)) in ("dig" if word == "dig" else "c")
        assert tab.table.game.hinted
        tab.press(word)


def test_a_hint_is_true_after_the_words_bank_has_gone(cat):
    cat.press("q")
    cat.library.kept.remove("own")
    cat.load("[pets]\ndog")
    assert finish(cat.table.hint(cat.table.game)) in "cat"


def test_the_log_compares_first_letters_with_the_odds(tab):
    tab.load("[=sum]\ncat\ncow")
    tab.press("c" + tab.deal().round.answer)
    tab.deal()
    tab.press("qzxjvk")
    log = tab.saves.load(LOG)
    assert summary(log) == (1, 0.5, 0.5, 1)
    row = finish(log_csv(log, lambda _: 300)).splitlines()[2]
    assert row.startswith('"2030-01-01 22:04:05",')
    assert row.endswith('"\'=sum","lost","qzxjvk",6,0,0,0.0,1.0')


def test_the_log_keeps_only_the_latest_rounds(cat):
    cat.press("cat")
    cat.saves.update(LOG, lambda log: log * KEPT)
    cat.deal()
    cat.press(WRONG)
    log = cat.saves.load(LOG)
    assert (len(log), log[-1].round.lost) == (KEPT, True)
