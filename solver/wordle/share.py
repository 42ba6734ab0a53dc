"""Reads the text that the game's Share button copies, in the forms that it arrives in."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from solver.errors import InputError
from solver.language import ENGLISH, Language
from solver.messages import _, colours, ngettext
from solver.wordle.rules import CLASSIC, GREEN, GREY, LENGTHS, YELLOW, Rules
from solver.wordle.share_boards import SharedBoards, name_in, shared_boards

MOST_BYTES = 100_000

_BY_NAME = {"black": "⬛", "white": "⬜", "yellow": "🟨", "blue": "🟦", "green": "🟩", "orange": "🟧"}
_BLUE, _ORANGE, _GREEN = _BY_NAME["blue"], _BY_NAME["orange"], _BY_NAME["green"]
_SHORTCODE = re.compile(rf":(?:large\\?_)?({'|'.join(_BY_NAME)})(?:\\?_large)?\\?_square:")
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SQUARE = f"[{''.join(_BY_NAME.values())}]"
_RUN = re.compile(rf"{_SQUARE}(?:[^\S\n]{{0,2}}{_SQUARE})*")
_NUMBER = re.compile(
    r"(?:[^\d#]*#|\W*(?:[^\W\d]+\W+){0,2})"  # after a #, or after a language of a word or two
    r"([0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6})(?![0-9]|[-/][0-9])"
)
_OTHER_HEADING = re.compile(r"#\s?[0-9]|(?<![\w/])(?:[0-9]{1,2}|x)/[0-9]{1,2}\W*$|\wdle\b", re.I | re.M)
_BARE_SCORES = re.compile("[\u20e3🟥🔟]")


class Share(NamedTuple):
    number: int | None
    """None if the heading was not copied, or has no number."""
    score: int | None
    """None for a game that was not won."""
    hard: bool
    grid: tuple[str, ...]
    """That of the first board."""
    other_grids: tuple[tuple[str, ...], ...] = ()

    @property
    def boards(self) -> tuple[tuple[str, ...], ...]:
        return self.grid, *self.other_grids


class _Heading(NamedTuple):
    number: int | None
    score: int | None
    turns: int
    hard: bool


def has_grid(text: str) -> bool:
    return bool(_RUN.search(text) or _SHORTCODE.search(text))


def is_result(text: str) -> bool:
    """With colours, or with scores alone."""
    return has_grid(text) or bool(_BARE_SCORES.search(text) or name_in(text) or "wordle" in text.lower())


def check_size(text: str) -> None:
    if len(text[: MOST_BYTES + 1].encode(errors="replace")) > MOST_BYTES:
        raise InputError(_("That text is over 100 kB, far more than a shared game. Copy only the result."))


def parse_share(text: str, rules: Rules) -> Share:
    """The first game in the text. Where it has one board and several, the rules say which is wanted."""
    if several := _several(text, rules):
        first, *others = grids = [_marks(rows, _ORANGE) for rows in several.boards]
        won = all(set(grid[-1]) == {GREEN} for grid in grids)
        return Share(several.number, max(map(len, grids)) if won else None, False, first, tuple(others))
    heading, rows = _first_game(text, rules)
    grid = _marks(rows, _correct_square(rows, heading))
    score = len(grid) if grid[-1] == GREEN * rules.length else None
    if heading is None:
        return Share(None, score, False, grid)
    if heading.score != score or (score is None and len(grid) < min(heading.turns, rules.turns)):
        raise _unlike_its_heading(heading, len(grid), is_won=bool(score))
    return Share(heading.number, score, heading.hard, grid)


def _unlike_its_heading(heading: _Heading, rows: int, *, is_won: bool) -> InputError:
    if is_won:
        text = ngettext(
            "The heading says {score}, but the grid has {rows} row and ends all {green}.",
            "The heading says {score}, but the grid has {rows} rows and ends all {green}.",
            rows,
        )
    else:
        text = ngettext(
            "The heading says {score}, but the grid has {rows} row and does not end all {green}.",
            "The heading says {score}, but the grid has {rows} rows and does not end all {green}.",
            rows,
        )
    score = f"{'X' if heading.score is None else heading.score}/{heading.turns}"
    return InputError(
        text.format(score=score, rows=rows, **colours()) + " " + _("Copy the whole result again.")
    )


def _marks(rows: list[str], correct: str) -> tuple[str, ...]:
    as_marks = {**dict.fromkeys(_BY_NAME.values(), YELLOW), "⬛": GREY, "⬜": GREY}
    return tuple(row.translate(str.maketrans({**as_marks, _GREEN: GREEN, correct: GREEN})) for row in rows)


def _several(text: str, rules: Rules) -> SharedBoards | None:
    check_size(text)
    text = _tidy(text)
    wordles = list(_headings("wordle(?!bot)", text, CLASSIC))
    if wordles and (rules.boards == 1 or not name_in(text)) and has_grid(text[wordles[0].end() :]):
        return None
    return shared_boards(text)


def has_heading(text: str, rules: Rules) -> bool:
    """Whether the first game has one, and so says if it was played in hard mode."""
    return not _several(text, rules) and _first_game(text, rules)[0] is not None


def shared_rules(text: str, rules: Rules) -> Rules:
    """These rules, unless the result reads only at another length, as a custom puzzle's may, or has
    another number of boards."""
    if several := _several(text, rules):
        length, boards = len(several.boards[0][0]), len(several.boards)
        return rules._replace(length=length, boards=boards, turns=several.turns, hard=False)
    if rules.boards > 1:
        rules = rules._replace(boards=1, turns=CLASSIC.turns)
    for length in dict.fromkeys([rules.length, *LENGTHS]):
        with suppress(InputError):
            other = rules._replace(length=length)
            if (length == rules.length or has_heading(text, other)) and parse_share(text, other):
                return other
    return rules


def words_beside(text: str, length: int, language: Language = ENGLISH) -> list[str]:
    """The guesses that a player wrote in: a different one on each line of the grid, or else none."""
    word = re.compile(rf"\b(?!words\b)[^\W\d_]{{{length}}}\b", re.IGNORECASE)
    lines = [line for line in _tidy(text).split("\n") if len(re.findall(_SQUARE, line)) == length]
    found = [word.findall(line) for line in lines]
    words = [each[0] for each in found if len(each) == 1 and not language.stray(language.fold(each[0]))]
    is_remark = len(words) == 1 and not words[0].isupper()
    return words if len(set(words)) == len(lines) and not is_remark else []


def _tidy(text: str) -> str:
    text = _INVISIBLE.sub("", "\n".join(text.splitlines()))
    text = _SHORTCODE.sub(lambda match: _BY_NAME[match[1]], text)
    # One character at a time, since normalising a long run of marks takes quadratic time.
    plain = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text)}
    return re.sub(r"[^\S\n]", " ", text.translate(plain))


def _headings(name: str, text: str, rules: Rules) -> Iterator[re.Match[str]]:
    pattern = (
        rf"{name}(?P<title>(?:(?!wordle|{_SQUARE}{{3}})[^\n]){{0,100}}?)(?<![\w/])"
        rf"(?P<score>[0-9]{{1,2}}|x) ?/ ?(?P<turns>{CLASSIC.turns}|{rules.turns})(?![0-9/])"
        r"(?P<hard>\\?\*| \\?\*(?![\w*]))?"
    )
    return re.finditer(pattern, text, re.IGNORECASE)


def _first_game(text: str, rules: Rules) -> tuple[_Heading | None, list[str]]:
    """A grid above the first heading is a game of its own, unless it has another game's heading, or every
    heading follows its grid. Where no heading is Wordle's, that of a site such as Scoredle will do."""
    check_size(text)
    text = _tidy(text)
    found = list(_headings("wordle(?!bot)", text, rules)) or list(_headings(r"\wdle\b", text, rules))
    starts = [match.start() for match in found]
    above = text[: starts[0]] if found else text
    below = [text[match.end() : end] for match, end in zip(found, [*starts[1:], None], strict=False)]
    games = [
        (_heading(match), part) for match, part in zip(found, below, strict=True) if _has_row(part, rules)
    ]
    if games and not _is_whole_game(above, rules):
        heading, part = games[0]
        return heading, _rows(part, rules, heading)
    trailing = _heading(found[0]) if found and not _has_row(below[-1], rules) else None
    if rows := _rows(above, rules, trailing):
        return trailing, rows
    if found or name_in(text) or _BARE_SCORES.search(text):
        raise InputError(
            _(
                "That result has no colours: it has a score, but no grid of squares. "
                "Type your guesses, or give a screenshot of the game."
            )
        )
    raise InputError(
        _("That text has no grid of coloured squares. Use Share in the game, then paste it here.")
    )


