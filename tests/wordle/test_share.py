import json
from itertools import zip_longest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import InputError
from solver.wordle import share as reader
from solver.wordle.rules import CLASSIC
from solver.wordle.share import Share, shared_rules

GRID = ("bybbg", "bbybb", "ggggg")
SQUARES = [
    {"b": "⬛", "y": "🟨", "g": "🟩"},
    {"b": "⬜", "y": "🟦", "g": "🟧"},
    {"b": "⬛\ufe0f", "y": "🟨", "g": "🟩"},
    {"b": "⬜ ", "y": "🟨 ", "g": "🟩 "},
    {"b": ":white_large_square:", "y": ":large_yellow_square:", "g": ":large_green_square:"},
    {"b": ":black_large_square:", "y": ":yellow_square:", "g": ":green_square:"},
    {"b": ":black_large_square:", "y": ":large_blue_square:", "g": ":orange_square:"},
]


def parse_share(text, rules):
    """test_named_games.py has the games."""
    return reader.parse_share(text, rules)._replace(game=None)


def drawn(grid, squares=SQUARES[0], between="\n"):
    return between.join("".join(squares[mark] for mark in row) for row in grid)


@given(
    squares=st.sampled_from(SQUARES),
    number=st.sampled_from(["1412", "1,412", "1.412", "1 412", "1\xa0412", "1\u202f412", "#1,412", "1'412"]),
    party=st.sampled_from(["", "🎉 ", ":tada: "]),
    hard=st.booleans(),
    newline=st.sampled_from(["\n", "\r\n", "\r", "\n> ", "\n>> ", "\n\n", " ", "", " 41 left\n"]),
    before=st.sampled_from(["", "Archive October 1, 2026\n", "On 3/6 you wrote:\n> ", "go 🟩 team "]),
    after=st.sampled_from(["", "\n\nWordleBot\nSkill 91/99", " 🟩🟩", "\nWordle 7 1/6\n🟩🟩🟩🟩🟩"]),
)
def test_every_mixture_of_forms_reads_alike(squares, number, party, hard, newline, before, after):
    text = f"{before}Wordle {number} {party}3/6{'*' * hard}{newline}{drawn(GRID, squares, newline)}{after}"
    assert parse_share(text, CLASSIC) == Share(1412, 3, hard, GRID)


def test_a_lost_game():
    grid = ("bbbbb", "bybbb", "bgbgb", "bgggg", "bgggg", "bgggg")
    assert parse_share(f"Wordle 1,000 🎉 X/6\n\n{drawn(grid)}", CLASSIC) == Share(1000, None, False, grid)


