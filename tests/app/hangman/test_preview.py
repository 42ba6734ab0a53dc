import pytest

from solver.app.hangman.preview import preview_of
from solver.banks.forms import open_text
from solver.errors import InputError
from solver.work import finish


def preview(text, layout=None):
    return finish(preview_of(finish(open_text(text)), frozenset({"tit"}), layout))


def test_it_shows_categories_words_clues_and_what_will_not_be_played():
    shown = preview("Birds\nword,category,hint\nowl,night,Hoots\nblue tit,day,\nr2d2,day,")
    assert shown.summary == "3 entries in 2 categories, with 1 clue"
    assert [line[:2] for line in shown.categories] == [("Night (1)", "owl"), ("Day (2)", "b••••••• · r2d2")]
    assert shown.clues[0][:2] == ("owl", "Hoots")
    title, unplayable, flagged = shown.notes
    assert "'Birds'" in title and "'r2d2'" in unplayable and flagged.startswith("1 entry is flagged")


def test_the_choices_keep_their_places():
    first, other = (preview("cat, dog\npig, hen", layout) for layout in (None, "columns"))
    assert (first.layout, other.bank.categories, first.choices) == ("list", ("cat", "dog"), other.choices)
    assert ("word-clue", "Word, then clue", "CAT, with the clue “dog”") in first.choices


def test_a_layout_that_fails_leaves_the_others_on_offer():
    shown = preview("animals,foods\ncat,pie,red")
    assert shown.bank is None and "column 3" in shown.summary
    assert "list" in [choice.layout for choice in shown.choices]


def test_nothing_playable_is_refused():
    with pytest.raises(InputError, match="No entry can be played"):
        preview("12,14\n13,18")