def _heading(match: re.Match[str]) -> _Heading:
    title = re.sub(r":[\w+-]{1,30}:", " ", match["title"])
    is_daily = match[0].lower().startswith("wordle") and not re.search(r"\bby\b", title, re.IGNORECASE)
    number = _NUMBER.match(title) if is_daily else None
    return _Heading(
        number=int(re.sub(r"\D", "", number[1])) if number else None,
        score=int(match["score"]) if match["score"].isdigit() else None,
        turns=int(match["turns"]),
        hard=bool(match["hard"]),
    )


def _has_row(text: str, rules: Rules) -> bool:
    return next(_pieces(text, rules.length), None) is not None


def _is_whole_game(text: str, rules: Rules) -> bool:
    """One row is only decoration, and rows that cannot be read are another game's."""
    first = _RUN.search(text)
    if first and _OTHER_HEADING.search(text[: first.start()].replace("Wordle", "")):
        return False
    try:
        if shared_boards(text):
            return False
        rows = _rows(text, rules, None)
    except InputError:
        return False
    return len(rows) > 1 and (len(rows) == rules.turns or _may_win(rows[-1]))


def _rows(text: str, rules: Rules, heading: _Heading | None) -> list[str]:
    """The squares of each row, up to the game's end. A grid that follows it is another game's."""
    rows: list[str] = []
    last_gap = "\n"
    for gap, squares in _pieces(text, rules.length):
        if rows:
            carries_on = len(squares) == rules.length and not _is_wider(gap, last_gap)
            claimed = heading is not None and heading.score == len(rows)
            won = rows[-1] == _GREEN * rules.length or (claimed and _may_win(rows[-1]))
            may_be_over = len(rows) == rules.turns or (heading is None and _may_win(rows[-1]))
            if won or (may_be_over and not carries_on):
                break
            last_gap = gap
        if len(squares) != rules.length:
            raise InputError(
                ngettext(
                    "Row {row} of the grid has {count} square, not {length}.",
                    "Row {row} of the grid has {count} squares, not {length}.",
                    len(squares),
                ).format(row=len(rows) + 1, count=len(squares), length=rules.length)
            )
        if len(rows) == rules.turns:
            raise InputError(
                ngettext(
                    "The grid has more than {turns} row. Copy one game only.",
                    "The grid has more than {turns} rows. Copy one game only.",
                    rules.turns,
                ).format(turns=rules.turns)
            )
        rows.append(squares)
    return rows


