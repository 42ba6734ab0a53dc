"""Finds what stands round a bank's words: titles, headings, prose, and clues on lines of their own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from solver.banks.guess import length, share
from solver.hangman.pattern import MAX_LENGTH
from solver.messages import _
from solver.tables.labels import SMALL_WORDS, count_labels, is_container, is_usual_category, label, role_of
from solver.tables.parts import OUT, Line, whole
from solver.tables.table import SAMPLE_ROWS, Row, has_letters

_TITLE_WORDS = (
    "word list",
    "wordlist",
    "word bank",
    "wordbank",
    "list of",
    "hangman ",
    " words",
    "spellings",
    "spelling list",
)
_ADVICE = ("how to", "tips", "instructions", "advice", "homework", "directions", "remember", "notes")
_DETAILS = ("title", "name", "date", "saved", "class", "bank", "list", "week", "unit", "source", "exported")
_UNNAMED_SHEETS = ("sheet", "tabelle", "feuil", "hoja", "blad", "foglio")
_BLANKS = re.compile(r"(?i)(?:(?:name|date|class|score|teacher)\W*_{3,}[\W\d]*)+")
_BELOW_HASHES = 7
_END = Row(0, ("",))


class Frame:
    """One sheet. `layout` may be `subcategories`, `headings` or `blocks`, which change what a heading is."""

    def __init__(self, rows: Sequence[Row], layout: str | None, *, is_alone: bool) -> None:
        self._rows, self._layout, self._is_alone = rows, layout, is_alone
        sample = [row for row in rows[:SAMPLE_ROWS] if not _aside(row) and row.mark != "sheet"]
        lines = [row for row in sample if row.mark != "hash"]
        body = [row for row in lines if row.mark in ("", "item")]
        items = [row for row in body if row.mark == "item"]
        brackets = any(row.mark == "heading" for row in lines)
        levels = [] if brackets and sample[0].mark != "hash" else _hash_levels(sample)
        self._hashes = bool(levels) and (not brackets or (max(levels) > 1 and len(levels) > 1))
        is_on_top = len(levels) > 1 and levels[0] < min(levels[1:]) and (levels[0] == 1 or len(levels) > 2)
        self._title_level = levels[0] if is_on_top else 0
        self._listed = len(items) > 1 and (2 * len(items) >= len(body) or self._hashes)
        self._named = sum(row.mark == "named" for row in rows) > 1
        plain = Counter(row.text for row in body if not row.mark and row.text.istitle())
        parts = sum(row.mark == "named" for row in lines)
        self._recurring = {text for text, count in plain.items() if self._listed and count == parts > 1}
        self._topics = sum(map(_names_a_topic, body)) > 1
        self._is_terse = length([row.cells[0] for row in items or body]) < 2.5
        self._has_lone_words = share(str.isalpha, (row.cells[0] for row in body)) >= 0.7
        self._has_columns = 2 * sum(len(row.cells) > 1 and not row.is_pair for row in body) > len(body)
        self._is_glossary = not self._has_columns and _is_glossary(body)
        is_bare = not (brackets or self._hashes or self._named or self._listed or self._is_glossary)
        self._tops = block_tops(lines, any_style=layout == "blocks") if is_bare else False
        self._indents = is_bare and _is_indented(lines)
        self._titles = self._find_titles(sample)
        heads = [
            row.text for row in sample if self._level(row, _END, _END) not in (None, self._title_level or -1)
        ]
        self.has_words_for_headings = (
            1 < len(heads) >= len(body) / 4
            and length(heads) < 1.5
            and not any(map(is_usual_category, heads))
            and share(lambda name: name.endswith("s") or not name.isalpha(), heads) <= 0.3
            and all(len(row.filled) == 1 for row in body)
            and length([row.text for row in body]) >= 3
        )

    def lines(self) -> Iterator[Line | Row]:
        """A line for each row of the frame. The other rows pass through, for the layout of the columns."""
        levels: list[int] = []
        above, is_advice, after_word = _END, False, False
        for row, after in pairwise([*self._rows, _END]):
            is_title, aside = id(row) in self._titles, _aside(row)
            level = None if aside or is_title else self._level(row, above, after)
            if aside or is_title:
                yield whole(row, OUT, aside) if aside else _title(row)
            elif level is not None:
                levels = [each for each in levels if each < level]
                is_advice = label(row.text).startswith(_ADVICE) and after.text.count(" ") > 2
                line = self._heading(row, level, is_inner=bool(levels), is_advice=is_advice)
                levels += [level] * (line.kind != "title" and not self._is_unnamed_sheet(row))
                yield line
            elif row.mark == "hash":
                yield whole(row, OUT, _("a comment"))
            elif self._recurring and row.text in self._recurring:
                yield whole(row, OUT, _("a subheading"), "subheading")
            elif is_advice or (
                above.mark == "named" and not row.mark and after.mark == "item" and " " in row.text
            ):
                yield whole(row, OUT, _("advice"))
            elif (self._layout == "headings" and levels) or (after_word and _is_definition(row)):
                yield Line(row.line, (row.text.removeprefix(": "),), ("clue",), is_entry=False)
            elif self._is_prose(row, after):
                yield whole(row, OUT, _("a sentence"))
            else:
                yield row
            after_word = self._is_glossary and len(row.cells) == 1 and row.text.count(" ") < 2
            above = _END if is_title or row.mark == "sheet" else row

    def _is_unnamed_sheet(self, row: Row) -> bool:
        return row.mark == "sheet" and (
            self._is_alone or label(row.text) in _UNNAMED_SHEETS or is_container(row.text)
        )

    def _heading(self, row: Row, level: int, *, is_inner: bool, is_advice: bool) -> Line:
        if self._is_unnamed_sheet(row):
            return Line(row.line, (row.text, ""), (OUT, "category"), _("a sheet's name"), is_entry=False)
        if is_advice or (row.mark == "hash" and level == self._title_level):
            return whole(row, OUT, _("advice")) if is_advice else _title(row)
        if is_inner and self._layout not in ("subcategories", "headings"):
            return whole(row, OUT, _("a subheading"), "subheading")
        if self._layout == "headings":
            return whole(row, "word")
        if _names_a_topic(row):
            return Line(row.line, row.cells, (OUT, "category"), _("a label"), is_entry=False)
        name, rest = (row.text, "") if row.labels else _undecorated(row.text)
        return Line(row.line, (name, rest), ("category", OUT), _("a count"), is_entry=False)

    def _level(self, row: Row, above: Row, after: Row) -> int | None:
        """A heading's depth, or None for any other row."""
        if row.mark in ("sheet", "heading"):
            return -1 if row.mark == "sheet" else _BELOW_HASHES + row.level
        if row.mark == "hash":
            return row.level if self._hashes else None
        if self._topics and _names_a_topic(row):
            return _BELOW_HASHES
        if not (self._tops or self._indents or self._listed or row.mark == "named"):
            return None
        text = row.text
        if len(row.filled) > 1 or text.count(" ") > 3 or text[-1:] in ".!?":
            return None
        if row.mark == "named":
            is_heading = self._named or self._listed or is_usual_category(text)
        elif self._listed:
            is_over = after.level > row.level + 1 if row.mark else not (self._hashes or self._named)
            is_heading = after.mark == "item" and is_over
        else:
            is_top = (above is _END or row.line > above.line + 1) and after.line == row.line + 1
            is_heading = not row.level if self._indents else is_top
        return _BELOW_HASHES + row.level if is_heading else None

    def _is_prose(self, row: Row, after: Row) -> bool:
        if row.mark == "item" or row.labels or (len(row.filled) > 1 and not self._listed):
            return False
        text, is_outline = row.text, self._hashes or self._has_columns
        if row.mark == "named":
            return True
        if self._listed:
            return (" " in text and not row.joint.startswith(",")) or (self._hashes and after.mark == "item")
        if len(text) > MAX_LENGTH:
            return " " in text
        is_outline |= self._has_lone_words and text.endswith(".")
        return is_outline and self._is_terse and text.count(" ") >= (3 if text[-1] == "." else 4)

    def _find_titles(self, sample: list[Row]) -> set[int]:
        """The first rows, if they are a title or a lone column's label. A word alone is never a title."""
        rows = [row for row in sample[:30] if row.mark != "hash"]
        if len(rows) < 2 or rows[0].labels or (self._hashes and sample[0].mark == "hash"):
            return set()
        titles = self._rows[0].mark == "sheet" and rows[0].text.lower() == self._rows[0].text.lower()
        count = int(titles and not self._is_alone) or self._count_titles(rows)
        return set(map(id, rows[:count]))

    def _count_titles(self, rows: list[Row]) -> int:
        for count, row in enumerate(rows[:-1][:10]):
            above = rows[:count]
            is_label = label(row.text).split()[-1:] in (["word"], ["words"]) and role_of(row.text) == "word"
            is_label &= row.mark != "heading" or " " not in row.text  # [Week 3 words] is a category
            if count_labels(row.cells) > 1 and all(len(each.filled) <= 2 for each in above):
                return count
            if is_label and row.mark != "item" and len(row.filled) == 1 and not self._topics:
                if above and all(each.cells[0].startswith("Unnamed") for each in above):
                    return count
                if all(map(_is_wordy, above)) and not (self._has_columns or (self._named and row.mark)):
                    return count + 1
            if row.mark == "heading" or (row.mark == "named" and self._named):
                is_words = any(each.text.islower() and not _has_title_words(each) for each in above)
                return count if all(map(_is_wordy, above)) and not is_words else 0
        first, second, *rest = rows
        if self._has_columns and not first.mark and second.joint != " ":
            count = next((count for count, row in enumerate(rows[:11]) if len(row.filled) > 1), 0)
            is_table = second.joint != ", " and (len(rows[count].filled) > 2 or second.line > first.line + 1)
            if is_table or _is_wordy(first):
                return count
        if first.mark == "named":
            return not is_usual_category(first.text) and not self._named
        if first.mark or len(first.filled) > 2 or self._topics or self._indents:
            return 0
        is_apart = second.line > first.line + 1 and bool(rest) and rest[0].line == second.line + 1
        if first.is_pair:
            is_detail = (
                label(first.cells[0]) in _DETAILS
                or _names_a_topic(first)
                or _has_title_words(first._replace(cells=first.cells[:1]))
            )
            return is_detail and not first.text.islower() and (is_apart or not second.is_pair)
        if self._listed:
            others = [row for row in rows[1:] if row.mark != "item"]
            is_title = _has_title_words(first) or (second.mark != "item" and first.text[-1] not in ".!?")
            return not others or (is_title and all(map(_is_remark, others)))
        is_over_clues = all(row.is_pair and row.text.count(" ") < 9 + 9 * bool(rest) for row in rows[1:])
        is_named = _has_title_words(first) and (first.text.count(" ") < 4 or length([second.text]) < 2)
        is_set_off = is_apart or (is_over_clues and not first.text.islower())
        return len(first.filled) == 1 and (is_named or (is_set_off and _is_wordy(first)))


