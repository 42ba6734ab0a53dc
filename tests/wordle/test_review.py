import re
from random import Random

import pytest

import solver
from solver.app.history.scoring import scores_of
from solver.app.review import scorecard
from solver.app.review.habits import lesson
from solver.app.review.moment import attempt
from solver.app.review.turn_comments import is_slip, label, verdict
from solver.app.review.verdicts import reviewing, turn_line, verdict_of
from solver.errors import InputError
from solver.loading import load_lexicon
from solver.wordle.comparison import Habit
from solver.wordle.explain import ignored_clues
from solver.wordle.notation import game_after
from solver.wordle.review import review
from solver.wordle.rules import CLASSIC, Rules, rules_for, score
from solver.wordle.selfplay import following, play_all
from solver.work import finish


def reviewed(adviser, answer, guesses, hard=False):
    return finish(review(adviser, answer, guesses.split(), Rules(hard=hard)))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("answer", ["forge", "wound", "gizmo"])
def test_following_the_helper_scores_100(adviser, answer, hard):
    (guesses,) = finish(play_all(following(adviser), [[answer]], Rules(hard=hard), None))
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
    game = reviewed(adviser, "forge", "crane route route")
    turn = game.turns[-1]
    assert (turn.rating.skill, turn.luck) == (0, 50)
    assert "ROUTE could tell you nothing new" in verdict(lexicon, game, turn)
    game = reviewed(adviser, "matte", "crane bathe sting")
    assert "STING left out your green E in place 5" in verdict(lexicon, game, game.turns[-1])


def test_turns_arrive_one_by_one(adviser):
    steps = []
    finish(review(adviser, "forge", ["crane", "speed", "forge"], CLASSIC), steps.append)
    assert [len(step.turns) for step in steps if step] == [1, 2, 3]


def test_a_lost_game_is_reviewed(adviser):
    game = reviewed(adviser, "wight", "light might night sight fight right")
    assert scorecard.headline(game) == "Lost"
    assert game.turns[1].rating.skill < 50
    assert scorecard.summary(adviser.lexicon, game).startswith("Cluewise review X/6\n")


def test_an_answer_outside_the_list_is_reviewed(adviser, lexicon):
    game = reviewed(adviser, "krump", "salet frump grump crump krump")
    assert game.won
    assert game.turns[-1].before == []
    assert "No listed word fitted" in verdict(lexicon, game, game.turns[-1])
    assert "outside the word list" in scorecard.helpers_result(game)
    assert scorecard.summary(adviser.lexicon, game).endswith("🟩🟩🟩🟩🟩 solved · not judged")
    assert scorecard.averages(game) == scorecard.averages(game._replace(turns=game.turns[:-1]))


def test_a_near_best_guess_is_not_lectured(adviser, lexicon):
    game = reviewed(adviser, "forge", "crane")
    assert verdict(lexicon, game, game.turns[0]).startswith(("CRANE is a strong opener", "CRANE is as good"))


def test_newer_words_stay_out_of_the_sentence(adviser, lexicon):
    turn = reviewed(adviser, "email", "snail").turns[0]
    assert "8,636 words → 8 left." in scorecard.narrowing(lexicon, turn)


def test_hard_mode_names_an_illegal_guess(adviser, lexicon):
    game = reviewed(adviser, "forge", "crane moist", hard=True)
    turn = scorecard.report(adviser, game).turns[1]
    assert turn.reason.startswith("Hard mode would have refused MOIST")
    assert turn.best.endswith("e")
    assert (turn.illegal, turn.skill, turn.luck, turn.grade) == (True, None, None, "Illegal")
    assert scorecard.averages(game) == scorecard.averages(game._replace(turns=game.turns[:1]))
    assert scorecard.summary(adviser.lexicon, game).endswith("illegal, not scored")


def test_the_summary_spoils_nothing(adviser):
    summary = scorecard.summary(adviser.lexicon, reviewed(adviser, "forge", "crane speed forge")).lower()
    assert "🟩🟩🟩🟩🟩" in summary
    assert not any(word in summary for word in ("crane", "speed", "forge"))


