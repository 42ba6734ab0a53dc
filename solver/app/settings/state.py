"""The choices that last between visits."""

from typing import Any, NamedTuple

from solver.app.storage.saves import Format, expect
from solver.app.stored_language import read_language, write_language
from solver.language import ENGLISH, Language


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
    language: Language = ENGLISH
    """One of ours, or that of a player's own list."""
    language_offered: bool = False
    """Whether the browser's language has been offered. That comes once."""


def _read(data: Any) -> Settings:
    switches = {name: expect(value, bool) for name, value in data.items() if name != "language"}
    return Settings(**switches, language=read_language(data.get("language", ENGLISH.code)))


def _write(settings: Settings) -> object:
    return {**settings._asdict(), "language": write_language(settings.language)}


SETTINGS = Format("settings", Settings(), _read, _write)
