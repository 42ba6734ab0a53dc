import pytest

from solver.errors import InputError
from solver.hangman.round import Round
from solver.work import finish


def words(tab):
    return [entry.spelling for entry in finish(tab.library.open(own=True)).bank.entries]


def test_another_tab_follows_the_bank(tab, visit):
    other = visit()
    for text in ("café", "dog"):
        tab.load(text)
        assert words(other) == [text]
    tab.library.remove()
    assert len(words(other)) == 250


def test_a_bank_is_opened_once(tab, visit):
    tab.load("cat")
    library = visit().library
    assert finish(library.open(own=True)) is finish(library.open(own=True))


def test_a_failed_load_keeps_the_bank(tab, storage):
    tab.load("cat")
    before = dict(storage)
    with pytest.raises(InputError, match="Line 2"):
        tab.load("dog\n[oops")
    assert (words(tab), storage) == (["cat"], before)


def test_a_bank_too_big_to_store_lasts_for_the_visit(tab, visit, storage):
    tab.load("cat")
    assert not tab.library.for_this_visit
    storage.room = 500
    tab.load("dog\n" * 200)
    assert tab.library.for_this_visit
    assert (tab.deal().round.answer, len(tab.warnings)) == ("dog", 1)
    assert words(visit()) == ["cat"]


@pytest.mark.parametrize(
    ("state", "fallback", "meaning"),
    [
        (Round("beaver", "animals"), "other", "rodent that builds dams"),
        (Round("beaver", "mine"), "other", "other"),
        (Round("beaver", "mine"), "", "rodent that builds dams"),
        (Round("zzz", "mine"), "", ""),
    ],
)
def test_meanings_fall_back(tab, state, fallback, meaning):
    assert tab.library.meaning(state, lambda _: fallback) == meaning
