"""Letters without guesses: greens, yellows and greys. A word that is then tapped goes on a board below."""

from typing import Any

from solver.app.wordle import sheet as moves
from solver.app.wordle.board import letters_in
from solver.app.wordle.entry import as_pattern
from solver.app.wordle.form import Form, with_green, with_grey_switched, with_place_switched
from solver.app.wordle.helper import LETTERS, with_greens
from solver.web.component import Screen, plain_key
from solver.web.page import Page
from solver.web.view import Content, Element, markup
from solver.web.wordle.parts.board import show_letters
from solver.web.wordle.parts.picker import PickerPart, turn_options
from solver.web.wordle.sheet import SheetScreen
from solver.wordle.letters import BLANK
from solver.wordle.rules import MOST_TURNS


def build(page: Page) -> Screen:
    return LettersScreen(page, markup("wordle/letters"))


class LettersScreen(SheetScreen):
    EVENTS = ("click", "input", "keydown", "focusin")

    def __init__(self, page: Page, root: Element) -> None:
        super().__init__(page, root, LETTERS, hints_name="letters-hints")
        self._picker = PickerPart(page, self["picker"], self.choose_game, boards=False, turns=False)

    def _draw_own(self) -> None:
        form, board, length = self.sheet.form, self.sheet.board, self.desk.rules.length
        letters, faults = form.read(length)
        played = len(board.clues)
        self._picker.show(self.desk.rules)
        self.patch(
            greens=[{"root": {"aria-label": f"Green {col + 1}", "data-place": col}} for col in range(length)],
            yellow={"value": form.yellow},
            grey={"value": form.grey},
            yellows={
                "hidden": not letters.yellows,
                "items": [_yellow(*each, length) for each in letters.yellows],
            },
            fault=" ".join(faults),
            turns_left=turn_options(
                len(board.rows) - played, least=0 if played else 1, most=MOST_TURNS - played
            ),
            board=not board.blank,
        )
        for box, letter in zip(self._boxes(), form.green.ljust(length, BLANK), strict=True):
            show_letters(box, letter.strip(BLANK))

    def _boxes(self) -> list[Element]:
        return list(self["greens"].querySelectorAll("input"))

    def _change_form(self, form: Form, run: object = None) -> None:
        self.change_sheet(lambda sheet: moves.with_form(sheet, form), run)

    def _press(self, key: str) -> None:
        """Until a word is on the board, the keys fill the grey box."""
        form, board = self.sheet.form, self.sheet.board
        if key == "Enter" or not board.blank:
            super()._press(key)
        elif key == "Backspace":
            self._change_form(form._replace(grey=form.grey[:-1]), run="grey")
        else:
            self._change_form(with_grey_switched(form, key), run="grey")

    def _bring_up(self, place: int | None, col: int = 0) -> None:
        """On a phone the form has the top of the page, so the board and its results are scrolled to."""
        super()._bring_up(place, col)
        self.root.querySelector(".now").scrollIntoView(False)

    def paste(self, text: str, place: int | None = None) -> None:
        length = self.desk.rules.length
        if pattern := as_pattern(text, length):
            self.change(with_greens(self.desk, pattern, length))
        else:
            super().paste(text, place)

    def on_green(self, box: Element, _event: object) -> None:
        """A letter, a blank or a space moves on to the next box."""
        col, text, length = int(box.getAttribute("data-place")), box.value, self.desk.rules.length
        self._change_form(with_green(self.sheet.form, length, col, text), run="green")
        if text.strip() and not (letters_in(text) or as_pattern(text, length)):
            self.tell("Use only the letters A to Z.")
        elif 0 < len(text) < length and col + 1 < length:
            self._boxes()[col + 1].focus()

    def on_select(self, box: Element, _event: object) -> None:
        box.select()

    def on_leave(self, box: Element, event: Any) -> None:
        if plain_key(event) == "Backspace" and not box.value and (col := int(box.getAttribute("data-place"))):
            event.preventDefault()
            self._boxes()[col - 1].focus()

    def on_letters(self, field: Element, _event: object) -> None:
        self._change_form(self.sheet.form._replace(**{field.name: field.value}), run=field.name)

    def on_place(self, button: Element, _event: object) -> None:
        letter, col = button.value, int(button.getAttribute("data-place"))
        self._change_form(with_place_switched(self.sheet.form, self.desk.rules.length, letter, col))

    def on_turns_left(self, select: Element, _event: object) -> None:
        self.choose_game(self.desk.rules.length, len(self.sheet.board.clues) + int(select.value))


def _yellow(letter: str, barred: tuple[int, ...], length: int) -> dict[str, Content]:
    name = letter.upper()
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
    return {
        "root": {"aria-label": f"Yellow {name}"},
        "question": f"{name} is not in",
        "places": [{"root": place} for place in places],
    }
