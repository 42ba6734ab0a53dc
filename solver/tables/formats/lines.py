"""Plain text and Markdown. Each line's marks say what cells it has, and the layout says what they are."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from solver.messages import _
from solver.tables.labels import SMALL_WORDS, is_word_list, listed_words, role_of
from solver.tables.table import SAMPLE_ROWS, Mark, Row, Table, has_letters, paced
from solver.work import Work

BULLET = re.compile(
    r"(?:[-*+–]\s+|[•◦▪‣·●○☐]\s*|[(#]?\d{1,6}[.)](?:\s+|(?=[^\W\d]))|#\d+\s+)(?:\[[ xX]\]\s+)?"
)
PAIR = re.compile(
    r" [(\[](?i:n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?[)\]] ?[-–—:=]? *"  # a part of speech
    r"|\s(?:--?|[-=]>|[~/])\s|(?<=\w)- |\s?[–—→]\s?|:+(?!//|\d)|=+|([#~@>/])\1+(?<!://)|\s\((?=[^()]*\)$)"
    r"|(?<=\w)[;,] ?(?=(?:an?|to|the) \w+[^,;]*$)"  # a phrase that can only be a clue
)
_COUNTER = re.compile(r"(?:(\d{1,6})|\(?([a-zA-Z])[.)]) +(?=[^\W\d_])")
_NEXT_ITEM = re.compile(r"[,;]?\s\d{1,3}[.)] +(?=[^\W\d_])| [•·] ")
_MARKUP = re.compile(
    r"(?<!\w)(\*{1,3}|_{1,2}|`)(?=[^\W_])([^*_`]{1,200})\1(?!\w)|\[([^\[\]]{1,200})\]\(\S{1,500}\)"
)
_LABEL = re.compile(
    r"(?i)(?:^|(?<=[,;|–—-] ))"
    r"(words?|answer|term|phrase|hint|clue|definition|meaning|question|category|topic|[qa])"
    r"(?: ?\d+)?: *"
)
_NUMBERED_PART = re.compile(r"(?i)(?:lesson|week|unit) \d{1,3}")
_SLASHED = re.compile(r"[^\W\d_][\w'’-]*(?: ?/ ?[^\W\d_][\w'’-]*)+")
_LONGEST = 5000
"""A longer line is a list, and is not searched for marks."""


class Text(NamedTuple):
    """A line before it is split."""

    line: int
    text: str
    indent: int = 0


class _Habits(NamedTuple):
    """What most of a file's lines do, so that `12 Angry Men` stays whole among other films."""

    counts_up: bool
    headed: bool
    commas: bool
    colons: bool
    gaps: bool
    runs: bool
    tallies: bool
    labels: bool
    slashes: bool
    """Whether a slash stands between words, as in `hear / here`, and not before a clue."""


def read_lines(text: str) -> Work[Table]:
    lines = text.split("\n")
    texts = (Text(n, line, len(line) - len(line.lstrip())) for n, line in enumerate(lines, 1) if line.strip())
    return Table((yield from paced(rows_of(texts), len(lines))))


def rows_of(texts: Iterable[Text], *, commas: bool = True) -> Iterator[Row | None]:
    """`commas` is False where a table's cell has held the text together."""
    texts = (each._replace(text=_unquoted(each.text.strip(" \t,;\ufeff"))) for each in texts)
    head = list(islice(texts, SAMPLE_ROWS))
    habits = _habits([each.text[:1000] for each in head], commas)
    rows = (
        _row(each, after, habits) for each, after in pairwise(chain(head, texts, [Text(0, "")])) if each.text
    )
    return _records(rows) if habits.labels else rows


def is_rule(text: str) -> bool:
    return len(text) > 2 and not text.strip("-=_*|:+ ")


def _unquoted(text: str) -> str:
    """Without the quotes that a spreadsheet puts round a lone cell."""
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"').strip()
    return text


