"""All text that people read goes through here, as whole sentences, so that it can be translated.

Write `_("Play {word}.").format(word=word)`, and `ngettext` for whatever depends on a count. A sentence that
names a tile's colour takes it from `colours()`, since high contrast makes green orange and yellow blue.
"""

from gettext import NullTranslations

_translations = NullTranslations()
_is_high_contrast = False


def _(text: str) -> str:
    return _translations.gettext(text)


def ngettext(one: str, several: str, count: int) -> str:
    return _translations.ngettext(one, several, count)


def N_(text: str) -> str:
    """Marks a constant for translation. `_` translates it where it is shown."""
    return text


def use_high_contrast(is_on: bool) -> None:
    global _is_high_contrast
    _is_high_contrast = is_on


def colours() -> dict[str, str]:
    """Arguments for `format`: `{green}`, `{greens}`, `{Green}` and `{a_green}`, and so for yellow."""
    if _is_high_contrast:
        green = _("orange"), _("oranges"), _("Orange"), _("an orange")
        yellow = _("blue"), _("blues"), _("Blue"), _("a blue")
    else:
        green = _("green"), _("greens"), _("Green"), _("a green")
        yellow = _("yellow"), _("yellows"), _("Yellow"), _("a yellow")
    names = "green", "greens", "Green", "a_green", "yellow", "yellows", "Yellow", "a_yellow"
    return dict(zip(names, green + yellow, strict=True))


def colour_of(mark: str) -> str:
    """The name of the mark `b`, `y` or `g`, as it looks."""
    if mark == "g":
        return _("orange") if _is_high_contrast else _("green")
    if mark == "y":
        return _("blue") if _is_high_contrast else _("yellow")
    return _("grey")
