"""A word's meaning in one line: its own everyday sense, or its base's if it is an inflected form."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordlists.make import sources
from wordlists.make.everyday import is_everyday
from wordlists.make.glosses import shorten
from wordlists.make.inflections import IRREGULAR, PART_OF_SPEECH, Inflection, inflections
from wordlists.make.offensive import offensive_words
from wordlists.make.senses import PARTS, everyday_sense, main_part, picks, use

MAX_LENGTH = 80


class Written(NamedTuple):
    """A model-labelled meaning, for a word that WordNet lacks or explains badly."""

    part: str
    """As in WordNet, so that the word's forms can borrow the text. `-` for any other part of speech."""
    text: str


@cache
def written() -> dict[str, Written]:
    lines = Path(__file__).with_name("written.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {word: Written(part, text) for word, part, text in rows}


def meaning(word: str, *, brief: bool = False) -> str:
    """Empty when no fit sense is known. With `brief`, an inflected form only names its base."""
    readings = [reading for reading in inflections(word) if reading.base not in offensive_words()]
    inflection = max(readings, key=_base_use, default=None)
    if inflection and _is_mainly(word, inflection):
        return _pointer(inflection, brief=brief)
    own = _definition(word, PARTS + "-", MAX_LENGTH)
    if own or not readings or not is_everyday(word):
        return own
    # A spelling checker vouches for KINDER and NOODLED, though WordNet hardly knows their bases that way.
    return _pointer(max(readings, key=lambda reading: sources.zipf().get(reading.base, 0)), brief=brief)


def _pointer(inflection: Inflection, *, brief: bool) -> str:
    lead = f"{inflection.form} of {inflection.base}"
    room = MAX_LENGTH - len(f"{lead}: ")
    definition = "" if brief else _definition(inflection.base, PART_OF_SPEECH[inflection.form], room)
    return f"{lead}: {definition}" if definition else lead


def _definition(word: str, parts: str, room: int) -> str:
    if word in written() and written()[word].part in parts:
        return shorten(written()[word].text, room)
    sense = everyday_sense(word, parts)
    return shorten(sense.synset.gloss, room) if sense else ""


def _base_use(inflection: Inflection) -> float:
    part = PART_OF_SPEECH[inflection.form]
    evidence = use(inflection.base, part)
    if inflection.base in written() and written()[inflection.base].part == part:
        return evidence + 1
    if part == "a" and main_part(inflection.base) != "a":
        return 0  # a GAMER is seldom more game
    return evidence


def _is_mainly(word: str, inflection: Inflection) -> bool:
    """YEARS and FOUND have senses of their own, but are mostly forms of YEAR and FIND. OWNER is not."""
    own_use = sum(use(word, part) for part in PARTS)
    if word in picks() or word in written():
        return False
    if own_use and not word.endswith(("s", "ed")) and word not in IRREGULAR:
        return False
    return _base_use(inflection) > own_use
