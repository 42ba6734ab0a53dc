"""Finds the literals in JavaScript, TypeScript and other languages with brackets and quoted strings.

json5 reads each literal that is plain data. One that has code in it, is in another language, or is too long
for json5 to read without a pause, gives the strings and the inner literals that its brackets hold.
"""

import json
import re
from dataclasses import dataclass, field

from solver.banks.document import MAX_ROWS
from solver.banks.labels import role_of
from solver.banks.tree import MAX_DEPTH, Tree, is_nested, too_deep
from solver.errors import InputError
from solver.hangman.bank import TOO_MANY
from solver.work import Work

DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
)

_STRING = r"""(?:"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|`[^`]*+`)"""
_TOKEN = re.compile(
    r"(?P<comment>//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)|\#[^\n]*+)"
    rf"|(?P<key>{_STRING}|[\w$]++)[ \t]*+(?::(?![:=])|=>|[ ]to[ ])\s*+"
    r"|\[(?:\w++\.)++(?P<member>\w++)\]:\s*+"
    rf"|(?P<split>{_STRING})\s*+(?:\.trim\(\)\s*+)?\.split\(\s*+(?P<by>{_STRING}|/[^/\n]{{1,20}}/)?[^()]{{0,20}}\)"
    rf"|(?P<text>{_STRING})"
    r"|(?P<end>;|=>|[=!<>]=+|\bfunction\b|\n(?!\s*+[\[{]))"
    r"|(?P<assign>=|\breturn\b|\bexport[ ]default\b)\s*+"
    r"|(?P<open>[\[{(])|(?P<close>[\]})])|(?P<comma>,)"
    r"|(?P<scalar>[\d.+-]++|(?:true|false|null|True|False|None)\b)"
    r"|[A-Z]\w*+\.(?P<constant>\w++)(?=\s*+[,}])"
    r"""|(?P<code>[\w$]++|\\.|["'`])"""
)
_TARGET = re.compile(r"""([\w$]+)["']?\]?(?:\[\w*\])*\s*(?::[^=]*)?$""")
_MAY_BE_DATA = re.compile(r"""[\[{]\s*+(?:["'\[{/]|[\w$]++\s*+:)""")
_JSON5_WINDOW = 8_000
_JSON5_BUDGET = 80_000
"""Characters. json5 takes about 15 µs for each."""
_STEP = 500


@dataclass
class _Open:
    """A bracket that is being read, and the name that waits for its value."""

    bracket: str = ""
    start: int = 0
    items: list[tuple[str | None, Tree]] = field(default_factory=list)
    key: str | None = None
    target: str | None = None
    is_code: bool = False

    @property
    def value(self) -> Tree:
        if self.is_code or not self.items:
            return None
        if named := [(name, value) for name, value in self.items if name is not None]:
            return tuple(named)
        values = [value for _, value in self.items]
        return values[0] if self.bracket == "(" and len(values) == 1 else values


class Literals:
    def __init__(self, text: str) -> None:
        self._text, self._stack, self._budget = text, [_Open()], _JSON5_BUDGET
        self.variables: list[tuple[str, Tree]] = []
        """What is assigned or returned."""
        self.fault: str | None = None
        """Why the text is not data alone."""

    @property
    def loose(self) -> list[Tree]:
        """The literals that stand by themselves."""
        return [value for _, value in self._stack[0].items]

    def scan(self) -> Work[None]:
        place = count = 0
        while token := _TOKEN.search(self._text, place):
            if (count := count + 1) % _STEP == 0 or (token["open"] and self._budget > 0):
                yield place / len(self._text)
            place = self._take(token)
        if len(self._stack) > 1:
            self._note_fault(self._stack[-1].start, f"never closes this {self._stack[-1].bracket!r}")

    def _take(self, token: re.Match[str]) -> int:
        """Gives the place to go on from."""
        inside = self._stack[-1]
        match token.lastgroup:
            case "key" | "member":
                inside.key = _unquoted(token["key"] or token["member"])
            case "text":
                self._add(_unquoted(token["text"]))
            case "constant" if role_of(inside.key or "") == "category":  # as in `category: Topic.Animals`
                self._add(token["constant"].replace("_", " "))
            case "split" | "by":
                self._add([*_split(_unquoted(token["split"]), token["by"] or " ")])
            case "assign":
                self._assign(token)
            case "end" if token[0] != "\n" or not inside.key or inside.target is not None:
                inside.key = inside.target = None
                inside.is_code |= token[0] == ";"
            case "comma":
                inside.key = None
            case "open":
                return self._open(token.start())
            case "close" if len(self._stack) > 1:
                self._add(self._stack.pop().value)
            case "close" | "code" | "constant":
                self._note_fault(token.start(), f"is broken at {token[0][:20]!r}")
        return token.end()

    def _assign(self, token: re.Match[str]) -> None:
        inside, start = self._stack[-1], token.start()
        before = self._text[max(start - 200, 0) : start].rpartition("\n")[2]
        found = _TARGET.search(before) if token["assign"] == "=" else None
        inside.key, inside.target = None, found[1] if found else ""

    def _open(self, start: int) -> int:
        if self._budget > 0 and _MAY_BE_DATA.match(self._text, start):
            value, length = _json5(self._text[start : start + _JSON5_WINDOW])
            self._budget -= length + 100
            if value is not None:
                self._add(value)
                return start + length
        self._stack.append(_Open(self._text[start], start))
        if len(self._stack) > MAX_DEPTH:
            raise too_deep()
        return start + 1

    def _add(self, value: Tree) -> None:
        """Brackets that hold nothing, as in `String[]`, leave the name waiting."""
        inside = self._stack[-1]
        if value is None:
            return
        if inside.target is None:
            inside.items.append((inside.key, value))
        elif is_nested(value):
            self.variables.append((inside.target, value))
        inside.key = inside.target = None
        if len(inside.items) > MAX_ROWS:
            raise InputError(TOO_MANY)

    def _note_fault(self, place: int, fault: str) -> None:
        if not self.fault:
            line = self._text.count("\n", 0, place) + 1
            self.fault = f"Line {line}: the JSON {fault}."


def _json5(text: str) -> tuple[Tree, int]:
    """The literal that the text starts with, or None, and how far json5 got."""
    import json5

    try:
        value, _, length = json5.parse(
            text,
            consume_trailing=False,
            object_pairs_hook=tuple,
            parse_int=_as_written,
            parse_float=str,
            parse_constant=str,
        )
    except RecursionError:
        return None, len(text)
    return value, length


def _split(text: str, by: str) -> list[str]:
    """`by` is a string or a regular expression, as written. The empty string gives letters, not words."""
    if by.startswith("/"):
        return text.split(next((mark for mark in ",;" if mark in by), "\n" if "\\n" in by else None))
    separator = _unquoted(by)
    return text.split(separator.strip(" ") or None) if separator else [*text]


def _as_written(digits: str, base: int = 10) -> str:
    return digits


def _unquoted(text: str) -> str:
    if not text.startswith(('"', "'", "`")):
        return text
    if "\\" not in text:
        return text[1:-1]
    try:
        return str(DECODER.decode(f'"{text[1:-1]}"'.replace("\\'", "'")))
    except ValueError:
        return text[1:-1]
