"""JSON and source code. Nothing is ever run: the data is only picked out of the text."""

import re

from solver.banks.document import Notes
from solver.banks.literals import DECODER, Literals
from solver.banks.python_file import python_variables
from solver.banks.tree import Tree, too_deep
from solver.banks.variables import bank_in
from solver.errors import InputError
from solver.work import Work

_GAP = r"(?:\s++|//[^\n]*+|\#[^\n]*+|/\*.*?\*/)*+"
_JSON_START = re.compile(
    rf"""{_GAP}(?:\{{|'[^'\n]*'\s*,\s*'|\[{_GAP}(?:["{{\[\]]|'[^'\n]*'\s*[,\]]))""", re.DOTALL
)
_SPACE = re.compile(r"[\s,]*")
_CODE = re.compile(
    r"[\w\]>][ \t]{0,40}:?=\s{0,40}[\w.<>\[\]!:,@&() ]{0,80}[\[{(]\s{0,200}+"  # a literal is assigned
    r"""(?:["'`\[{\#/]|\w+\s?[:(]|new )"""
    r"""|["'`]\s?\.split\(|\bexport default\b"""
    r"|^[ \t]*+(?:#include\b|#!/|package [\w.]+;|import [\w.]+;|(?:def|func|function) \w+\("
    r"|public (?:class|static)\b|(?:const|let|var) \w+ ?=|INSERT INTO |<\?(?:php|xml)|<!(?i:doctype)|<html)",
    re.MULTILINE,
)
_SEARCHED = 100_000


def looks_like_json(text: str) -> bool:
    return bool(_JSON_START.match(text, 0, _SEARCHED))


def looks_like_source(text: str) -> bool:
    return bool(_CODE.search(text, 0, _SEARCHED))


def read_json(text: str) -> Work[Tree]:
    """JSON, JSON Lines, or one literal as JavaScript or Python would write it."""
    documents: list[Tree] = []
    place = 0
    try:
        while (place := _skip_space(text, place)) < len(text):
            if len(documents) % 100 == 0:
                yield place / len(text)
            document, place = DECODER.raw_decode(text, place)
            documents.append(document)
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        literals = Literals(text)
        yield from literals.scan()
        if literals.fault:
            raise InputError(literals.fault) from None
        documents = literals.loose
    return documents[0] if len(documents) == 1 else documents


def _skip_space(text: str, place: int) -> int:
    found = _SPACE.match(text, place)
    return found.end() if found else place


def read_source(text: str, notes: Notes) -> Work[Tree]:
    yield 0
    variables = python_variables(text)
    if not variables:
        literals = Literals(text)
        yield from literals.scan()
        variables = literals.variables
    return (yield from bank_in(variables, notes))
