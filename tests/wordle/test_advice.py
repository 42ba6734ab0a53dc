from fractions import Fraction
from functools import cache
from random import Random

import pytest

from solver.wordle.adviser import Adviser
from solver.wordle.book import GLANCE
from solver.wordle.explain import hard_mode_faults
from solver.wordle.game import Game
from solver.wordle.groups import find_trap, split
from solver.wordle.index import Index, code, encode
from solver.wordle.reading import candidates
from solver.wordle.rules import CLASSIC, Clue, Rules, clues_for, score
from solver.wordle.search.bitsets import highest_first, tally
from solver.wordle.search.families import at_risk, by_pattern
from solver.wordle.search.passes import EFFORTS, advise, compare
from solver.wordle.search.position import prepare
from solver.wordle.search.shortlist import LATE, LATE_LOSS_PRICE, LOSS_PRICE
from solver.wordle.selfplay import following, play_all
from solver.words.lexicon import plain_lexicon
from solver.work import finish
from tests.wordle.helpers import clues, game

BLANK = Clue("qqqqq", "bbbbb")
"""Uses a turn and tells nothing."""


def brute_force(lexicon, turns, hard):
    """The weight lost and the guesses, if each turn tries every guess and plays the cheapest."""

    @cache
    def best(words, turns, history):
        weight = sum(lexicon.weights[word] for word in words)
        if not turns:
            return weight, weight
        options = []
        for guess in (guess for guess in lexicon.guesses if not hard_mode_faults(guess, history)):
            groups = {}
            for word in words:
                groups.setdefault(score(guess, word), []).append(word)
            parts = [
                best(tuple(group), turns - 1, tuple(sorted({*history, Clue(guess, marks)})) if hard else ())
                for marks, group in groups.items()
                if marks != "ggggg"
            ]
            options.append(tuple(map(sum, zip((0, weight), *parts, strict=True))))
        price = LOSS_PRICE if turns > LATE else LATE_LOSS_PRICE
        return min(options, key=lambda option: (option[1] + price * option[0], option[0]))

    return best(tuple(lexicon.weights), turns, ())


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(24))
def test_the_search_equals_brute_force_on_small_sets(lexicon, seed, hard):
    random = Random(seed)
    ending = random.choice(["ight", "atch", "ill", "ound", "ver", "ake"])
    family = [word for word in lexicon.guesses if word.endswith(ending) and "q" not in word]
    answers = random.sample(family, min(len(family), 8))
    small = plain_lexicon(answers, random.sample(lexicon.guesses, 6))
    if seed % 2:
        small = small._replace(weights={word: random.randint(1, 50) for word in answers})
    turns = random.choice([1, 2, 3, 3, 4])
    lost, guesses = brute_force(small, turns, hard)
    top = finish(Adviser(Index(small)).advise(Game(rules=Rules(turns=turns, hard=hard))))[0]
    total = sum(small.weights.values())
    assert (top.expected_guesses, top.win_chance) == pytest.approx((guesses / total, 1 - lost / total))


@pytest.mark.parametrize(
    "guesses", ["crane dolls pinch moist", "fuzzy vivid mamma crwth", "light fight might sight"]
)
def test_with_two_guesses_left_no_word_wins_more_often(adviser, lexicon, guesses):
    known = clues_for(guesses.split(), "tight" if "light" in guesses else "bevel")
    words = candidates(adviser.index, Game.of(known))[:120]
    small = Adviser(Index(lexicon._replace(weights={word: lexicon.weights[word] for word in words})))

    def wins(guess):
        heaviest = {score(guess, word): lexicon.weights[word] for word in reversed(words)}
        return Fraction(sum(heaviest.values()), sum(lexicon.weights[word] for word in words))

    assert wins(finish(small.advise(Game.of(known)))[0].word) == max(map(wins, adviser.index.advisable))


def test_the_last_turn_goes_to_the_likeliest_word(adviser):
    known = clues("light=bgggg") * 5
    advice = finish(adviser.advise(Game.of(known)))
    assert [each.word for each in advice] == candidates(adviser.index, Game.of(known))[:3]
    assert finish(adviser.advise(Game.of(known + known[:1]))) == ()


def test_a_trap_is_named_and_broken_by_a_word_that_cannot_be_the_answer(adviser):
    known = clues("trill=bgggg")
    top, *_, last = finish(adviser.advise(Game.of(known)))
    trap = find_trap(finish(prepare(adviser.index, Game.of(known))), [top.word])
    assert (trap.pattern, sorted(trap.words)) == (
        "_rill",
        ["brill", "drill", "frill", "grill", "krill", "prill"],
    )
    assert trap.breaker == top.word
    assert top.word not in trap.words
    assert (top.win_chance, trap.groups) == (1, 4)
    assert last.word in trap.words


def test_hard_mode_has_no_breaker_for_a_trap_it_is_already_in(adviser):
    trap = find_trap(finish(prepare(adviser.index, game("light=bgggg", hard=True))), [])
    assert (trap.pattern, trap.breaker) == ("_ight", None)


@pytest.mark.parametrize("text", ["cecum=gbybb", "alley=byybb", "tarse=bgbby", "crane=bybbg speed=bbbbb"])
def test_hard_mode_advice_is_legal(adviser, text):
    advice = finish(adviser.advise(game(text, hard=True)))
    assert advice
    assert not any(hard_mode_faults(each.word, clues(text)) for each in advice)


