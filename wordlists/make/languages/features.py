"""What the sources say of the words of one length, as the features of a logistic model."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import log10
from statistics import fmean

from solver.words.language import LANGUAGES
from solver.words.word_set import WordSet
from wordlists.make.languages import hunspell, sources
from wordlists.make.languages.offensive import offensive_words
from wordlists.make.sources import enable

IN_USE = 2.0
"""The Zipf frequency from which a word is considered although the spelling dictionary lacks it."""
MOST_FORMS = 30_000
"""Of the dictionary's, the commonest first. Long words have a million inflections."""

_ROMAN_NUMERAL = re.compile("(?=...)m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")
_NUMERALS_THAT_ARE_WORDS = {"dix", "mix"}
_NOISE = re.compile(r"(.)\1\1|(h.|.h|j[aei]|rs)\2|^[^aeiouyäöü]*$")
"""Cries and laughs such as NOOOO and JAJAJ, and abbreviations with no vowel."""
_AT_HOME = 0.9
"""In Zipf units: how much commoner a word is at home than abroad, or at most how much rarer a loanword is."""

_INFINITIVES = {
    "es": "[aeií]r(se)?$",
    "pt": "[aeioô]r$",
    "fr": "(er|ir|re)$",
    "it": "([aei]re|rre|rsi)$",
    "nl": "(en|aan)$",
    "de": "^[^A-ZÄÖÜ].*(en|[lr]n)$",
}
_PAST_AND_POLITE = {
    "es": "[éóí]$|ía$|[ae]n$|d$|is$|ba$|r[áé]$",
    "pt": "(ou|ei|eu|iu|[ae]m|ia|va|ai|[áêí])$",
    "fr": "(a|ai|as|ez|nt|[âîû]t|ons)$",
    "it": "([òì]|ai|ii|v[aoi]|rà|rei)$",
    "nl": "(de|te|t)$",
    "de": "(te|st|t)$",
}
"""The endings of the verb forms that are least like a noun or an adjective."""


def is_numeral(word: str) -> bool:
    return bool(_ROMAN_NUMERAL.fullmatch(word)) and word not in _NUMERALS_THAT_ARE_WORDS


def is_noise(word: str) -> bool:
    return bool(_NOISE.search(word)) or is_numeral(word)