@pytest.mark.parametrize(
    ("guesses", "cause"), [("forge crane", "Guess 1 is the answer"), ("crane " * 7, "has 7")]
)
def test_an_impossible_game_is_refused(adviser, guesses, cause):
    with pytest.raises(InputError, match=cause):
        reviewed(adviser, "forge", guesses)


def test_an_unfinished_game_is_not_called_lost(adviser):
    summary = scorecard.summary(adviser.lexicon, reviewed(adviser, "forge", "crane speed"))
    assert summary.startswith("Cluewise review unfinished after 2 of 6\n")


def test_a_winning_guess_is_given_its_due(adviser, lexicon):
    turns = scorecard.report(adviser, reviewed(adviser, "black", "plant gland black")).turns
    assert turns[2].reason.startswith("BLACK won the game")
    assert f"{turns[1].best.upper()} would have tested" in turns[1].reason
    assert sum(turns[1].groups) == sum(turns[1].best_groups)
    assert len(turns[1].groups) < len(turns[1].best_groups)


def test_a_trap_is_named_and_is_the_lesson(adviser, lexicon):
    game = reviewed(adviser, "wight", "light might night")
    assert "MIGHT left you in the trap _IGHT" in verdict(lexicon, game, game.turns[1])
    assert "NIGHT made the same mistake. When several words differ in one letter" in lesson(lexicon, game)


def test_a_poor_opener_is_judged_gently_and_only_once(adviser, lexicon):
    game = finish(review(adviser.preferring(everyday=False), "forge", ["fuzzy"], CLASSIC))
    assert game.everyday_opener.word in lexicon.everyday
    assert game.everyday_opener.word.upper() in verdict(lexicon, game, game.turns[0])
    assert label(game.turns[0], lexicon) == "Opener"
    assert "FUZZY" not in lesson(lexicon, game)


@pytest.mark.slow
def test_a_guess_that_splits_as_finely_is_not_faulted_for_its_split(cli_json):
    game = cli_json("review", "--length", 8, "--words", "any", "--answer", "elephant", "triangle", "computer")
    opener, turn = game["turns"]
    assert len(turn["groups"]) >= len(turn["best_groups"])
    assert "together" not in turn["reason"]
    assert "to win at once" in turn["reason"]
    assert {word.lower() for word in re.findall("[A-Z]{8}", opener["reason"])} <= load_lexicon(8).everyday


def test_an_opener_has_the_one_figure(adviser):
    turn = reviewed(adviser, "forge", "light").turns[0]
    assert turn.rating.played == finish(adviser.rate_opener("light", CLASSIC))


@pytest.mark.parametrize(
    ("answer", "guesses", "habit"),
    [
        ("drove", "audio hoody agony sword droll dropt", Habit.UNLIKELY),
        ("patch", "stare paint froth wrote", Habit.HELD_BACK),
        ("matte", "crane bathe bathe", Habit.WASTED),
    ],
)
def test_a_slip_has_its_kind(adviser, answer, guesses, habit):
    turn = reviewed(adviser, answer, guesses).turns[-1]
    assert is_slip(turn)
    assert turn.comparison.habit is habit


@pytest.mark.slow
def test_every_claim_in_a_verdict_is_true(adviser, lexicon):
    random, common, slips = Random(3), adviser.index.words[:1200], 0
    for answer in random.sample(common, 6):
        guesses = ["crane", *random.sample([word for word in common if word != answer], 3)]
        game = finish(review(adviser, answer, guesses, CLASSIC))
        for turn in filter(is_slip, game.turns):
            slips += 1
            guess, best, found = turn.clue.guess, turn.better.word, turn.comparison
            text = verdict(lexicon, game, turn)
            assert set(found.letters) <= set(best) - set(guess)
            assert set(found.together) <= set(turn.before)
            assert len({score(guess, word) for word in found.together}) <= 1
            assert not found.together or len({score(best, word) for word in found.together}) > 1
            assert found.happened == (bool(found.together) and set(found.together) <= set(turn.after))
            if ignored_clues(best, turn.known) and "green" in "".join(ignored_clues(guess, turn.known)):
                assert "left out" not in text, "both set the clues aside on purpose"
            assert not re.search(r"\ban? [<>\d]", text)
    assert slips >= 10


