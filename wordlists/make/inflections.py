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

_S_ENDINGS = [("(?<!s)s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y"), ("zzes$", "z")]
_CLASSICAL_ENDINGS = [("ae$", "a"), ("i$", "us"), ("a$", "um"), ("ata$", "a"), ("men$", "man")]


def _endings(suffix: str) -> list[tuple[str, str]]:
    """A suffix that starts with a vowel may drop an E, double a consonant or turn Y to I."""
    return [
        (f"{suffix}$", "e"),
        # HOP would have doubled its P, though VISIT keeps one T.
        (f"^(?![^aeiou]+[aeiou][^aeiouswxy]{suffix}$)(.*){suffix}$", r"\1"),
        (rf"(.)\1{suffix}$", r"\1"),
        (f"i{suffix}$", "y"),
        (f"ick{suffix}$", "ic"),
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
    PLURAL: """
        cherubim:cherub children:child crises:crisis criteria:criterion emphases:emphasis feet:foot
        geese:goose genera:genus geneses:genesis genii:genie indices:index larynges:larynx lice:louse
        matrices:matrix mice:mouse monies:money neuroses:neurosis oxen:ox pence:penny synopses:synopsis
        teeth:tooth testes:testis theses:thesis vertices:vertex
    """,
    PAST: """
        arose:arise awoke:awake bade:bid became:become befell:befall began:begin beheld:behold
        besought:beseech bled:bleed blest:bless blew:blow bought:buy bred:breed broke:break brought:bring
        built:build burnt:burn came:come caught:catch chose:choose clung:cling crept:creep dealt:deal
        drank:drink drew:draw drove:drive dwelt:dwell fled:flee flew:fly flung:fling forbade:forbid
        forbore:forbear foresaw:foresee foretold:foretell forewent:forego forgave:forgive forgot:forget
        forsook:forsake forswore:forswear forwent:forgo fought:fight found:find froze:freeze gave:give
        grew:grow heard:hear held:hold hove:heave hung:hang kept:keep knelt:kneel knew:know leant:lean
        leapt:leap lent:lend made:make meant:mean misled:mislead mistook:mistake outdid:outdo outgrew:outgrow
        outlaid:outlay outran:outrun outshone:outshine overate:overeat overbore:overbear overcame:overcome
        overdid:overdo overdrew:overdraw overgrew:overgrow overhung:overhang overlaid:overlay overran:overrun
        overrode:override oversaw:oversee overtook:overtake paid:pay partook:partake rang:ring rebuilt:rebuild
        redid:redo relaid:relay relit:relight remade:remake repaid:repay reran:rerun resat:resit
        rewrote:rewrite rode:ride said:say sang:sing sank:sink sent:send shone:shine shook:shake shrank:shrink
        slept:sleep slid:slide slung:sling slunk:slink smote:smite snuck:sneak sold:sell sought:seek
        sped:speed spelt:spell spent:spend spilt:spill spoke:speak sprang:spring spun:spin stank:stink
        stole:steal stood:stand strode:stride strove:strive struck:strike stuck:stick stung:sting swam:swim
        swept:sweep swore:swear swung:swing taught:teach threw:throw told:tell took:take trod:tread undid:undo
        unwound:unwind upheld:uphold waylaid:waylay went:go wept:weep withdrew:withdraw withheld:withhold
        woke:wake wore:wear wove:weave wrote:write wrung:wring
    """,
    PARTICIPLE: """
        arisen:arise awoken:awake been:be befallen:befall begun:begin bidden:bid bitten:bite blown:blow
        borne:bear chosen:choose drawn:draw eaten:eat flown:fly forborne:forbear foreseen:foresee
        forgiven:forgive forgone:forgo forsaken:forsake forsworn:forswear given:give gotten:get grown:grow
        known:know lain:lie outdone:outdo outgrown:outgrow overlain:overlie overseen:oversee partaken:partake
        redone:redo ridden:ride risen:rise riven:rive seen:see shorn:shear shown:show shrunk:shrink slain:slay
        sprung:spring stolen:steal strewn:strew stridden:stride striven:strive stunk:stink sung:sing
        sworn:swear swum:swim taken:take trodden:tread woken:wake woven:weave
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
"""Forms that no rule reaches."""


def inflections(word: str) -> Iterator[Inflection]:
    """Every reading that spelling allows and whose base is a word, of whatever part of speech."""
    if word in IRREGULAR:
        yield IRREGULAR[word]
    for form, rules in RULES.items():
        for ending, replacement in rules:
            base, found = re.subn(ending, replacement, word)
            if found and (base in sources.enable() or base in sources.scowl("british")):
                yield Inflection(form, base)
