"""Which of a source file's variables hold its bank."""

import re
from itertools import islice
from typing import NamedTuple

from solver.banks.document import Notes, quoted
from solver.banks.labels import is_container, is_word_like, label, role_of
from solver.banks.tree import Tree, is_nested, texts_in
from solver.errors import InputError
from solver.work import Work

_BANK_NAME = re.compile("word|bank|phrase|puzzle|answer|categor|vocab|topic|theme|dictionary")
_OTHER_NAME = re.compile(
    r"\b(?:alphabet|keys|keyboard|messages|styles?|config|settings|stages|pics|guessed)\b"
)
_NO_LIST = (
    "This looks like source code, but no list of words was found in it. "
    "Copy only the words and paste them, one a line or with commas between."
)
_SAMPLE = 2000


class _Variable(NamedTuple):
    name: str
    value: Tree
    words: int
    """How many of its first texts could be played. 0 unless a good part of them could."""

    @property
    def shape(self) -> tuple[type, type | None]:
        return type(self.value), type(self.value[0]) if isinstance(self.value, list) else None

    @property
    def is_grouped(self) -> bool:
        return isinstance(self.value, tuple) and any(is_nested(inner) for _, inner in self.value)

    @property
    def is_beside(self) -> bool:
        """Whether it only goes with the words, as a list of clues or of the categories' names does."""
        role = role_of(self.name)
        if role == "category":
            return self.shape == (list, str)
        return role == "clue" and self.shape != (list, tuple)


def bank_in(assigned: list[tuple[str, Tree]], notes: Notes) -> Work[Tree]:
    """Where several variables are read, their names are the categories."""
    variables = []
    for name, value in assigned:
        yield 1
        variables.append(_Variable(name, value, _count_words(value)))
    lists = [each for each in variables if each.words and not _OTHER_NAME.search(label(each.name))]
    if not lists:
        raise InputError(_NO_LIST)
    chosen = _choose([each for each in lists if not each.is_beside] or lists)
    clues = [each for each in variables if role_of(each.name) == "clue" and each is not chosen[0]]
    clues = clues[:1] if len(chosen) == 1 else []
    read = set(map(id, chosen + clues))
    for each in variables:
        if each.words and id(each) not in read:
            notes.add(f"The list {quoted(each.name)} was not read.")
    if len(chosen) == 1:
        return (("words", chosen[0].value), *(("clues", each.value) for each in clues))
    return tuple((_spaced(each.name), each.value) for each in chosen)


def _count_words(value: Tree) -> int:
    texts = list(islice(texts_in(value), _SAMPLE))
    if isinstance(value, tuple):
        texts += (name for name, inner in value[:_SAMPLE] if not is_nested(inner))
    words = sum(map(is_word_like, texts))
    return words if 4 * words >= len(texts) else 0


def _choose(variables: list[_Variable]) -> list[_Variable]:
    """A variable that holds a whole bank stands alone. Lists of one shape stand together."""
    most = max(each.words for each in variables)
    named = [each for each in variables if _BANK_NAME.search(each.name.lower()) and 4 * each.words >= most]
    best = max(named or variables, key=lambda each: each.words)
    if best.is_grouped or (named and is_container(best.name)):
        return [best]
    return [each for each in (named if len(named) > 1 else variables) if each.shape == best.shape]


def _spaced(name: str) -> str:
    """`farmAnimals` and `FARM_ANIMALS` name the category `farm animals`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z\d])|_+", " ", name)
