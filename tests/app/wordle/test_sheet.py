import json
from functools import reduce
from pathlib import Path

import pytest

from solver.app.undo import History
from solver.app.wordle import helper, notes
from solver.app.wordle.board import board_of, typing_fault
from solver.app.wordle.entry import Typed, as_pattern, divided
from solver.app.wordle.helper import BOARD, Desk
from solver.app.wordle.keys import key_marks
from solver.app.wordle.sheet import Sheet, coloured, empty_sheet, played, pressed, tapped, typed, with_turns
from solver.app.wordle.standing import offered_colourings, standing
from solver.errors import InputError
from solver.wordle.analysis import analyse, at_once
from solver.wordle.reading import candidates, changed_tiles
from solver.wordle.rules import CLASSIC
from tests.wordle.helpers import clues

EMPTY = empty_sheet(CLASSIC)
SHARE = "Wordle 1,010 3/6*\n\n⬛🟨⬛⬛🟩\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"


def sheet_of(text):
    return Sheet(board_of(clues(text), CLASSIC))


def test_a_new_row_is_uncoloured_until_it_is_tapped_coloured_or_followed():
    sheet = reduce(lambda sheet, end: typed(sheet, 0, "crane"[:end]), range(1, 6), EMPTY)
    assert (sheet.asking, typed(sheet, 0, "cran").asking) == (0, None)
    assert tapped(sheet, 0, 1).asking is None
    assert coloured(sheet, "bybbg") == sheet_of("crane=bybbg")
    assert typed(typed(sheet, 1, "s"), 1, "").uncoloured is None


def test_a_mended_typo_asks_nothing_again_and_leaves_a_later_row_uncoloured():
    assert typed(typed(sheet_of("crane=bybbg"), 0, "cran"), 0, "crane").asking is None
    assert typed(played(sheet_of("crane=bybbg"), "speed"), 0, "crate").asking == 1


def test_an_uncoloured_row_follows_the_greens_above_it():
    sheet = played(sheet_of("crane=bybbg"), "forge")
    assert sheet.board.rows[1].marks == "bbbbg"
    assert tapped(sheet, 0, 4).board.rows[1].marks == "bbbbb"
    assert key_marks(sheet.coloured_clues()) == {"c": "b", "r": "y", "a": "b", "n": "b", "e": "g"}


def test_a_row_that_cannot_be_all_grey_keeps_the_last_results(index):
    before = sheet_of("tarse=ybbyb shout=gbbbg")
    sheet = played(before, "stilt")
    now = standing(index, sheet, hard=False)
    assert (now.game, now.settled, now.proviso) == (before.game(hard=False), False, "without STILT")
    assert {"ggggg", "gyyyg", "gbyyg"} & set(offered_colourings(index, sheet, hard=False)[:6])
    assert played(sheet, "split", instead=now.lags) == played(before, "split")


def test_a_row_that_can_be_all_grey_shows_those_words(index):
    sheet = played(sheet_of("crane=bybbg"), "speed")
    now = standing(index, sheet, hard=False)
    assert (index.lexicon.counted(candidates(index, now.game)), now.proviso) == (35, "if all grey")
    assert (now.settled, standing(index, coloured(sheet, "bbbbb"), hard=False).settled) == (False, True)


def test_an_alarm_waits_for_a_pause_and_suspects_the_tapped_row(adviser, index):
    sheet = sheet_of("tarse=ybbyb shout=gbbbg stilt=gbbbg")
    tapping = standing(index, sheet, hard=False, tapped=2, paused=False)
    assert (tapping.settled, tapping.withheld) == (False, True)
    now = standing(index, sheet, hard=False, tapped=2)
    repair = at_once(analyse(adviser, now.game, now.suspect)).reading.repairs[0]
    assert {row for row, _ in changed_tiles(now.game.clues, repair.clues)} == {2}
    assert standing(index, sheet_of("crane=bybbg"), hard=False, tapped=0, paused=False).settled


