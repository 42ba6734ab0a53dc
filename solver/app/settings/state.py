"""The choices that last between visits."""

from typing import Literal, NamedTuple

from solver.app.storage.slots import Format, Place
from solver.words.word_set import ENGLISH_WORDS, WordSet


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
    word_set: WordSet = ENGLISH_WORDS
    """The one that a new tab plays in: one of ours, or that of a player's own list."""
    language_offered: bool = False
    """Whether the player has chosen a language, or turned down the browser's."""
    game: str = ""
    """The named game of one board that was last chosen."""
    length: int = 0
    """The last that was chosen in a game whose length changes daily."""
    german: Literal["", "de", "de-ae"] = ""
    """The spelling of the player's German game, once they have said."""


SETTINGS = Format("settings", Settings, Settings())
TAB_WORD_SET = Format[WordSet | None]("language", WordSet | None, None, Place.TAB)
"""A tab keeps to its own, whatever another chooses."""
