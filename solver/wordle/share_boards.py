"""Reads the boards of a shared game of several, which stand side by side."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _
from solver.wordle.rules import BOARDS, CLASSIC, LENGTHS, most_turns
from solver.wordle.share_text import game_at, names_of
from solver.words.named_games import NAMED_GAMES, NamedGame

_GAMES = [game for game in NAMED_GAMES.values() if game.boards > 1]
_HEADING = re.compile(
    rf"({names_of(_GAMES)})(?![.\w])[^\d\n]{{0,20}}([0-9]{{1,6}}(?![0-9&/\u20e3]))?", re.IGNORECASE
)
_TURNS = re.compile(r"&[0-9x]{1,2}/([0-9]{1,2})", re.IGNORECASE)
_TOTAL = re.compile(r"([0-9x])&([0-9x])/|guesses: ?([0-9]{1,2}|x)", re.IGNORECASE)
_CLOCKS = "🔟🕚🕛🕐🕑🕒"
_FACES = {face: turn for turn, face in enumerate("123456789" + _CLOCKS, 1)}
_SQUARES = re.compile("[⬛⬜🟨🟦🟩🟧]+")
_WINNING, _FILLER = "🟩🟧", "⬛"


class SharedBoards(NamedTuple):
    number: int | None
    game: NamedGame | None
    turns: int
    boards: list[list[str]]
    """The rows of squares of each, in reading order, down to the one that solves it."""


class _Line(NamedTuple):
    rows: list[str]
    gap: int
    """How many lines down it is from the last line of squares."""


def name_in(text: str) -> bool:
    """Whether the text mentions a game of several boards."""
    return bool(_HEADING.search(text))


def headings_in(text: str) -> Iterator[re.Match[str]]:
    """A name with no number is the game's address, or only talk."""
    return (found for found in _HEADING.finditer(text) if found[2])


def shared_boards(text: str) -> SharedBoards | None:
    """None unless the text has the colours of several boards."""
    heading = next(headings_in(text), None) or _HEADING.search(text)
    game = heading and game_at(heading[0], _GAMES)
    size = game.boards if game else None
    lines = _lines(text[heading.start() if heading else 0 :], is_named=bool(heading))
    if not lines or (len(lines[0].rows) == 1 and not heading) or (len(lines) == 1 and not heading):
        return None
    given = _TURNS.search(text)
    turns = int(given[1]) if given else game.turns if game else CLASSIC.turns + 1
    boards = _boards(lines, turns if len({line.gap for line in lines[1:]}) < 2 else most_turns(), size)
    if len(boards) == 1:
        return None
    if len(boards) not in ([size] if size else BOARDS):
        if size:
            text = _("That result has colours for {count} boards, not {size}. Copy the whole result again.")
        else:
            text = _(
                "That result has colours for {count} boards, not 2, 4 or 8. Copy the whole result again."
            )
        raise InputError(text.format(count=len(boards), size=size))
    number = int(heading[2]) if heading and heading[2] else None
    usual = turns if given or game else CLASSIC.turns - 1 + len(boards)
    return SharedBoards(
        number, game, min(most_turns(len(boards)), max(usual, len(boards), *map(len, boards))), boards
    )


class Scores(NamedTuple):
    number: int | None
    game: NamedGame
    score: int | None


def scores_in(text: str) -> Scores | None:
    """From a result that starts the text, with a number or a clock's face for each board, or a total."""
    heading = _HEADING.match(text)
    if not (heading and (game := game_at(heading[0], _GAMES))):
        return None
    rest, number = text[heading.end() :], int(heading[2]) if heading[2] else None
    if total := _TOTAL.search(rest):
        turns = [int(each) if each.isdigit() else None for each in filter(None, total.groups())]
    else:
        turns = [_FACES.get(each) for each in re.findall(f"[1-9](?=\u20e3)|[🟥{_CLOCKS}]", rest)][
            : game.boards
        ]
        turns *= len(turns) == game.boards
    return (
        Scores(number, game, None if None in turns else max(filter(None, turns), default=None))
        if turns
        else None
    )


def _lines(text: str, is_named: bool) -> list[_Line]:
    """Those that are like the first. Under a heading, one long line has lost its line breaks."""
    lines: list[_Line] = []
    last = 0
    for number, line in enumerate(text.split("\n")):
        runs = _SQUARES.findall(line)
        if runs and len(runs[0]) not in LENGTHS:  # the squares are spaced out, or the boards are not
            squares, length = "".join(runs), CLASSIC.length
            runs = [squares[start : start + length] for start in range(0, len(squares), length)]
        if not runs or len(runs[0]) not in LENGTHS or len(set(map(len, runs))) > 1:
            continue
        if is_named and not lines and len(runs) > 4:
            return [_Line(runs[start : start + 2], 1) for start in range(0, len(runs) - 1, 2)]
        if lines and list(map(len, runs)) != list(map(len, lines[0].rows)):
            break
        lines.append(_Line(runs, number - last))
        last = number
    return lines


def _boards(lines: list[_Line], turns: int, size: int | None) -> list[list[str]]:
    """The boards that share lines end together: at a wider gap, once all are solved, or with the turns."""
    boards: list[list[str]] = []
    beside: list[list[str]] = []
    usual_gap = min((line.gap for line in lines[1:]), default=1)
    for rows, gap in lines:
        is_over = all(map(_is_solved, beside))
        if beside and is_over and gap == usual_gap and set("".join(rows)) == {_FILLER}:
            continue
        if is_over or gap > usual_gap or max(map(len, beside)) == turns:
            if len(boards) == size:
                break
            beside = [[] for _ in rows]
            boards += beside
        for board, row in zip(beside, rows, strict=True):
            if not _is_solved(board):
                board.append(row)
    return boards


def _is_solved(rows: list[str]) -> bool:
    return bool(rows) and len(set(rows[-1])) == 1 and rows[-1][0] in _WINNING
