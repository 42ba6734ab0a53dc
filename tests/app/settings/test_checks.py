"""Each check passes on what is shipped, and fails when what it checks is broken."""

import re
from copy import copy
from random import Random

import pytest

from solver.app.settings.checks import check_example, check_filter, check_requests, check_words
from solver.wordle.index import LETTERS, Index
from solver.work import finish

SITE = "https://example.org/cluewise/"
OWN = [(f"{SITE}assets/loader.js?v=0123456789ab", 5), (f"{SITE}wordlists/words6.tsv", 90)]


def without(lexicon, gone):
    weights = {word: weight for word, weight in lexicon.weights.items() if word != gone}
    return lexicon._replace(weights=weights)


def test_the_shipped_words_and_code_pass(index):
    assert check_words(index.lexicon).passed
    assert finish(check_filter(index, Random(1))).passed
    assert check_example(index)[:2] == (True, "Found 35 words led by MURRE, FORGE and FORTE.")


def test_a_missing_word_fails_the_count(lexicon):
    assert check_words(without(lexicon, "forge"))[:2] == (False, "Counted 8,635 words, not 8,636.")


def test_a_swapped_word_fails_the_hash(lexicon):
    swapped = without(lexicon, "forge")
    swapped.weights["forgg"] = 1
    outcome = check_words(swapped)
    assert not outcome.passed and "not the published ones" in outcome.finding


@pytest.mark.parametrize("seed", range(3))
def test_a_filter_that_cannot_count_repeated_letters_fails(index, seed):
    broken = copy(index)
    first_copies = (index.length + 1) * LETTERS
    broken.having = index.having[:first_copies] + [0] * (len(index.having) - first_copies)
    outcome = finish(check_filter(broken, Random(seed)))
    assert not outcome.passed and "disagree about" in outcome.finding


def test_the_example_fails_with_a_word_missing_or_in_another_order(lexicon):
    assert not check_example(Index(without(lexicon, "rogue"))).passed
    other = without(lexicon, "murre")
    other.weights["quire"] = other.weights["zzzre"] = 1
    outcome = check_example(Index(other))
    assert not outcome.passed and outcome.finding.startswith("Found 35 words")


@pytest.mark.parametrize(
    ("typed_at", "start", "shown"),
    [(None, "You have typed nothing", 2), (50, "1 request since", 1), (100, "No requests since", 0)],
)
def test_requests_for_the_sites_own_files_pass_and_are_listed(typed_at, start, shown):
    outcome = check_requests(OWN, SITE, typed_at)
    assert outcome.passed and outcome.finding.startswith(start) and len(outcome.details) == shown


@pytest.mark.parametrize(
    "address",
    [
        "https://example.com/cluewise/a.js",
        "https://example.org/other/a.js",
        f"{SITE}wordlists/words5.tsv?guess=crane",
        f"{SITE}assets/loader.js?v=crane",
    ],
)
def test_a_request_elsewhere_or_with_a_message_fails(address):
    outcome = check_requests([*OWN, (address, 95)], SITE, 50)
    assert not outcome.passed and outcome.details == [address]


def test_no_masked_word_is_printed(index):
    masked = index.lexicon._replace(offensive=frozenset({"rogue", *index.words[::2]}))
    index = Index(masked)
    shown = " ".join([*check_example(index).details, *finish(check_filter(index, Random(1))).details])
    assert masked.offensive.isdisjoint(re.findall("[a-z]+(?==)", shown))
    assert "ROGUE" not in shown and "R••••" in shown
