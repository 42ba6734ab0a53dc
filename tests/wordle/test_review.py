import pytest

from solver.app.wordle import coaching
from solver.errors import InputError
from solver.wordle.review import review
from solver.wordle.rules import CLASSIC, Rules
from solver.wordle.selfplay import play_all
from solver.work import finish


def reviewed(adviser, answer, guesses, hard=False):
    return finish(review(adviser, answer, guesses.split(), Rules(hard=hard)))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["forge", "wound", "gizmo"])
def test_following_the_helper_scores_100(adviser, answer, hard):
    (guesses,) = finish(play_all(adviser, [answer], Rules(hard=hard), None))
    game = reviewed(adviser, answer, " ".join(guesses), hard)
    assert [turn.rating.skill for turn in game.turns] == [100] * len(guesses)
    assert [clue.guess for clue in game.helper] == guesses


def test_skill_never_depends_on_the_answer(adviser):
    first, second = (reviewed(adviser, answer, "crane speed route").turns for answer in ("route", "rhyme"))
    assert [turn.rating for turn in first] == [turn.rating for turn in second]
    assert first[-1].luck > 90 > second[-1].luck


def test_good_openers_score_well_and_poor_ones_do_not(adviser):
    skill = {
        word: reviewed(adviser, "forge", word).turns[0].rating.skill
        for word in ["crane", "salet", "raise", "adieu", "fuzzy"]
    }
    assert min(skill["crane"], skill["salet"], skill["raise"]) >= 90 > skill["adieu"] > 60 > skill["fuzzy"]


def test_a_wasted_guess_scores_nothing_and_its_ignored_clue_is_named(adviser, lexicon):
    turn = reviewed(adviser, "forge", "crane route route").turns[-1]
    assert (turn.rating.skill, turn.luck) == (0, 50)
    assert "ROUTE used U, which row 2 had ruled out" in coaching.verdict(lexicon, turn, CLASSIC)


def test_turns_arrive_one_by_one(adviser):
    steps = []
    finish(review(adviser, "forge", ["crane", "speed", "forge"], CLASSIC), steps.append)
    assert [len(step.turns) for step in steps if step] == [1, 2, 3]


def test_a_lost_game_is_reviewed(adviser):
    game = reviewed(adviser, "wight", "light might night sight fight right")
    assert coaching.headline(game) == "Lost"
    assert game.turns[1].rating.skill < 50
    assert coaching.summary(game).startswith("Cluewise review X/6\n")


def test_an_answer_outside_the_list_is_reviewed(adviser, lexicon):
    game = reviewed(adviser, "krump", "salet frump grump crump krump")
    assert game.won
    assert game.turns[-1].before == []
    assert "No listed word fitted" in coaching.verdict(lexicon, game.turns[-1], CLASSIC)
    assert "outside the word list" in coaching.helpers_result(game)
    assert coaching.summary(game).endswith("🟩🟩🟩🟩🟩 not judged")
    assert coaching.averages(game) == coaching.averages(game._replace(turns=game.turns[:-1]))


def test_a_near_best_guess_is_not_lectured(adviser, lexicon):
    turn = reviewed(adviser, "forge", "crane").turns[0]
    assert coaching.verdict(lexicon, turn, CLASSIC).startswith("CRANE was very nearly as good as")


def test_newer_words_are_shown_beside_a_small_count(adviser, lexicon):
    turn = reviewed(adviser, "email", "snail").turns[0]
    assert "+1 newer left" in coaching.narrowing(lexicon, turn)


def test_hard_mode_names_an_illegal_guess(adviser, lexicon):
    turn = reviewed(adviser, "forge", "crane moist", hard=True).turns[1]
    assert coaching.verdict(lexicon, turn, Rules(hard=True)).startswith("Hard mode would have refused MOIST")
    assert turn.rating.best.word.endswith("e")


def test_the_summary_spoils_nothing(adviser):
    summary = coaching.summary(reviewed(adviser, "forge", "crane speed forge")).lower()
    assert "🟩🟩🟩🟩🟩" in summary
    assert not any(word in summary for word in ("crane", "speed", "forge"))


@pytest.mark.parametrize(
    ("guesses", "cause"), [("forge crane", "Guess 1 is the answer"), ("crane " * 7, "has 7")]
)
def test_an_impossible_game_is_refused(adviser, guesses, cause):
    with pytest.raises(InputError, match=cause):
        reviewed(adviser, "forge", guesses)