@pytest.mark.slow
def test_the_command_explains_at_another_length(cli, cli_json):
    game = ("review", "--length", 6, "--turns", 4, "--answer", "garden", *["planet"] * 4)
    assert cli_json(*game)["summary"].startswith("Cluewise review X/4")
    assert "The lesson: " in cli(*game)[1]
    assert re.search(r"MIGHT .* groups, .* #+ !+\n", cli("review", "--answer", "wight", "light", "might")[1])


def check_evidence(lexicon, game, turn):
    """Every figure that sets the two guesses side by side is on the better one's side."""
    text, pair = verdict(lexicon, game, turn), scorecard.splits(lexicon, turn)
    for ours, theirs in re.findall(r"leaves (\d+) likely words and \w+ (\d+)", text):
        assert int(theirs) < int(ours)
    for theirs, ours in re.findall(r"(\d+)(?:%| groups)[^.]*?(?:against|only) [<>]?(\d+)", text):
        assert int(theirs) > int(ours)
    if pair:
        (groups, worst), (more, fewer) = (map(int, re.findall(r"\d+", each.caption)) for each in pair)
        assert more >= groups and fewer <= worst and (more, fewer) != (groups, worst)
    return bool(pair) or bool(
        re.search(r"At worst|would have known|chance of|likelier word|only listed|sorts the", text)
    )


def test_the_evidence_counts_likely_words(adviser, lexicon):
    game = reviewed(adviser, "watch", "slate train match catch watch")
    assert is_slip(game.turns[2])
    assert check_evidence(lexicon, game, game.turns[2])


@pytest.mark.slow
def test_the_evidence_favours_the_better_guess_in_many_games(adviser, lexicon):
    random, common, backed = Random(5), adviser.index.words[:1500], []
    for answer in random.sample(common, 25):
        guesses = [random.choice(["slate", "audio", "crane"])]
        while guesses[-1] != answer and len(guesses) < 5:
            fitting = (word for word in common if all(score(g, word) == score(g, answer) for g in guesses))
            guesses.append(random.choice(list(fitting)))
        game = finish(review(adviser, answer, guesses, CLASSIC))
        backed += [check_evidence(lexicon, game, turn) for turn in filter(is_slip, game.turns)]
    assert len(backed) >= 15
    assert sum(backed) >= 0.8 * len(backed)


def test_a_typo_is_noticed_and_never_praised(adviser, lexicon):
    game = reviewed(adviser, "forge", "crnae forge")
    assert verdict(lexicon, game, game.turns[0]) == "CRNAE is not in the word list. Did you mean CRANE?"
    assert verdict_of(lexicon, game).typo == ("crnae", "crane")


def test_the_scores_say_which_guess_they_leave_out(adviser, lexicon):
    hard, normal = (
        verdict_of(
            lexicon,
            finish(reviewing(adviser, game_after(["crane", "moist", "forge"], ["forge"], rules), "forge")),
        )
        for rules in (rules_for(hard=True), rules_for())
    )
    assert (hard.caveat, normal.caveat) == ("These leave out MOIST, which hard mode would refuse.", None)


def test_a_trap_that_the_answer_was_not_in_is_only_risked(adviser, lexicon):
    game = reviewed(adviser, "wight", "light might")
    assert "left you in the trap" in verdict(lexicon, game, game.turns[1])
    assert "risked the trap" in verdict(lexicon, game._replace(answer="heavy"), game.turns[1])


