"""JSON and source code. Nothing is ever run: the data is only picked out of the text."""

import re
from itertools import islice

from solver.banks.document import Notes, quoted
from solver.banks.labels import is_container, is_word_like, label, role_of
from solver.banks.literals import DECODER, Literals
from solver.banks.python_file import python_variables
from solver.banks.tree import Tree, is_nested, texts_in, too_deep
from solver.errors import InputError
from solver.work import Work

Variable = tuple[str, Tree]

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
    r"|public (?:class|static)\b|(?:const|let|var) \w+ ?=|<\?(?:php|xml)|<!(?i:doctype)|<html)",
    re.MULTILINE,
)
_SEARCHED = 100_000
_BANK_NAME = re.compile("word|bank|phrase|puzzle|answer|categor|vocab|topic|theme|dictionary")
_NO_BANK_NAME = re.compile(
    r"\b(?:alphabet|letters|vowels|keys|keyboard|messages|styles?|config|settings|stages|pics|guessed)\b"
)
_NO_LIST = (
    "This looks like source code, but no list of words was found in it. "
    "Copy only the words and paste them, one a line or with commas between."
)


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
    """The variables that hold the bank. Where there are several, their names are its categories."""
    yield 0
    variables = python_variables(text)
    if not variables:
        literals = Literals(text)
        yield from literals.scan()
        variables = literals.variables
    sizes = []
    for _, value in variables:
        yield 1
        sizes.append(_count_words(value))
    chosen = _choose([(variable, size) for variable, size in zip(variables, sizes, strict=True) if size])
    if not chosen:
        raise InputError(_NO_LIST)
    clues = [
        each for each in variables if role_of(each[0]) == "clue" and len(chosen) == 1 and each not in chosen
    ]
    read = {id(value) for _, value in chosen + clues[:1]}
    for (name, value), size in zip(variables, sizes, strict=True):
        if size and id(value) not in read:
            notes.add(f"The list {quoted(name)} was not read.")
    if len(chosen) == 1:
        return (("words", chosen[0][1]), *clues[:1])
    return tuple((_spaced(name), value) for name, value in chosen)


def _count_words(value: Tree) -> int:
    """0 unless a good part of its texts could be played."""
    texts = list(islice(texts_in(value), 2000))
    if isinstance(value, tuple):
        texts += (name for name, inner in value[:2000] if not is_nested(inner))
    words = sum(map(is_word_like, texts))
    return words if is_nested(value) and 4 * words >= len(texts) else 0


def _choose(sized: list[tuple[Variable, int]]) -> list[Variable]:
    """A variable that holds a whole bank stands alone. Plain lists stand together."""
    sized = [
        each
        for each in sized
        if role_of(each[0][0]) != "clue" or len(sized) == 1 or not _is_plain(each[0][1])
    ]
    sized = [
        each for each in sized if not _NO_BANK_NAME.search(label(each[0][0])) and not _is_index(*each[0])
    ]
    if not sized:
        return []
    most = max(size for _, size in sized)
    named = [each for each in sized if _BANK_NAME.search(each[0][0].lower()) and 4 * each[1] >= most]
    (name, value), _ = max(named or sized, key=lambda each: each[1])
    if (isinstance(value, tuple) and any(is_nested(inner) for _, inner in value)) or (
        named and is_container(name)
    ):
        return [(name, value)]
    alike = [variable for variable, _ in sized if _shape(variable[1]) == _shape(value)]
    if named:
        return (
            [variable for variable in alike if _BANK_NAME.search(variable[0].lower())]
            if len(named) > 1
            else alike
        )
    return alike


def _is_plain(value: Tree) -> bool:
    return _shape(value) != (list, tuple)


def _is_index(name: str, value: Tree) -> bool:
    """A list of the categories' names."""
    return role_of(name) == "category" and _shape(value) == (list, str)


def _shape(value: Tree) -> tuple[type, type | None]:
    return type(value), type(value[0]) if isinstance(value, list) and value else None


def _spaced(name: str) -> str:
    """`farmAnimals` and `FARM_ANIMALS` name the category `farm animals`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z\d])|_+", " ", name)