def block_tops(rows: Sequence[Row], *, any_style: bool) -> bool:
    """Whether blank lines part blocks whose top lines stand out, by capitals or by a usual name."""
    runs = groupby(enumerate(rows), lambda at: at[1].line - at[0])
    blocks = [block for _, run in runs if len(block := [row for _, row in run]) > 1]
    below = [row.cells[0] for block in blocks for row in block[1:]]
    if len(blocks) < 2 or any(len(top.filled) > 1 for top, *_ in blocks):
        return False
    return any_style or any(
        all(stands_out(top.text) for top, *_ in blocks) and share(stands_out, below) < 0.5
        for stands_out in (is_usual_category, str.isupper, str.istitle)
    )


def _title(row: Row) -> Line:
    return whole(row, OUT, _("a title"), "title")


def _hash_levels(rows: list[Row]) -> list[int]:
    """Empty if the `#` lines are comments: a lone one, long ones, or some that start among the words."""
    levels = [row.level for row in rows if row.mark == "hash"]
    over_words = [row.text for row, after in pairwise(rows) if row.mark == "hash" != after.mark]
    are_names = len(over_words) > 1 and all(name.count(" ") < 4 for name in over_words)
    is_markdown = any(row.mark == "item" for row in rows) and len(levels) == 1
    if is_markdown and rows[0].mark == "hash":
        return [1, 2]  # a lone heading over a list is its title
    return levels if levels and (max(levels) > 1 or (are_names and rows[0].mark == "hash")) else []


