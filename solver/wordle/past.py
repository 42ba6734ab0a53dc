"""Picks a player's past answers out of a table. The word list is the guide, and all else is left out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import groupby, pairwise
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import N_, _
from solver.tables.labels import label, listed_words, role_of
from solver.tables.parts import OUT, LeftOut, Line, Part, gather, whole
from solver.tables.table import FIELD, SAMPLE_ROWS, Row, Table, has_letters, paced
from solver.words.lexicon import Lexicon
from solver.work import Work

MOST_BYTES = 1_000_000
TOO_LARGE = N_("That is over 1 MB, far more than a list of past answers. Copy only the list.")

_TOKEN = re.compile(r"(?:https?://|www\.)[^\s,;]+|[^\W\d_]+(?:['’][^\W\d_]+)?|\d+")
_MONTHS = frozenset(
    "january february march april may june july august september october november december".split()  # noqa: SIM905
)
_COLUMN_NAMES = frozenset({"date", "day", "number", "no", "puzzle", "wordle", "note", "result"})
_LEAD_INS = frozenset({"answer", "solution", "word", "is", "was", "with"})
_HISTORY, _PRACTICE = "cluewise history", (f"{FIELD}practice", "true")
"""How Cluewise's own export names itself, and marks a game that does not count."""


class _Reason(Enum):
    """Why a word of the right length is left out."""

    SENTENCE = N_("in a sentence")
    DATE = N_("a date")
    UNKNOWN = N_("not in the word list")
    BESIDE = N_("beside the answer")


class PastAnswers(NamedTuple):
    words: frozenset[str]
    left_out: tuple[LeftOut, ...]


class _Token(NamedTuple):
    text: str
    column: int
    start: int
    gap: str
    """What stands between it and the token before."""


def past_of(lines: Sequence[Line], lexicon: Lexicon) -> Work[PastAnswers]:
    words, left_out = yield from gather(lines)
    if not words:
        none = _("That holds no list of this game’s words, which have {length} letters.")
        raise InputError(none.format(length=lexicon.length))
    return PastAnswers(frozenset(lexicon.language.fold(word.text) for word in words), tuple(left_out))


def past_lines(table: Table, lexicon: Lexicon) -> Work[list[Line]]:
    reader = _Reader(table.rows, lexicon)
    lines = yield from paced(reader.lines(), len(table.rows))
    return (yield from _without_strays(lines))


def _tokens(row: Row) -> list[_Token]:
    tokens = []
    for column, cell in enumerate(row.cells):
        end = 0
        for found in _TOKEN.finditer(cell):
            tokens.append(_Token(found[0], column, found.start(), cell[end : found.start()] if end else "\t"))
            end = found.end()
    return tokens


def _explained(row: Row, cells: Sequence[str], parts: list[Part], reason: _Reason) -> Line:
    return Line(
        row.line,
        cells,
        parts,
        _(reason.value),
        kind="" if reason is _Reason.UNKNOWN else "answer" if "word" in parts else "aside",
    )


def _style(word: str) -> str:
    return (
        "number" if word.isdigit() else "upper" if word.isupper() else "lower" if word.islower() else "title"
    )


def _setting(tokens: list[_Token], place: int) -> tuple[object, ...]:
    """How a token stands among its neighbours."""
    before = tokens[place - 1].text.isdigit() if place else None
    after = tokens[place + 1] if place + 1 < len(tokens) else None
    return before, tokens[place].gap * bool(place), after and (after.gap, after.text.isdigit())


