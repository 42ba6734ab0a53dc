"""The form for letters without guesses: greens, yellows and greys."""

from collections.abc import Callable
from typing import Any

from solver.app.entry import moves
from solver.app.entry.form import (
    Form,
    with_copies,
    with_green,
    with_grey_switched,
    with_place_switched,
)
from solver.app.entry.keystrokes import as_pattern, foreign_letter, letters_in
from solver.app.entry.rows import Entry, blank_entry
from solver.language import Language, capitals
from solver.web.component import Part, plain_key
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import show_letters
from solver.web.wordle.parts.board_row import tile_text
from solver.web.wordle.parts.picker import turn_options
from solver.wordle.letters import BLANK, Letters
from solver.wordle.rules import MOST_TURNS

_COUNTS = ("One", "Two", "Three")


class LetterFormPart(Part):
    MARKUP = "wordle/solve/letter_form"
    EVENTS = ("click", "input", "keydown", "focusin")

    def __init__(
        self,
        page: Page,
        host: Element,
        edit: Callable[[object, Callable[[Entry], Entry]], object],
        tell: Callable[[str], None],
        offer_language: Callable[[Language, Callable[[], object]], None],
    ) -> None:
        """`edit` takes the name of a run of changes, and a move. `offer_language` takes what is to follow."""
        super().__init__(page, host)
        self._edit, self._tell, self._entry = edit, tell, blank_entry()
        self._offer_language = offer_language

    @property
    def _language(self) -> Language:
        return self._entry.rules.language

    def show(self, entry: Entry) -> None:
        self._entry, form, length, played = entry, entry.form, entry.rules.length, len(entry.whole_rows)
        letters, faults = form.read(length, self._language)
        self.patch(
            greens=[
                {"root": {"aria-label": self.page.as_seen(f"Green {col + 1}"), "data-place": col}}
                for col in range(length)
            ],
            green_name=self.page.as_seen("Green"),
            yellow_name=self.page.as_seen("Yellow letters"),
            yellow={"value": form.yellow},
            grey={"value": form.grey},
            yellows={
                "hidden": not letters.yellows,
                "items": [_yellow(self.page, letters, *each, length) for each in letters.yellows],
            },
            fault=self.page.as_seen(" ".join(faults)),
            turns_left=turn_options(
                len(entry.rows) - played, least=0 if played else 1, most=MOST_TURNS - played
            ),
        )
        for box, letter in zip(self._boxes(), form.green.ljust(length, BLANK), strict=True):
            show_letters(box, letter.strip(BLANK))
            if box.value == "ß":
                box.value = tile_text(letter)

    def _boxes(self) -> list[Element]:
        return list(self["greens"].querySelectorAll("input"))

    def _change(self, form: Form, run: object = None) -> None:
        self._edit(run, lambda entry: moves.with_form(entry, form))

    def press(self, key: str) -> None:
        """One of the page's own keys, for the grey box."""
        form = self._entry.form
        self._change(
            form._replace(grey=form.grey[:-1])
            if key == "Backspace"
            else with_grey_switched(form, key, self._language),
            "grey",
        )

    def on_green(self, box: Element, _event: object) -> None:
        """A letter, a blank or a space moves on to the next box."""
        self._take_green(int(box.getAttribute("data-place")), box.value)

    def _take_green(self, col: int, text: str) -> None:
        length, language = self._entry.rules.length, self._language
        self._change(with_green(self._entry.form, length, col, text, language), run="green")
        if found := foreign_letter(text, language):
            self._tell(found[0])
            self._offer_language(found[1], lambda: self._take_green(col, text))
        elif text.strip() and not (letters_in(text, language) or as_pattern(text, length, language)):
            self._tell(language.refusal(text.strip()[0]))
        elif 0 < len(text) < length and col + 1 < length:
            self._boxes()[col + 1].focus()

    def on_select(self, box: Element, _event: object) -> None:
        box.select()

    def on_leave(self, box: Element, event: Any) -> None:
        if plain_key(event) == "Backspace" and not box.value and (col := int(box.getAttribute("data-place"))):
            event.preventDefault()
            self._boxes()[col - 1].focus()

    def on_letters(self, field: Element, _event: object) -> None:
        self._change(self._entry.form._replace(**{field.name: field.value}), run=field.name)
        if found := foreign_letter(field.value, self._language):
            self._offer_language(found[1], lambda: None)

    def on_place(self, button: Element, _event: object) -> None:
        letter, col = button.value, int(button.getAttribute("data-place"))
        self._change(
            with_place_switched(self._entry.form, self._entry.rules.length, letter, col, self._language)
        )

    def on_copies(self, button: Element, _event: object) -> None:
        self._change(
            with_copies(
                self._entry.form, self._entry.rules.length, button.name, int(button.value), self._language
            )
        )

    def on_turns_left(self, select: Element, _event: object) -> None:
        self._edit(None, lambda entry: moves.with_turns(entry, len(entry.whole_rows) + int(select.value)))


def _yellow(
    page: Page, letters: Letters, letter: str, barred: tuple[int, ...], length: int
) -> dict[str, Content]:
    name, copies = capitals(letter), dict(letters.copies).get(letter)
    times = copies or dict(letters.repeated).get(letter, 1)
    places = [
        {
            "text": name if col in barred else str(col + 1),
            "value": letter,
            "data-place": col,
            "aria-label": f"{name} is not in place {col + 1}",
            "aria-pressed": str(col in barred).lower(),
        }
        for col in range(length)
    ]
    counts = [
        {
            "text": f"{word} {name}{'s' * (count > 1)}",
            "name": letter,
            "value": str(count),
            "aria-pressed": str(count == copies).lower(),
        }
        for count, word in enumerate(_COUNTS[:times], 1)
    ]
    return {
        "root": {"aria-label": page.as_seen(f"Yellow {name}")},
        "question": f"{name} is not in",
        "places": [{"root": place} for place in places],
        "repeat": times > 1,
        "how_many": "At least"
        if copies
        else f"You typed {name} {'twice' if times == 2 else f'{times} times'}. How many has the word?",
        "counts": [{"root": count} for count in counts],
    }
