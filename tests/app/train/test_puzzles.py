from datetime import date, timedelta

import pytest
from tests.app.test_saves import Memory

from solver.app.history.records import Scores, Slip, new_record
from solver.app.storage.saves import Saves
from solver.app.train import exported, puzzle_wording
from solver.app.train.agenda import THEMES, due_slips, puzzle_for, set_for
from solver.app.train.results import RESULTS, Outcome, Result, progress, recorded, streak
from solver.errors import InputError
from solver.loading import load_adviser
from solver.wordle.comparison import Habit
from solver.wordle.game import Game
from solver.wordle.puzzles import Theme, repeats
from solver.wordle.rules import clues_for
from solver.wordle.skill import rate
from solver.work import finish
from tests.wordle.fairness import faults

DAY = date(2027, 3, 1)
RIGHT, MISSED = Result("trap", Outcome.FIRST_TRY, "bumpy"), Result("trap", Outcome.MISSED)
GAME = new_record(
    Game.of(clues_for(["slate", "train", "match", "catch", "watch"], "watch")), None, "2027-03-01T09:00:00"
)._replace(scores=Scores(80, 50, 4, (Slip("trap", 40, 4), Slip("letters", 12, None))))


@pytest.mark.parametrize("theme", Theme)
def test_a_puzzle_is_fair_and_a_miss_gives_nothing_away(adviser, theme):
    puzzle = finish(puzzle_for(adviser, set_for(theme)[0], DAY))
    assert faults(adviser, puzzle) == []
    assert puzzle.game.rules.hard == (theme is Theme.HARD)
    assert theme is not Theme.REPEAT or (all(map(repeats, puzzle.solutions)) and not repeats(puzzle.tempting))
    rating = finish(rate(adviser, puzzle.game, puzzle.tempting))
    reply = puzzle_wording.on_miss(adviser.lexicon, puzzle, puzzle.tempting, rating)
    assert f"skill {rating.skill}" in reply and not any(word.upper() in reply for word in puzzle.solutions)


def test_the_date_alone_decides_the_puzzle(adviser, lexicon):
    first = set_for()[0]
    puzzle = finish(puzzle_for(adviser, first, DAY))
    assert finish(puzzle_for(load_adviser(lexicon), first, DAY)) == puzzle
    assert finish(puzzle_for(adviser, first, DAY + timedelta(1))) != puzzle


def test_every_habit_has_puzzles():
    assert set(THEMES) == {habit.value for habit in Habit}


def test_only_the_first_try_counts_for_progress_and_a_closed_puzzle_stays_closed():
    results = recorded(recorded(recorded({}, DAY, "a", MISSED), DAY, "a", RIGHT), DAY, "b", RIGHT)
    assert results[DAY]["a"].outcome is Outcome.SOLVED
    assert progress(results) == {"trap": (1, 2)}
    assert recorded(results, DAY, "b", MISSED) == results


def test_a_streak_lasts_until_a_whole_day_has_no_solved_puzzle():
    results = {DAY - timedelta(3): {"a": RIGHT}, DAY - timedelta(1): {"a": RIGHT}, DAY: {"a": RIGHT}}
    results[DAY + timedelta(1)] = {"a": MISSED}
    assert [streak(results, DAY + timedelta(days)) for days in range(3)] == [2, 2, 0]


@pytest.mark.parametrize(("result", "days"), [(RIGHT, [0, 3, 10, 24, 54]), (MISSED, list(range(200)))])
def test_a_slip_comes_back_at_growing_intervals_while_it_is_solved(result, days):
    results, seen = {}, []
    for number in range(200):
        for slip in due_slips([GAME], results, day := DAY + timedelta(number), None):
            results = recorded(results, day, slip.name, result)
            assert due_slips([GAME], results, day, None) == [slip]
            seen.append(number)
    assert seen == days


def test_a_slip_is_the_board_as_it_was(adviser):
    assert due_slips([GAME], {}, DAY, Theme.WIN) == []
    (slip,) = due_slips([GAME], {}, DAY, Theme.TRAP)
    puzzle = finish(puzzle_for(adviser, slip, DAY))
    assert (puzzle.game.guesses, puzzle.tempting) == (["slate", "train", "match"], "catch")


def test_an_import_adds_results_and_keeps_finished_ones():
    here, there = (Saves(Memory(), "", pytest.fail) for _ in range(2))
    here.save(RESULTS, {DAY: {"a": RIGHT, "b": MISSED}})
    there.save(RESULTS, {DAY: {"a": MISSED, "b": RIGHT}, DAY + timedelta(1): {"a": MISSED}})
    exported.merged(here, here, exported.written(there, there))
    assert here.load(RESULTS) == {DAY: {"a": RIGHT, "b": RIGHT}, DAY + timedelta(1): {"a": MISSED}}


@pytest.mark.parametrize(
    "data",
    [None, [], {"version": 9, "data": {}}, {"version": 1, "data": {"soon": {}}}, {"version": 1, "data": 3}],
)
def test_damaged_results_are_refused(data):
    with pytest.raises(InputError, match="damaged"):
        exported.merged(saves := Saves(Memory(), "", pytest.fail), saves, data)
