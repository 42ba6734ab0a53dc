"""A keyboard coloured like the game's, which also types. It has no tab stops: real keys do the same."""

from collections.abc import Callable

from solver.app.elements import Node, button, div
from solver.app.page import Page, do
from solver.messages import _, colour_of
from solver.wordle.letters import BLANK, NO_LETTERS, Letters
from solver.wordle.rules import GREEN, GREY, MARKS, YELLOW, Clues
from solver.words.language import Language, capitals

_LEAST_ACROSS = 10
_FACES = {"Enter": "↵", "Backspace": "⌫"}


def keyboard(
    language: Language, clues: Clues, press: Callable[[Page, str], Page], letters: Letters = NO_LETTERS
) -> Node:
    """`press` gets a letter in lower case, "Enter" or "Backspace", unless another field has the focus."""
    marks, names = key_marks(clues, letters), {"Enter": _("Enter"), "Backspace": _("Backspace")}
    *upper, last = map(list, language.keyboard)
    rows = [*upper, ["Enter", *last, "Backspace"]]

    def cap(key: str) -> Node:
        name, mark = names.get(key) or capitals(key), marks.get(key)
        return button(
            _FACES.get(key, name),
            cls="keycap",
            tabindex=-1,
            value=key,
            data_mark=mark,
            aria_label=f"{name}, {colour_of(mark)}" if mark else name,
            on_click=do(_pressed, key, press),
        )

    return div(
        [div(list(map(cap, row))) for row in rows],
        cls="board-keys",
        role="group",
        aria_label=_("Letters known"),
        data_testid="keyboard",
        style={"--across": max(_LEAST_ACROSS, *map(len, rows))},
    )


def _pressed(page: Page, key: str, press: Callable[[Page, str], Page]) -> Page:
    if page.focused.is_field and not page.focused.id.startswith("guess-"):
        return page.then(lambda browser: browser.type_key(key))
    return press(page, key)


def key_marks(clues: Clues, letters: Letters = NO_LETTERS) -> dict[str, str]:
    """The best mark that each letter has had."""
    seen = [
        *(tile for guess, marks in clues for tile in zip(guess, marks, strict=True)),
        *((letter, GREY) for letter in letters.greys),
        *((letter, YELLOW) for letter, _cols in letters.yellows),
        *((letter, GREEN) for letter in letters.greens if letter != BLANK),
    ]
    return dict(sorted(seen, key=lambda tile: MARKS.index(tile[1])))
