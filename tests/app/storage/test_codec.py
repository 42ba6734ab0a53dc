import json
from collections.abc import Mapping
from enum import Enum
from typing import Annotated, Literal, NamedTuple

import pytest

from solver.app.storage.codec import AS_ARRAY, DAMAGE, Via, decode, encode, matching, within
from solver.words.word_set import WORD_SETS, WordSet


class Side(Enum):
    LEFT = "left"


class Span(NamedTuple):
    start: int
    end: int = 9

    @property
    def is_sound(self):
        return self.start <= self.end


@pytest.mark.parametrize(
    ("kind", "value", "data"),
    [
        (float, 2.0, 2),
        (Side, Side.LEFT, "left"),
        (Literal["a", "b"] | None, "b", "b"),
        (frozenset[str], frozenset("ba"), ["a", "b"]),
        (tuple[int, str], (1, "a"), [1, "a"]),
        (Mapping[str, Span | None], {"a": Span(1), "b": None}, {"a": {"start": 1, "end": 9}, "b": None}),
        (tuple[Annotated[Span, AS_ARRAY], ...], (Span(1, 2),), [[1, 2]]),
        (Annotated[list[str], Via(str, str.split, " ".join)], ["a", "b"], "a b"),
        (WordSet, WORD_SETS["es"], "es"),
    ],
)
def test_a_value_goes_to_its_data_and_back(kind, value, data):
    assert (json.loads(json.dumps(encode(kind, value))), decode(kind, data)) == (data, value)


def test_a_missing_field_takes_its_default():
    assert decode(Span, {"start": 1}) == decode(Span, [1]) == Span(1, 9)


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        *((int, True), (bool, 1), (float, "1"), (Side, "up"), (Literal["a"], "c"), (int | None, "1")),
        *((list[str], "ab"), (tuple[int, int], [1]), (dict[str, int], [])),
        *((Span, {}), (Span, {"start": 1, "more": 2}), (Span, [1, 2, 3]), (Span, [2, 1])),
        *((Annotated[str, matching("a+")], "ab"), (Annotated[int, within(0, 1)], 2), (WordSet, "xx")),
        (WordSet, {"code": "x", "name": "", "native_name": "", "alphabet": "a]", "keyboard": []}),
    ],
)
def test_data_of_another_form_is_refused(kind, data):
    with pytest.raises(DAMAGE):
        decode(kind, data)
