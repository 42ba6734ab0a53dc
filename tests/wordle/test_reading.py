from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.ranking import LIKELY, POSITION, chances, ranked
from solver.wordle.reading import candidates, changed_tiles, read
from solver.wordle.rules import clues_for, rescore
from solver.words.lexicon import plain_lexicon
from tests.wordle.helpers import any_clues, clues, crowded_words, game

CROWDED = Index(plain_lexicon(map("".join, product("aelst", repeat=5))))
SPARSE = Index(plain_lexicon(CROWDED.words[::23]))


@given(crowded_words, st.lists(crowded_words, max_size=3))
@settings(max_examples=60)
def test_the_fast_filter_agrees_with_the_scorer(answer, guesses):
    given_clues = clues_for(guesses, answer)
    expected = [word for word in CROWDED.words if rescore(given_clues, word) == given_clues]
    reading = read(CROWDED, Game.of(given_clues))
    assert (reading.words, reading.repairs) == (expected, [])


@given(any_clues)
def test_any_marks_give_the_exact_words_or_real_repairs(entered):
    reading = read(SPARSE, Game.of(entered))
    slips = {word: len(changed_tiles(entered, rescore(entered, word))) for word in SPARSE.words}
    if exact := [word for word in SPARSE.words if not slips[word]]:
        assert (reading.words, reading.repairs) == (exact, [])
    elif not reading.answer and (reading.words or min(slips.values()) <= 2):
        assert reading.repairs
    for repair in reading.repairs:
        assert repair.words
        assert all(rescore(entered, word) == repair.clues for word in repair.words)


@pytest.mark.parametrize(
    ("text", "answer", "count"),
    [
        ("sease=yyyyb", "essay", 15),
        ("trace=ybbbb hoist=bbybg limit=bybbg", "input", 1),
        ("slate=bybbb broil=bbyby lolly=bgggg", "dolly", 7),
        ("geese=bbbgg", "those", 75),
        ("added=yybyg", "dread", 2),
        ("india=bybgg", "mania", 7),
        ("steer=yyyyy", "terse", 1),
        ("balsa=byybb", "float", 256),
        ("later=bgbbb spink=gbbbb", "sassy", 14),
    ],
)
def test_repeated_letters(index, text, answer, count):
    words = candidates(index, game(text))
    assert answer in words
    assert index.lexicon.counted(words) == count


def test_a_forgotten_yellow_is_read_by_counting_and_repaired(index, lexicon):
    wrong, right = (
        read(index, game("crane=bybbg speed=bbbbb")),
        read(index, game("crane=bybbg speed=bbybb")),
    )
    assert wrong.words == right.words
    assert [repair.clues for repair in wrong.repairs] == [right.clues]
    assert right.repairs == []
    counted, _ = ranked(lexicon, wrong.words, POSITION)
    assert (len(counted), counted[:3]) == (35, ["murre", "forge", "forte"])
    assert {"route", "rouge", "fibre", "rogue"} < set(counted)


def test_the_yellow_goes_to_the_first_spare_copy(index):
    (repair,) = read(index, game("salet=bbyyy title=byyyg")).repairs
    assert repair.clues == clues("salet=bbyyy title=yybyg")
    assert sorted(repair.words) == ["blite", "elite", "flite"]


def test_clashing_greens_get_the_likeliest_small_repairs(index):
    reading = read(index, game("light=bgggg crane=bbbbg"))
    assert reading.words == []
    assert reading.repairs[0].clues == clues("light=bgggg crane=bbbbb")


def test_a_newer_word_is_found_and_needs_no_repair(index, lexicon):
    reading = read(index, Game.of(clues_for(["email"], "email")))
    assert ranked(lexicon, reading.words, POSITION) == ([], ["email"])
    assert (reading.repairs, reading.answer) == ([], "email")


def test_a_win_with_an_unlisted_word_is_still_a_win(index):
    reading = read(index, Game.of(clues_for(["crane", "krump"], "krump")))
    assert (reading.words, reading.repairs, reading.answer) == ([], [], "krump")


def test_likely_order_follows_the_chances(index, lexicon):
    words = candidates(index, game("crane=bybbg"))
    odds = chances(lexicon, words)
    ordered = [odds[word] for word in ranked(lexicon, words, LIKELY)[0]]
    assert ordered == sorted(ordered, reverse=True)
    assert sum(odds.values()) == pytest.approx(1)


def test_position_ties_go_by_frequency_then_alphabet():
    lexicon = plain_lexicon(["aa", "bb", "cc", "dd"])._replace(ranks={"dd": 1, "cc": 2})
    assert ranked(lexicon, ["bb", "aa", "cc", "dd"], POSITION)[0] == ["dd", "cc", "aa", "bb"]


def test_the_clue_being_entered_is_suspected_before_an_earlier_one(index):
    entered = game("crane=bbbbg moist=bbbbg")
    for suspect in (0, 1):
        first = read(index, entered, suspect).repairs[0]
        assert {row for row, _ in changed_tiles(entered.clues, first.clues)} == {suspect}
