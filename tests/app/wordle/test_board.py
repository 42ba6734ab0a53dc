import pytest

from solver.app.undo import MOST_STEPS, History
from solver.app.wordle.board import board_of, empty_board, tapped, typed, typing_fault
from solver.app.wordle.pasting import is_another_game, pasted
from solver.app.wordle.practice import Practice, submitted
from solver.app.wordle.review import EnteredGame, for_review
from solver.errors import InputError
from solver.wordle.rules import CLASSIC
from tests.wordle.helpers import clues

EMPTY = empty_board(CLASSIC)
SHARE = "Wordle 1,010 3/6*\n\n⬛🟨⬛⬛🟩\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"


def crane():
    return tapped(tapped(tapped(typed(EMPTY, 0, "Crane"), 0, 1), 0, 4), 0, 4)


def test_taps_cycle_the_marks():
    assert crane().clues == clues("crane=bybbg")
    assert tapped(crane(), 0, 4).clues == clues("crane=bybbb")
    assert tapped(EMPTY, 0, 0) == EMPTY


def test_known_greens_are_carried_down():
    assert typed(crane(), 1, "route").clues[1] == clues("route=bbbbg")[0]
    assert typed(crane(), 1, "speed").clues[1] == clues("speed=bbbbb")[0]


def test_a_mended_typo_keeps_the_other_marks_and_a_new_word_does_not():
    assert typed(typed(crane(), 0, "cr"), 0, "crate").clues == clues("crate=bybbg")
    assert typed(crane(), 0, "moist").clues == clues("moist=bbbbb")


def test_unfinished_rows_are_no_clues_and_keep_the_numbering():
    board = typed(typed(EMPTY, 0, "cra"), 2, "speed")
    assert (board.clues, board.numbers, board.next_row) == (clues("speed=bbbbb"), [3], 0)


def test_a_pasted_result_keeps_its_colours_while_the_words_are_typed():
    board, _, hard = pasted(typed(EMPTY, 0, "crane"), SHARE)
    assert typed(typed(board, 1, ""), 1, "speed").clues == clues("crane=bybbg speed=bbybb")
    assert hard is True


@pytest.mark.parametrize(
    "text", ["crane speed", "CRANE\r\nSPEED\r\n", "1. crane, 2. speed", "Crane → Speed", "cranespeed"]
)
def test_several_words_fill_several_rows(text):
    assert [clue.guess for clue in pasted(EMPTY, text).board.clues] == ["crane", "speed"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane sped", "“sped” is not a word"),
        ("planets", "PLANETS is too long"),
        ("crane " * 7, "room for 6"),
        ("a " * 9, "no grid"),
        ("a" * 100_001, "100 kB"),
    ],
    ids=lambda value: value[:12],
)
def test_other_text_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        pasted(EMPTY, text)


def test_typing_in_one_row_is_undone_as_one_step():
    history = History("").then("c", run=0).then("cr", run=0).then("cr!")
    assert [history.undo().now, history.undo().undo().now, history.undo().redo().now] == ["cr", "", "cr!"]
    assert history.undo().then("x").redo().now == "x"


def test_history_is_bounded():
    history = History(0)
    for state in range(1, 2 * MOST_STEPS):
        history = history.then(state)
    assert len(history.past) == MOST_STEPS


def test_a_review_takes_its_answer_from_a_pasted_win_and_finds_disagreements():
    game = EnteredGame(pasted(EMPTY, SHARE).board)
    assert game.lacking() == "Type the word you played in row 1."
    game = game._replace(board=pasted(game.board, "crane steed forge").board)
    assert (game.answer, game.lacking(), game.disagreement()) == ("forge", None, None)
    game = game._replace(board=typed(game.board, 0, "grane"))
    assert "the G of GRANE (row 1, tile 1) should be yellow" in game.disagreement()
    assert game.suspects() == [(0, 0)]
    assert (game.trusting_words().answer, game.trusting_words().disagreement()) == ("forge", None)


def test_a_lost_board_is_checked_against_the_answer_typed_later():
    game = for_review(clues("light=bgggg"), None, CLASSIC)
    assert game.lacking() == "Now type the answer."
    assert game._replace(typed_answer="wight").disagreement() is None
    assert game._replace(typed_answer="forge").disagreement()


def test_practice_enforces_hard_mode_and_ends():
    game = Practice("forge", ("crane",), "moist")
    with pytest.raises(InputError, match="Letter 5 must be E"):
        submitted(game, hard=True)
    with pytest.raises(InputError, match="needs 5 letters"):
        submitted(game._replace(draft="mo"), hard=False)
    assert not submitted(game, hard=False).over
    assert submitted(game._replace(draft="forge"), hard=True).over


@pytest.mark.parametrize("steps", ["rane grane", "crne crone", "crne cne cine crine", "cxrane"])
def test_mending_an_early_letter_keeps_the_later_marks(steps):
    board = crane()
    for text in steps.split():
        board = typed(board, 0, text)
    assert board.clues[0].marks[3:] == "bg"
    assert board.clues[0].marks[1] == ("b" if "cine" in steps else "y")


def test_accents_are_dropped_and_their_letters_kept():
    assert (typed(EMPTY, 0, "CRÂNE").rows[0].letters, typing_fault("CRÂNE", 5)) == ("crane", None)


@pytest.mark.parametrize("line", ["{n}. {word} {row}", "{row} {word} (41 words left)", "> {row} ||{word}||"])
def test_words_beside_the_squares_are_taken(line):
    rows = zip(["CRANE", "Speed", "forge"], SHARE.split()[-3:], strict=True)
    text = "\n".join(line.format(n=n, word=word, row=row) for n, (word, row) in enumerate(rows, 1))
    assert pasted(EMPTY, text).board.clues == clues("crane=bybbg speed=bbybb forge=ggggg")


@pytest.mark.parametrize(
    "text", ["⬛🟨⬛⬛🟩 yikes\n🟩🟩🟩🟩🟩", "🟩🟩🟩🟩🟩 lucky", "⬛🟨⬛⬛🟩 skill 9\n🟩🟩🟩🟩🟩 skill 99"]
)
def test_remarks_beside_the_squares_are_no_words(text):
    assert pasted(EMPTY, text).board.clues == ()


def test_a_paste_on_a_finished_board_is_another_game_unless_it_could_be_this_one():
    tapped_in = board_of(clues("crane=bybbg speed=bbbbb forge=ggggg"), CLASSIC)
    pasted_in = pasted(tapped_in, SHARE).board
    other = SHARE.replace("⬛🟨", "🟨⬛")
    assert not is_another_game(tapped_in, SHARE, None)
    assert not is_another_game(pasted_in, SHARE, None)
    assert not is_another_game(pasted_in, "crate", 0)
    assert not is_another_game(pasted_in, "steed forge", 1)
    assert not is_another_game(crane(), "slate moist", None)
    assert is_another_game(pasted_in, other, None)
    assert is_another_game(tapped_in, "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", None)
    assert is_another_game(tapped_in, "slate moist", None)


def test_rows_after_the_win_are_not_reviewed():
    assert for_review(clues("forge=ggggg crane=bybbg"), "forge", CLASSIC).clues == clues("forge=ggggg")
