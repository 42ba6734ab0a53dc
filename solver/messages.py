"""All text that people read goes through here, as whole sentences, so that it can be translated.

Write `_("Play {word}.").format(word=word)`, and `ngettext` for whatever depends on a count. A sentence that
names a tile's colour takes it from `colours()`, since high contrast and some games have other colours.
"""

from gettext import NullTranslations

_translations = NullTranslations()
USUAL_COLOURS, HIGH_CONTRAST = ("green", "yellow", "grey"), ("orange", "blue", "grey")
_colours = USUAL_COLOURS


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
    """Arguments for `format`: `{green}`, `{greens}`, `{Green}` and `{a_green}`, and so for yellow and
    grey."""
    return {
        key.replace(" ", "_"): _(form)
        for usual, shown in zip(USUAL_COLOURS, _colours, strict=True)
        for key, form in zip(_FORMS[usual], _FORMS[shown], strict=True)
    }


def colour_of(mark: str) -> str:
    """The name of the mark `b`, `y` or `g`, as it looks."""
    return _(_colours["gyb".index(mark)])
