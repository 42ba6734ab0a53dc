"""Reads the text that the game's Share button copies, in the forms that it arrives in."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _, colours, ngettext
from solver.wordle.rules import CLASSIC, GREEN, GREY, LENGTHS, YELLOW, Rules, rules_of
from solver.wordle.share_boards import SharedBoards, headings_in, name_in, scores_in, shared_boards
from solver.wordle.share_text import (
    BLUE,
    GREEN_SQUARE,
    MOST_BYTES,
    ORANGE,
    SQUARES,
    check_size,
    game_at,
    game_by_squares,
    names_of,
    tidy,
)
from solver.words.language import ENGLISH, Language
from solver.words.named_games import NAMED_GAMES, NamedGame

_GAMES = [game for game in NAMED_GAMES.values() if game.boards == 1]
_NAMES = f"(?:{names_of(_GAMES)})"
_SQUARE = f"[{SQUARES}]"
_RUN = re.compile(rf"{_SQUARE}(?:[^\S\n]{{0,2}}{_SQUARE})*")
_LONG_RUN = re.compile(rf"{_SQUARE}(?:[^\S\n]{{0,2}}{_SQUARE}){{3,}}")
_NUMBER = re.compile(
    r"(?:[^\d#]*#|\W*(?:[^\W\d]+\W+){0,2}(?:no)?)"  # after a #, or after a language of a word or two
    r"([0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6})(?![0-9]|[-/][0-9])"
)
_OTHER_HEADING = re.compile(r"#\s?[0-9]|(?<![\w/])(?:[0-9]{1,2}|x)/[0-9]{1,2}\W*$|\wdle\b", re.I | re.M)
_BOARD_SCORES = re.compile("[0-9x]&[0-9x]", re.IGNORECASE)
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
    game: NamedGame | None = None

    @property
    def boards(self) -> tuple[tuple[str, ...], ...]:
        return self.grid, *self.other_grids


class _Heading(NamedTuple):
    number: int | None
    score: int | None
    turns: int
    hard: bool
    game: NamedGame | None
    start: int


def has_grid(text: str) -> bool:
    return not (text.isascii() and ":" not in text) and bool(_RUN.search(tidy(text[: MOST_BYTES + 1])))


def is_result(text: str) -> bool:
    """With colours, or with scores alone."""
    return has_grid(text) or bool(
        _BARE_SCORES.search(text) or name_in(text) or re.search(_NAMES, text, re.IGNORECASE)
    )


def parse_share(text: str, rules: Rules) -> Share:
    """The first game in the text. Where it has one board and several, the rules say which is wanted."""
    if several := _several(text, rules):
        return _several_boards(several)
    heading, rows = _first_game(text, rules)
    share = _one_board(heading, rows, rules)
    return share if heading else share._replace(game=game_by_squares(text))


def results_in(text: str) -> Iterator[Share | InputError]:
    """Each result with a named game's heading in a short, `tidy` text. Some have scores and no grid."""
    headings = [*_headings(_NAMES, text, CLASSIC), *headings_in(text)]
    headings.sort(key=re.Match.start)
    for match, end in zip(headings, [*map(re.Match.start, headings[1:]), None], strict=False):
        try:
            if "score" in match.re.groupindex:
                yield _headed(_heading(match), text[match.end() : end])
            elif several := shared_boards(part := text[match.start() : end]):
                yield _several_boards(several)
            elif scores := scores_in(part):
                yield Share(scores.number, scores.score, False, (), game=scores.game)
        except InputError as error:
            yield error


def _headed(heading: _Heading, text: str) -> Share:
    if not (run := _LONG_RUN.search(text)):
        return Share(heading.number, heading.score, heading.hard, (), game=heading.game)
    rules = CLASSIC._replace(length=size) if (size := len(run[0].split()[0])) in LENGTHS else CLASSIC
    return _one_board(heading, _rows(text, rules, heading), rules)


def _several_boards(several: SharedBoards) -> Share:
    first, *others = grids = [_marks(rows, ORANGE) for rows in several.boards]
    score = max(map(len, grids)) if all(set(grid[-1]) == {GREEN} for grid in grids) else None
    return Share(several.number, score, False, first, tuple(others), several.game)


def _one_board(heading: _Heading | None, rows: list[str], rules: Rules) -> Share:
    grid = _marks(rows, _correct_square(rows, heading))
    score = len(grid) if grid[-1] == GREEN * rules.length else None
    if heading is None:
        return Share(None, score, False, grid)
    if heading.score != score or (score is None and len(grid) < min(heading.turns, rules.turns)):
        raise _unlike_its_heading(heading, len(grid), is_won=bool(score))
    return Share(heading.number, score, heading.hard, grid, game=heading.game)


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
    as_marks = {**dict.fromkeys(SQUARES, YELLOW), "⬛": GREY, "⬜": GREY}
    return tuple(
        row.translate(str.maketrans({**as_marks, GREEN_SQUARE: GREEN, correct: GREEN})) for row in rows
    )


def _several(text: str, rules: Rules) -> SharedBoards | None:
    check_size(text)
    text = tidy(text)
    wordles = list(_headings(_NAMES, text, CLASSIC))
    if wordles and (rules.boards == 1 or not name_in(text)) and has_grid(text[wordles[0].end() :]):
        return None
    return shared_boards(text)


def has_heading(text: str, rules: Rules) -> bool:
    """Whether the first game has one, and so says if it was played in hard mode."""
    return not _several(text, rules) and _first_game(text, rules)[0] is not None


