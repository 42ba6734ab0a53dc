"""All text that people read goes through here, as whole sentences, so that it can be translated.

Write `_("Play {word}.").format(word=word)`, and `ngettext` for whatever depends on a count. A sentence that
names a tile's colour takes it from `colours()`, since high contrast and some games have other colours.
"""

from collections.abc import Callable
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from string import Formatter
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

USUAL_COLOURS, HIGH_CONTRAST = ("green", "yellow", "grey"), ("orange", "blue", "grey")
_NUMBERS = {
    "en": (",", ".", "%"),
    "es": (".", ",", "\u00a0%"),
    "pt": (".", ",", "%"),
    "fr": ("\u202f", ",", "\u202f%"),
    "it": (".", ",", "%"),
    "nl": (".", ",", "%"),
    "de": (".", ",", "\u00a0%"),
}
"""What each language writes for English's comma, point and percent sign."""
INTERFACES = tuple(_NUMBERS)

_translations = NullTranslations()
_interface, _colours = "en", USUAL_COLOURS
_caches: list[Any] = []


class _Numbers(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return numeral(value, format_spec) if isinstance(value, int | float) else format(value, format_spec)


class Translated(str):
    """Its `format` writes numbers as the language does."""

    def format(self, *args: object, **values: object) -> str:
        return _Numbers().vformat(self, args, values)


class Catalog(GNUTranslations):
    def gettext(self, message: str) -> str:
        return Translated(super().gettext(message)) if message else ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return Translated(super().ngettext(msgid1, msgid2, n))


def use_interface(code: str, compiled: bytes = b"") -> None:
    """`compiled` is the language's .mo file. English has none."""
    global _translations, _interface
    _translations, _interface = Catalog(BytesIO(compiled)) if compiled else NullTranslations(), code
    for cache in _caches:
        cache.cache_clear()


def interface() -> str:
    return _interface


def text_cache(size: int) -> Callable[[Function], Function]:
    """`lru_cache`, for a function whose result holds translated text."""

    def cached(function: Function) -> Function:
        _caches.append(lru_cache(size)(function))
        return cast(Function, _caches[-1])

    return cached


def numeral(value: float, spec: str = ",") -> str:
    text = format(value, spec)
    return (
        text if _interface == "en" else text.translate(dict(zip(b",.%", _NUMBERS[_interface], strict=True)))
    )


def in_english(text: str) -> str:
    """Marks a part of a sentence that is not translated. The page gives it `lang="en"`."""
    return f"\u2066{text}\u2069" if text and _interface != "en" else text


def _(text: str) -> str:
    return _translations.gettext(text)


def ngettext(one: str, several: str, count: int) -> str:
    return _translations.ngettext(one, several, count)


def N_(text: str) -> str:
    """Marks a constant for translation. `_` translates it where it is shown."""
    return text


_FORMS = {
    "green": (N_("green"), N_("greens"), N_("Green"), N_("a green")),
    "yellow": (N_("yellow"), N_("yellows"), N_("Yellow"), N_("a yellow")),
    "grey": (N_("grey"), N_("greys"), N_("Grey"), N_("a grey")),
    "orange": (N_("orange"), N_("oranges"), N_("Orange"), N_("an orange")),
    "blue": (N_("blue"), N_("blues"), N_("Blue"), N_("a blue")),
    "red": (N_("red"), N_("reds"), N_("Red"), N_("a red")),
}


def use_colours(names: tuple[str, str, str]) -> None:
    """Those of a letter that is in place, elsewhere and absent."""
    global _colours
    _colours = names


def colours() -> dict[str, str]:
    """Arguments for `format`: `{green}`, `{greens}`, `{Green}`, `{a_green}`, and yellow's and grey's."""
    return {
        key.replace(" ", "_"): _(form)
        for usual, shown in zip(USUAL_COLOURS, _colours, strict=True)
        for key, form in zip(_FORMS[usual], _FORMS[shown], strict=True)
    }


def colour_of(mark: str) -> str:
    """The name of the mark `b`, `y` or `g`, as it looks."""
    return _(_colours["gyb".index(mark)])
