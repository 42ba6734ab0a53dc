"""Turns values into JSON data and back, as their types say.

| Type | Data |
| --- | --- |
| bool, int, float, str, None, Literal | itself |
| Enum | its value |
| tuple, list, frozenset | an array |
| dict, Mapping, with text for keys | an object |
| NamedTuple | an object, or an array as `Annotated[T, AS_ARRAY]`. Either is read. |
| a union | its first member that fits |
| WordSet | its code, with name and letters for an own list. The field `word_set` has the key `language`. |

A field that the data lacks takes its default. `Annotated[str, matching("[a-z]*")]` adds a check, and so does
a NamedTuple's `is_sound` property. `Annotated[T, Via(...)]` stores a T as another type.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from solver.words.language import unnamed
from solver.words.word_set import WordSet, word_set_for

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What reading raises for data that does not fit its type."""
AS_ARRAY = object()


class Codec(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any]


class Via(NamedTuple):
    kind: object
    """The type that is stored."""
    from_stored: Callable[[Any], Any]
    to_stored: Callable[[Any], Any]


def matching(pattern: str) -> Callable[[str], object]:
    return lambda text: re.fullmatch(pattern, text)


def within(least: float, most: float) -> Callable[[float], bool]:
    return lambda number: least <= number <= most


def decode(kind: object, data: object) -> Any:
    return _codec(kind).read(data)


def encode(kind: object, value: object) -> Any:
    """The result is for `json.dumps`, and may hold tuples."""
    return _codec(kind).write(value)


def _same(value: Any) -> Any:
    return value


def _checked(value: Any, is_sound: object) -> Any:
    if not is_sound:
        raise ValueError("damaged data")
    return value


@cache
def _codec(kind: Any) -> Codec:
    origin, args = get_origin(kind), get_args(kind)
    if kind in (bool, int, str, NoneType):
        return Codec(lambda data: _checked(data, type(data) is kind), _same)
    if kind is float:
        return Codec(lambda data: float(_checked(data, type(data) in (int, float))), _same)
    if kind is WordSet:
        return Codec(_word_set, _stored_word_set)
    if origin is Literal:
        return Codec(lambda data: _checked(data, data in args), _same)
    if origin is Annotated:
        return _annotated(*args)
    if origin in (Union, UnionType):
        return _union(args)
    if origin in (dict, Mapping):
        read, write = _codec(args[1])
        return Codec(
            lambda data: {key: read(each) for key, each in data.items()},
            lambda value: {key: write(each) for key, each in value.items()},
        )
    if origin is tuple and args[-1] is not ...:
        return _fixed(list(map(_codec, args)), tuple)
    if origin in (tuple, list, frozenset):
        return _sequence(origin, *_codec(args[0]))
    if issubclass(kind, Enum):
        return Codec(kind, lambda member: member.value)
    return _record(kind)


def _annotated(kind: object, *notes: Any) -> Codec:
    if not notes:
        return _codec(kind)
    *inner, note = notes
    if note is AS_ARRAY:
        return _record(kind, is_array=True)
    if isinstance(note, Via):
        read, write = _codec(note.kind)
        return Codec(lambda data: note.from_stored(read(data)), lambda value: write(note.to_stored(value)))
    read, write = _annotated(kind, *inner)
    return Codec(lambda data: _checked(value := read(data), note(value)), write)


def _union(kinds: tuple[Any, ...]) -> Codec:
    def read(data: object) -> Any:
        for kind in kinds[:-1]:
            try:
                return decode(kind, data)
            except DAMAGE:
                continue
        return decode(kinds[-1], data)

    def write(value: object) -> Any:
        return next(encode(kind, value) for kind in kinds if isinstance(value, _class_of(kind)))

    return Codec(read, write)


def _class_of(kind: Any) -> Any:
    origin = get_origin(kind)
    if origin in (Annotated, Literal):
        return _class_of(get_args(kind)[0]) if origin is Annotated else type(get_args(kind)[0])
    return (int, float) if kind is float else origin or kind


def _sequence(origin: Any, read: Callable[[Any], Any], write: Callable[[Any], Any]) -> Codec:
    def written(value: Any) -> Any:
        return list(map(write, sorted(value) if origin is frozenset else value))

    is_plain = write is _same and origin is not frozenset
    return Codec(lambda data: origin(map(read, _array(data))), _same if is_plain else written)


def _array(data: Any) -> Any:
    return _checked(data, isinstance(data, list | tuple))


def _fixed(codecs: list[Codec], make: Callable[[Any], Any]) -> Codec:
    def read(data: Any) -> Any:
        return make(codec.read(each) for codec, each in zip(codecs, _array(data), strict=True))

    def write(value: Any) -> Any:
        return [codec.write(each) for codec, each in zip(codecs, value, strict=True)]

    return Codec(read, _same if all(codec.write is _same for codec in codecs) else write)


def _record(kind: Any, is_array: bool = False) -> Codec:
    names = {"language" if name == "word_set" else name: name for name in kind._fields}
    fields = {key: _codec(kind.__annotations__[name]) for key, name in names.items()}
    as_array = _fixed(list(fields.values()), tuple).write

    def read(data: Any) -> Any:
        if not isinstance(data, dict):
            data = dict(zip(list(fields)[: len(_array(data))], data, strict=True))
        value = kind(**{names[key]: fields[key].read(each) for key, each in data.items()})
        return _checked(value, getattr(value, "is_sound", True))

    def write(value: Any) -> Any:
        return dict(zip(fields, as_array(value), strict=True))

    return Codec(read, as_array if is_array else write)


_OWN_SET = "code", "name", "alphabet", "keyboard"


def _word_set(data: Any) -> WordSet:
    if isinstance(data, str):
        return word_set_for(data)
    code, name, alphabet, keyboard = decode(
        tuple[str, str, str, tuple[str, ...]], [data[key] for key in _OWN_SET]
    )
    kinds = {unicodedata.category(char)[0] for char in alphabet}
    word_set = WordSet(code, name, unnamed(alphabet, keyboard))
    _checked(word_set, word_set.is_own and kinds and kinds <= {"L", "M"})
    return word_set


def _stored_word_set(word_set: WordSet) -> object:
    code, name, language = word_set
    own = code, name, language.alphabet, language.keyboard
    return dict(zip(_OWN_SET, own, strict=True)) if word_set.is_own else code