def shared_rules(text: str, rules: Rules) -> Rules:
    """Those of the game that the result names. With no name they are these, but for what the grid shows."""
    if several := _several(text, rules):
        length, boards = len(several.boards[0][0]), len(several.boards)
        rules = _playing(
            several.game, rules._replace(first="", sequence=rules.sequence and boards == rules.boards)
        )
        return rules._replace(length=length, boards=boards, turns=several.turns, hard=False)
    if rules.boards > 1:
        rules = rules._replace(boards=1, turns=CLASSIC.turns, sequence=False)
    fitting: list[tuple[bool, Rules]] = []
    for length in dict.fromkeys([rules.length, *LENGTHS]):
        with suppress(InputError):
            other = rules._replace(length=length)
            game = parse_share(text, other).game
            if length == rules.length or game or has_heading(text, other):
                heading = _first_game(text, other)[0]
                is_later = heading is not None and heading.start > _found(tidy(text), other)[0].start()
                fitting.append((is_later, _playing(game, other)._replace(length=length, turns=rules.turns)))
                if not is_later:
                    break
    return min(fitting, key=lambda each: each[0])[1] if fitting else rules


def _playing(game: NamedGame | None, rules: Rules) -> Rules:
    """A player's own list stays, since its game's result will have a borrowed name."""
    if game is None:
        return rules
    named = rules_of(game)._replace(hard=rules.hard)
    return (
        named._replace(word_set=rules.word_set)
        if rules.word_set.is_own and named.language == ENGLISH
        else named
    )


def further_results(text: str, rules: Rules) -> int:
    """Beyond the one that is read. Those with no heading count if they were won."""
    text = tidy(text)
    single = (match for match in _found(text, rules) if not _BOARD_SCORES.search(match[0]))
    starts = sorted(match.start() for match in (*single, *headings_in(text)))
    above, last = (text[: starts[0]], text[starts[-1] :]) if starts else (text, "")
    is_trailing = bool(starts) and not (_RUN.search(last) or _BARE_SCORES.search(last))
    won = [row for _gap, row in _pieces(above, rules.length) if row == GREEN_SQUARE * rules.length]
    headless = 0 if is_trailing or shared_boards(above) else len(won)
    return max(0, len(starts) + headless - 1)


def words_beside(text: str, length: int, language: Language = ENGLISH) -> list[str]:
    """The guesses that a player wrote in: a different one on each line of the grid, or else none."""
    word = re.compile(rf"\b(?!words\b)[^\W\d_]{{{length}}}\b", re.IGNORECASE)
    lines = [line for line in tidy(text).split("\n") if len(re.findall(_SQUARE, line)) == length]
    found = [word.findall(line) for line in lines]
    words = [each[0] for each in found if len(each) == 1 and not language.stray(language.fold(each[0]))]
    is_remark = len(words) == 1 and not words[0].isupper()
    return words if len(set(words)) == len(lines) and not is_remark else []


def _headings(name: str, text: str, rules: Rules) -> Iterator[re.Match[str]]:
    return _heading_pattern(name, rules.turns).finditer(text)


@cache
def _heading_pattern(name: str, turns: int) -> re.Pattern[str]:
    return re.compile(
        rf"{name}(?P<title>(?:(?!wordle|{_NAMES}|{_SQUARE}{{3}})[^\n]){{0,100}}?)(?<![\w/])"
        rf"(?P<score>[0-9]{{1,2}}|x|-) ?/ ?(?P<turns>{CLASSIC.turns}|{turns})(?![0-9/])"
        r"(?P<hard>\\?\*| \\?\*(?![\w*]))?",
        re.IGNORECASE,
    )


def _found(text: str, rules: Rules) -> list[re.Match[str]]:
    """Where no heading is a named game's, that of a site such as Scoredle will do."""
    return list(_headings(_NAMES, text, rules)) or list(_headings(r"\wdle\b", text, rules))


def _first_game(text: str, rules: Rules) -> tuple[_Heading | None, list[str]]:
    """A grid above the first heading is a game of its own, unless it has another game's heading, or every
    heading follows its grid."""
    check_size(text)
    text = tidy(text)
    found = _found(text, rules)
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
    game = game_at(match[0], _GAMES)
    number = _NUMBER.match(title) if game and not re.search(r"\bby\b", title, re.IGNORECASE) else None
    is_wordle = game is not None and game.word_set == ENGLISH.code
    if is_wordle and re.match(r"\W*(?!(by|archive|no)\b)[^\W\d]{2}|.*[🇦-🇿]", title, re.IGNORECASE):
        game = None  # a copy in some other language
    return _Heading(
        number=int(re.sub(r"\D", "", number[1])) if number else None,
        score=int(match["score"]) if match["score"].isdigit() else None,
        turns=int(match["turns"]),
        hard=bool(match["hard"]) or (not is_wordle and title.endswith("*")),
        game=game,
        start=match.start(),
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
            won = rows[-1] == GREEN_SQUARE * rules.length or (claimed and _may_win(rows[-1]))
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
    return len(set(row)) == 1 and row[0] in (GREEN_SQUARE, ORANGE, BLUE)


def _correct_square(rows: list[str], heading: _Heading | None) -> str:
    """Beside green, which of orange and blue marks a letter in its place: games differ.

    A won game's last row says. Otherwise it is the one that stays in its column from row to row.
    """
    if _may_win(rows[-1]) and (heading is None or heading.score is not None):
        return ORANGE if rows[-1][0] == GREEN_SQUARE else rows[-1][0]
    kept = [old for pair in pairwise(rows) for old, new in zip(*pair, strict=True) if old == new]
    has_both = ORANGE in "".join(rows) and BLUE in "".join(rows)
    return BLUE if has_both and kept.count(BLUE) > kept.count(ORANGE) else ORANGE