def test_a_slip_can_be_tried_again(adviser, lexicon):
    game = reviewed(adviser, "wight", "light might night")
    result = verdict_of(lexicon, game)
    line = turn_line(lexicon, game, result.lesson_turn)
    assert line.better.upper() in result.lesson
    assert finish(attempt(adviser, line, line.better)).is_good
    assert "no better than" in finish(attempt(adviser, line, "light")).text
    with pytest.raises(InputError, match="Did you mean CRANE"):
        finish(attempt(adviser, line, "crnae"))
    assert [slip.turn for slip in scores_of(game, everyday=True).slips] == [2, 3]


@pytest.mark.slow
def test_several_boards_are_reviewed(adviser, lexicon):
    game = game_after(["slate", "round", "fuzzy", "forge", "light"], ["forge", "light"], rules_for(boards=2))
    found = finish(reviewing(adviser, game, None))
    result, wasted, last = (
        verdict_of(lexicon, found),
        turn_line(lexicon, found, 2),
        turn_line(lexicon, found, 4),
    )
    assert (result.headline, result.lesson_turn, found.helper.solved) == ("Solved in 5", 2, True)
    assert wasted.scores[0] < 60 < finish(reviewing(adviser, found.helper, None)).turns[1].rating.skill == 100
    assert last.reason.startswith("LIGHT solved board 2.")
    lost = game_after(["slate", "forge"], ["forge", "light"], rules_for(boards=2, turns=2))
    assert verdict_of(lexicon, finish(reviewing(adviser, lost, None))).headline == "Lost: 1 of 2 boards"


def test_a_game_is_judged_without_its_own_answer_in_the_past(cli_json, tmp_path):
    (path := tmp_path / "past.txt").write_text("forge\notter\n")
    game = cli_json("review", "--answer", "forge", "crane", "moist", "forge", "--past", path)
    path.write_text("otter\n")
    without = cli_json("review", "--answer", "forge", "crane", "moist", "forge", "--past", path)
    assert (game["turns"], game["past"]) == (without["turns"], 2)


@pytest.mark.parametrize(
    ("guesses", "turn", "story"),
    [
        ("slate train match catch watch", 3, "better than MATCH."),
        (
            "crane match patch batch latch hatch",
            3,
            "better than PATCH. BATCH and LATCH made the same mistake.",
        ),
    ],
)
def test_the_lesson_starts_where_the_game_went_wrong(guesses, turn, story):
    game = solver.review(guesses.split()[-1], guesses)
    assert game.lesson_turn == turn and story in game.lesson


def test_the_plainest_thing_comes_first():
    turn = solver.review("rugby", "adieu story roomy").turns[2]
    assert turn.ignored[:2] == ("ROOMY used O twice, though it was grey in STORY.", "ROOMY left out your U.")
    assert turn.reason.startswith(" ".join(turn.ignored[:2]))


def test_an_everyday_word_is_shown_where_one_is_nearly_as_good(lexicon):
    turn = solver.review("brick", "pound shave crane brick").turns[2]
    assert not lexicon.is_familiar(turn.best) and turn.better in lexicon.everyday
    assert turn.better.upper() in turn.reason and turn.best.upper() not in turn.reason


def test_the_helper_goes_on_from_each_turn():
    guesses = ["adieu", "story", "moist"]
    game = solver.review("moist", guesses)
    assert game.turns[0].from_here == game.helper
    for place, turn in enumerate(game.turns):
        played = guesses[:place]
        for word in turn.from_here:
            assert (
                word
                == solver.analyse([f"{each}={score(each, 'moist')}" for each in played]).suggestions[0].word
            )
            played.append(word)
        assert played[-1] == "moist"


def test_a_mistyped_answer_is_queried_and_a_win_over_the_helper_is_told(adviser):
    assert "If the answer was NIGHT" in solver.review("nigjt", "crane moist").lesson
    assert scorecard.helpers_result(reviewed(adviser, "forge", "crane forge")).startswith(
        "You beat the helper"
    )
