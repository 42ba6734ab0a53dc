"""Advice for several boards, against brute force where the game is small enough."""

from functools import cache
from itertools import product
from math import prod

import pytest

from solver.loading import load_adviser, load_lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.analysis import analyse
from solver.wordle.index import Index, code
from solver.wordle.notation import game_after, parse_boards
from solver.wordle.reading import candidates
from solver.wordle.rules import rules_for, score
from solver.wordle.search.passes import EFFORTS
from solver.wordle.search.several import advice as several
from solver.wordle.search.several.playouts import sampled_deals
from solver.wordle.selfplay import following, play_all
from solver.words.lexicon import plain_lexicon
from solver.work import finish

RHYMES = ["light", "might", "night", "sight"], ["batch", "latch", "match"]
PROBES = ["slime", "fjord"]


def game_of(text, boards, turns=None):
    return parse_boards(text.split(), rules_for(boards=boards, turns=turns))


def best_possible(boards, turns, guesses):
    """The highest chance to win, by trying every guess at every step."""

    @cache
    def win(boards, turns):
        if not boards or not turns:
            return float(not boards)
        return max(
            sum(win(after(boards, guess, answers), turns - 1) for answers in product(*boards))
            / prod(map(len, boards))
            for guess in guesses
        )

    def after(boards, guess, answers):
        return tuple(
            tuple(word for word in words if score(guess, word) == score(guess, answer))
            for words, answer in zip(boards, answers, strict=True)
            if answer != guess
        )

    return win(tuple(map(tuple, boards)), turns)


@pytest.mark.parametrize("turns_left", [1, 2, 3, 4])
def test_a_small_game_gets_the_best_chance_there_is(turns_left):
    lexicon = plain_lexicon([*RHYMES[0], *RHYMES[1]], [*PROBES, "vexat"])
    game = game_after(["vexat"], ["light", "batch"], rules_for(boards=2, turns=1 + turns_left))
    best = finish(Adviser(Index(lexicon), everyday=False).advise(game))[0]
    assert best.win_chance == pytest.approx(best_possible(RHYMES, turns_left, lexicon.guesses))


def test_a_certain_word_is_played_first(adviser):
    game = game_after(["crane", "moist", "bulgy"], ["light", "ultra", "batch", "jolly"], rules_for(boards=4))
    certain = [words[0] for n in range(4) if len(words := candidates(adviser.index, game.alone(n))) == 1]
    advice = finish(adviser.advise(game))
    assert certain
    assert [each.word for each in advice] == certain[:3]
    assert len({each[1:] for each in advice}) == 1


def test_the_last_board_gets_the_advice_for_one_board(adviser):
    game = game_of("crane=ggggg,bybbg speed=-,bbybb", boards=2)
    assert finish(adviser.advise(game)) == finish(adviser.advise(game.alone(1)))


def test_with_no_turn_to_spare_only_possible_answers_are_advised(adviser):
    game = game_after(["crane", "moist"], ["light", "batch"], rules_for(boards=2, turns=4))
    analysis = finish(analyse(adviser, game))
    assert {each.word for each in analysis.advice} <= {w for each in analysis.readings for w in each.words}
    assert 0 < analysis.advice[0].win_chance < 0.5


@pytest.mark.slow
def test_the_best_is_the_same_in_every_draft_and_every_time(lexicon):
    game = game_of("trace=bybbg,bbbbb,ybbbb,bbyby", boards=4)
    drafts = []
    advice = finish(load_adviser(lexicon).advise(game), drafts.append)
    assert all(draft[0].word == advice[0].word for draft in drafts if draft)
    assert finish(load_adviser(lexicon).advise(game, most=1))[0].word == advice[0].word
    assert all(each.word in lexicon.everyday or each.word in lexicon.weights for each in advice)
    assert 0.9 < advice[0].win_chance < 1


def test_a_board_that_no_word_fits_leaves_advice_for_the_others(adviser):
    advice = finish(adviser.advise(game_of("crane=ggggy,bybbg speed=bbbbb,bbybb", boards=2)))
    assert advice[0].win_chance < 1
    assert finish(adviser.advise(game_of("qqqqq=ggggb,ggggb", boards=2))) == ()


def estimator_for(adviser, game):
    positions = [finish(adviser.position(game.alone(board))) for board in range(game.rules.boards)]
    return several.estimator_for(positions), tuple(position.codes for position in positions)


@pytest.mark.parametrize("guess", ["light", "slung"])
def test_averaging_each_board_alone_gives_the_average_over_all_outcomes(adviser, guess):
    game = game_after(["crane", "moist"], ["light", "batch"], rules_for(boards=2))
    (estimator, boards), bits, total, weights = estimator_for(adviser, game), code(guess), 0, 0
    for answers in product(*boards):
        left = tuple(
            tuple(word for word in words if word & bits == answer & bits)
            for words, answer in zip(boards, answers, strict=True)
            if answer != bits
        )
        weight = prod(map(estimator.weight.get, answers))
        total, weights = (
            total + weight * ((bits not in answers) + estimator.waste_now(left)),
            weights + weight,
        )
    assert estimator.waste_with(bits, boards) == pytest.approx(total / weights)


def test_samples_follow_the_weights_on_all_boards_together(adviser):
    game = game_after(["crane", "moist"], ["light", "batch"], rules_for(boards=2))
    estimator, boards = estimator_for(adviser, game)
    deals = sampled_deals(estimator, boards)
    likeliest = sum(next(deals) == (boards[0][0], boards[1][0]) for _ in range(2000))
    assert likeliest / 2000 == pytest.approx(prod(map(estimator.lead, boards)), abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize(
    "answers",
    [["forge", "forge"], ["hafis", "crane"], ["planet", "bridge"], ["jolt", "mist", "gale", "wire"]],
)
def test_games_are_played_to_the_end_at_any_length_even_past_the_last_turn(answers):
    rules = rules_for(length=len(answers[0]), boards=len(answers), turns=len(answers) + 1)
    adviser = Adviser(Index(load_lexicon(rules.length)), effort=EFFORTS["quick"])
    [guesses] = finish(play_all(following(adviser), [answers], rules, None))
    assert set(answers) <= set(guesses)
    assert len(set(guesses)) == len(guesses)
