"""A language as it is stored, and as a link carries it."""

import unicodedata
from typing import Any

from solver.app.storage.saves import expect
from solver.language import Language, language_for


def read_language(data: Any) -> Language:
    """One of ours is stored as its code, and that of a player's own list whole."""
    if isinstance(data, str):
        return language_for(data)
    texts = {name: expect(text, str) for name, text in data.items() if name != "keyboard"}
    if not texts["alphabet"] or any(unicodedata.category(char)[0] not in "LM" for char in texts["alphabet"]):
        raise ValueError("not an alphabet")
    return Language(**texts, keyboard=tuple(expect(keys, str) for keys in data["keyboard"]))


def write_language(language: Language) -> object:
    return language.code if language.built_in else language._asdict()
