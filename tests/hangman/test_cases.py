"""The solver's and the audit's entries in cases.json. test_round.py plays its rounds."""

from pathlib import Path

import pytest

from solver.hangman import difficulty
from solver.hangman.audit import audit_bank
from solver.hangman.board import parse_board
from solver.hangman.search import Allowance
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


def test_one_budget_serves_the_whole_audit(read, monkeypatch):
    allowances = []
    monkeypatch.setattr(
        difficulty, "Allowance", lambda left: allowances.append(Allowance(left)) or allowances[-1]
    )
    bank = read((Path(__file__).parents[1] / "banks/cases/slow-audit.txt").read_text())
    assert len(finish(difficulty.measure_misses(bank)).misses) == 200
    (allowance,) = allowances
    assert -2000 < allowance.left <= 0
