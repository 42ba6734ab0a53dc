"""A suggestion's figures are what following the helper's own advice from there delivers."""

from collections import Counter
from itertools import product
from math import prod
from random import Random

import pytest

from solver.wordle.game import Game
from solver.wordle.notation import game_after, parse_boards
from solver.wordle.ranking import chances
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Rules, clues_for, rules_for, score
from solver.wordle.search.position import SEARCHED_WHOLE
from solver.wordle.search.several.advice import MOST_DEALS
from solver.work import finish
from tests.wordle.helpers import game


def odds(adviser, start):
    """For each unsolved board, its words and their chances."""
    boards = (alone for alone in map(start.alone, range(start.rules.boards)) if not alone.solved)
    return [chances(adviser.lexicon, candidates(adviser.index, alone)) for alone in boards]


def replay(adviser, start, guess):
    """The mean guesses and the share won, over every set of answers. A lost game counts one guess more."""
    outcomes = []
    for alone in map(start.alone, range(start.rules.boards)):
        after = Counter()
        for answer, chance in odds(adviser, alone)[0].items() if not alone.solved else ():
            after[alone.then(Clue(guess, score(guess, answer))).clues] += chance
        outcomes.append((+after).items() or [(alone.clues, 1)])
    guesses, won = 1, 0
    for outcome in product(*outcomes):
        now = start._replace(boards=tuple(clues for clues, _ in outcome))
        later = (not now.solved, now.solved)
        if now.in_play:
            later = replay(adviser, now, finish(adviser.advise(now, most=1))[0].word)
        chance = prod(chance for _, chance in outcome)
        guesses, won = guesses + chance * later[0], won + chance * later[1]
    return guesses, won


def check(adviser, start, guesses_within=0.02, chance_within=0.005):
    advice = finish(adviser.advise(start))
    assert advice
    for word, expected_guesses, win_chance in advice:
        guesses, won = replay(adviser, start, word)
        assert (word, expected_guesses) == (word, pytest.approx(guesses, abs=guesses_within))
        assert (word, win_chance) == (word, pytest.approx(won, abs=chance_within))


def random_game(index, seed):
    """Aimless guesses, until few enough words are left for the search to cover them all."""
    random = Random(seed)
    while True:
        answer, *guesses = random.sample(index.words[:4000], random.randint(2, 5))
        start = Game.of(clues_for(guesses, answer), Rules(hard=seed % 3 == 0))
        if 3 <= len(candidates(index, start)) <= SEARCHED_WHOLE:
            return start


@pytest.mark.parametrize("everyday", [True, False])
@pytest.mark.parametrize("seed", range(15))
def test_the_figures_come_true_on_random_boards(adviser, seed, everyday):
    check(adviser.preferring(everyday), random_game(adviser.index, seed))


@pytest.mark.parametrize("everyday", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        pytest.param("niche=bgyyb comet=ybbby chomp=yybbb drape=bbbbb", id="an offensive candidate"),
        pytest.param("natal=ggbbb layer=bgybb snare=byybb", id="the late price of a loss"),
        pytest.param("caper=bgbbb frown=ybbbb nasal=bgybb", id="a word that the game refuses"),
    ],
)
def test_the_figures_come_true_on_awkward_boards(adviser, text, everyday):
    check(adviser.preferring(everyday), game(text))


def test_a_stored_second_move_in_hard_mode_allows_for_the_unlikeliest_words(adviser):
    opener = adviser.at_hand(game("", hard=True))[0].word
    start = game(f"{opener}={score(opener, 'mower')}", hard=True)
    word, expected_guesses, win_chance = adviser.at_hand(start)[0]
    guesses, won = replay(adviser, start, word)
    assert (expected_guesses, win_chance) == (
        pytest.approx(guesses, abs=0.02),
        pytest.approx(won, abs=0.0002),
    )
    judged_on = finish(adviser.position(start)).words
    assert len(judged_on) == len(+Counter(odds(adviser, start)[0])) > SEARCHED_WHOLE


def test_a_word_that_the_game_refuses_is_counted_but_has_no_chance(index, lexicon):
    words = candidates(index, game("caper=bgbbb frown=ybbbb nasal=bgybb"))
    assert chances(lexicon, words)["hafis"] == 0
    assert lexicon.counted(["hafis"]) == 1


def random_boards(adviser, seed):
    """Aimless guesses, until every set of answers can be played out, with up to two turns to spare."""
    random, boards = Random(seed), (2, 2, 4)[seed % 3]
    while True:
        guesses, answers = (
            random.sample(adviser.index.words[:2500], n) for n in (random.randint(2, 5), boards)
        )
        start = game_after(
            guesses, answers, rules_for(boards=boards, turns=len(guesses) + boards + seed % 5 // 2)
        )
        if 6 <= prod(map(len, odds(adviser, start))) <= MOST_DEALS:
            return start


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_the_figures_come_true_on_several_boards(adviser, seed):
    check(adviser, random_boards(adviser, seed), guesses_within=0.05, chance_within=0.01)


def test_the_last_of_several_boards_is_counted_as_the_advice_will_play_it(adviser):
    played = "crane=gbgbb,bybyy moist=bbbyb,bybby raise=bybyb,ybbby climb=ggbbb,bbbbb"
    start = parse_boards(played.split(), rules_for(boards=2))
    assert finish(adviser.advise(start))[0][1:] == (pytest.approx(3.0, abs=0.05), 1)
    check(adviser, start, guesses_within=0.05, chance_within=0.01)
