import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.app.advice import sentences
from solver.app.entry.form import Form, with_green, with_grey_switched, with_place_switched
from solver.wordle.contradictions import contradictions
from solver.wordle.explain import IN_ORDER, known
from solver.wordle.game import Game
from solver.wordle.letters import parse_letters
from solver.wordle.reading import Repair, read
from solver.wordle.rules import Rules, clues_for
from solver.wordle.search.passes import Suggestion
from tests.wordle.helpers import clues, game


def lettered(green="", yellow="", grey="", played="", hard=False):
    return Game.of(clues(played), Rules(hard=hard), parse_letters(green, yellow, grey, 5))


EXAMPLE = lettered("____e", "r2", "canspeed")


def test_letters_say_what_the_clues_say_and_that_a_grey_caps(lexicon):
    assert sorted(known((), EXAMPLE.letters)) == sorted(known(clues("crane=bybbg speed=bbybb")))
    assert sentences.row_notes(lexicon, EXAMPLE) == [
        "E is grey as well as green, so the word has it only once."
    ]


@pytest.mark.parametrize(
    ("word", "reasons"),
    [
        ("forge", ["FORGE fits the clues."]),
        ("movie", ["R is yellow, but MOVIE has no R."]),
        ("forty", ["E is green in place 5, but FORTY has Y there."]),
        ("write", ["R is yellow in place 2, so R is not in that place, but WRITE has it there."]),
        ("merge", ["E is grey, so the answer has E only once, but MERGE has it twice."]),
        (
            "horse",
            ["S is grey, so the answer has no S, but HORSE does."],
        ),
    ],
)
def test_why_not_names_the_letter(index, word, reasons):
    assert sentences.why(index.lexicon, word, read(index, EXAMPLE)).reasons == reasons


@pytest.mark.parametrize(
    ("fixed", "offer"),
    [
        ("fight=gbbbb flown=ggbbb", "Make the F and L of FLOWN green (row 2, tiles 1 and 2)"),
        ("fight=gbbbb flown=gbybb", "Make the F of FLOWN green and its O yellow (row 2, tiles 1 and 3)"),
        (
            "fight=bbbbb flown=bbbbb",
            "Make the F of FIGHT grey (row 1, tile 1) and the F of FLOWN grey (row 2, tile 1)",
        ),
    ],
)
def test_a_repair_of_two_tiles_names_each_row_once(fixed, offer):
    assert sentences.repair_offer(clues("fight=gbbbb flown=ybbbb"), Repair(clues(fixed), [])) == offer


def test_a_repair_of_many_tiles_is_summed_up():
    repair = Repair(clues("fight=bbbbb flown=bbbbb"), [])
    assert (
        sentences.repair_offer(clues("fight=ggbbb flown=ybyyb"), repair) == "Recolour 5 tiles in rows 1 and 2"
    )


def test_a_word_that_the_game_refuses_is_explained_when_nothing_else_fits(index):
    alone, with_others = (read(index, game(text)) for text in ("hafiz=ggggb", "hafiz=ggbbb"))
    assert "refuses the only word" in sentences.unlikely(index.lexicon, alone)
    assert sentences.unlikely(index.lexicon, with_others) is None


def test_a_board_that_only_very_rare_words_fit_is_doubted(index):
    rare, usual = (read(index, game(text)) for text in ("zoeal=ggggb", "forgo=ggggb"))
    assert sentences.unlikely(index.lexicon, rare) == "Only very rare words fit, so check the tiles."
    assert sentences.unlikely(index.lexicon, usual) is None


def test_a_meaning_names_its_word(lexicon):
    assert sentences.meaning(lexicon, "murre").startswith("MURRE means: black-and-white")
    assert [sentences.meaning(lexicon, word) for word in ("south", "horse", "rover")] == [None] * 3
    assert sentences.meaning(lexicon, "rosin").endswith("either…")
    assert sentences.meaning(lexicon, "") is None


def test_hard_mode_binds_a_guess_to_the_letters(index):
    faults = sentences.why(index.lexicon, "moist", read(index, EXAMPLE)).hard_mode_faults
    assert faults == ["Letter 5 must be E: it is green.", "It must use R."]


@pytest.mark.parametrize(
    ("entered", "sentence"),
    [
        (game("forge=gbbbb flint=bbbbb"), "F cannot be both in place 1 (row 1) and not in place 1 (row 2)."),
        (game("forge=gbbbb blunt=gbbbb"), "Place 1 cannot be both B (row 2) and F (row 1)."),
        (lettered("f____", "f1"), "F cannot be both in place 1 and not in place 1."),
        (lettered("cran_", "t5"), "T is in the word, but every place is taken or ruled out for it."),
        (lettered("", "a2345 e2345"), "A and E cannot all fit: only place 1 is left for them."),
        (lettered("cr___", "aeio"), "A, C, E, I, O, R are more letters than a word of 5 can hold."),
        (lettered(grey="r", played="crane=bybbg"), "R cannot be both in the word and grey."),
    ],
)
def test_a_contradiction_is_named(index, entered, sentence):
    assert sentence in sentences.trouble(read(index, entered))


def test_what_is_known_names_a_contradiction_too():
    assert known(clues("forge=gbbbb flint=bbbbb"))[0].startswith("F contradicts itself")


WORDS = st.text("abcde", min_size=5, max_size=5)


@given(st.lists(WORDS, max_size=5), WORDS)
def test_the_games_own_marks_never_contradict(guesses, answer):
    assert contradictions(Game.of(clues_for(guesses, answer)), IN_ORDER) == []


def test_a_later_suggestion_with_fewer_guesses_says_why(lexicon):
    advice = Suggestion("flout", 2.2, 1.0), Suggestion("forge", 2.1, 0.98), Suggestion("rifle", 2.3, 0.9)
    assert [sentences.why_later(lexicon, advice, place) for place in range(3)] == [
        None,
        "Quicker on average, but it loses 1 game in 50 that FLOUT would win.",
        None,
    ]


def test_the_form_keeps_what_it_cannot_read_and_uses_the_rest():
    letters, faults = Form("____e", "r7", "cans").read(5)
    assert (letters, faults) == (lettered("____e", "", "cans").letters, [faults[0]])
    assert "R names place 7" in faults[0]


def test_the_forms_boxes_and_keys():
    form = with_green(Form(), 5, 4, "É")
    assert [with_green(form, 5, 4, text).green for text in ("et", "te", "", "?A??E")] == [
        *["____t"] * 2,
        "",
        "_a__e",
    ]
    assert with_place_switched(Form(yellow="R2, o"), 5, "o", 3).yellow == "r2 o4"
    assert with_place_switched(Form(yellow="r2"), 5, "r", 1).yellow == "r"
    assert [with_grey_switched(Form(grey="CA"), key).grey for key in "an"] == ["c", "can"]
