"""JSON and source code. A library parses what it can, and of the rest the quoted strings are listed."""

import json
import re
from collections.abc import Iterator
from typing import Any

from solver.errors import InputError
from solver.messages import N_, _
from solver.tables.formats.nested import flatten
from solver.tables.formats.python_file import python_variables
from solver.tables.formats.tree import Tree, texts_in
from solver.tables.formats.variables import chosen_variables
from solver.tables.labels import is_container, names_in, role_of
from solver.tables.table import Row, Table, has_letters, paced
from solver.text import check_nesting
from solver.work import Work, between

_AS_WRITTEN: dict[str, Any] = {"object_pairs_hook": tuple, "parse_float": str, "parse_constant": str}
_DECODER = json.JSONDecoder(**_AS_WRITTEN, parse_int=str, strict=False)
_GAP = r"(?:\s++|//[^\n]*+|\#[^\n]*+|/\*.*?\*/)*+"
_JSON_START = re.compile(
    rf"""{_GAP}(?:\{{|'[^'\n]*'\s*,\s*'|"""
    rf"""\[{_GAP}(?:["{{\[\]]|'[^'\n]*'\s*[,\]]))""",
    re.DOTALL,
)
_CODE = re.compile(
    r"""^[^\n=-]{0,200}=\s{0,40}[\w.<>\[\]!:,@&() ]{0,80}[\[{(]\s{0,200}+"""
    r"""(?:["'`\[{\#/]|\w+\s?[:(=]|new )"""
    r"""|["'`]\)?\s?\.split\(|^[ \t]*+(?:#include\b|#!/|package [\w.]+;|import [\w.*]+;|export default\b"""
    r"|(?:def|func|function) \w+\(|(?:public )?class \w+ ?\{"
    r"|(?:const|let|var) \w+ ?=|INSERT INTO |<\?php|<html)",
    re.MULTILINE,
)
_ASSIGNED = re.compile(
    r"""(?:([\w$]++)[ \t]*+(?::[^=\n]{1,80})?=|\breturn|\bdefault)\s*+"""
    r"""(?:Object\.freeze\(|new Map\()?(?=[\[{])"""
)
_STRING = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|^[ \t]*\#[^\n]*|(?P<end>[\]});\n])"""
    r"""|(?:(?P<key>\b\w++)\]?[ \t]*+(?P<by>[:=(])[ \t]*+)?"""
    r"""(?P<text>(?<!\\)"(?:[^"\\\n]++|\\.)*+"|(?<![\w&\\])'(?:[^'\\\n]++|\\.)*+'|`[^`]*+`"""
    r"""|(?<=: )(?:\[|[A-Z]\w*+\.\w++))(?P<split>\)?(?:\.trim\(\))?\.split\([^()]{0,20}\))?""",
    re.DOTALL | re.MULTILINE,
)
_CALLS = tuple(names_in("alert print log input prompt write puts read open get query require"))
"""How the names of calls start whose strings are messages or addresses."""
_JOINED = re.compile(r"""(["'])\s*\+\s*\1""")
_SEARCHED = 100_000
_JSON5_BUDGET = 80_000
"""Characters. json5 takes about 15 µs for each, and cannot pause."""
_NO_LIST = N_(
    "This looks like source code, but no list of words was found in it. "
    "Copy only the words and paste them, one a line or with commas between."
)


def looks_like_json(text: str) -> bool:
    return bool(_JSON_START.match(text, 0, _SEARCHED))


def looks_like_source(text: str, *, is_named_so: bool) -> bool:
    has_quotes = any(quote in text for quote in "\"'`")
    return (is_named_so and has_quotes) or bool(_CODE.search(text, 0, _SEARCHED))


def read_json(text: str) -> Work[Table]:
    """JSON, JSON Lines, or one literal as JavaScript or Python would write it."""
    check_nesting(text)
    documents: list[Tree] = []
    place = 0
    try:
        while (place := _next_value(text, place)) < len(text):
            if len(documents) % 100 == 0:
                yield 0
            document, place = _DECODER.raw_decode(text, place)
            documents.append(document)
    except json.JSONDecodeError as error:
        if len(text) > _JSON5_BUDGET and "'" in text[:_SEARCHED] and error.pos < 1000:
            return (yield from read_source(f"words = {text}"))
        inner = text.replace("(", "[").replace(")", "]") if "('" in text else text
        loose = _json5(f"[{inner}\n]")[0] if len(text) <= _JSON5_BUDGET else None
        if not isinstance(loose, list):
            is_open = error.pos >= len(text.rstrip())
            fault = (
                _("Line {line}: the JSON never closes.") if is_open else _("Line {line}: the JSON is broken.")
            )
            raise InputError(fault.format(line=error.lineno)) from None
        documents = loose
    return (yield from flatten(documents[0] if len(documents) == 1 else documents))


