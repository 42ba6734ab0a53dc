from datetime import date, timedelta

import pytest

from solver.app.history import log
from solver.app.history.records import Scores, Slip, new_record
from solver.app.settings.state import SETTINGS
from solver.app.train import exported, puzzle_wording
from solver.app.train.agenda import THEMES, due_slips, puzzle_for, set_for
from solver.app.train.results import RESULTS, Outcome, Result, progress, recorded, streak
from solver.loading import Options, load_adviser
from solver.wordle.comparison import Habit
from solver.wordle.game import Game
from solver.wordle.puzzles import Puzzle, Theme, make, repeats
from solver.wordle.rules import clues_for
from solver.wordle.skill import rate
from solver.words.lexicon import plain_lexicon
from solver.words.word_set import WORD_SETS
from solver.work import finish
from tests.app.tab import Tab
from tests.app.train.steps import marks, play, released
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


def test_a_trap_is_written_with_one_capital_for_each_tile():
    words, german = ["gefäß", "gemäß", "gesäß"], WORD_SETS["de"]
    puzzle = Puzzle(Theme.TRAP, Game(), words, "gesäß", "kunde", ("gefäß",))
    lexicon, exercise = plain_lexicon(words, word_set=german), set_for(Theme.TRAP, german)[0]
    assert "the GE_Äẞ words" in puzzle_wording.lesson(
        lexicon, exercise, puzzle, Result("trap", Outcome.SHOWN)
    )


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


def test_an_import_adds_results_and_keeps_finished_ones(tab):
    here = tab.page.put(RESULTS, {DAY: {"a": RIGHT, "b": MISSED}})
    there = tab.page.put(RESULTS, {DAY: {"a": MISSED, "b": RIGHT}, DAY + timedelta(1): {"a": MISSED}})
    both = exported.merged(here, exported.written(there))[RESULTS]
    assert both == {DAY: {"a": RIGHT, "b": RIGHT}, DAY + timedelta(1): {"a": MISSED}}


@pytest.mark.parametrize(
    "data",
    [None, [], {"version": 9, "data": {}}, {"version": 1, "data": {"soon": {}}}, {"version": 1, "data": 3}],
)
def test_damaged_results_are_refused(tab, data):
    assert "damaged" in exported.damage(data) and not exported.has_any(exported.merged(tab.page, data))


def todays(tab, adviser, number):
    return finish(puzzle_for(adviser, set_for()[number], tab.phone.now.date()))


def shown(tab):
    return [each["aria_pressed"] for each in tab.all("puzzle")].index(True)


def test_the_page_sets_the_days_puzzles_and_keeps_the_result(adviser):
    tab = Tab(path="train")
    puzzle = todays(tab, adviser, 0)
    assert len(tab.all("puzzle")) == 5 and not tab.stored()
    assert [marks(tab, row) for row, _ in enumerate(puzzle.game.clues, 1)] == [
        each.marks for each in puzzle.game.clues
    ]
    assert "doesn’t count" in play(tab, "qqqqq").message
    assert "you need 90" in play(tab, puzzle.tempting).message
    assert f"Yes, {puzzle.solutions[0].upper()}." in play(tab, puzzle.solutions[0]).find("puzzle-ending").text
    assert tab.browser.focused == "ending" and "tempting" in tab.spoken
    assert tab.reload().find("puzzle-streak").text == "1-day streak"
    assert "0 of 1" in tab.find("puzzle-progress").text and shown(tab) == 1
    word = todays(tab, adviser, 1).solutions[0]
    assert word.upper() in tab.type(word).tap("What fits?").reload().find("puzzle-words").text
    assert f"Yes, {word.upper()}." in tab.press("Enter").find("puzzle-ending").text
    for _ in range(3):
        tab.tap("Next puzzle").tap("Show me")
    assert tab.all("puzzles-done")
    assert len(tab.go("puzzles?habit=trap").all("puzzle", data_theme="trap")) == 5
    assert "no puzzles of that kind" in tab.go("puzzles?habit=sloth").notice


def test_the_open_puzzle_and_each_draft_survive_a_reload():
    tab = Tab(path="train").type("ab").tap("Puzzle 2").type("cd").reload()
    assert shown(tab) == 1 and tab.control("Guess").value == "cd"
    assert tab.tap("Puzzle 1").control("Guess").value == "ab"


def test_puzzles_left_open_overnight_are_the_new_day_s(adviser):
    tab = Tab(path="train")
    play(tab, todays(tab, adviser, 0).solutions[0]).tap("Next puzzle").type("ab").next_day()
    assert shown(tab) == 0 and tab.control("Guess").value == ""
    play(tab, todays(tab, adviser, 0).solutions[0])
    assert tab.find("puzzle-streak").text == "2-day streak"


def test_a_guess_just_after_midnight_counts_for_the_puzzle_that_was_on_show(adviser):
    tab = Tab(path="train")
    day = tab.phone.now.date()
    tab.type(todays(tab, adviser, 0).solutions[0])
    tab.phone.now += timedelta(1)
    assert list(tab.press("Enter").page[RESULTS]) == [day]
    assert not tab.all("puzzle-ending")


def test_a_slip_in_an_unreviewed_game_becomes_a_puzzle(tab):
    tab.loop.act(lambda page: log.put(page.update(SETTINGS, remember=True), GAME._replace(scores=None)))
    tab.go("train").tap(tab.find("puzzle", data_own=True)).type("ab").reload()
    assert shown(tab) == 5 and tab.control("Guess").value == "ab"
    assert tab.find("puzzle-task").text.startswith("You played ")
    assert "You had played" in tab.tap("Show me").find("puzzle-ending").text


@pytest.mark.parametrize("code", [code for code in WORD_SETS if code != "en"])
def test_each_language_has_puzzles_and_results_of_its_own(tab, code):
    tab.go("train").tap("Show me").loop.act(lambda page: page.with_word_set(WORD_SETS[code]))
    assert not tab.go("train").all("puzzle-ending") and not tab.all("english-only")
    adviser = Options(language=code).setup()[1]
    puzzle = finish(puzzle_for(adviser, set_for(None, WORD_SETS[code])[0], tab.phone.now.date()))
    assert puzzle.game.rules.word_set.code == code
    tab.fill("Guess", puzzle.solutions[0]).tap("Play this guess")
    assert tab.reload().find("puzzle", data_outcome="first-try")


def test_released_results_open():
    tab = released(3, "train")
    assert "1 of 1" in tab.find("puzzle-progress").text and not tab.notice


def test_no_trap_returns_within_90_days(adviser):
    days = [date(2027, 1, 1) + timedelta(number) for number in range(91)]
    made = [finish(make(adviser, Theme.TRAP, day, "trap-0")) for day in days]
    assert len({puzzle.game for puzzle in made}) == 91
    assert len({frozenset(puzzle.words) for puzzle in made[:21]}) == 21
