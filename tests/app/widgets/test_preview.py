import pytest

from solver.app.hangman.preview import BankReader
from solver.app.lists.past import PastReader
from solver.app.preview import Correction, corrected, matching, preview_of
from solver.errors import InputError
from solver.tables.formats import open_file, open_text
from solver.work import finish
from tests.banks.test_forms import described
from tests.banks.test_workbook import CLUES, workbook


def preview(text, layout=None):
    return finish(
        preview_of(BankReader(lambda _language: frozenset({"tit"})), finish(open_text(text)), layout)
    )


def ticked(shown, *pieces):
    return finish(corrected(shown, [Correction("piece", piece.columns[0], piece.place) for piece in pieces]))


def bank(shown):
    return described(shown.outcome.result)


def test_it_shows_categories_words_clues_and_what_will_not_be_played():
    shown = preview("Birds\nword,category,hint\nowl,at NIGHT,Hoots\nblue tit,day,\nr2d2,day,").outcome
    assert shown.summary == "3 words in 2 categories, with 1 clue"
    assert shown.groups == [("At NIGHT (1)", "owl"), ("Day (2)", "b••••••• · r2d2")]
    assert shown.clues == [("owl", "Hoots")]
    unplayable, flagged = shown.warnings
    assert "'r2d2'" in unplayable and flagged.startswith("1 word is flagged")


def test_the_choices_keep_their_places():
    first, other = (preview("cat, dog\npig, hen", layout) for layout in (None, "columns"))
    assert (bank(other), first.choices) == ("cat: pig / dog: hen", other.choices)
    assert ("word-clue", "Word, then clue", "CAT, with the clue “dog”") in first.choices


def test_the_odd_lines_come_first_and_one_tap_moves_a_line_to_the_other_side():
    shown = preview("My word list\ncat\ndog\nsee you all on Monday\nowl")
    title, odd, *rest = shown.pieces
    assert [shown.lines[piece.place].number for piece in (title, odd, *rest)] == [1, 4, 2, 3, 5]
    changed = ticked(shown, title, odd)
    assert bank(changed) == "my word list, cat, dog, owl"
    assert changed.outcome.result.left_out == (("see you all on Monday", "you left it out"),)
    assert bank(ticked(changed, title, odd)) == bank(shown)
    assert finish(matching(shown.lines, shown.pieces, " MONDAY")) == [odd]


def test_a_line_can_become_a_clue_or_a_category():
    tap = [Correction("cell", 0, 1)]
    clue = finish(corrected(preview("cat\npets\ndog"), tap))
    assert (bank(clue), bank(finish(corrected(clue, tap)))) == ("cat (pets), dog", "cat / pets: dog")


def test_a_column_changes_its_part_below_the_header():
    shown = preview("word,clue\ncat,pet\nowl,bird")
    assert [column.part for column in shown.columns] == ["word", "clue"]
    assert bank(finish(corrected(shown, [Correction("column", 1)]))) == "pet: cat / bird: owl"


def test_with_every_word_left_out_nothing_can_be_kept():
    shown = preview("cat")
    shown = ticked(shown, shown.pieces[0])
    assert (shown.outcome, shown.problem) == (None, "The file holds no words.")


def test_nothing_playable_is_refused():
    with pytest.raises(InputError, match="No word can be played"):
        preview("12,14\n13,18")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hear / here\nknow / no\nsee / sea", "hear, here, know, no, see, sea"),
        ("1. to/too/two\n2. see/sea", "to, too, two, see, sea"),
        ("cat\nsee / sea\ndog\nowl", "cat, see, sea, dog, owl"),
        ("cat / it purrs\ndog / barks\nowl / it hoots", "cat (it purrs), dog (barks), owl (it hoots)"),
        ("Name: ______ Date: ______\ncat\ndog", "cat, dog"),
        ("# mine\n[Week 3 words]\ncat\n[Week 4 words]\ndog", "week 3 words: cat / week 4 words: dog"),
        ("## mine\n[Pets]\ncat\ndog", "pets: cat, dog"),
    ],
)
def test_a_teachers_list_keeps_its_words_and_headings(text, words):
    assert bank(preview(text)).lower() == words


def test_a_worksheet_has_a_title_a_blank_and_a_remark():
    shown = preview("Week 3 spellings\nName: ________\n1. said\n2. friend\n3. people\nTest on Friday!")
    assert bank(shown) == "said, friend, people"
    reasons = [reason for _, reason in shown.outcome.result.left_out]
    assert reasons == ["a title", "a blank to fill in", "a sentence"]
    assert shown.left_out == "3 lines are left out. See below."


def test_a_word_left_out_of_a_line_that_is_taken_is_named(lexicon):
    table = finish(open_text("cigar rebut sissy hump awake blush focal"))
    assert finish(preview_of(PastReader(lexicon), table)).left_out == "“hump” is left out. See below."
    assert preview("cat\ndog").left_out == ""


def test_a_sheets_name_counts_among_the_lines_left_out():
    table = finish(open_file(workbook(Sheet=CLUES), "class.xlsx"))
    shown = finish(preview_of(BankReader(lambda _language: frozenset()), table))
    assert shown.left_out == "2 lines are left out. See below."


def test_a_change_to_a_column_passes_by_a_line_that_was_left_out():
    shown = preview("word,clue\ncat,pet\nowl,bird\nhen,bird")
    taps = [Correction("piece", 0, 1), Correction("column", 1), Correction("cell", 7, 99)]
    assert bank(finish(corrected(shown, taps))) == "bird: owl, hen"
