"""Where a game's words come from: one of our files, or a player's own list."""

from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _
from solver.words.language import ENGLISH, LANGUAGES, Language


class WordSet(NamedTuple):
    code: str
    """That of its language, or for an own list one that is made from its words."""
    name: str
    language: Language

    @property
    def is_own(self) -> bool:
        return self.code not in WORD_SETS

    @property
    def shown_name(self) -> str:
        """In the reader's language. An own list keeps the name that it was given."""
        return self.name if self.is_own else self.language.shown_name


_GERMAN_IN_A_TO_Z = LANGUAGES["de"]._replace(
    alphabet=ENGLISH.alphabet, keyboard=("qwertzuiop", "asdfghjkl", "yxcvbnm"), spells_out_umlauts=True
)
WORD_SETS = {code: WordSet(code, each.native_name, each) for code, each in LANGUAGES.items()}
WORD_SETS["de-ae"] = WordSet("de-ae", "Deutsch (AE, OE, UE)", _GERMAN_IN_A_TO_Z)
ENGLISH_WORDS = WORD_SETS[ENGLISH.code]


def word_set_for(code: str) -> WordSet:
    if not isinstance(code, str) or code not in WORD_SETS:
        refusal = _("The language must be one of {codes}, not {code!r}.")
        raise InputError(refusal.format(codes=", ".join(WORD_SETS), code=code))
    return WORD_SETS[code]
