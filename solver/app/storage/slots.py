"""The page's state is a set of slots. Each says how long its value lasts, so that none outlives its cause."""

import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, ClassVar, Generic, TypeVar

from solver.app.storage.codec import decode, encode

Value = TypeVar("Value")


class Until(Enum):
    NEXT_MOVE = auto()
    """For what answers one move, such as a message or a question."""
    NEXT_SCREEN = auto()
    """For how a screen is being looked at, such as what is unfolded."""
    RELOAD = auto()


class Place(Enum):
    DEVICE = auto()
    TAB = auto()
    BOARDS = auto()
    """On the device while Remember is on, and otherwise in the tab. `saves.OPEN_BOARDS` must list it."""


class Slot(Generic[Value]):
    """Its value is never changed in place."""

    default: Value


class Passing(Slot[Value]):
    """In memory only, so not for anything that the player would mind entering again."""

    def __init__(self, default: Value, until: Until = Until.NEXT_SCREEN) -> None:
        self.default, self.until = default, until


class Format(Slot[Value]):
    """Stored as `{"version": 1, "data": ...}`."""

    lasting: ClassVar[dict[str, "Format[Any]"]] = {}
    """Those that have been declared and can outlast a tab, by their names."""

    def __init__(
        self,
        name: str,
        kind: object,
        default: Value,
        place: Place = Place.DEVICE,
        upgrades: tuple[Callable[[Any], Any], ...] = (),
        plain: bool = False,
    ) -> None:
        """`kind` is the value's type, for the codec.

        The first upgrade turns version 1's data into version 2's, and so on. A `plain` value is bare JSON
        under the bare name, for a key whose form is promised to others.
        """
        self.name, self.kind, self.default, self.place = name, kind, default, place
        self.upgrades, self.plain = upgrades, plain
        if place is not Place.TAB:
            Format.lasting[name] = self

    def __repr__(self) -> str:
        return f"Format({self.name!r})"

    def read(self, stored: Any) -> Value:
        """From the parsed JSON of any version. Raises one of `codec.DAMAGE` if it cannot."""
        data = stored
        if not self.plain:
            version, data = decode(int, stored["version"]), stored["data"]
            if not 1 <= version <= len(self.upgrades) + 1:
                raise ValueError("unknown version")
            for upgrade in self.upgrades[version - 1 :]:
                data = upgrade(data)
        value: Value = decode(self.kind, data)
        return value

    def written(self, value: Value) -> object:
        data = encode(self.kind, value)
        return data if self.plain else {"version": len(self.upgrades) + 1, "data": data}

    def text(self, value: Value) -> str:
        return json.dumps(self.written(value), ensure_ascii=False)
