import re
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.hangman.belief import believe
from solver.hangman.board import Board
from solver.hangman.dictionary import Dictionary
from solver.hangman.index import build_index
from solver.hangman.letters import reveal
from solver.hangman.round import Round
from solver.hangman.search import search
from solver.hangman.strategy import Solver, play
from solver.work import finish

LETTERS = "abcde"
WEIGHTED = st.dictionaries(
    st.text(LETTERS, min_size=3, max_size=3), st.integers(1, 9), min_size=1, max_size=9
)


def advise(solver, *board, category=None):
    return finish(solver.advise(Board(*board), category))


def words_of(advice):
    return [word for word, _ in advice.candidates.likeliest(10_000)]


@given(WEIGHTED, st.frozensets(st.sampled_from(LETTERS)))
def test_bit_sets_agree_with_the_rules(weights, tried):
    index = finish(build_index([(weight, [word]) for word, weight in weights.items()], 3))
    pattern = reveal(next(iter(weights)), tried)
    expected = {word: weight for word, weight in weights.items() if reveal(word, tried) == pattern}
    fits = index.fitting(pattern, tried)
    assert dict(index.members(fits)) == expected
    assert index.weight(fits) == sum(expected.values())


def brute_force(weights, lives):
    """(weight lost, weighted misses) after each first letter, trying every order of letters."""

    def after(letter, words, tried, lives):
        groups = {}
        for word in words:
            groups.setdefault(reveal(word, letter), []).append(word)
        lost = misses = 0
        for group in groups.values():
            missed = letter not in group[0]
            rest = best(tuple(group), tried | {letter}, lives - missed)
            lost, misses = lost + rest[0], misses + rest[1] + missed * sum(map(weights.get, group))
        return lost, misses

    @cache
    def best(words, tried, lives):
        if not lives:
            return sum(map(weights.get, words)), 0
        if set(words[0]) <= tried:
            return 0, 0
        return min(after(letter, words, tried, lives) for letter in LETTERS if letter not in tried)

    return {letter: after(letter, weights, frozenset(), lives) for letter in LETTERS}


@given(WEIGHTED, st.integers(1, 4))
def test_the_search_agrees_with_brute_force(weights, lives):
    plan = finish(search(list(weights.items()), LETTERS, lives))
    costs = brute_force(weights, lives)
    assert costs[plan.letter] == min(costs.values())
    assert plan.win_chance == pytest.approx(1 - Fraction(costs[plan.letter][0], sum(weights.values())))


def test_the_best_letter_need_not_be_the_most_likely(read):
    """A shows in three words but leaves them alike; the last life is better spent on telling two apart."""
    advice = advise(Solver(bank=read("ab\nac\nad\nxy\nyx")), "__", "", 1)
    assert (advice.letters[:2], advice.win_chance) == ([("x", 0.4), ("a", 0.6)], pytest.approx(0.4))


def test_among_words_too_tangled_to_search_the_most_likely_letter_stands(read):
    random = Random(1)
    words = sorted({"".join(random.sample(ascii_lowercase, 2)) for _ in range(40)})
    advice = advise(Solver(bank=read("\n".join(words))), "__", "", 6)
    assert (advice.basis, advice.win_chance) == ("count", None)
    assert advice.letters[0][1] == max(chance for _, chance in advice.letters)


@pytest.mark.parametrize("category_known", [True, False])
def test_every_built_in_word_is_won(built_in, category_known):
    solver = Solver(bank=built_in)
    for word, category, _ in built_in.entries:
        assert finish(play(solver, Round(word), category if category_known else None)).won, word


def test_a_revealed_letter_cannot_fill_a_blank(dictionary):
    words = words_of(advise(Solver(dictionary), "_a___a"))
    assert "camera" in words and "banana" not in words


def test_everyday_words_come_first(dictionary):
    words = words_of(advise(Solver(dictionary), "_a_"))
    assert words.index("cat") < 30 < words.index("kaf")


