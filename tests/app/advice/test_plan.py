"""One answer, with a plan that the helper then keeps to."""

import pytest

from solver.app.advice import overall, recommendation
from solver.wordle.analysis import analyse, at_once
from solver.wordle.reading import changed_tiles
from solver.wordle.rules import Clue
from solver.work import finish
from tests.wordle.helpers import game
from tests.wordle.test_figures import random_game

MATCH = "slate=bbyyb train=ybybb match=bgggg"


def said(adviser, text, **rules):
    analysis = finish(analyse(adviser, game(text, **rules)))
    return f"{analysis.advice[0].word.upper()}. {overall.plan_sentence(adviser.lexicon, analysis)}"


def test_a_trap_is_no_rival_to_the_advice(adviser):
    analysis = finish(analyse(adviser, game(MATCH)))
    assert said(adviser, MATCH) == "CATCH. If it is wrong, play UPBOW. You can't lose."
    assert overall.danger(adviser.lexicon, analysis).endswith("Even so, CATCH is your best play.")


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("", {}, "Usually solved in 3 or 4."),
        ("trill=bgggg", {}, "Not the answer, but it tells "),
        (MATCH, {"turns": 4}, "It is your last guess, and no word is likelier. You win about 1 time in 5."),
        ("steer=yyyyy crane=bybbg", {}, "TERSE. It is the only word left."),
    ],
)
def test_the_advice_is_said_without_figures(adviser, text, rules, words):
    assert words in said(adviser, text, **rules)
    assert "%" not in said(adviser, text, **rules)


@pytest.mark.parametrize("seed", range(12))
def test_the_plan_covers_every_other_word_and_is_what_comes_next(adviser, seed):
    analysis = finish(analyse(adviser, start := random_game(adviser.index, seed)))
    guess, words = analysis.advice[0].word, analysis.reading.words
    planned = sorted(word for step in analysis.plan for word in step.words)
    assert planned == (sorted(set(words) - {guess}) if adviser.lexicon.counted(words) <= 30 else [])
    for step in analysis.plan:
        then = finish(analyse(adviser, start.then(Clue(guess, step.marks))))
        assert (step.words, step.next) == (then.reading.words, then.advice[0].word if then.advice else None)


def test_an_odd_word_says_why(adviser):
    analysis = finish(analyse(adviser, game(MATCH + " catch=bgggg")))
    assert "no everyday one is as safe" in recommendation.oddness(adviser.lexicon, analysis, "upbow", True)
    assert recommendation.oddness(adviser.lexicon, analysis, "watch", True) is None


def test_the_tile_just_tapped_is_blamed_first(adviser):
    tapped = game("crane=bybbg flout=gbyyb")
    reading = at_once(analyse(adviser, tapped, suspect=1, col=3)).reading
    assert changed_tiles(tapped.clues, reading.repairs[0].clues) == [(1, 3)]
