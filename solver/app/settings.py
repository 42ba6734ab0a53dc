"""The choices that last between visits."""

from typing import Any, NamedTuple

from solver.app.saves import Format, expect


class Settings(NamedTuple):
    hard: bool = False
    no_spoilers: bool = False
    high_contrast: bool = False
    likeliest_first: bool = False
    any_words: bool = False
    """Whether a guess that only tests letters may be a word that few people know."""
    remember: bool = False
    """Whether boards and finished games outlive their tab."""
    symbols: bool = False
    """Whether a tile's colour is also shown by a tick, a ring or a dash. High contrast always has them."""


def _read(data: Any) -> Settings:
    return Settings(**{name: expect(value, bool) for name, value in data.items()})


SETTINGS = Format("settings", Settings(), _read, Settings._asdict)