class _Reader:
    def __init__(self, rows: list[Row], lexicon: Lexicon) -> None:
        self._rows, self._lexicon = rows, lexicon
        self._known = frozenset(lexicon.weights).union(lexicon.guesses)
        body = [row for row in rows if not row.aside]
        sample = [_tokens(row)[:SAMPLE_ROWS] for row in body[:SAMPLE_ROWS]]
        self._month_settings = Counter(
            _setting(tokens, place)
            for tokens in sample
            for place, token in enumerate(tokens)
            if token.text.lower() in _MONTHS
        )
        months = [place for place, row in enumerate(body) if row.text.lower().partition(" 20")[0] in _MONTHS]
        self._months_head = (
            len(months) > 1
            and all(after > place + 1 for place, after in pairwise(months))
            and not any(
                self._is_known(row.text) and _style(row.text) == _style(body[months[0]].text)
                for row in body[: months[0]]
            )
        )
        found = [[token.column for token in tokens if self._is_known(token.text)] for tokens in sample]
        alone = Counter(columns[0] for columns in found if len(columns) == 1)
        self._usual = max(alone, key=alone.__getitem__) if 2 * alone.total() > sum(map(bool, found)) else None

    def _is_known(self, text: str) -> bool:
        return self._lexicon.language.fold(text) in self._known

    def lines(self) -> Iterator[Line]:
        column, is_first, heading = None, True, ""
        is_history = any(row.mark == "heading" and row.text == _HISTORY for row in self._rows[:5])
        for place, row in enumerate(self._rows):
            if row.mark == "sheet":
                column, is_first = None, True
            if row.aside or row.mark in ("sheet", "hash", "heading"):
                heading = heading if row.aside else row.text
                yield whole(row, OUT, row.aside or _("a heading"))
            elif is_history and (heading != "games" or _PRACTICE in zip(row.labels, row.cells, strict=False)):
                yield whole(row, OUT, _("practice"))
            elif "word" in row.labels:
                yield self._in_column(row, row.labels.index("word"))
            elif row.is_pair and self._has_clue(row):
                yield self._in_column(row, 0)
            elif self._is_header(row, is_first):
                column = self._answer_column(row, self._rows[place + 1 : place + 20])
                yield whole(row, OUT, _("the header"))
            elif column is not None and len(row.cells) > column:
                yield self._in_column(row, column)
            else:
                yield self._line(row)
            is_first &= bool(row.aside) or row.mark == "sheet"

    def _has_clue(self, row: Row) -> bool:
        word, clue = row.cells
        is_word = (
            word.isalpha() and len(word) == self._lexicon.length and word.lower() not in ("today", *_MONTHS)
        )
        return is_word and row.joint == " - " and " " in clue and clue.islower()

    def _is_header(self, row: Row, is_first: bool) -> bool:
        if is_first and len(self._rows) > 1 and label(row.text) in ("words", "entry", "terms"):
            return True
        cells = row.cells[:100] if len(row.filled) > 1 else listed_words(row.text[:200])
        names = [cell for cell in cells if not self._is_known(cell) and not any(map(str.isdigit, cell))]
        if len(cells) < 2 or row.is_pair or any(cell[:1].isdigit() for cell in cells):
            return False
        return any(role_of(name) == "word" for name in names) or (
            not _COLUMN_NAMES.isdisjoint(map(label, names)) and not any(map(str.isdigit, row.text))
        )

    def _answer_column(self, header: Row, below: list[Row]) -> int | None:
        named = [column for column, cell in enumerate(header.cells[:100]) if role_of(cell) == "word"]
        exact = [column for column in named if label(header.cells[column]).endswith(("answer", "solution"))]
        full = [
            c for c in exact or named if 2 * sum(self._is_known(row.cell(c)) for row in below) >= len(below)
        ]
        return full[0] if len(full) == 1 < len(header.filled) else None

    def _in_column(self, row: Row, column: int) -> Line:
        is_known = self._is_known(row.cells[column])
        if not is_known and " " in row.cells[column]:
            return self._line(row)
        parts: list[Part] = ["word" if is_known and each == column else OUT for each in range(len(row.cells))]
        return _explained(row, row.cells, parts, _Reason.BESIDE if is_known else _Reason.UNKNOWN)

    def _line(self, row: Row) -> Line:
        """Each word of the right length gets a cell to itself."""
        tokens = _tokens(row)
        reasons = self._reasons(row, tokens)
        own = {place for place, reason in reasons.items() if reason is not _Reason.DATE}
        cells: list[str] = []
        parts: list[Part] = []
        places = {column: list(run) for column, run in groupby(sorted(own), lambda at: tokens[at].column)}
        for column, cell in enumerate(row.cells):
            end, pieces = 0, list[tuple[str, Part]]()
            for place in places.get(column, ()):
                token = tokens[place]
                pieces += [(cell[end : token.start], OUT), (token.text, OUT if reasons[place] else "word")]
                end = token.start + len(token.text)
            pieces = [each for each in (*pieces, (cell[end:], OUT)) if any(map(str.isalnum, each[0]))]
            cells += [text.strip(" ,;:") for text, _part in pieces] or [""]
            parts += [part for _text, part in pieces] or [OUT]
        is_taken = None in reasons.values()
        if not is_taken and _Reason.DATE in reasons.values():
            usual = _Reason.DATE
        elif is_taken and any(token.text.isdigit() for token in tokens):
            usual = _Reason.BESIDE
        else:
            usual = _Reason.UNKNOWN
        return _explained(row, cells, parts, next(filter(None, (reasons[at] for at in sorted(own))), usual))

    def _reasons(self, row: Row, tokens: list[_Token]) -> dict[int, _Reason | None]:
        """For each word of the right length, why it is left out, or None if it is an answer."""
        fitting = [
            place
            for place, token in enumerate(tokens)
            if len(token.text) == self._lexicon.length and token.text.isalpha()
        ]
        known = [place for place in fitting if self._is_known(tokens[place].text)]
        others = sum(tokens[place].text.lower() not in _MONTHS for place in known)
        dates = {place for place in range(len(tokens)) if self._is_date(tokens, place, others)}
        if len(dates & set(known)) == len(known) == 2:  # MARCH on a day in March
            dates.discard(known[1])
        is_shouted = row.text.isupper()
        reasons: dict[int, _Reason | None] = dict.fromkeys(fitting, _Reason.UNKNOWN)
        reasons |= dict.fromkeys(dates, _Reason.DATE)
        stressed = []
        phrases = list(_phrases(tokens, dates))
        prose = {
            tokens[phrase[0]].column
            for phrase in phrases
            if sum(len(tokens[place].text) != self._lexicon.length for place in phrase) > 2
            and row.cells[tokens[phrase[0]].column].endswith((".", "?", "!"))
        }
        for phrase in phrases:
            words = [tokens[place].text for place in phrase]
            share = sum(len(word) == self._lexicon.length for word in words) / len(words)
            is_list = share >= 0.6 and (len(set(map(_style, words))) == 1 or share >= 0.8)
            is_list &= tokens[phrase[0]].column not in prose
            for place in filter(lambda at: self._is_known(tokens[at].text), phrase):
                is_led = len(phrase) > 1 and place == phrase[-1] and words[-2].lower() in _LEAD_INS
                stands_out = tokens[place].text.isupper() and not is_shouted
                stressed += [place] * (is_led and (stands_out or any(each.text.isdigit() for each in tokens)))
                reasons[place] = (
                    None if is_list or stands_out or stressed[-1:] == [place] else _Reason.SENTENCE
                )
        taken = [place for place, reason in reasons.items() if reason is None]
        if 1 < len(taken) <= 6:
            kept = set(stressed[-1:] or self._among_notes(row, tokens, taken))
            reasons |= {place: _Reason.BESIDE for place in taken if place not in kept}
        return reasons

    def _among_notes(self, row: Row, tokens: list[_Token], taken: list[int]) -> list[int]:
        """Where lines have one answer each, a second word is a remark on it."""
        if (
            row.is_pair
            and self._is_known(row.cells[0])
            and tokens[taken[0]].column == 0
            and " " in row.cells[1]
        ):
            return taken[:1]
        if not any(token.text.isdigit() for token in tokens):
            return taken
        usual = [place for place in taken if tokens[place].column == self._usual]
        return [place for place in usual or taken if tokens[place].text.isupper()] or usual or taken

    def _is_date(self, tokens: list[_Token], place: int, others: int) -> bool:
        """MARCH is a month where it stands as other months do, or between a date's numbers."""
        text = tokens[place].text.lower()
        if text not in _MONTHS:
            return text.endswith("day") and len(text) > self._lexicon.length
        if len(tokens) == 1:
            return self._months_head
        after = [token.text for token in tokens[place + 1 : place + 3] if token.text.isdigit()]
        is_followed = (
            bool(after) and tokens[place + 1].text.isdigit() and tokens[place + 1].gap in (" ", "-", "/")
        )
        is_beside = is_followed or (place > 0 and tokens[place - 1].text.isdigit())
        if is_followed and len(after[-1]) == 4 and after[-1].startswith("20") and int(after[0][-2:]) < 32:
            return True
        if others > 2:
            return is_followed or (
                is_beside and tokens[place].gap == " " and self._month_settings[_setting(tokens, place)] > 1
            )
        return self._month_settings[_setting(tokens, place)] > 1 or (is_beside and others > 0)


