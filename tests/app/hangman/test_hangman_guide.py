from solver.app.hangman.tips import Opening, openings


def test_each_letter_is_the_best_once_those_before_it_have_missed(read):
    # T is in more words than O, but only in those that A has already hit.
    bank = read("[pets]\ncat\nrat\nbat\nox\nemu\n[sky]\nsun\n")
    pets, sky, anything = openings(bank)
    assert pets == Opening("pets", "aeo", 3 / 5, 1)
    assert sky == Opening("sky", "n", 1, 1)
    assert anything == Opening("uncategorized", "auo", 3 / 6, 1)


def test_the_guide_has_a_row_for_each_category_and_one_for_none(tab):
    rows = tab.go("guide").texts("opening")
    assert len(rows) == 6 and rows[-1].startswith("No category")