def _is_wider(gap: str, other: str) -> bool:
    """Whether the text between two rows sets them further apart than the other does."""
    has_words = [any(map(str.isalpha, each)) for each in (gap, other)]
    return gap.count("\n") > other.count("\n") or has_words == [True, False]


def _pieces(text: str, length: int) -> Iterator[tuple[str, str]]:
    """Each row, after the text that leads to it. A run holds several rows if the line breaks were lost."""
    end = 0
    for run in _RUN.finditer(text):
        parts = run[0].split()
        spaced_out = max(map(len, parts[:length])) == 1
        for part in ["".join(parts)] if spaced_out else parts:
            rows = [part[start : start + length] for start in range(0, len(part), length)]
            for row in rows if len(rows[-1]) == length or any(map(_may_win, rows[:-1])) else [part]:
                if len(row) > length // 2:  # a square or two is only decoration
                    yield text[end : run.start()], row
                    end = run.end()


def _may_win(row: str) -> bool:
    return len(set(row)) == 1 and row[0] in (_GREEN, _ORANGE, _BLUE)


def _correct_square(rows: list[str], heading: _Heading | None) -> str:
    """Beside green, which of orange and blue marks a letter in its place: games differ.

    A won game's last row says. Otherwise it is the one that stays in its column from row to row.
    """
    if _may_win(rows[-1]) and (heading is None or heading.score is not None):
        return _ORANGE if rows[-1][0] == _GREEN else rows[-1][0]
    kept = [old for pair in pairwise(rows) for old, new in zip(*pair, strict=True) if old == new]
    has_both = _ORANGE in "".join(rows) and _BLUE in "".join(rows)
    return _BLUE if has_both and kept.count(_BLUE) > kept.count(_ORANGE) else _ORANGE
