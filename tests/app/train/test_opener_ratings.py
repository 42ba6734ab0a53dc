import pytest

from solver.app.train.openers import Ratings, ratings, typed_words
from solver.errors import InputError
from solver.files import read_wordlist
from solver.language import LANGUAGES
from solver.lexicon import parse_lexicon
from solver.loading import load_adviser
from solver.wordle.review import review
from solver.wordle.rules import CLASSIC, Rules
from solver.work import finish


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
    ],
)
def test_bad_words_are_refused_with_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        typed_words(*typed, 5)


@pytest.mark.parametrize("rules", [CLASSIC, Rules(hard=True)])
def test_an_opener_has_the_skill_that_the_review_gives_it_and_no_rank(adviser, rules):
    skill = finish(review(adviser, "light", ["light"], rules)).turns[0].rating.skill
    verdict = finish(ratings(adviser, rules, "light", "", Ratings())).opener
    assert f"skill {skill} of 100" in verdict and "rank" not in verdict


def test_a_pair_is_compared_with_playing_by_the_colours(adviser):
    found = finish(ratings(adviser, Rules(hard=True), "crane", "slpit", Ratings(opener="known")))
    assert found.opener == "known"
    for part in (
        "10 different letters",
        "more than choosing",
        "SLPIT is not in the word list",
        "hard mode would",
    ):
        assert part in found.pair


def test_words_are_named_with_their_accents_and_counted_without():
    rules = Rules(language=LANGUAGES["pt"])
    adviser = load_adviser(parse_lexicon(read_wordlist("words-pt.tsv"), rules.language))
    found = finish(ratings(adviser, rules, "acoes", "terca", Ratings()))
    assert found.opener.startswith("AÇÕES: ")
    assert found.pair.startswith("AÇÕES then TERÇA: 7 different letters.")
