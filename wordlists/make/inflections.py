"""Reads a word as a form of another: CATS of CAT, BAKED of BAKE, SWORE of SWEAR."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordlists.make import sources

PLURAL = "plural"
PRESENT = "present tense"
PAST = "past tense"
PARTICIPLE = "past participle"
GERUND = "present participle"
COMPARATIVE = "comparative"
SUPERLATIVE = "superlative"

PART_OF_SPEECH = {
    PLURAL: "n",
    PRESENT: "v",
    PAST: "v",
    PARTICIPLE: "v",
    GERUND: "v",
    COMPARATIVE: "a",
    SUPERLATIVE: "a",
}

_S_ENDINGS = [("(?<!s)s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y")]
_CLASSICAL_ENDINGS = [("ae$", "a"), ("i$", "us"), ("a$", "um"), ("ata$", "a"), ("men$", "man")]


def _endings(suffix: str) -> list[tuple[str, str]]:
    """A suffix that starts with a vowel may drop an E, double a consonant or turn Y to I."""
    return [
        (f"{suffix}$", "e"),
        (f"(?<![^aeiou][aeiou][^aeiouswxy]){suffix}$", ""),  # HOP would have doubled its P
        (rf"(.)\1{suffix}$", r"\1"),
        (f"i{suffix}$", "y"),
    ]


RULES = {
    PLURAL: [*_S_ENDINGS, ("ves$", "f"), ("ves$", "fe"), *_CLASSICAL_ENDINGS],
    PRESENT: _S_ENDINGS,
    PAST: _endings("ed"),
    GERUND: [("ying$", "ie"), *_endings("ing")],
    COMPARATIVE: _endings("er"),
    SUPERLATIVE: _endings("est"),
}

_IRREGULAR_PAIRS = {
    PLURAL: "geese:goose genii:genie pence:penny teeth:tooth",
    PAST: """
        arose:arise awoke:awake began:begin blest:bless broke:break built:build burnt:burn
        chose:choose clung:cling crept:creep dealt:deal drank:drink drove:drive dwelt:dwell flung:fling
        found:find froze:freeze heard:hear knelt:kneel leant:lean leapt:leap meant:mean
        redid:redo relit:relight reran:rerun resat:resit shone:shine shook:shake slept:sleep slung:sling
        slunk:slink smote:smite snuck:sneak spelt:spell spent:spend spilt:spill spoke:speak stank:stink
        stole:steal stood:stand stuck:stick stung:sting swept:sweep swore:swear swung:swing threw:throw
        undid:undo wrote:write wrung:wring
    """,
    PARTICIPLE: """
        begun:begin blown:blow borne:bear drawn:draw eaten:eat flown:fly given:give grown:grow known:know
        riven:rive risen:rise shorn:shear shown:show slain:slay stunk:stink sworn:swear taken:take
        woken:wake woven:weave
    """,
    COMPARATIVE: "worse:bad",
}


class Inflection(NamedTuple):
    form: str
    base: str


IRREGULAR = {
    word: Inflection(form, base)
    for form, pairs in _IRREGULAR_PAIRS.items()
    for word, base in (pair.split(":") for pair in pairs.split())
}
"""Five-letter forms that no rule reaches."""


def inflections(word: str) -> Iterator[Inflection]:
    """Every reading that spelling allows and whose base is a word, of whatever part of speech."""
    if word in IRREGULAR:
        yield IRREGULAR[word]
    for form, rules in RULES.items():
        for ending, replacement in rules:
            base, found = re.subn(ending, replacement, word)
            if found and (base in sources.enable() or base in sources.scowl("british")):
                yield Inflection(form, base)
