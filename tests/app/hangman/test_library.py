import pytest

from solver.app.hangman.saves import MOST_BANKS, SEEN
from solver.errors import InputError
from solver.hangman.round import Round
from solver.work import finish


def words(tab, place="own"):
    return [entry.spelling for entry in finish(tab.library.open(place)).bank.entries]


def test_another_tab_follows_the_banks(tab, visit):
    other = visit()
    for text in ("café", "dog"):
        assert words(other, tab.load(text)) == [text]
    tab.library.kept.rename("own", " Drinks ")
    assert other.library.kept.names == {"own": "Drinks", "own-2": "mine.txt 2"}
    tab.library.kept.remove("own")
    assert len(words(other)) == 250


def test_a_bank_is_opened_once(tab, visit):
    tab.load("cat")
    library = visit().library
    assert finish(library.open("own")) is finish(library.open("own"))


def test_the_readers_notes_outlast_a_reload(tab, visit):
    tab.load("My word list\ncat")
    assert visit().library.kept.all["own"].notes == ("Left out “My word list”: a title.",)


def test_a_bank_too_big_to_store_lasts_for_the_visit(tab, visit, storage):
    assert not tab.library.kept.is_for_this_visit(tab.load("cat"))
    storage.room = 600
    assert tab.library.kept.is_for_this_visit(tab.load("dog\n" * 200))
    assert (tab.deal().round.answer, len(tab.warnings)) == ("dog", 1)
    assert visit().library.kept.names == {"own": "mine.txt"}


def test_undo_brings_a_bank_back_whole_under_its_own_identity(tab, visit):
    tab.load("cat", "Pets")
    tab.press(tab.deal().round.answer)
    removed = tab.library.kept.remove("own")
    other = visit().load("pie", "Foods")
    assert tab.library.kept.restore(removed) == "own" != other
    assert (words(visit()), words(visit(), other)) == (["cat"], ["pie"])
    assert (tab.saves.load(SEEN), tab.table.choices.bank) == ({"own": ("cat",)}, other)


def test_an_edit_left_open_never_overwrites_what_another_tab_kept(tab, visit):
    kept, other = tab.library.kept, visit()
    before, after = (kept.all[place] for place in (tab.load("cat"), tab.load("dog")))
    assert words(tab, kept.replace("own", before.checksum, after)) == words(tab) == ["dog"]
    assert kept.replace("own", before.checksum, before) == "own-3" and words(tab) == ["dog"]
    other.library.kept.remove("own-3")
    theirs = other.load("cat")
    assert kept.replace("own-3", before.checksum, after) != theirs and words(tab, theirs) == ["cat"]


def test_banks_outlast_their_stamp(tab, visit, storage):
    tab.load("cat")
    storage["hangman-bank-stamp"] = "{"
    again = visit()
    assert (again.load("dog"), words(again)) == ("own-2", ["cat"])


def test_no_bank_has_a_built_in_name(tab):
    kept = tab.library.kept
    tab.load("cat", "Built-in list")
    assert kept.names == {"own": "Built-in list 2"}
    with pytest.raises(InputError, match="name of a built-in list"):
        kept.rename("own", " built-in  LIST")


def test_a_damaged_bank_spares_the_others_and_is_removed_with_undo(tab, visit, storage):
    for text in ("cat", "dog"):
        tab.load(text)
    storage["hangman-bank"] = "{"
    kept = visit().library.kept
    assert [bool(saved) for saved in kept.all.values()] == [False, True]
    removed = kept.remove("own")
    assert (list(kept.all), "hangman-bank" in storage) == (["own-2"], False)
    assert (kept.restore(removed), storage["hangman-bank"], kept.all["own"]) == ("own", "{", None)


def test_there_is_a_limit_to_the_banks(tab):
    for _ in range(MOST_BANKS):
        tab.load("cat")
    with pytest.raises(InputError, match="up to 50 lists"):
        tab.load("cat")


def test_a_flagged_entry_is_dealt_once_it_is_allowed(tab, visit):
    tab.load("Moby Dick")
    with pytest.raises(InputError, match="no word that can be played"):
        tab.deal()
    assert tab.library.is_masked("Moby Dick")
    tab.library.kept.allow("own", "moby dick", allowed=True)
    again = visit()
    assert (again.deal().round.answer, again.library.is_masked("Moby Dick")) == ("moby dick", False)
    assert finish(finish(again.library.open("own")).audit()).problems == []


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
