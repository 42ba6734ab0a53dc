"""A list's language and its keys, and how both are told from its words."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import InputError
from solver.hangman.letters import ALPHABET, OWN_LETTERS, fold, tidy
from solver.messages import N_, _
from solver.words.language import LANGUAGES

MOST_LETTERS, OTHER, ACCENTS = 64, "und", "+"
_SAMPLE, _TELLING_SHARE = 2000, 0.2


class Script(NamedTuple):
    name: str
    letters: str
    """Each has a key."""
    accented: str = ""
    """Those that a plain letter's key reveals."""
    telling: str = ""
    """Common words that are not English."""


def _ours(code: str, accented: str, telling: str) -> tuple[str, Script]:
    return code, Script(LANGUAGES[code].native_name, LANGUAGES[code].alphabet, accented, telling)


SCRIPTS = dict(
    [
        _ours("en", "é", ""),
        _ours("es", "áéíóúü", "el los las del una rojo verde azul amarillo blanco gato perro casa agua"),
        _ours("pt", "áàâãçéêíóôõú", "os uma vermelho verde azul amarelo branco preto gato cachorro casa"),
        _ours(
            "fr", "àâçéèêëîïôûùüœ", "le les des une du vert bleu jaune blanc chien cheval maison eau pomme"
        ),
        _ours("it", "àèéìòù", "il gli della rosso verde giallo nero bianco gatto casa acqua mela"),
        _ours("de", "é", "der das und ein eine blau gelb schwarz hund katze haus wasser apfel"),
        _ours("nl", "éèëï", "het een groen blauw geel zwart hond huis paard appel"),
    ]
) | {
    "pl": Script("Polski", ALPHABET + "ąćęłńóśźż"),
    "cs": Script("Čeština", ALPHABET + "čřšž", "áďéěíňóťúůý"),
    "tr": Script("Türkçe", ALPHABET + "çğıöşü", "âîû"),
    "sv": Script("Svenska", ALPHABET + "åäö", "é"),
    "da": Script("Dansk", ALPHABET + "æøå", "é"),
    "nb": Script("Norsk", ALPHABET + "æøå", "é"),
    "fi": Script("Suomi", ALPHABET + "äö"),
    "ro": Script("Română", ALPHABET + "ăâîșț", "şţ"),
    "hu": Script("Magyar", ALPHABET + "áéíóöőúüű"),
    "ru": Script("Русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    "uk": Script("Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
    "el": Script("Ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς"),
    "he": Script("עברית", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ"),
    "ar": Script("العربية", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى", "أإآؤئ"),
    OTHER: Script(N_("Another language"), ""),
}
"""Where the words fit several, the first is taken."""
APART = frozenset(OWN_LETTERS + "".join(each.letters for each in SCRIPTS.values())) - set("áéíóú")
"""Somewhere each of these has a key, so a miss on one says nothing of a plainer letter."""


class Alphabet(NamedTuple):
    language: str = "en"
    letters: str = ALPHABET

    @property
    def needs_accents(self) -> bool:
        return self.language != OTHER and bool(set(self.letters) & set(SCRIPTS[self.language].accented))

    @property
    def tag(self) -> str:
        """What `alphabet_of` takes, to give this again."""
        return self.language + ACCENTS * self.needs_accents


def language_name(code: str) -> str:
    return _(SCRIPTS[code].name) if code == OTHER else SCRIPTS[code].name


def usual_alphabet(code: str) -> Alphabet:
    return Alphabet(code, SCRIPTS[code].letters)


def alphabet_of(texts: Sequence[str], tag: str = "", usual: str = "en") -> Alphabet:
    """A `tag` is a language's code, with a + if accents are to be guessed too. Either part may be missing."""
    code = tag.removesuffix(ACCENTS) or _likeliest(texts[:: 1 + len(texts) // _SAMPLE], usual)
    if code not in SCRIPTS:
        refusal = _("The language must be one of {codes}, not {code!r}.")
        raise InputError(refusal.format(codes=", ".join(SCRIPTS), code=code))
    letters, found = SCRIPTS[code].letters, _letters_in(texts, dotless=code == "tr")
    if code == OTHER:
        letters = ALPHABET * any(map(str.isascii, found))
    elif tag.endswith(ACCENTS):
        found |= set(SCRIPTS[code].accented)  # or the keys would tell which the words have
        accented = {each for each in found if not unicodedata.is_normalized("NFD", each)}
        found = {each for each in accented if fold(each, letters) in letters}
    else:
        found = found.intersection(OWN_LETTERS) if letters.startswith(ALPHABET) else set()
    letters += "".join(sorted(found.difference(letters)))
    return Alphabet(code, letters) if 0 < len(letters) <= MOST_LETTERS else Alphabet()


def _letters_in(texts: Sequence[str], dotless: bool = False) -> set[str]:
    """A character that writes a whole word or syllable is no letter."""
    chars = set(unicodedata.normalize("NFC", " ".join(texts)))
    written = tidy(" ".join(chars), "".join(chars).lower().replace("ı", "") + "ı" * dotless)
    return {
        each
        for each in written
        if unicodedata.category(each)[0] in "LM" and unicodedata.east_asian_width(each) != "W"
    } | (chars & {"ı"})


def _likeliest(texts: Sequence[str], usual: str) -> str:
    """English lists have a café or a piñata too, so it takes more than a few such words."""
    texts = [unicodedata.normalize("NFC", text[:200].lower().replace("i̇", "i")) for text in texts]
    counts = Counter(filter(str.isalpha, "".join(texts)))
    words = Counter(word for text in texts for word in text.split())
    is_latin = 2 * sum(counts[letter] for letter in ALPHABET) >= counts.total()

    def fitting(script: Script) -> int:
        own = set(script.letters + script.accented)
        return sum(counts[letter] for letter in own if not (is_latin and letter.isascii()))

    def evidence(script: Script) -> int:
        return fitting(script) + sum(words[word] for word in script.telling.split())

    best = max(SCRIPTS, key=lambda code: (evidence(SCRIPTS[code]), code == usual))
    if not is_latin:
        foreign = sum(count for letter, count in counts.items() if not letter.isascii())
        return best if fitting(SCRIPTS[best]) >= 0.97 * foreign else OTHER
    return best if evidence(SCRIPTS[best]) - counts["é"] >= _TELLING_SHARE * len(texts) else usual
