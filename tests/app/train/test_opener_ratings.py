import re

import pytest

from solver.app.train.opener_ratings import opener_verdict, pair_verdict, typed_words
from solver.errors import InputError
from solver.loading import load_adviser, load_lexicon
from solver.wordle.review import review
from solver.wordle.rules import CLASSIC, Rules
from solver.words.word_set import WORD_SETS
from solver.work import finish
from tests.app.tab import Tab


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ((" Crâné", "SPLIT "), ("crane", "split")),
        (("e\u0301clat", "spl"), ("eclat", "")),
        (("éc", ""), ("", "")),
    ],
)
def test_words_are_read_as_on_the_board(typed, words):
    assert typed_words(*typed, 5) == words


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (("t4", ""), "only the letters"),
        (("crane", "planet"), "6 letters"),
        (("crane", "CRANE"), "Both words"),
        (("", "crane"), "first word too"),
    ],
)
def test_bad_words_are_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        typed_words(*typed, 5)


@pytest.mark.parametrize("rules", [CLASSIC, Rules(hard=True)])
def test_an_opener_has_the_skill_that_the_review_gives_it_and_no_rank(adviser, rules):
    skill = finish(review(adviser, "light", ["light"], rules)).turns[0].rating.skill
    verdict = finish(opener_verdict(adviser, rules, "light"))
    assert f"skill {skill} of 100" in verdict and "rank" not in verdict


def test_a_pair_is_compared_with_playing_by_the_colours(adviser):
    found = finish(pair_verdict(adviser, Rules(hard=True), "crane", "slpit"))
    for part in (
        "10 different letters",
        "more than choosing",
        "SLPIT is not in the word list",
        "hard mode would",
    ):
        assert part in found


def test_words_are_named_with_their_accents_and_counted_without():
    rules = Rules(word_set=WORD_SETS["pt"])
    adviser = load_adviser(load_lexicon(5, rules.word_set))
    assert finish(opener_verdict(adviser, rules, "acoes")).startswith("AÇÕES: ")
    pair = finish(pair_verdict(adviser, rules, "acoes", "terca"))
    assert pair.startswith("AÇÕES then TERÇA: 7 different letters.")


def test_openers_are_ranked_and_any_word_is_rated(adviser):
    tab = Tab(path="openers")
    assert tab.words("opener") == [opener.word for opener in adviser.book(CLASSIC).openers]
    assert set(tab.words("opener")[:3]) <= adviser.lexicon.everyday and not tab.stored()
    tab.fill("Rate your own opener", "reast")
    assert (
        re.match(r"REAST: \w+, skill (9\d|100) of 100", tab.spoken) and tab.spoken in tab.find("rating").text
    )
    assert "Use only the letters" in tab.fill("Rate your own opener", "t4").find("rating").text
    tab.tap("Hard mode").reload()
    assert tab.words("opener") == [opener.word for opener in adviser.book(Rules(hard=True)).openers]
    assert tab.control("Rate your own opener").value == "t4" and not tab.page.settings.hard
    tab.tap("Normal").tap("Advise rare words too")
    assert tab.words("opener") == [opener.word for opener in adviser.preferring(False).book(CLASSIC).openers]


@pytest.mark.slow
def test_an_opener_is_given_partners_and_a_pair_is_rated():
    tab = Tab(path="openers").fill("Rate your own opener", "crâne").tap("Find its best partner")
    best = tab.find("partner")
    assert tab.browser.focused == best["id"]
    partner, guesses = best.text.split()
    assert re.match(f"CRANE then {partner}: .* {guesses} guesses", tab.tap(best).find("pair").text)
    assert "Both words are CRANE" in tab.fill("Second word", "crane").find("rating").text
    assert not tab.all("pair")


def test_a_foreign_letter_offers_its_language_and_the_word_stays_with_that():
    tab = Tab(path="openers").fill("Rate your own opener", "señor").tap("Switch to Español")
    assert tab.find(tag="h1").text == "Starting words · Español"
    assert tab.find("rating").text.startswith("SEÑOR: ")
    tab.loop.act(lambda page: page.with_word_set(WORD_SETS["en"]))
    assert tab.control("Rate your own opener").value == ""
