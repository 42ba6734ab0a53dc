import pytest

from solver.app.entry.moves import played, written
from solver.app.entry.pasting import REPLACED, is_another_game, pasted, pasted_in_play
from solver.app.entry.rows import blank_entry
from solver.app.review.entered import EnteredGame, review_of
from solver.errors import InputError
from solver.wordle.game import Game
from solver.wordle.rules import rules_for
from solver.words.word_set import WORD_SETS
from tests.app.entry.entries import SHARE, blank, entered
from tests.wordle.helpers import clues

EMPTY = blank()


def test_words_beside_the_squares_may_be_in_the_games_language():
    board, _ = pasted(blank_entry(rules_for(word_set=WORD_SETS["es"])), "⬛🟨⬛⬛🟩 SEÑOR\n🟩🟩🟩🟩🟩 ÁRBOL")
    assert [row.letters for row in board.rows[:2]] == ["señor", "arbol"]


def test_a_pasted_result_keeps_its_colours_while_the_words_are_written():
    board, _ = pasted(written(EMPTY, 0, "crane"), SHARE)
    assert written(written(board, 1, ""), 1, "speed").clues(0) == clues("crane=bybbg speed=bbybb")
    assert board.rules.hard


@pytest.mark.parametrize(
    "text", ["crane speed", "CRANE\r\nSPEED\r\n", "1. crane, 2. speed", "Crane → Speed", "cranespeed"]
)
def test_several_words_fill_several_rows(text):
    assert [row.letters for row in pasted(EMPTY, text)[0].rows if row.begun] == ["crane", "speed"]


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


def test_a_review_takes_its_answer_from_a_pasted_win_and_finds_disagreements():
    game = EnteredGame(pasted(EMPTY, SHARE)[0])
    assert game.lacking() == "Type the word you played in row 1."
    game = game._replace(entry=pasted(game.entry, "crane steed forge")[0])
    assert (game.answer, game.lacking(), game.disagreement()) == ("forge", None, None)
    game = game._replace(entry=written(game.entry, 0, "grane"))
    assert "the G of GRANE (row 1, tile 1) should be yellow" in game.disagreement()
    assert game.suspects() == [(0, 0)]
    assert (game.trusting_words().answer, game.trusting_words().disagreement()) == ("forge", None)


def test_a_lost_board_is_checked_against_the_answer_typed_later():
    game = review_of(Game.of(clues("light=bgggg")), None)
    assert game.lacking() == "Now type the answer."
    assert game._replace(typed_answer="wight").disagreement() is None
    assert game._replace(typed_answer="forge").disagreement()


@pytest.mark.parametrize("line", ["{n}. {word} {row}", "{row} {word} (41 words left)", "> {row} ||{word}||"])
def test_words_beside_the_squares_are_taken(line):
    rows = zip(["CRANE", "Speed", "forge"], SHARE.split()[-3:], strict=True)
    text = "\n".join(line.format(n=n, word=word, row=row) for n, (word, row) in enumerate(rows, 1))
    assert pasted(EMPTY, text)[0].clues(0) == clues("crane=bybbg speed=bbybb forge=ggggg")


@pytest.mark.parametrize(
    "text", ["⬛🟨⬛⬛🟩 yikes\n🟩🟩🟩🟩🟩", "🟩🟩🟩🟩🟩 lucky", "⬛🟨⬛⬛🟩 skill 9\n🟩🟩🟩🟩🟩 skill 99"]
)
def test_remarks_beside_the_squares_are_no_words(text):
    assert pasted(EMPTY, text)[0].clues(0) == ()


def test_a_paste_on_a_finished_board_is_another_game_unless_it_could_be_this_one():
    tapped_in = entered("crane=bybbg speed=bbbbb forge=ggggg")
    pasted_in = pasted(tapped_in, SHARE)[0]
    other = SHARE.replace("⬛🟨", "🟨⬛")
    assert not is_another_game(tapped_in, SHARE, None)
    assert not is_another_game(pasted_in, SHARE, None)
    assert not is_another_game(pasted_in, "crate", 0)
    assert not is_another_game(pasted_in, "steed forge", 1)
    assert not is_another_game(entered("crane=bybbg"), "slate moist", None)
    assert is_another_game(pasted_in, other, None)
    assert is_another_game(tapped_in, "⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", None)
    assert is_another_game(tapped_in, "slate moist", None)


def test_rows_after_the_win_are_not_reviewed():
    assert review_of(Game.of(clues("forge=ggggg crane=bybbg")), "forge").clues == clues("forge=ggggg")


@pytest.mark.parametrize("boards", [1, 4])
def test_pasted_words_are_as_if_played_unless_they_bring_colours(boards):
    assert pasted_in_play(blank(boards), "CRÂNE speed", 3)[0] == played(
        played(blank(boards), "crane"), "speed"
    )
    text = "crane=" + ",".join(["bybbg"] * boards)
    assert pasted_in_play(played(blank(boards), "moist"), text) == (
        entered(text),
        f"Filled 1 row. {REPLACED}",
        False,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane planet", "“planet” is not a word of 5 letters"),
        ("crane " * 10, "10 words, and there is room for 9"),
        ("Daily Quordle 1\n4️⃣🟥\n5️⃣7️⃣", "no colours"),
        ("1. 2.", "no grid"),
    ],
)
def test_several_boards_refuse_other_text(text, cause):
    with pytest.raises(InputError, match=cause):
        pasted_in_play(blank(4), text)
