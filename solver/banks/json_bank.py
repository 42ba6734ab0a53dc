"""Banks in JSON. Parsed here, because `json.loads` can neither pause nor tell the line of a value."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.banks.table import CATEGORY_LABELS, WORD_LABELS
from solver.errors import InputError
from solver.hangman.bank import MAX_ENTRIES, Cell
from solver.hangman.progress import BATCH
from solver.work import Work

_COMMENT = r"//[^\n]*+|/\*.*?\*/"
_START = re.compile(rf'(?:\s++|{_COMMENT})*+(?:\{{|\[\s*+(?:["{{\[\]]|/[/*]))', re.DOTALL)
_TOKEN = re.compile(
    rf"(?:[\s,]++|{_COMMENT})*+"
    r'(?:(?P<text>"(?:[^"\\\n]++|\\.)*+")(?P<key>\s*+:)?|(?P<open>[\[{])|(?P<close>[\]}])'
    r"|(?P<scalar>-?\d[\d.eE+-]*|true|false|null)|(?P<end>\Z)|(?P<other>.))",
    re.DOTALL,
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_WRAPPERS = WORD_LABELS | {"", "categories", "bank", "wordbank", "wordlist", "data", "items", "list"}
_METADATA = frozenset({"meta", "metadata", "info"})
_MAX_DEPTH = 20
_MAX_VALUES = 8 * MAX_ENTRIES


class Node(NamedTuple):
    line: int
    key: str
    """Its name in the object that holds it, in lower case."""
    kind: str
    """`[`, `{`, or empty for a single value."""
    text: str
    children: "list[Node] | tuple[()]"


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text))


def json_cells(text: str) -> Work[Iterator[Cell]]:
    documents = yield from _parse(text)
    return (cell for document in documents for cell in _cells(document, ""))


def _parse(text: str) -> Work[list[Node]]:
    """Every document in the text, so that JSON Lines reads too. Comments and stray commas do no harm."""
    documents: list[Node] = []
    stack = [(Node(1, "", "", "", ()), documents)]
    line, position, key = 1, 0, None
    for count, token in enumerate(_TOKEN.finditer(text)):
        if count % BATCH == 0:
            yield position / len(text)
        line += text.count("\n", position, token.end())
        position = token.end()
        (parent, siblings), kind = stack[-1], token.lastgroup
        if count > 2 * _MAX_VALUES or len(siblings) > MAX_ENTRIES + BATCH:
            raise InputError(f"Line {line}: the bank has more than {MAX_ENTRIES:,} entries, the limit.")
        if kind == "key" and parent.kind == "{" and key is None:
            key = _string(token["text"], line).strip().lower()
        elif kind == "close" and parent.kind + token["close"] in ("[]", "{}") and key is None:
            stack.pop()
        elif kind in ("text", "scalar", "open") and (key is not None) == (parent.kind == "{"):
            children: list[Node] = []
            node = Node(
                line, key or "", token["open"] or "", _value(token, line), children if token["open"] else ()
            )
            siblings.append(node)
            key = None
            if node.kind:
                stack.append((node, children))
            if len(stack) > _MAX_DEPTH:
                raise InputError(f"Line {line}: the JSON is nested too deeply to be a bank.")
        elif kind != "end":
            raise InputError(f"Line {line}: the JSON is broken at {token[0].strip()[-20:]!r}.")
    if len(stack) > 1:
        raise InputError(f"Line {stack[-1][0].line}: the JSON never closes this {stack[-1][0].kind!r}.")
    return documents


def _value(token: re.Match[str], line: int) -> str:
    if token["text"]:
        return _string(token["text"], line)
    return "" if token["scalar"] in (None, "null") else token["scalar"]


def _string(quoted: str, line: int) -> str:
    if "\\" not in quoted:
        return quoted[1:-1]
    try:
        return _SURROGATE.sub("\ufffd", json.loads(quoted, strict=False))
    except ValueError:
        raise InputError(f"Line {line}: the JSON has a bad escape in {quoted[:20]}.") from None


def _cells(node: Node, category: str) -> Iterator[Cell]:
    yield Cell(node.line, node.text, category)
    if node.kind == "{":
        yield from _object_cells(node, category)
        return
    for child in node.children:
        if child.kind == "[":
            raise InputError(
                f'Line {child.line}: a list in a list names no category. Write {{"animals": ["cat", "dog"]}}.'
            )
        yield from _cells(child, category)


def _object_cells(node: Node, category: str) -> Iterator[Cell]:
    """An object is one word's record, one category's record, or a map from categories to words."""
    values = {child.key: child for child in node.children[:BATCH] if not child.kind}
    lists = [child for child in node.children if child.kind]
    named = _field(values, "category", CATEGORY_LABELS)
    if word := _field(values, "word", WORD_LABELS) or (None if lists else values.get("name")):
        yield Cell(word.line, word.text, named.text if named else category)
        return
    if values and not lists:
        raise InputError(f'Line {node.line}: this object has neither a "word" nor a list of words.')
    if wrapped := [child for child in lists if child.key in _WRAPPERS]:
        named = named or values.get("name")
        lists = wrapped if named else [child for child in lists if child.key not in _METADATA]
    for child in lists:
        inherited = named.text if named else category
        yield from _cells(child, inherited if child.key in _WRAPPERS else child.key)


def _field(values: dict[str, Node], name: str, synonyms: frozenset[str]) -> Node | None:
    return values.get(name) or next((node for key, node in values.items() if key in synonyms), None)