def test_an_offensive_word_is_advised_as_the_answer_but_never_to_test_letters():
    lexicon = plain_lexicon(["batch", "catch", "match"], ["climb"])._replace(
        weights={"batch": 9, "catch": 2, "match": 1}, offensive={"batch", "climb"}
    )
    adviser = Adviser(Index(lexicon))
    assert [each.word for each in finish(adviser.advise(Game.of((BLANK,) * 4)))] == [
        "batch",
        "catch",
        "match",
    ]
    assert [each.word for each in finish(adviser.advise(game("catch=bgggg match=bgggg")))] == ["batch"]


def test_a_word_that_the_game_refuses_is_never_advised(adviser):
    known = clues_for(["hafiz", "basis"], "hafis")
    assert candidates(adviser.index, Game.of(known)) == ["hafis"]
    assert finish(adviser.advise(Game.of(known))) == ()


@pytest.mark.parametrize("text", ["audio=bbbbb", "fuzzy=bbbby", "salet=bybby"])
@pytest.mark.parametrize("hard", [False, True])
def test_the_top_is_the_same_in_every_draft_and_without_the_runners_up(index, text, hard):
    def run(most):
        steps = []
        return finish(
            advise(finish(prepare(index, game(text, hard=hard))), EFFORTS["normal"], most), steps.append
        ), steps

    (three, steps), (one, _) = run(3), run(1)
    assert three[0] == one[0]
    assert {draft[0] for draft in steps if draft} == {three[0]}
    assert len(steps) < 2 * (EFFORTS["normal"].budget if hard else EFFORTS["normal"].when_safe)


@pytest.mark.parametrize("text", ["crane=bbbbb", "salet=bgbgb", "fuzzy=bbbbb", "qajaq=bbbbb", "fuzzy=bbbby"])
@pytest.mark.parametrize("hard", [False, True])
def test_after_any_opener_the_word_comes_early_and_stays(index, text, hard):
    adviser, steps = Adviser(index), []
    advice = finish(adviser.advise(game(text, hard=hard)), steps.append)
    assert next(place for place, draft in enumerate([*steps, advice]) if draft) < 1.3 * adviser.effort.early
    assert {draft[0].word for draft in steps if draft} == {advice[0].word}
    assert finish(Adviser(index).advise(game(text, hard=hard), most=1)) == advice[:1]
    assert all(each.win_chance for each in advice)


def test_among_thousands_of_words_the_advised_one_does_not_wait_for_its_figures(index):
    steps = []
    (rated,) = finish(Adviser(index).advise(game("fuzzy=bbbbb")), steps.append)
    (shown,) = filter(None, steps)
    assert shown == ((rated.word, pytest.approx(rated.expected_guesses, abs=0.3), None),)
    assert steps.index(shown) < len(steps) / 2


def test_a_family_is_at_risk_only_where_a_guess_leaves_more_together_than_there_are_turns():
    words = ["light", "might", "night", "right", "sight", "crane"]
    assert by_pattern(words, least=2) == {"_ight": words[:5]}
    families = [[(code(word), 10) for word in words[:5]]]
    assert at_risk(code("eight"), families, turns=4) > at_risk(code("eight"), families, turns=5) > 0
    assert at_risk(code("norms"), families, turns=4) == 0


def test_in_hard_mode_the_shortlist_puts_a_guess_that_risks_a_trap_later(index):
    def first(hard):
        position = finish(prepare(index, game("crane=bbbbb", hard=hard), everyday=True))
        return finish(position.shortlist(GLANCE._replace(first=8)))[0]

    position = finish(prepare(index, game("crane=bbbbb", hard=True), everyday=True))
    rated = finish(compare(position, [first(hard=False), first(hard=True)], GLANCE))
    chances = {each.word: each.win_chance for each in rated}
    assert chances[first(hard=True)] > chances[first(hard=False)]


def test_split_groups_words_by_their_marks(lexicon):
    groups = split(lexicon, "badge", finish(encode(["drill", "grill", "frill", "krill"])))
    assert {group.marks: group.words for group in groups} == {
        "bbybb": ["drill"],
        "bbbyb": ["grill"],
        "bbbbb": ["frill", "krill"],
    }
    assert sum(group.chance for group in groups) == pytest.approx(1)


def test_tally_orders_members_by_their_totals():
    random = Random(1)
    points = [(random.getrandbits(60), random.randint(0, 999)) for _ in range(30)]
    totals = [sum(amount for bits, amount in points if bits >> place & 1) for place in range(60)]
    assert list(highest_first(tally(points), 2**60 - 1)) == sorted(
        range(60), key=lambda place: -totals[place]
    )


@pytest.mark.parametrize("hard", [False, True])
def test_rare_and_newer_words_are_found_in_time(adviser, hard):
    answers = ["gizmo", "balsa", "guano", "email", "inbox"]
    games = finish(play_all(following(adviser), [[answer] for answer in answers], Rules(hard=hard), None))
    assert [game[-1] for game in games] == answers
    assert max(map(len, games)) <= CLASSIC.turns
