"""Lists the words of one length that a Hunspell dictionary accepts, leaving out compounds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_LIGATURES = str.maketrans({"ĳ": "ij", "Ĳ": "IJ", "œ": "oe", "Œ": "Oe", "æ": "ae"})


class Form(NamedTuple):
    word: str
    stem: str


class _Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: list[str]


def forms(aff: str, dic: str, length: int) -> set[Form]:
    """From the text of the two files. A stem takes a prefix, or up to two suffixes."""
    affixes = _Affixes(aff.translate(_LIGATURES))
    found, forbidden = set[Form](), set[str]()
    for line in dic.translate(_LIGATURES).splitlines()[1:]:
        stem, _, written = line.partition("\t")[0].partition("/")
        flags = affixes.flags(written.partition(" ")[0])
        if affixes.forbidden in flags:
            forbidden.add(stem)
        elif stem.isalpha() and affixes.in_compounds not in flags:
            found.update(Form(word, stem) for word in affixes.words(stem, flags, length) if word.isalpha())
    return {form for form in found if form.word not in forbidden}


class _Affixes:
    def __init__(self, aff: str) -> None:
        lines = [line.split() for line in aff.splitlines()]
        settings = {line[0]: line[1] for line in lines if line[1:]}
        self._flag = re.compile(".." if settings.get("FLAG") == "long" else ".")
        self.forbidden, self.in_compounds = settings.get("FORBIDDENWORD"), settings.get("ONLYINCOMPOUND")
        self._incomplete = {settings.get("NEEDAFFIX"), self.in_compounds}
        self._by_growth = defaultdict[tuple[str, str, int], list[_Affix]](list)
        for kind, flag, strip, written, *rest in (line for line in lines if _is_rule(line)):
            add, _, flags = written.partition("/")
            strip, add = ("" if part == "0" else part for part in (strip, add))
            condition = (rest[0] if rest else ".").replace("-", r"\-")
            pattern = re.compile(f"{condition}$" if kind == "SFX" else f"^{condition}")
            affix = _Affix(strip, add, pattern, self.flags(flags))
            self._by_growth[kind, flag, len(add) - len(strip)].append(affix)

    def flags(self, written: str) -> list[str]:
        return self._flag.findall(written)

    def words(self, stem: str, flags: list[str], length: int) -> Iterator[str]:
        found = [(stem, flags)] if len(stem) == length else []
        found += self._affixed("PFX", stem, flags, length)
        for halfway in (length - 1, length):
            for word, further in self._affixed("SFX", stem, flags, halfway):
                found += [(word, further)] * (halfway == length)
                found += self._affixed("SFX", word, further, length)
        return (word for word, its_flags in found if self._incomplete.isdisjoint(its_flags))

    def _affixed(
        self, kind: str, stem: str, flags: list[str], length: int
    ) -> Iterator[tuple[str, list[str]]]:
        for flag in flags:
            for strip, add, condition, further in self._by_growth.get((kind, flag, length - len(stem)), ()):
                if kind == "SFX" and stem.endswith(strip) and condition.search(stem):
                    yield stem.removesuffix(strip) + add, further
                elif kind == "PFX" and stem.startswith(strip) and condition.search(stem):
                    yield add + stem.removeprefix(strip), further


def _is_rule(line: list[str]) -> bool:
    """A group of rules has a heading, which ends in their number."""
    return len(line) > 3 and line[0] in ("PFX", "SFX") and not (line[2] in "YN" and line[3].isdigit())
