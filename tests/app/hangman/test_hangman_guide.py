import solver


def test_the_guide_has_the_audits_opening_for_each_category_and_one_for_none(tab):
    rows = tab.go("guide").texts("opening")
    assert len(rows) == 6 and rows[-1].startswith("No category")
    for row, letters in zip(rows, solver.as_json(solver.audit())["categories"].values(), strict=False):
        assert " ".join(letters["opening"]).upper() in row
