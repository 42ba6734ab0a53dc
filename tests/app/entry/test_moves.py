from functools import reduce

import pytest

from solver.app.advice import overall, sentences
from solver.app.board.keyboard import key_marks
from solver.app.entry import moves
from solver.app.entry.form import Form, with_copies, with_place_switched
from solver.app.entry.keystrokes import as_pattern, run_over, typing_fault
from solver.app.entry.moves import coloured, played, tapped, typed
from solver.app.entry.pasting import pasted_in_play
from solver.app.entry.rows import blank_entry
from solver.app.solve.forced import filled_in
from solver.app.solve.overview import glance
from solver.app.solve.standing import Tap, offered_colourings, standing
from solver.errors import InputError
from solver.wordle.analysis import analyse, at_once
from solver.wordle.game import Game
from solver.wordle.reading import candidates, changed_tiles
from solver.wordle.rules import CLASSIC
from solver.wordle.share import shared_rules
from solver.words.language import ENGLISH
from tests.app.entry.entries import alike, blank, entered
from tests.wordle.helpers import clues

any_boards = pytest.mark.parametrize("boards", [1, 2, 8])


def retyped(entry, steps, place=0):
    return reduce(lambda entry, text: typed(entry, place, text), steps.split(","), entry)


def colour(entry, *colourings):
    return reduce(lambda entry, marks: moves.moved_on(coloured(entry, marks)), colourings, entry)


@any_boards
def test_a_new_row_waits_until_it_is_tapped_or_coloured(boards):
    entry = retyped(blank(boards), "c,cr,crâ,cran,CRÂNE")
    assert (entry.rows[0].letters, entry.asking, typed(entry, 0, "cran").asking) == ("crane", 0, None)
    assert tapped(tapped(tapped(entry, 0, 1), 0, 4), 0, 4).clues(0) == clues("crane=bybbg")
    assert colour(entry, *["bybbg"] * boards).game == alike("crane=bybbg", boards).game
    assert tapped(blank(boards), 0, 0) == blank(boards)


@any_boards
@pytest.mark.parametrize(
    ("typo", "steps"),
    [
        ("crsne", "crsn,crs,cr,cra,cran,crane"),
        ("crsne", "crne,crane"),
        ("grane", "rane,crane"),
        ("crnae", "crna,crn,cr,cra,cran,crane"),
        ("crane", "cxrane"),
    ],
)
def test_colours_stay_in_their_places_through_a_correction(boards, typo, steps):
    assert retyped(alike(f"{typo}=ybyyg", boards), steps) == alike("crane=ybyyg", boards)


@any_boards
@pytest.mark.parametrize("steps", ["slots", "s,sl,slo,slot,slots", "cr,cru,crum,crumb", ",crane"])
def test_another_word_or_an_emptied_row_asks_again(boards, steps):
    entry = retyped(alike("crane=bybbg moist=bgbbb", boards), steps)
    assert (entry.asking, entry.waiting) == (0, list(range(boards)))
    assert entry.game.boards == (clues("moist=bgbbb"),) * boards


def test_an_uncoloured_row_follows_the_greens_above_it_on_its_own_board():
    entry = played(entered("crane=bybbg,bbbbb"), "forge")
    assert (entry.marks(1, 0), entry.marks(1, 1)) == ("bbbbg", "bbbbb")
    assert tapped(entry, 0, 4).marks(1, 0) == "bbbbb"
    assert key_marks(entry.clues(0)) == {"c": "b", "r": "y", "a": "b", "n": "b", "e": "g"}


def test_the_next_word_accepts_the_tiles_of_one_board_but_not_of_several():
    one, two = (played(played(blank(boards), "crane"), "moist") for boards in (1, 2))
    one, two = filled_in(None, one), filled_in(None, two)
    assert (one.clues(0), one.asking) == (clues("crane=bbbbb"), 1)
    assert (colour(two, "bybbg").shown, colour(two, "bybbg").asking) == (0, 1)
    assert colour(two, "bybbg", "bgbbb").shown == 1


