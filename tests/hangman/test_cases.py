"""The solver's and the audit's entries in cases.json. test_round.py plays its rounds."""

from pathlib import Path

import pytest

from solver.hangman import difficulty
from solver.hangman.audit import audit_bank
from solver.hangman.board import parse_board
from solver.hangman.strategy import Solver
from solver.work import finish
from tests.hangman.cases import CASES

BANKS = {"ISO9000": "ISO9000", "rowing, twice in one category": "rowing\nrowing", "a slur": "wop"}


@pytest.mark.parametrize("case", CASES["solver"], ids=lambda case: case["pattern"])
def test_the_solver(dictionary, case):
    advice = finish(Solver(dictionary).advise(parse_board(case["pattern"], case.get("wrong", ""))))
    words = {word for word, _ in advice.candidates.likeliest(10_000)}
    assert advice.letters and words.isdisjoint(case.get("excludes", ()))
    assert bool(words) == ("excludes" in case)


@pytest.mark.parametrize("case", CASES["audit"], ids=lambda case: case["entry"])
def test_the_audit(read, offensive, case):
    (problem,) = finish(audit_bank(read(f"cat\n{BANKS[case['entry']]}"), offensive)).problems
    assert problem.reason.startswith(case["problem"].partition(";")[0])


def test_a_bank_too_hard_for_one_budget_is_still_measured_whole_and_says_so(read):
    bank = read((Path(__file__).parents[1] / "banks/cases/slow-audit.txt").read_text())
    measured = finish(difficulty.measure_misses(bank))
    assert (len(measured.misses), measured.exact) == (200, False)
    assert finish(difficulty.measure_misses(read("cat\ndog\ncot"))).exact