def _is_indented(rows: list[Row]) -> bool:
    """Each line at the margin stands over several that are indented."""
    tops = [place for place, row in enumerate(rows) if not row.level]
    are_apart = all(after > place + 1 for place, after in pairwise([*tops, len(rows)]))
    return tops[:1] == [0] and 1 < len(tops) < len(rows) / 2 and are_apart


def _is_glossary(rows: list[Row]) -> bool:
    """Words and sentences take turns."""
    pairs = sum(row.text.count(" ") < 2 and _is_definition(after) for row, after in pairwise(rows))
    return pairs > 1 and 5 * pairs > 2 * len(rows)


def _is_definition(row: Row) -> bool:
    text = row.text[:1000]
    is_sentence = text.count(" ") >= 3 and not SMALL_WORDS.isdisjoint(text.lower().split())
    return not row.mark and not row.is_pair and (is_sentence or text.startswith(": "))


def _names_a_topic(row: Row) -> bool:
    return row.is_pair and not row.mark and label(row.cells[0]) in ("category", "topic", "theme")


def _aside(row: Row) -> str:
    """Why a row is no part of any list, if it is not."""
    is_blank = row.cells and "___" in row.cells[-1] and _BLANKS.fullmatch(row.text)
    return row.aside or (_("a blank to fill in") if is_blank else "")


def _is_remark(row: Row) -> bool:
    """Among a list's items, it could be no heading."""
    return not row.mark and (row.is_pair or row.text.endswith((".", "!", "?")) or row.text.count(" ") > 3)


def _has_title_words(row: Row) -> bool:
    return any(words in row.text.lower() for words in _TITLE_WORDS)


def _is_wordy(row: Row) -> bool:
    return row.mark != "item" and (" " in row.text or row.mark == "named")


def _undecorated(name: str) -> tuple[str, str]:
    """`🐾 Animals (12 words)` is `Animals`, with the count set apart."""
    start, bracket, count = name.rpartition(" (")
    name, rest = (start, count.rstrip(")")) if bracket and count[:1].isdigit() else (name, "")
    words = name.split()
    while len(words) > 1 and not has_letters(words[0]) and not words[0].isdigit():
        del words[0]
    while len(words) > 1 and not any(map(str.isalnum, words[-1])):
        del words[-1]
    return " ".join(words), rest
