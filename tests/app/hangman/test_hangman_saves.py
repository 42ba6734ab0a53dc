import pytest

from solver.app.hangman.saves import BANK, BANK_STAMP, CHOICES, GAME, LOG, QUERY, SEEN, STREAK, Query
from solver.app.saves import UNREADABLE


@pytest.fixture
def played(tab):
    """A tab that has stored something under every key."""
    tab.load("[pets]\ncat")
    tab.deal()
    tab.press("qcat")
    tab.shelf.save(QUERY, Query("_a_", "e", 8, "own", "pets"))
    return tab


@pytest.mark.parametrize("form", [BANK, BANK_STAMP, CHOICES, GAME, LOG, QUERY, SEEN, STREAK])
def test_what_is_stored_reads_back(played, visit, form):
    assert visit().shelf.load(form) == played.shelf.load(form) != form.default


@pytest.mark.parametrize(
    ("form", "old", "new"),
    [
        (STREAK, "1", "-1"),
        (STREAK, "1", "1.5"),
        (STREAK, "1", "true"),
        (GAME, '"version": 1', '"version": 2'),
        (GAME, '"cat"', '"r2d2"'),
        (GAME, '"qcat"', '"qqcat"'),
        (GAME, '"qcat"', '"catq"'),
        (GAME, '"qcat"', '"Q"'),
        (GAME, "[1.0, ", "["),
        (GAME, "[1.0, ", "[NaN, "),
        (LOG, '"qcat"', '""'),
        (LOG, "2030-01-02", "soon"),
        (SEEN, '["cat"]', '"cat"'),
        (CHOICES, '"difficulty": ""', '"difficulty": "cruel"'),
        (BANK, "cat", "cut"),
        (QUERY, "8", "0"),
        (QUERY, '"own"', '"theirs"'),
    ],
)
def test_damage_is_reported_and_left_alone(played, visit, storage, form, old, new):
    damaged = storage[form.name] = storage[form.name].replace(old, new)
    again = visit()
    assert again.shelf.load(form) == form.default
    again.load("dog")
    again.press(again.deal().round.answer)
    assert again.table.game.round.won
    assert (storage[form.name], again.warnings) == (damaged, [UNREADABLE])