def test_a_grid_without_its_heading():
    assert parse_share(drawn(GRID), CLASSIC) == Share(None, 3, False, GRID)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no grid"),
        ("Wordle 640 3/6", "no colours"),
        ("Daily Octordle #77\n4️⃣🟥\n🔟🕚\nScore: 70", "no colours"),
        ("x" * 100_001, "over 100 kB"),
        ("🟩" * 25_001, "over 100 kB"),
        ("Wordle 640 3/6\n" + drawn(["bybbg", "bbyb", "ggggg"]), "Row 2 of the grid has 4 squares"),
        ("Wordle 640 3/6\n" + drawn(GRID[:2]), "says 3/6, but the grid has 2 rows"),
        ("Wordle 640 X/6\n" + drawn(GRID), "says X/6"),
        (drawn(["bybbb"] * 7), "more than 6 rows"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_share(text, CLASSIC)


PIECES = [
    "Wordle ",
    "1,010",
    " 3/6",
    "X/6",
    "*",
    "\n",
    " ",
    "⬛",
    "🟨",
    "🟩",
    "🟩" * 5,
    "⬜" * 5,
    ":green_square:",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_gives_a_result_or_a_message(text):
    try:
        share = parse_share(text, CLASSIC)
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert 1 <= len(share.grid) <= 6
        assert all(len(row) == 5 and set(row) <= set("byg") for row in share.grid)
        assert share.score == (len(share.grid) if share.grid[-1] == "ggggg" else None)


CASES = json.loads((Path(__file__).parent / "shared-results.json").read_text(encoding="utf-8"))["share_texts"]
BLUE_IS_CORRECT = {"b": "⬜", "y": "🟧", "g": "🟦"}
LOST = ("bybbb", "bgbyb", "bggbb", "bgggg", "bgggg", "bgggg")
CONNECTIONS = "Connections\nPuzzle #300\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["form"])
def test_the_known_forms(case):
    if "boards" in case:
        assert list(map(list, parse_share(case["text"], CLASSIC).boards)) == case["boards"]
        return
    expected = Share(case["number"], case["score"], case["hard"], tuple(case["grid"]))
    assert parse_share(case["text"], CLASSIC) == expected


@pytest.mark.parametrize(
    ("heading", "number"),
    [
        ("Wordle (ES) #412", 412),
        ("Wordle Português 1.412 -", 1412),
        ("Wordle puzzle created by Agent 47", None),
        ("Wordle 2026-10-01", None),
        ("Wordle", None),
    ],
)
def test_other_headings(heading, number):
    assert parse_share(f"{heading} 3/6*\n{drawn(GRID)}", CLASSIC) == Share(number, 3, True, GRID)


@pytest.mark.parametrize("squares", [SQUARES[1], BLUE_IS_CORRECT], ids=["orange", "blue"])
@pytest.mark.parametrize("grid", [GRID, LOST, ("yyyyy", "ggggg")], ids=["won", "lost", "anagram"])
def test_either_colour_may_be_the_correct_one(squares, grid):
    heading = f"Wordle 5 {'X' if grid == LOST else len(grid)}/6\n"
    for text in (heading + drawn(grid, squares), drawn(grid, squares)):
        assert parse_share(text, CLASSIC).grid == grid


@pytest.mark.parametrize("other", [CONNECTIONS, drawn(GRID), "Wordle 6 3/6\n" + drawn(GRID)])
@pytest.mark.parametrize("heading", ["", "Wordle 5 X/6\n"])
def test_a_lost_game_ends_at_its_last_row(heading, other):
    assert parse_share(f"{heading}{drawn(LOST)}\n\n{other}", CLASSIC).grid == LOST


def test_other_games_above_and_headings_below():
    assert parse_share(f"{CONNECTIONS}\n\nWordle 5 3/6\n{drawn(GRID)}", CLASSIC) == Share(5, 3, False, GRID)
    text = f"{drawn(GRID)}\nWordle 5 3/6\n\n{drawn(LOST)}\nWordle 6 X/6"
    assert parse_share(text, CLASSIC) == Share(5, 3, False, GRID)


def test_a_custom_puzzle_brings_its_length():
    text = "Wordle puzzle created by a friend 2/6\n" + drawn(["bybbgbb", "ggggggg"])
    assert shared_rules(text, CLASSIC).length == 7
    assert shared_rules(CONNECTIONS, CLASSIC) == CLASSIC


def test_a_long_run_of_combining_marks_does_not_hide_the_grid():
    assert parse_share("a" + "\u0301\u0316" * 20_000 + "\n" + drawn(GRID), CLASSIC).grid == GRID


QUORDLE = (GRID, ("bbbbb", "ggggg"), ("bbbbb",) * 9, (*LOST[:4], "ggggg"))


def side_by_side(boards, squares, between, newline):
    blocks = []
    for pair in zip(boards[::2], boards[1::2], strict=True):
        rows = zip_longest(*(drawn(grid, squares).split("\n") for grid in pair), fillvalue="⬛" * 5)
        blocks.append(newline.join(map(between.join, rows)))
    return (2 * newline).join(blocks)


@pytest.mark.parametrize("squares", [SQUARES[0], SQUARES[1], SQUARES[4]])
@pytest.mark.parametrize(("between", "newline"), [(" ", "\n"), ("", "\r\n"), ("  ", "\n\n"), (" ", " ")])
@pytest.mark.parametrize(("name", "boards"), [("Quordle", QUORDLE), ("Octordle", QUORDLE[:2] * 4)])
def test_boards_side_by_side_come_in_reading_order(squares, between, newline, name, boards):
    heading = newline.join([f"🙂 Daily {name} 1412", "3️⃣2️⃣", "🟥5️⃣", "m-w.com/games/quordle/", ""])
    text = heading + side_by_side(boards, squares, between, newline)
    share = parse_share(text, CLASSIC)
    assert (share.number, share.boards, shared_rules(text, CLASSIC).boards) == (1412, boards, len(boards))


@pytest.mark.parametrize("heading", ["", "Daily Quordle 9\n"])
def test_several_boards_above_a_wordle_are_not_taken_for_it(heading):
    several = heading + side_by_side(QUORDLE, SQUARES[0], " ", "\n")
    assert parse_share(several, CLASSIC).boards == QUORDLE
    assert parse_share(f"{several}\n\nWordle 5 3/6\n{drawn(GRID)}", CLASSIC) == Share(5, 3, False, GRID)


def test_half_a_quordle_is_refused():
    with pytest.raises(InputError, match="2 boards, not 4"):
        parse_share("Daily Quordle 9\n" + side_by_side(QUORDLE[:2], SQUARES[0], " ", "\n"), CLASSIC)
