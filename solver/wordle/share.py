"""Reads the text that the game's Share button copies, in the forms that it arrives in."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from solver.errors import InputError
from solver.wordle.rules import GREEN, GREY, YELLOW, Rules

MOST_BYTES = 100_000

_SQUARES = {"⬛": GREY, "⬜": GREY, "🟨": YELLOW, "🟦": YELLOW, "🟩": GREEN, "🟧": GREEN}
_BY_NAME = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "green": "🟩", "orange": "🟧"}
_SHORTCODE = re.compile(rf":(?:large\\?_)?({'|'.join(_BY_NAME)})(?:\\?_large)?\\?_square:")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SQUARE = f"[{''.join(_SQUARES)}]"
_RUN = re.compile(rf"{_SQUARE}(?:[^\S\n]{{0,2}}{_SQUARE})*")
_HEADER = re.compile(
    r"wordle[^\w\n]{0,8}(?P<number>[0-9]{1,3}(?:[,.'’ ][0-9]{3})|[0-9]{1,6})(?![0-9])"
    r"(?:[^\w\n]|:[\w+-]{1,30}:){1,12}?(?P<score>[0-9x])/6(?P<hard>\\?\*)?",
    re.IGNORECASE,
)


class Share(NamedTuple):
    number: int | None
    """None if the heading was not copied."""
    score: int | None
    """None for a game that was not won."""
    hard: bool
    grid: tuple[str, ...]


def has_grid(text: str) -> bool:
    return bool(_RUN.search(text) or _SHORTCODE.search(text))


def check_size(text: str) -> None:
    if len(text[: MOST_BYTES + 1].encode(errors="replace")) > MOST_BYTES:
        raise InputError("That text is over 100 kB, far more than a shared game. Copy only the result.")


def parse_share(text: str, rules: Rules) -> Share:
    """The first game in the text."""
    length = rules.length
    check_size(text)
    text = _tidy(text)
    header, following = [*_HEADER.finditer(text), None, None][:2]
    rows = _rows(text[header.end() if header else 0 : following.start() if following else None], rules)
    rows = rows or (_rows(text[: header.start()], rules) if header else [])
    if not rows:
        raise InputError(
            "That text has no grid of coloured squares. Use Share in the game, then paste it here."
        )
    grid = tuple(rows)
    score = len(grid) if grid[-1] == GREEN * length else None
    if header is None:
        return Share(None, score, False, grid)
    claimed = header["score"].upper()
    if claimed != (str(score) if score else "X") or (score is None and len(grid) < rules.turns):
        raise InputError(
            f"The heading says {claimed}/6, but the grid has {len(grid)} row{'s' * (len(grid) > 1)} and "
            f"{'ends' if score else 'does not end'} all green. Copy the whole result again."
        )
    return Share(int(re.sub(r"\D", "", header["number"])), score, bool(header["hard"]), grid)


def words_beside(text: str, length: int) -> list[str]:
    """The guesses that a player wrote in: a different one on each line of the grid, or else none."""
    word = re.compile(rf"\b(?!words\b)[a-z]{{{length}}}\b", re.IGNORECASE)
    lines = [line for line in _tidy(text).split("\n") if len(re.findall(_SQUARE, line)) == length]
    found = [word.findall(line) for line in lines]
    words = [each[0] for each in found if len(each) == 1]
    is_remark = len(words) == 1 and not words[0].isupper()
    return words if len(set(words)) == len(lines) and not is_remark else []


def _tidy(text: str) -> str:
    text = _INVISIBLE.sub("", "\n".join(text.splitlines()))
    text = _SHORTCODE.sub(lambda match: _BY_NAME[match[1]], text)
    return re.sub(r"[^\S\n]", " ", unicodedata.normalize("NFKC", text))


def _rows(text: str, rules: Rules) -> list[str]:
    """The rows up to the winning one. A run may hold several rows, if the line breaks were lost."""
    rows: list[str] = []
    length = rules.length
    for run in _RUN.finditer(text):
        for marks in _pieces(run[0], length):
            if GREEN * length in rows:
                return rows
            if len(marks) == length:
                if len(rows) == rules.turns:
                    raise InputError(f"The grid has more than {rules.turns} rows. Copy one game only.")
                rows.append(marks)
            elif len(marks) > length // 2:  # a square or two is only decoration
                raise InputError(f"Row {len(rows) + 1} of the grid has {len(marks)} squares, not {length}.")
    return rows


def _pieces(run: str, length: int) -> Iterator[str]:
    parts = ["".join(map(_SQUARES.__getitem__, part)) for part in run.split()]
    spaced_out = max(map(len, parts[:length])) == 1
    for part in ["".join(parts)] if spaced_out else parts:
        rows = [part[start : start + length] for start in range(0, len(part), length)]
        yield from rows if len(rows[-1]) == length or GREEN * length in rows else [part]