def _next_value(text: str, place: int) -> int:
    while place < len(text) and text[place] in ", \t\n":
        place += 1
    return place


def read_source(text: str) -> Work[Table]:
    yield 0
    check_nesting(text)
    variables = python_variables(text) or (yield from _literals(text))
    tree, others = chosen_variables(variables)
    strings = _quoted_rows(_JOINED.sub("", text))
    if tree is None:
        rows = yield from paced(strings, len(text) // 5)
        if all(row.aside for row in rows):
            raise InputError(_(_NO_LIST))
        return Table(rows)
    table = yield from between(0, 0.9, flatten(tree))
    last = table.rows[-1].line if table.rows else 0
    table.rows.extend(
        Row(last + place, cells, aside=_("in the list “{name}”").format(name=name))
        for place, (name, value) in enumerate(others, 1)
        if any(map(has_letters, cells := tuple(texts_in(value))))
    )
    return table


def _literals(text: str) -> Work[list[tuple[str, Tree]]]:
    """The assigned lists and objects that are JSON or JSON5. Empty if code in one of them hides words."""
    found: list[tuple[str, Tree]] = []
    place, budget = 0, _JSON5_BUDGET
    while start := _ASSIGNED.search(text, place):
        yield 0
        name, place = start[1] or "", start.end()
        try:
            value, place = _DECODER.raw_decode(text, place)
        except ValueError:
            value, length = _json5(text[place : place + max(budget, 0)])
            if value is None and (role_of(name) == "word" or budget <= length) and not found:
                return []
            budget -= length + 100
            place += length * (value is not None)
        found += [(name, value)] * bool(value)
    return found


def _json5(text: str) -> tuple[Tree, int]:
    """The literal that the text starts with, or None, and how far json5 got."""
    import json5

    try:
        value, _error, length = json5.parse(
            text.replace("`", "'") or "?", consume_trailing=False, parse_int=_digits, **_AS_WRITTEN
        )
    except RecursionError:
        return None, len(text)
    return value, length


def _digits(digits: str, base: int = 10) -> str:
    return digits


def _quoted_rows(text: str) -> Iterator[Row | None]:
    """The strings of a line, or of a bracket, make a row. A key before a list is a heading."""
    cells: list[str] = []
    keys: list[str] = []
    line, place = 1, 0
    for token in _STRING.finditer(text + "\n"):
        yield None
        line, place = line + text.count("\n", place, token.start()), token.start()
        string, key = token["text"] or "", token["key"] or ""
        if string == "[":
            yield Row(line, (key,), "heading", labels=("category",)) if not is_container(key) else None
        elif string[:1].isalpha():  # as in `category: Topic.Animals`
            if role_of(key) == "category":
                cells, keys = [*cells, string.partition(".")[2]], [*keys, "category"]
        elif string and token["by"] == "(" and key.lower().startswith(_CALLS):
            yield Row(line, (string[1:-1],), aside=_("a message or a name in the code"))
        elif string:
            string = string[1:-1].replace("\\'", "'").replace('\\"', '"')
            found = _split(string, token["split"]) if token["split"] else [string]
            cells += found
            keys += [(token["by"] != "(" and role_of(key)) or ""] * len(found)
        elif token["end"] and cells:
            aside = _("single letters") * all(len(cell) < 2 for cell in cells)
            if any(map(has_letters, cells)):
                yield Row(line, cells, joint=" ", labels=keys if "word" in keys else (), aside=aside)
            cells, keys = [], []


def _split(text: str, call: str) -> list[str]:
    """A split by the empty string gives letters, and no words."""
    if "''" in call or '""' in call:
        return []
    by = next((mark for mark in ",;|" if mark in call), "\n" if "\\n" in call else None)
    return [item.strip() for item in text.replace("\\n", "\n").split(by) if item.strip()]
