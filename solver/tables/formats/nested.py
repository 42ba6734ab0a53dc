"""Turns nested data into rows. The names of the lists and objects round a word become its headings."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise, zip_longest
from typing import cast

from solver.messages import N_, _
from solver.tables.formats.fields import (
    describes_its_name,
    field,
    group_name,
    holds_words,
    is_flat,
    is_listed,
    is_map,
    is_plural_of_word,
    is_title,
    names_itself,
    share_their_names,
    title_of,
)
from solver.tables.formats.tree import MAX_DEPTH, Fields, Tree, is_nested, text_of, texts_in, too_deep
from solver.tables.labels import is_container, is_word_like, listed_words, role_of
from solver.tables.table import FIELD, MAX_ENTRIES, Row, Table, label_name, paced
from solver.work import Work

Path = tuple[str, ...]
Rows = Iterator[Row | None]


def flatten(tree: Tree) -> Work[Table]:
    return Table((yield from paced(_Walk().rows(tree, (), 0), MAX_ENTRIES)), "Item")


class _Walk:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._path: Path = ()

    def rows(self, value: Tree, path: Path, depth: int) -> Rows:
        if depth > MAX_DEPTH:
            raise too_deep()
        yield None
        if isinstance(value, list):
            yield from self._list(value, path, depth + 1)
        elif isinstance(value, tuple):
            yield from self._object(value, path, depth + 1)
        else:
            for word in listed_words(text_of(value)):
                yield from self._row([word], path)

    def _row(self, cells: Sequence[str], path: Path, joint: str = "", labels: Sequence[str] = ()) -> Rows:
        """After the headings that have changed."""
        if any(cells):
            for level, name in enumerate(path or ("",) * bool(self._path)):
                if self._path[: level + 1] != path[: level + 1] or len(path) == level + 1 < len(self._path):
                    yield Row(next(self._numbers), (name,), "heading", level, labels=("category",))
            self._path = path
            yield Row(next(self._numbers), tuple(cells), joint=joint, labels=labels)

    def _word(self, word: str, clue: Tree, path: Path, fields: Fields = ()) -> Rows:
        """Of several clues, all are shown together. A record's other fields follow, under their own names."""
        clues = "; ".join(texts_in(clue))
        others = [
            (name, " ".join(texts_in(value)))
            for name, value in fields
            if value is not clue and text_of(value) != word and role_of(name) != "category"
        ]
        labels = ("word", "clue", *(FIELD + name for name, _ in others))
        return self._row([word, clues, *(text for _, text in others)], path, labels=labels)

    def _list(self, items: list[Tree], path: Path, depth: int) -> Rows:
        are_records = share_their_names(items[:2])
        name = ""
        for item, after in pairwise([*items, None]):
            yield None
            if not is_nested(item):  # as in ["animals", ["cat", "dog"]]
                name = text_of(item) if isinstance(after, list) else ""
                yield from self._row([] if name else [text_of(item)], path)
            elif name:
                yield from self.rows(item, (*path, name), depth)
                name = ""
            elif isinstance(item, list) and not any(map(is_nested, item)):
                yield from self._row([text_of(cell) for cell in item], path)
            elif isinstance(item, tuple):
                yield from self._object(item, path, depth, is_record=are_records)
            else:
                yield from self.rows(item, path, depth)

    def _object(self, fields: Fields, path: Path, depth: int, *, is_record: bool = False) -> Rows:
        """An object is one word's record, a group of lists, or a map from words to clues.

        `is_record` says that it is one of several with the same names.
        """
        word, category, clue = (field(fields, role) for role in ("word", "category", "clue"))
        inner = [(name, value) for name, value in fields if holds_words(name, value)]
        has_roles = is_record or not is_map(fields)
        is_blank = is_record and not inner and any(role_of(name) == "word" for name, _ in fields)
        has_list = any(is_plural_of_word(name) for name, _ in inner)
        home = _within(path, category)
        if has_roles and (text_of(word) or is_blank) and not has_list:
            yield from self._word(text_of(word), clue, home, fields)
        elif inner:
            name = text_of(category) or (
                title_of(fields) or text_of(clue) if is_record else group_name(fields, inner)
            )
            yield from self._group(fields, inner, (*path, name) if name else path, depth)
        elif has_roles and (title := title_of(fields)):
            yield from self._word(title, clue, home, fields)
        elif is_record and (clue or category):
            texts = (text_of(value) for name, value in fields if role_of(name) is None)
            yield from self._word(next(filter(is_word_like, texts), ""), clue, home, fields)
        elif is_record:
            yield from self._row([text_of(value) for _, value in fields], path, ": ")
        else:
            for name, value in fields:
                yield from self._row([name, text_of(value)], path, ": ")

    def _group(self, fields: Fields, inner: list[tuple[str, Tree]], path: Path, depth: int) -> Rows:
        word, category, clue = (field(fields, role) for role in ("word", "category", "clue"))
        is_alone = all(value is word or value is category for _, value in inner)
        if is_alone and _have_same_rows(word, clue):
            yield from self._parallel([*texts_in(word)], None, [*texts_in(clue)], path)
            return
        if is_alone and is_flat(word) and (is_nested(clue) or is_flat(category)):
            yield from self._parallel(cast("list[Tree]", word), category, clue, path)
            return
        is_described = any(is_container(name) for name, _ in inner)
        wanted = {id(value) for _, value in inner}
        for name, value in fields:
            if isinstance(value, tuple) and describes_its_name(value):
                yield from self._word(name, field(value, "clue"), _within(path, field(value, "category")))
            elif id(value) in wanted or (not is_described and is_listed(name, value)):
                is_unnamed = is_container(name) or (isinstance(value, tuple) and names_itself(value))
                yield from self.rows(value, path if is_unnamed else (*path, name), depth)
            elif role_of(name) != "category" and not is_title(name) and (texts := tuple(texts_in(value))):
                yield Row(next(self._numbers), texts, aside=label_name(FIELD + name))

    def _parallel(self, words: list[Tree], categories: Tree, clues: Tree, path: Path) -> Rows:
        """Lists side by side, as in `{"words": [...], "hints": [...]}`."""
        if isinstance(clues, tuple):
            by_word = {name.lower(): value for name, value in clues}
            clues = [by_word.get(text_of(word).lower()) for word in words]
        beside = []
        for aside, values in (
            (N_("categories, but not one for each word"), categories),
            (N_("clues, but not one for each word"), clues),
        ):
            matches = isinstance(values, list) and len(values) == len(words)
            if is_nested(values) and not matches and (texts := tuple(texts_in(values))):
                yield Row(next(self._numbers), texts, aside=_(aside))
            beside.append(cast("list[Tree]", values) if matches else [])
        for word, category, clue in zip_longest(words, *beside):
            yield from self._word(text_of(word), clue, _within(path, category))


def _have_same_rows(words: Tree, clues: Tree) -> bool:
    """Whether both are lists of lists, with a clue in the place of each word."""
    if not (isinstance(words, list) and isinstance(clues, list) and len(words) == len(clues)):
        return False
    return all(
        is_flat(row) and is_flat(beside) and len([*texts_in(row)]) == len([*texts_in(beside)])
        for row, beside in zip(words, clues, strict=True)
    )


def _within(path: Path, category: Tree) -> Path:
    """A word's own category counts for more than the names round it."""
    name = next(texts_in(category), "")
    return (name, *path[-1:]) if name else path