def test_a_word_half_typed_starts_no_new_search(index):
    sheet = sheet_of("crane=bybbg")
    assert standing(index, typed(sheet, 1, "spe"), hard=False) == standing(index, sheet, hard=False)


def test_a_guess_goes_to_the_next_free_row_and_none_follows_the_win():
    solved = coloured(typed(sheet_of("crane=bybbg"), 3, "forge"), "ggggg")
    assert solved == sheet_of("crane=bybbg forge=ggggg")
    with pytest.raises(InputError, match="solved"):
        typed(solved, 2, "s")
    assert sheet_of("forge=ggggg crane=bbbbb").game(hard=False).clues == clues("forge=ggggg")


def test_the_pages_own_keys_type_and_delete_across_rows():
    sheet = sheet_of("crane=bybbg")
    assert (pressed(sheet, "s"), pressed(sheet, "Backspace")) == ((1, "s"), (0, "cran"))
    assert pressed(EMPTY, "Backspace") is None


@pytest.mark.parametrize(
    ("text", "finished", "expected"),
    [
        ("planet", False, Typed("planet")),
        ("planet", True, Typed("plane", "t")),
        ("plane t", False, Typed("plane", "t")),
        ("planespeed", False, Typed("plane", "speed")),
        ("plane ", True, Typed("plane ")),
        ("pxlane", True, Typed("pxlane")),
    ],
)
def test_a_long_word_is_told_from_the_next_one(text, finished, expected):
    assert divided(text, "plane", 5, finished) == expected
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


def test_a_paste_leaves_its_last_word_uncoloured_unless_it_brings_colours():
    assert helper.with_paste(Desk(), "CRÂNE speed", 3)[0].sheet == played(played(EMPTY, "crane"), "speed")
    assert helper.with_paste(Desk(played(EMPTY, "crane")), SHARE, None)[0].sheet.asking is None


def test_undo_takes_back_a_pasted_hard_mode_but_not_a_switched_one():
    history = History(Desk()).then(helper.with_paste(Desk(), SHARE, None)[0])
    assert (history.now.hard, history.undo().now.hard) == (True, False)
    assert history.each(lambda desk: desk._replace(hard=True)).undo().now.hard


def test_a_word_of_another_length_is_offered_only_on_an_empty_board():
    plane = typed(EMPTY, 0, "planet")
    assert [helper.other_word(plane, text) for text in ("planet", "plane", "planetoid")] == [
        "planet",
        None,
        None,
    ]
    assert helper.other_word(sheet_of("plane=bybbg"), "planet") is None
    desk = helper.switched_for(Desk(plane), "planet")
    assert (desk.sheet.board.rows[0].letters, desk.sheet.asking, desk.others) == ("planet", 0, (EMPTY,))


def test_switching_and_storing_lose_no_board():
    five = with_turns(played(sheet_of("crane=bybbg"), "speed"), 9)
    desk = helper.switched(Desk(five), 7)
    desk = desk._replace(sheet=played(desk.sheet, "planets"))
    stored = BOARD.read(json.loads(json.dumps(BOARD.write(desk))))
    assert (stored, helper.switched(stored, 5).sheet) == (desk, five)
    with pytest.raises(InputError, match="already has 2 rows"):
        with_turns(five, 1)


def test_a_released_board_opens_as_five_letters_with_its_colours():
    released = json.loads((Path(__file__).parents[2] / "browser/stored/version-1.json").read_text("utf-8"))
    desk = BOARD.read(
        BOARD.upgraded(json.loads(released["sessionStorage"]["cluewise:/someone/cluewise/:board"]))
    )
    assert (desk.rules, desk.sheet.coloured_clues()) == (CLASSIC, clues("crane=bybbg speed=bbbbb"))
    assert desk.sheet.board.rows[2].letters == "fo"


def test_the_headline_says_when_only_a_newer_word_fits(lexicon):
    assert notes.full_count(lexicon, ["email"]) == "1 newer word fits"
    assert notes.full_count(lexicon, ["email", "forge"]) == "1 word fits +1 newer"
    assert notes.full_count(lexicon, []) == "0 words fit"