def _bare(text: str) -> str:
    """Without a bullet, bold, italics, code marks or links' addresses."""
    text = text[found.end() :] if (found := BULLET.match(text)) else text
    return _unquoted(_MARKUP.sub(r"\2\3", text) if len(text) < _LONGEST else text)


def _habits(all_lines: list[str], commas: bool) -> _Habits:
    lines = [
        text
        for text in all_lines
        if text[-1:] not in ":]" and text[:2] not in ("# ", "##") and not is_rule(text)
    ]
    texts = list(map(_bare, lines))

    def mostly(results: Iterable[object]) -> bool:
        return 2 * sum(map(bool, results)) > len(texts)

    counters = list(filter(None, map(_COUNTER.match, lines)))
    numbers = [int(mark[1]) if mark[1] else ord(mark[2].lower()) for mark in counters]
    words = " ".join(texts).lower().split()
    is_bare = 50 * sum(word in SMALL_WORDS for word in words) < len(words) or len(words) > 9 * len(texts) == 9
    labels = [role_of(name) or name.lower() for text in texts for name in _LABEL.findall(text)]
    named = labels.count("word") + labels.count("a")
    is_one_record = sorted(labels) in (["clue", "word"], ["category", "clue", "word"])
    spaced = [text for text in texts if " / " in text]
    return _Habits(
        counts_up=mostly(counters) and 2 * sum(b == a + 1 for a, b in pairwise(numbers)) >= len(numbers),
        headed=commas and len(lines) < len(all_lines),
        commas=commas and mostly(map(is_word_list, texts)),
        colons=mostly(":" in text for text in texts),
        gaps=mostly("   " in text for text in texts),
        runs=is_bare and mostly(text.count(" ") >= 7 and _is_run(text) for text in texts),
        tallies=bool(texts)
        and all(t.count(" ") == 1 and t.rpartition(" ")[2].isdigit() and not t.istitle() for t in texts),
        labels=mostly(map(_LABEL.match, texts)) and (1 < named < len(labels) or is_one_record),
        slashes=mostly(map(_SLASHED.fullmatch, texts))
        or (bool(spaced) and all(map(_SLASHED.fullmatch, spaced))),
    )


def _is_run(text: str) -> bool:
    return text.replace(" ", "").isalpha() and not text.istitle()


def _row(each: Text, after: Text, habits: _Habits) -> Row | None:
    line, text, indent = each
    is_underlined = after.line == line + 1 and is_rule(after.text) and abs(len(after.text) - len(text)) <= 2
    if text.isalpha() and not is_underlined:
        return Row(line, (text,), "", indent)
    if is_rule(text):
        return None
    bullet = BULLET.match(text) or (habits.counts_up and _COUNTER.match(text))
    if not bullet and (row := _heading(each, is_underlined and not set(after.text) - set("=-"))):
        return row
    text = _bare(text[bullet.end() :] if bullet else text)
    mark: Mark = "item" if bullet or text.startswith("|") else ""
    if habits.labels and _LABEL.match(text):
        _, *fields = _LABEL.split(text)
        return Row(line, [value.rstrip(" ,;|–—-") for value in fields[1::2]], labels=fields[::2])
    if text.endswith(":") and text.count(":") <= 2:
        return Row(line, (text[:-1].rpartition(":")[2].strip(),), "named", indent)
    if not bullet and _NUMBERED_PART.fullmatch(text):
        return Row(line, (text,), "named", indent)
    cells, joint = _cells(text, habits, is_item=bool(bullet))
    return Row(line, cells, mark, indent, joint) if any(cells) else None