def test_a_guess_is_typed_once_and_coloured_on_each_unsolved_board_in_turn():
    entry = colour(played(blank(4), "crane"), "ggggg", "bbbbb")
    assert (entry.shown, entry.waiting) == (2, [2, 3])
    entry = played(colour(entry, "ybybb", "bybbg"), "moist")
    assert (entry.shown, entry.waiting) == (1, [1, 2, 3])
    entry = colour(entry, "bbybg", "ybbby", "ggggg")
    assert (entry.shown, entry.waiting, list(map(len, entry.game.boards))) == (1, [], [1, 2, 2, 2])


def test_a_board_that_was_solved_by_mistake_asks_for_its_later_rows():
    assert tapped(entered("crane=ggggg,bbbbb moist=-,bbybg"), 0, 4).asking == 1


def test_a_guess_goes_to_the_next_free_row_and_an_unfinished_one_is_no_clue(index):
    assert coloured(typed(entered("crane=bybbg"), 3, "forge"), "ggggg") == entered("crane=bybbg forge=ggggg")
    now = standing(index, typed(entered("crane=bybbg speed=bbybb"), 0, "cra"))
    assert (now.game.clues, now.rows) == (clues("speed=bbybb"), [2])


@any_boards
def test_what_cannot_be_done_says_why(boards):
    for move, message in (
        (lambda: typed(alike("crane=ggggg", boards), 1, "s"), "solved"),
        (lambda: played(alike("crane=bbbbb " * (boards + 5), boards), "moist"), "Every row is full"),
        (lambda: moves.with_turns(alike("crane=bbbbb " * 3, boards), 2), "already has 3 rows"),
    ):
        with pytest.raises(InputError, match=message):
            move()


def test_a_row_that_cannot_be_all_grey_only_asks_for_its_colours(index):
    now = standing(index, entry := played(entered("tarse=ybbyb shout=gbbbg"), "stilt"))
    assert (now.settled, now.listed, now.advised) == (False, False, False)
    assert {"ggggg", "gyyyg", "gbyyg"} & set(offered_colourings(index, entry, 2))


def test_the_offers_narrow_to_the_tiles_that_were_tapped(index):
    offered = offered_colourings(index, tapped(played(blank(4), "crane"), 0, 3), 0)
    assert (len(offered), {marks[3] for marks in offered}, "bbbyb" in offered) == (12, {"y", "g"}, False)


def test_a_forced_colouring_is_filled_in_and_follows_a_corrected_word(index):
    said = played(entered("crane=ggggb,bybbg spark=bbgyg,bbbyb"), "moisy")
    entry = filled_in(index, said)
    assert (entry.clues(0)[2:], entry.filled, entry.waiting) == (clues("moisy=bbbbb"), {(2, 0)}, [1])
    assert entry.said == said
    assert filled_in(index, typed(entry, 2, "moisk").said).clues(0)[2:] == clues("moisk=bbbbg")
    one = played(entered("crane=ggggb spark=bbgyg"), "moist")
    assert filled_in(index, one) == one


@pytest.mark.parametrize("grid", ["⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", "⬛🟨⬛⬛🟩 ⬛⬛⬛🟨⬛\n🟩🟩🟩🟩🟩 ⬛🟨⬛⬛🟩"])
def test_pasted_colours_get_no_advice_until_each_row_has_its_word(index, grid):
    entry = pasted_in_play(blank_entry(shared_rules(grid, CLASSIC)), grid)[0]
    for place, word in enumerate(["crane", "forge"]):
        now = standing(index, entry)
        assert (now.advised, now.proviso) == (False, "so far" if place else "")
        entry = typed(entry, place, word)
    assert (standing(index, entry).advised, standing(index, entry).proviso) == (True, "")


