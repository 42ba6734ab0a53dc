from math import log

import pytest

from wordlists.make.regression import fit


def test_fit_recovers_the_odds_in_each_group():
    rows = {f"w{n}": {"constant": 1, "common": n < 1000} for n in range(2000)}
    answers = {f"w{n}" for n in [*range(800), *range(1000, 1200)]}  # odds of 4 to 1, and 1 to 4
    assert fit(rows, answers) == pytest.approx({"constant": log(1 / 4), "common": log(16)}, abs=0.01)