def _heading(each: Text, is_underlined: bool) -> Row | None:
    line, text, indent = each
    if text.startswith("//") or (text.startswith("#") and not text.lstrip("#").startswith(" ")):
        return Row(line, (text.lstrip("#/ "),), aside=_("a comment"))
    if text.startswith("#"):
        return Row(line, (_bare(text.strip("# ")),), "hash", len(text) - len(text.lstrip("#")))
    name, closed, rest = text[1:].partition("]")
    if text.startswith("[") and closed and rest.lstrip()[:1] in ("", "#"):
        return Row(line, (name.strip(),), "heading")
    inner = text.strip("=*_-: ")
    if is_underlined:
        return Row(line, (inner,), "heading")
    is_framed = text[:2] in ("**", "__", "==", "--") and text.rstrip(":").endswith(text[:2])
    return Row(line, (inner,), "named", indent) if is_framed and text[:2] not in inner else None


def _cells(text: str, habits: _Habits, *, is_item: bool) -> tuple[Sequence[str], str]:
    if len(items := _NEXT_ITEM.split(text)) > 1 and (is_item or "." not in text):
        return [item.strip() for item in items], ", "
    if "\t" in text or "|" in text:
        cells = text.strip("|").replace("\\|", "\0").replace("|", "\t").split("\t")
        return [cell.strip().replace("\0", "|") for cell in cells], "|"
    if habits.slashes and _SLASHED.fullmatch(text):
        return [word.strip() for word in text.split("/")], ", "
    if habits.gaps and "  " in text:
        return [cell.strip() for cell in text.split("  ") if cell.strip()], "\t"
    if habits.tallies or ((habits.runs or len(text) > 200) and _is_run(text)):
        return text.split(), " "
    if pair := _pair(text, habits):
        return pair
    if habits.commas and '"' in text and len(text) < csv.field_size_limit():
        return [cell.strip() for cell in next(csv.reader([text], skipinitialspace=True))], ", "
    is_headed_list = habits.headed and " " not in text.replace(", ", "")
    if habits.commas or (is_word_list(text) and (len(listed_words(text)) > 3 or is_headed_list)):
        return listed_words(text), ", "
    return (text,), ""


def _pair(text: str, habits: _Habits) -> tuple[list[str], str] | None:
    """A name and its value, as in `Peru - Lima`, with the joint between them."""
    if not (found := PAIR.search(text, 1, _LONGEST)) or is_word_list(name := text[: found.start()]):
        return None
    name, joint, value = name.strip(), found[0], text[found.end() :].strip()
    may_be_subtitle = joint == ":" and not habits.colons and value.istitle() and value[0].isalpha()
    is_phrase = joint[0] in ",;=" and " " in name and text[found.start() - 1] != " "
    if not has_letters(name) or (may_be_subtitle and not role_of(name)) or is_phrase:
        return None
    value = value.removesuffix(")") if joint == " (" else value
    label, colon, rest = value.partition(": ")
    value = rest if colon and role_of(label) == "clue" else value
    name = name[1:-1] if name[0] + name[-1] == "[]" else name
    joint = " - " if joint.strip() in ("-", "–", "—") else {" (": " (", ":": ": "}.get(joint, " – ")
    return [_unquoted(name), _unquoted(value)], joint


def _records(rows: Iterable[Row | None]) -> Iterator[Row | None]:
    """`Word: cat` over `Hint: It purrs` is one row. It ends where its first label comes again."""
    record, first, heads = Row(0, ()), "", False
    for row in rows:
        yield None
        if row and not row.labels:
            yield row if row.mark in ("hash", "heading") else row._replace(aside=_("a line with no label"))
            continue
        for label, cell in zip(row.labels, row.cells, strict=True) if row else ():
            role = {"q": "clue", "a": "word"}.get(label.lower()) or role_of(label) or "clue"
            heads |= role == "category" and not first
            first = first or ("" if role == "category" else role)
            is_heading = heads and role == "category"
            if "word" in record.labels and (is_heading or role in (first, "word")):
                yield record
                record = Row(0, ())
            if row and is_heading:
                yield Row(row.line, (cell,), "heading")
            elif row:
                cells = listed_words(cell) if label.lower() == "words" else [cell]
                labels = [*record.labels, *[role] * len(cells)]
                record = Row(record.line or row.line, [*record.cells, *cells], labels=labels)
    yield record if record.cells else None
