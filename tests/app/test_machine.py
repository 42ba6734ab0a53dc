"""A short, seeded run of the state machine. `build.py bench screens` is the long one."""

from unittest.mock import Mock

import pytest

from solver.site.catalogs import TRANSLATED
from tests.app import planted
from tests.app.interfaces import speaking
from tests.app.machine import PATHS, run


@pytest.mark.parametrize("paths", [PATHS, ["wordle", "boards/2", "settings"], ["hangman", "audit"]], ids=len)
def test_the_screens_hold_their_invariants(paths):
    run(0, 5, paths)


@pytest.mark.parametrize("code", TRANSLATED)
def test_they_hold_in_every_language(code):
    with speaking(code, is_traced=True):
        run(TRANSLATED.index(code) + 1, 4)


@pytest.mark.parametrize(
    ("plant", "found_as"),
    [
        (planted.hints_outlive_their_game, "a new game has"),
        (planted.a_lesson_has_the_last_ones_points, "the last one's points"),
        (planted.an_error_outlives_its_cause, "outlived its cause"),
    ],
)
def test_a_planted_fault_is_found(plant, found_as, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=found_as):
        run(0, 100, planted.FAULTS[plant])


@pytest.mark.parametrize("plant", planted.FAULTS)
def test_every_fault_of_the_benchmark_still_replaces_something(plant, monkeypatch):
    patch = Mock(wraps=monkeypatch)  # which raises if the name is gone
    plant(patch)
    assert patch.method_calls
