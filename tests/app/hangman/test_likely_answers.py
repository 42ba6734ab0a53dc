import pytest

from solver.api.hangman import open_dictionary
from solver.app.hangman.answers import answer_count, likely_answers
from solver.app.hangman.wording import fit_line, remark
from solver.hangman.board import parse_board
from solver.hangman.strategy import Solver
from solver.work import finish


@pytest.fixture(scope="module")
def solver():
    return Solver(open_dictionary())


@pytest.mark.parametrize(
    ("pattern", "wrong", "first"),
    [
        ("ne_ _ealan_", "", "new zealand"),
        ("k_r_ __r_", "eio", "karl marx"),
        ("l_nd_n", "", "london"),
        ("_ce c_e__", "", "ice cream"),
    ],
)
def test_a_known_name_or_phrase_comes_first_and_holds_the_advised_letter(solver, pattern, wrong, first):
    advice = finish(solver.advise(parse_board(pattern, wrong, 6)))
    words, chances = zip(*likely_answers(advice, 20_000), strict=True)
    assert words[0] == first and advice.letters[0][0] in first
    assert len(set(words)) == len(words) == answer_count(advice)
    assert list(chances) == sorted(chances, reverse=True) and sum(chances) < 1.0001


def test_the_count_and_the_remark_agree_with_the_list(solver):
    board = parse_board("ne_ _ealan_", "", 6)
    advice = finish(solver.advise(board))
    assert fit_line(board, advice) == "4 answers fit"
    assert remark(board, advice) == "The likeliest answer is NEW ZEALAND."


def test_faint_names_leave_the_candidates_as_they_are(solver):
    advice = finish(solver.advise(parse_board("_a__a_", "e", 6)))
    assert likely_answers(advice, 50) == advice.candidates.likeliest(50)
