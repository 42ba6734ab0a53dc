import json

import pytest

from solver.app.hangman import commentary
from solver.app.hangman.score import SCORE, Teams
from solver.app.hangman.topics import TOPICS
from solver.hangman.audit import audit_bank
from solver.work import finish

WRONG = "qzxjvw"
PETS = "cat - Purrs\ndog - Barks\nemu - Runs"


def play(tab, keys=""):
    """Wins the next word after these keys, unless they lose it. Gives the word and its heading."""
    game = tab.deal()
    heading = commentary.progress_line(tab.table.lesson(game), game.round)
    tab.press(keys + game.round.answer)
    return game.round.answer, heading


def test_a_list_is_played_as_a_set_across_visits_with_another_try(tab, visit):
    tab.load(PETS, "Week 4")
    played = [play(visit(), keys) for keys in ("", WRONG, "qz")]
    assert [heading for _, heading in played] == ["Word 1 of 3", "Word 2 of 3", "Word 3 of 3"]
    assert sorted(word for word, _ in played) == ["cat", "dog", "emu"]
    tab.table.clear()
    lesson = tab.table.lesson(None)
    assert (tab.table.title(None), lesson.finished) == ("Week 4", True)
    assert commentary.lesson_line(lesson) == "You got 2 of 3 words."

    tab.table.try_missed_again()
    assert play(tab) == (played[1][0], "Another try: word 1 of 1")
    lesson = tab.table.lesson(tab.table.game)
    assert commentary.lesson_line(lesson) == "You got 2 of 3 words the first time, and 1 more on another try."
    assert [word.stars for word in lesson.words] == [3, 0, 2]
    assert play(tab)[1] == "Word 1 of 3"


def test_each_list_keeps_its_place(tab):
    pets = tab.load(PETS)
    play(tab)
    tab.choose(bank="topic-space")
    assert play(tab)[1] == "Word 1 of 10"
    tab.choose(bank=pets)
    assert play(tab)[1] == "Word 2 of 3"


def test_a_long_list_comes_in_sets_that_do_not_repeat(tab):
    tab.load("\n".join(f"{first}{second}ll" for first in "abcdefghikm" for second in "abcdefghikm"))
    played = [play(tab) for _ in range(21)]
    assert [heading for _, heading in played[-2:]] == ["Word 20 of 20", "Word 1 of 20"]
    assert len({word for word, _ in played}) == 21


def test_the_built_in_words_have_a_tip_and_no_end(tab):
    tab.choose(category="countries")
    game = tab.deal()
    assert tab.table.lesson(game) is None
    assert commentary.start_line(game).startswith("In Countries, start with A: it is in about ")


@pytest.mark.parametrize("place", TOPICS)
def test_a_topic_is_clean_and_every_word_has_a_clue_that_keeps_it_secret(tab, place):
    source = finish(tab.table.open(place))
    audit = finish(audit_bank(source.bank, tab.library.offensive))
    assert (len(source.bank.entries), audit.problems) == (30, [])
    for entry in source.bank.entries:
        assert source.bank.clue(entry) and entry.word not in source.bank.clue(entry).lower().split()


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 3), (2, 2), (4, 1), (5, 1), (6, 0)])
def test_stars_are_for_few_misses(tab, misses, stars):
    tab.load(PETS)
    play(tab, WRONG[:misses])
    assert tab.table.stars(tab.table.game) == tab.saves.load(SCORE).stars == stars


def test_each_new_hint_costs_a_star_until_none_is_left(tab, visit):
    tab.load("planets")
    tab.deal()
    for stars in (2, 1, 0):
        letter = finish(tab.table.hint(tab.table.game))
        assert finish(visit().table.hint(tab.table.game)) == letter
        assert tab.table.stars(tab.table.game) == stars
        tab.press(letter)
    assert finish(tab.table.hint(tab.table.game)) == ""
    tab.press("planets")
    assert tab.table.stars(tab.deal()) == 3


def test_the_best_streak_outlasts_a_loss(tab, storage):
    storage["hangman_streak"] = "7"
    tab.load(PETS)
    play(tab, WRONG)
    play(tab)
    assert (tab.table.streak, tab.table.best_streak) == (1, 7)


def test_teams_take_turns_and_score_the_blanks_that_they_fill(tab):
    tab.load("banana")
    tab.table.play_in_teams(on=True)
    tab.deal()
    tab.press("aaqnb")
    assert tab.table.teams == Teams((5, 1), turn=0)
    assert commentary.match_line(tab.table.teams) == "Blue team wins, by 5 to 1."


def test_a_damaged_lesson_is_reported_and_the_game_goes_on(tab, visit, storage):
    tab.load(PETS)
    play(tab)
    stored = json.loads(storage["hangman-lessons"])
    next(iter(stored["data"].values()))["order"] = [9]
    storage["hangman-lessons"] = json.dumps(stored)
    again = visit()
    assert play(again)[1] == "Word 1 of 3" and again.warnings
