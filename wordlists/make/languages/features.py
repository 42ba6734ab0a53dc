"""What the sources say of each five-letter word of a language, as the features of a logistic model."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import log10
from statistics import fmean

from solver.language import LANGUAGES, Language
from solver.wordle.rules import CLASSIC
from wordlists.make.languages import sources
from wordlists.make.languages.offensive import offensive_words
from wordlists.make.sources import wordfreq

IN_USE = 2.0
"""The Zipf frequency from which a word is considered although no dictionary has it."""
_DRAWN_OUT = re.compile(r"(.)\1\1")
"""Unless it has this, as NOOOO and other cries from the web do."""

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


class Vocabulary:
    """Each table goes from a word as it is played to the ways that a source writes it."""

    def __init__(self, language: Language) -> None:
        self.language, code = language, language.code
        forms = sources.dictionary(code) | sources.swiss_spellings(code)
        self.dictionary = self._played(form.word for form in forms if self._is_common(form.word))
        self._names = self._played(form.word for form in forms if not form.word.islower())
        self._stems = self._played(word for word, stem in forms if word == stem and self._is_common(word))
        self._stems_of = defaultdict[str, set[str]](set)
        for written, stem in forms:
            self._stems_of[written].add(stem)
        self._listed = self._played(sources.word_list(code))
        self._zipf = dict(wordfreq(code))
        self._used = self._played(sources.short_words(code))
        self._lemma, self._family = dict[str, str](), defaultdict[str, float](float)
        self._sizes = Counter[str]()
        for form, lemma in sources.lemmas(code):
            self._sizes[lemma] += 1
            self._family[lemma] += 10 ** self._zipf.get(form.casefold(), 0)
            if len(form) <= CLASSIC.length and self._is_common(form):
                self._lemma[form] = lemma
        self._lemmatised = self._played(self._lemma)
        self.offensive = offensive_words(language)
        in_use = (word for word in self._used if self.zipf(word) >= IN_USE and not _DRAWN_OUT.search(word))
        self.words = sorted({*self.dictionary, *self._names, *self._listed, *self._lemmatised, *in_use})

    def _is_common(self, written: str) -> bool:
        """Whether it is no name or abbreviation, as far as its case can tell: German nouns have a capital."""
        return written.islower() or (self.language.code == "de" and written.istitle())

    def _played(self, spellings: Iterable[str]) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        for written in sorted({each for each in spellings if len(each) <= CLASSIC.length}):
            word = self.language.fold(written)
            if len(word) == CLASSIC.length and not self.language.stray(word):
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
        return max((each for each in spellings if len(each) == len(word)), key=self._frequency, default=word)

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
        return (sources.short_words(code).get(word, 0) for code in LANGUAGES if code != self.language.code)