def _phrases(tokens: list[_Token], dates: set[int]) -> Iterator[list[int]]:
    """Runs of words with only spaces between them."""
    phrase: list[int] = []
    for place, token in enumerate(tokens):
        is_word = place not in dates and not token.text.isdigit()
        if phrase and (not is_word or token.gap.strip(" ")):
            yield phrase
            phrase = []
        phrase += [place] * is_word
    if phrase:
        yield phrase


def _without_strays(lines: list[Line]) -> Work[list[Line]]:
    """A web page's menus are written unlike its list and stand by its prose. A sum stands below a table."""
    yield 1
    firsts = [
        next((cell for cell, part in zip(line.cells, line.parts, strict=True) if part == "word"), "")
        for line in lines
    ]
    yield 1
    styles = Counter(map(_style, filter(None, firsts)))
    if not styles or styles.total() < 4:
        return lines
    usual = styles.most_common(1)[0][0]
    leading = sum(bool(first) and line.cells[0] == first for line, first in zip(lines, firsts, strict=True))
    strays = {
        place
        for place, first in enumerate(firsts)
        if first.lower() in ("total", "today")
        and 2 * leading < styles.total()
        and lines[place].cells[0] == first
        and len(lines[place].cells) > 1
    }
    yield 1
    unlike = [bool(first) and _style(first) == "title" != usual for first in firsts]
    for is_unlike, run in groupby(range(len(lines)), unlike.__getitem__):
        places = list(run)
        beside = [
            lines[at] for at in (places[0] - 1, places[-1] + 1) if 0 <= at < len(lines) and not firsts[at]
        ]
        if is_unlike and any(
            has_letters(text := " ".join(line.cells)) and text.count(" ") > 1 and line.is_entry
            for line in beside
        ):
            strays.update(places)
    return [
        line._replace(parts=[OUT] * len(line.cells), reason=_("unlike the other lines"), kind="")
        if place in strays
        else line
        for place, line in enumerate(lines)
    ]
