"""A short, seeded run of the state machine. `build.py bench screens` is the long one."""

import pytest

from tests.app import planted
from tests.app.machine import PATHS, run


@pytest.mark.parametrize("paths", [PATHS, ["wordle", "boards/2", "settings"], ["hangman", "audit"]], ids=len)
def test_the_screens_hold_their_invariants(paths):
    run(0, 5, paths)


@pytest.mark.parametrize("plant", [planted.hints_outlive_their_game, planted.typed_text_is_lost_on_a_reload])
def test_a_planted_fault_is_found(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=r"a new game has|a reload changed"):
        run(0, 200, planted.FAULTS[plant])