class Vocabulary:
    """Each table goes from a word as it is played to the ways that a source writes it."""

    def __init__(self, word_set: WordSet, length: int) -> None:
        self.language, self.length, code = word_set.language, length, word_set.language.code
        self._zipf, (self._sizes, self._family) = sources.zipf(code), sources.families(code)
        forms = self._forms()
        self.dictionary = self._played(form.word for form in forms if self._is_common(form.word))
        self._names = self._played(form.word for form in forms if not form.word.islower())
        self._stems = self._played(word for word, stem in forms if word == stem and self._is_common(word))
        self._stems_of = defaultdict[str, set[str]](set)
        for written, stem in forms:
            self._stems_of[written].add(stem)
        self._listed = self._played(sources.word_list(code))
        self._used = self._played(self._zipf)
        self._lemma = sources.lemmas(code)
        self._lemmatised = self._played(filter(self._is_common, self._lemma))
        self.offensive = offensive_words(self.language)
        others = {*self._names, *self._listed, *self._lemmatised, *self._used} - self.dictionary.keys()
        commonest = sorted(
            self.dictionary, key=lambda word: (-self.zipf(word), word not in self._stems, word)
        )
        self.words = sorted(
            word
            for word in (*commonest[:MOST_FORMS], *filter(self._is_in_use, others))
            if not is_numeral(word) and set(word) & set("aeiouyäöü")
        )

    def _forms(self) -> set[hunspell.Form]:
        """German has words that are written shorter than they are played, with ß for SS or Ü for UE."""
        code, length = self.language.code, self.length
        forms = sources.dictionary(code, length)
        if self.language.spells_out_umlauts:
            return forms | sources.dictionary(code, length - 1) | sources.dictionary(code, length - 2)
        if code == "de":
            shorter = (form for form in sources.dictionary(code, length - 1) if "ß" in form.word)
            forms |= {hunspell.Form(*(part.replace("ß", "ss") for part in form)) for form in shorter}
        return forms

    def _is_in_use(self, word: str) -> bool:
        """For one that is no common word of the dictionary. The web alone does not vouch for a word."""
        if is_noise(word) and word not in self._listed:
            return False
        if word in self._listed or word in self._lemmatised or word in self._names:
            return self.length <= 5 or self.zipf(word) >= IN_USE - 1
        english, *others = self._abroad(word)
        is_loanword = self.length <= 5 and word in enable()
        return self.zipf(word) >= max(
            IN_USE, english - _AT_HOME if is_loanword else max(english, *others) + _AT_HOME
        )

    def _is_common(self, written: str) -> bool:
        """Whether it is no name or abbreviation, as far as its case can tell: German nouns have a capital."""
        return written.islower() or (self.language.code == "de" and written.istitle())

    def _played(self, spellings: Iterable[str]) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        shortest = self.length - 2 * self.language.spells_out_umlauts
        for written in sorted({each for each in spellings if shortest <= len(each) <= self.length}):
            word = self.language.fold(written)
            if len(word) == self.length and not self.language.stray(word):
                table.setdefault(word, []).append(written)
        return table

    def _frequency(self, written: str) -> float:
        return self._zipf.get(written.casefold(), 0)

    def zipf(self, word: str) -> float:
        return max(map(self._frequency, [word, *self._used.get(word, ())]))

    def spelling(self, word: str) -> str:
        """The commonest of those that the best source gives."""
        tables = self.dictionary, self._names, self._lemmatised, self._used, self._listed
        spellings = (each.lower() for each in next(table[word] for table in tables if word in table))
        whole = (each for each in spellings if len(each) == len(word))
        return max(whole, key=self._frequency, default=word)

    def features(self, word: str) -> dict[str, float]:
        code, zipf, known = self.language.code, self.zipf(word), word in self.dictionary
        lemmas = {form: self._lemma[form] for form in self._lemmatised.get(word, ())}
        is_lemma = any(form.lower() == lemma.lower() for form, lemma in lemmas.items())
        of_a_verb = bool(lemmas) and all(re.search(_INFINITIVES[code], lemma) for lemma in lemmas.values())
        conjugated = of_a_verb and not is_lemma
        family = log10(max((self._family[lemma] for lemma in lemmas.values()), default=1))
        spelling, abroad = self.spelling(word), list(self._abroad(word))
        stems = {stem for written in self.dictionary.get(word, ()) for stem in self._stems_of[written]}
        stem_zipf = max(map(self._frequency, stems), default=0)
        kin = [word[:-1] + vowel for vowel in "aeio" if vowel != word[-1]]
        values = {
            "constant": 1,
            "zipf_to_2": min(zipf, 2),
            "zipf_to_3": min(zipf, 3),
            "zipf_to_3.7": min(zipf, 3.7),
            "zipf_to_4.5": min(zipf, 4.5),
            "zipf_past_5": max(zipf - 5, 0),
            "dictionary": known,
            "dictionary_zipf": known * min(zipf, 3.7),
            "stem": word in self._stems,
            "stem_zipf": min(stem_zipf, 4.5),
            "stem_zipf_to_3": min(stem_zipf, 3),
            "several_stems": len(stems) > 1,
            "verb_stem": any(re.search(_INFINITIVES[code], stem) for stem in stems),
            "kin_in_dictionary": sum(each in self.dictionary for each in kin),
            "kin_zipf": fmean(map(self.zipf, kin)),
            "name": word in self._names,
            "listed": word in self._listed,
            "lemmatised": bool(lemmas),
            "lemma": is_lemma,
            "lemma_zipf": is_lemma * min(zipf, 3.7),
            "inflects": any(self._sizes[form] > 1 for form in lemmas),
            "family_zipf": min(family, 4.5),
            "infinitive": of_a_verb and is_lemma,
            "conjugated": conjugated,
            "conjugated_stem": conjugated and word in self._stems,
            "verb_ending": not is_lemma and bool(re.search(_PAST_AND_POLITE[code], spelling)),
            "inflected_s": word.endswith("s") and not is_lemma,
            "conjugated_s": word.endswith("s") and conjugated,
            "inflected_e": word.endswith("e") and not is_lemma,
            **{f"final_{letter}": word[-1] == letter for letter in "aeio"},
            "two_final_vowels": set(word[-2:]) <= set("aeiou"),
            "final_ai": word.endswith("ai"),
            "rare_letter": bool(set(word) & set("kwxy")),
            "double_s": "ss" in word,
            "only_capitalised": not any(map(str.islower, self.dictionary.get(word, ()))),
            "name_lemma": word in self._names and is_lemma,
            "accented": spelling != word,
            "sharp_s": "ß" in word,
            "commoner_in_english": max(abroad[0] - zipf, 0),
            "zipf_abroad": fmean(abroad[1:]),
            "offensive": word in self.offensive,
        }
        return {name: float(value) for name, value in values.items()}

    def _abroad(self, word: str) -> Iterator[float]:
        """English first."""
        return (sources.zipf(code).get(word, 0) for code in LANGUAGES if code != self.language.code)
