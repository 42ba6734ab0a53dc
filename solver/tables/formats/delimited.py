"""CSV and TSV, Anki's text export, and the list that Cluewise itself exports."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice, takewhile

from solver.errors import InputError
from solver.messages import _
from solver.tables.formats.lines import BULLET, PAIR, Text, is_rule, rows_of
from solver.tables.labels import count_labels
from solver.tables.table import MAX_ENTRIES, SAMPLE_CHARACTERS, Row, Table, paced, place_name, too_many
from solver.work import Work, between

OWN_LIST = "# Cluewise list"

_DELIMITERS = "\t;,|"
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_QUOTED_CELL = re.compile(r'(?<![^\t;,| ])"[^"]*"')
_ANKI_MARKUP = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\]]*\]|&nbsp;")
_END = "\x03"  # fed in as a last line: if a cell swallows it, a quote was left open


def find_delimiter(text: str) -> str | None:
    """What splits the cells, or None if the text is no table."""
    sample = text[:SAMPLE_CHARACTERS].lstrip()
    if declared := _declared(sample) or _anki_settings(sample).get("separator"):
        return _ANKI_SEPARATORS.get(declared.lower(), declared[0])
    lines = [_QUOTED_CELL.sub("x", line).strip(" ,;") for line in sample.replace('"[', "[").split("\n")]
    lines = [line for line in lines if line.strip() and not is_rule(line)]
    marks = sum(line.startswith("# ") or line.endswith(":") for line in lines)
    if marks > 1 or any(line.startswith(("[", "|", "## ")) for line in lines):
        return None
    raw = [
        _QUOTED_CELL.sub("x", line) for line in sample.split("\n") if line.strip(" ,;\t") and line[:2] != "# "
    ]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in raw))
    if any(count_labels(line.split(delimiter)) > 1 for line in raw[:10]):
        return delimiter
    split = [delimiter in line and not _is_outline(line, delimiter) for line in raw]
    is_ragged = split[:2] == [True] * 2 or split[1:4] == [True] * 3  # short columns end early
    is_labelled = split[:1] == [True] and count_labels(raw[0].split(delimiter)) > 0
    return delimiter if is_ragged or is_labelled or 2 * sum(split) > len(raw) else None


def _is_outline(line: str, delimiter: str) -> bool:
    """Whether a bullet, or the mark before a clue, comes before the first delimiter."""
    return bool(BULLET.match(line.lstrip()) or PAIR.search(line.partition(delimiter)[0], 1))


def _declared(text: str) -> str:
    first = text.lstrip().partition("\n")[0].strip('"')
    return first[4] if first[:4].lower() == "sep=" and len(first) == 5 else ""


def _anki_settings(text: str) -> dict[str, str]:
    lines = takewhile(lambda line: line.startswith("#") and ":" in line, text.lstrip()[:2000].split("\n"))
    return {name: value for name, _colon, value in (line[1:].partition(":") for line in lines)}


def read_delimited(text: str, delimiter: str) -> Work[Table]:
    lines = text.split("\n")
    is_spaced = delimiter == "," and 2 * text.count(", ", 0, 5000) > text.count(",", 0, 5000)
    rows = _rows(lines, delimiter, ", " if is_spaced else delimiter)
    if "separator" in (settings := _anki_settings(text)):
        rows = (row and _anki_row(row, settings) for row in rows)
    found = yield from between(0, 0.7, paced(islice(rows, bool(_declared(text)), None), len(lines)))
    return Table((yield from between(0.7, 1, as_list_if_one_column(found))))


def as_list_if_one_column(rows: list[Row]) -> Work[list[Row]]:
    """A lone column is read as plain text is, with its bullets, headings and clues."""
    if any(len(row.filled) > 1 or row.labels for row in rows):
        return rows
    margin = rows[0].filled[0] if rows else 0
    texts = (Text(row.line, "".join(row.cells), 2 * max(row.filled[0] - margin, 0)) for row in rows)
    return (yield from paced(rows_of(texts, commas=False), len(rows)))


def _rows(lines: list[str], delimiter: str, joint: str) -> Iterator[Row | None]:
    fed = chain((line + "\n" for line in lines), [_END])
    reader, line = csv.reader(fed, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise csv.Error
            if len(cells) > MAX_ENTRIES:
                raise too_many(place_name("Line", line))
            tidied = tuple(map(str.strip, cells))
            if (joined := "".join(tidied)) and not is_rule(joined):
                aside = _("a comment") if tidied[0].startswith("# ") else ""
                yield Row(line, tidied, joint=joint, aside=aside)
            elif line > 1:
                yield None
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(
            _("Line {line}: a quotation mark is never closed, or a cell is too long.").format(line=line)
        ) from None


def _anki_row(row: Row, settings: dict[str, str]) -> Row:
    """The first lines say which columns are no fields. Of the fields, the front is the word."""
    if row.line <= len(settings):
        return row._replace(aside=_("a setting"))
    named = {
        value.strip(): name.removesuffix(" column") for name, value in settings.items() if " column" in name
    }
    fields = iter(("word", "clue"))
    labels = [named.get(str(place + 1)) or next(fields, "field") for place in range(len(row.cells))]
    cells = [_ANKI_MARKUP.sub(" ", cell).strip() for cell in row.cells]
    return row._replace(cells=cells, labels=["category" if label == "deck" else label for label in labels])


def read_own_list(text: str) -> Work[Table]:
    """Nothing is guessed in a list that Cluewise wrote."""
    lines = text.split("\n")
    rows = yield from paced(map(_own_row, range(1, len(lines) + 1), lines), len(lines))
    tag = re.match(rf"\s*{OWN_LIST} \[([a-z]{{2,3}}\+?)\]", text)
    return Table(rows, language=tag[1] if tag else "")


def _own_row(number: int, line: str) -> Row | None:
    if not (line := line.strip()) or line.startswith(OWN_LIST):
        return None
    if line.startswith("#"):
        return Row(number, (line,), aside=_("a comment"))
    if line.startswith("[") and line.endswith("]"):
        return Row(number, (line[1:-1],), "heading", labels=("category",))
    try:
        word, *clue = map(str.strip, next(csv.reader([line], delimiter="|", skipinitialspace=True)))
        if not clue and " - " in word and not line.startswith('"'):  # as the page teaches for a new list
            word, *clue = map(str.strip, word.split(" - ", 1))
    except csv.Error:
        raise InputError(_("Line {line} is too long. Put one word a line.").format(line=number)) from None
    return Row(number, (word, " | ".join(clue)), labels=("word", "clue"))
