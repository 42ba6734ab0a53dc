"""Which of a source file's variables hold its bank."""

from itertools import islice
from typing import NamedTuple

from solver.tables.formats.tree import Tree, is_nested, texts_in
from solver.tables.labels import is_container, is_word_like, label, names_in, role_of, spaced

_BANK_NAMES = "word", "bank", "phrase", "puzzle", "answer", "categor", "vocab", "topic", "theme", "dictionary"
_OTHER_NAMES = names_in("alphabet keys keyboard messages style styles config settings stages pics guessed")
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


def chosen_variables(assigned: list[tuple[str, Tree]]) -> tuple[Tree, list[tuple[str, Tree]]]:
    """What holds the words, or None, and the other variables. Several lists' names are the categories."""
    variables = [_Variable(name, value, _count_words(value)) for name, value in assigned]
    lists = [each for each in variables if each.words and _OTHER_NAMES.isdisjoint(label(each.name).split())]
    if not lists:
        return None, assigned
    chosen = _choose([each for each in lists if not each.is_beside] or lists)
    clues = [each for each in variables if role_of(each.name) == "clue" and each is not chosen[0]]
    clues = clues[:1] if len(chosen) == 1 else []
    read = set(map(id, chosen + clues))
    others = [(each.name, each.value) for each in variables if id(each) not in read]
    if len(chosen) == 1:
        return (("words", chosen[0].value), *(("clues", each.value) for each in clues)), others
    return tuple((spaced(each.name).lower(), each.value) for each in chosen), others


def _count_words(value: Tree) -> int:
    texts = list(islice(texts_in(value), _SAMPLE))
    if isinstance(value, tuple):
        texts += (name for name, inner in value[:_SAMPLE] if not is_nested(inner))
    words = sum(map(is_word_like, texts))
    return words if 4 * words >= len(texts) else 0


def _choose(variables: list[_Variable]) -> list[_Variable]:
    """A variable that holds a whole bank stands alone. Lists of one shape stand together."""
    most = max(each.words for each in variables)
    large = [each for each in variables if 4 * each.words >= most]
    named = [each for each in large if any(name in each.name.lower() for name in _BANK_NAMES)]
    best = max(named or variables, key=lambda each: each.words)
    if best.is_grouped or (named and is_container(best.name)):
        return [best]
    return [each for each in (named if len(named) > 1 else variables) if each.shape == best.shape]