def test_a_row_that_can_be_all_grey_shows_those_words(index):
    now = standing(index, entry := played(entered("crane=bybbg"), "speed"))
    assert (index.lexicon.counted(candidates(index, now.game)), now.proviso) == (35, "if all {grey}")
    assert not now.advised
    assert (now.settled, standing(index, coloured(entry, "bbbbb")).settled) == (False, True)


@any_boards
def test_an_alarm_waits_for_a_pause_and_suspects_the_tapped_row(adviser, index, boards):
    entry = alike("tarse=ybbyb shout=gbbbg stilt=gbbbg", boards)
    tapping = standing(index, entry, Tap((2, 1)))
    assert (tapping.settled, tapping.listed, tapping.advised) == (False, False, False)
    now = standing(index, entry, Tap((2, 1), has_paused=True))
    repair = at_once(analyse(adviser, now.game, *now.suspect)).reading.repairs[0]
    assert {row for row, _ in changed_tiles(now.game.boards[0], repair.clues)} == {2}
    assert moves.repaired(entry, range(3), repair.clues).clues(0) == repair.clues
    assert standing(index, alike("crane=bybbg", boards), Tap((0, 1))).settled


@any_boards
def test_a_word_half_typed_starts_no_new_search(index, boards):
    entry = alike("crane=bybbg", boards)
    assert standing(index, typed(entry, 1, "spe")) == standing(index, entry)


def test_the_overview_and_the_reason_tell_the_boards_apart(adviser):
    entry = entered("crane=bybbg,ggggb,ggggg,bbbbb spark=bbbyb,bbgyg,-,gbbbb")
    analysis = at_once(analyse(adviser, entry.game))
    seen = [glance(adviser.lexicon, each, waiting=False, no_spoilers=False) for each in analysis.readings]
    assert [each.state for each in seen] == ["open", "certain", "solved", "open"]
    assert [each.figure for each in seen[1:3]] == ["CRANK", "CRANE"]
    assert overall.reason(analysis, "moist") == "narrows down boards 1 and 4"
    assert overall.reason(analysis, "forge") == "could solve board 1, and narrows down 4"
    assert overall.reason(analysis, "crank") == "solves board 2"


def test_the_form_says_two_es_only_when_told(index):
    def fits(form):
        return "sheet" in candidates(index, Game(letters=form.read(5)[0]))

    twice = Form("", "EE", "RIE")
    assert (fits(twice), fits(Form("", "e1,e2", "rie")), twice.read(5)[0].repeated) == (
        False,
        False,
        (("e", 2),),
    )
    two = with_place_switched(with_copies(twice, 5, "e", 2), 5, "e", 0)
    assert (two.yellow, fits(two), with_copies(twice, 5, "e", 1).yellow) == ("e1*2", True, "e*1")


@pytest.mark.parametrize(
    ("text", "finished", "expected"),
    [
        ("planet", False, ""),
        ("planet", True, "t"),
        ("plane t", False, "t"),
        ("planespeed", False, "speed"),
        ("plane ", True, ""),
        ("pxlane", True, ""),
    ],
)
def test_a_long_word_is_told_from_the_next_one(text, finished, expected):
    assert run_over(text, "plane", 5, finished, ENGLISH) == expected
    assert typing_fault("planet", 5) == "PLANET is too long: a word has only 5 letters."


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("_a__e", "_a__e"),
        ("?A??E", "_a__e"),
        ("_ a _ _ e", "_a__e"),
        ("_a", "_a"),
        ("crane.", None),
        ("a!", None),
    ],
)
def test_patterns_are_recognised(text, pattern):
    assert as_pattern(text, 5) == pattern


def test_the_count_leaves_newer_words_out_unless_only_they_fit(lexicon):
    lists = ["email"], ["email", "forge"], []
    assert [sentences.count_line(lexicon, each) for each in lists] == ["1 word fits"] * 2 + ["0 words fit"]