@pytest.mark.parametrize("with_dictionary", [True, False])
def test_a_letter_is_advised_when_nothing_fits(dictionary, with_dictionary):
    advice = advise(Solver(dictionary if with_dictionary else None), "_ol_ur_se_", "a")
    assert (advice.candidates.count, advice.basis) == (0, "spelling")
    assert advice.letters and {letter for letter, _ in advice.letters}.isdisjoint("olursea")


@pytest.mark.parametrize(("pattern", "letter"), [("zorq_ed", "u"), ("blorfi_g", "n"), ("wed_esday", "n")])
def test_advice_without_a_fit_follows_the_spelling(dictionary, pattern, letter):
    assert advise(Solver(dictionary), pattern).letters[0][0] == letter


def test_the_dictionary_steps_in_when_the_bank_has_no_fit(dictionary, read):
    advice = advise(Solver(dictionary, read("cat")), "rhyth_")
    assert (advice.candidates.count, advice.letters) == (0, [("m", 1)])


def test_a_phrase_is_the_product_of_its_words():
    weights = {"at": 5, "it": 3, "on": 1}
    solver = Solver(Dictionary("".join(f"__\t{weight}\t{word}\n" for word, weight in weights.items())))
    advice = advise(solver, "__ __-__")
    expected = {
        f"{a} {b}-{c}": weights[a] * weights[b] * weights[c] / 9**3 for a, b, c in product(weights, repeat=3)
    }
    assert dict(advice.candidates.likeliest(99)) == expected
    assert [chance for _, chance in advice.candidates.likeliest(5)] == sorted(expected.values())[:-6:-1]
    by_weight, evenly = 1 - (8 / 9) ** 3, 1 - (2 / 3) ** 3
    assert by_weight < dict(advice.letters)["o"] < evenly, "in a phrase, rare words are less far behind"


@pytest.mark.parametrize(
    "phrase",
    [
        "don't count your chickens",
        "a teacher's apple",
        "mother-in-law",
        "new zealand",
        "karl marx",
        "madrid spain",
        "bay windows",
    ],
)
def test_phrases_are_won_without_a_bank(dictionary, phrase):
    assert finish(play(Solver(dictionary), Round(phrase))).won


TINY = "__\t16\tat it\n+__\t64\ted\n+__ __\t1\tedit\n"


def test_names_and_set_phrases_guide_the_letter_but_are_not_counted():
    advice = advise(Solver(Dictionary(TINY)), "__ __")
    assert (advice.candidates.count, advice.names[0][0]) == (4, "ed it")
    assert advice.names[0][1] > 0.99 and dict(advice.letters)["d"] > 0.99
    assert words_of(advise(Solver(Dictionary(TINY)), "__")) == ["at", "it"]


@pytest.mark.parametrize("pattern", ["__", "__ __", "__ __ __", "(__-__ __)", "_t __"])
def test_a_beliefs_chances_are_those_of_its_answers(pattern):
    belief = finish(believe(Dictionary(TINY), Board(pattern), re.split("([a-z_]+)", pattern)))
    answers = dict(belief.heaviest(1000))
    assert sum(answers.values()) == belief.weight
    for letter, chance in belief.chances("aeidz").items():
        assert chance == pytest.approx(
            sum(answers[each] for each in answers if letter in each) / belief.weight
        )


def test_a_bank_phrase_must_have_the_same_gaps(read):
    solver = Solver(bank=read("wi-fi\nhi fi\nwifis\nr2-d2"))
    assert words_of(advise(solver, "__-__")) == ["wi-fi"]


def test_dropped_work_leaves_the_solver_sound(built_in):
    expected = advise(Solver(bank=built_in), "_____").letters
    for steps in range(1, len(list(Solver(bank=built_in).advise(Board("_____")))) + 1):
        solver = Solver(bank=built_in)
        work = solver.advise(Board("_____"))
        for _ in range(steps):
            next(work)
        assert advise(solver, "_____").letters == expected
