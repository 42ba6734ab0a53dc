"""The names that people give to columns, fields and variables, and what each says of its contents."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

Role = Literal["word", "category", "clue"]


def names_in(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ROLES: dict[Role, frozenset[str]] = {
    "word": names_in("word words answer answers entry entries term terms phrase solution vocabulary vocab"),
    "category": names_in("category categories topic theme group type subject kind subcategory genre"),
    "clue": names_in(
        "clue clues hint hints definition definitions def meaning meanings description desc question "
        "questions tip translation riddle sentence example"
    ),
}
_OTHER_LANGUAGES: dict[Role, frozenset[str]] = {
    "word": names_in(
        "palabra palabras palavra palavras mot mots parola parole woord woorden wort worter vokabel"
    ),
    "category": names_in("categoria categorias categorie kategorie tema thema"),
    "clue": names_in(
        "pista pistas dica dicas indice indizio hinweis sens significado significato definicion definicao "
        "definizione bedeutung betekenis traduction traduccion traducao traduzione ubersetzung vertaling"
    ),
}
_CONTAINERS = names_in(
    "word words wordbank wordlist wordlists bank banks list lists data items hangman game puzzles all my "
    "categories subcategories topics themes groups entries answers terms vocabulary vocab by category "
    "default questions clues en english palabras palavras mots parole woorden worter lista liste"
)
_CATEGORY_NAMES = names_in(
    "animal food fruit vegetable drink sport colour color country city place saying phrase movie film music "
    "nature weather science technology space history geography school easy medium hard short long "
    "week level unit lesson year grade set list"
)
SMALL_WORDS = names_in("a an the of to in is and you your it for")
_CLUE_STARTS = names_in("a an the it he she they you to has is")
_PUNCTUATION = str.maketrans("", "", " -'’,.!?:;&/()\"")
_LIST_MARKS = str.maketrans(";\t\n", ",,,")
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z\d])|_+")


@lru_cache(maxsize=1024)
def label(name: str) -> str:
    """`Word Name`, `wordName` and `WORD_NAME` are all `word`."""
    letters = unicodedata.normalize("NFKD", spaced(name[:40]).replace("(s)", "s").lower())
    words = "".join(char if char.isalpha() else " " * (not unicodedata.combining(char)) for char in letters)
    return " ".join(words.split()).removesuffix(" name")


def spaced(name: str) -> str:
    """`farmAnimals` and `farm_Animals` are both `farm Animals`."""
    return _WORD_START.sub(" ", name)


@lru_cache(maxsize=1024)
def role_of(name: str) -> Role | None:
    """By the last word of a short name: `Spelling Word` holds words, and `Word Length` does not."""
    words = label(name).split()
    if not 1 <= len(words) <= 2 or words[0] in _CLUE_STARTS:
        return None
    english = (role for role, names in _ROLES.items() if words[-1] in names)
    return next(english, None) or next(
        (role for role, names in _OTHER_LANGUAGES.items() if words[0] in names), None
    )


def is_container(name: str) -> bool:
    """Whether a name such as `wordBank` only wraps the data, and so is no category."""
    words = label(name).split()
    return not name or (bool(words) and _CONTAINERS.issuperset(words) and not any(map(str.isdigit, name)))


def is_category_like(text: str) -> bool:
    """A plural, or one of the usual names."""
    words = label(text).split()
    if not 1 <= len(words) <= 3 or words[0] in _CLUE_STARTS:
        return False
    return words[-1] in _CATEGORY_NAMES or (words[-1][-1] == "s" and words[-1][-2:-1] not in "siu")


def is_usual_category(text: str) -> bool:
    return any(word.removesuffix("s") in _CATEGORY_NAMES for word in label(text).split()[-1:])


def count_labels(cells: Sequence[str]) -> int:
    return len({role_of(cell) for cell in cells[:100] if ":" not in cell} - {None})


def is_word_like(text: str) -> bool:
    return 1 < len(text) <= 100 and text.translate(_PUNCTUATION).isalpha()


def listed_words(text: str) -> list[str]:
    """The items of `cat, dog; owl.`"""
    items = [item.strip(' "[]') for item in text.strip().translate(_LIST_MARKS).split(",")]
    if len(items) > 1:
        items[-1] = items[-1].removeprefix("and ").removesuffix(".")
    return items


def is_word_list(text: str) -> bool:
    """Whether the commas stand between words, and not within a sentence."""
    items = listed_words(text[:1000])
    words = " ".join(items).lower().split()
    return len(items) > 1 and len(words) <= 2 * len(items) and not {"a", "an"}.intersection(words)
