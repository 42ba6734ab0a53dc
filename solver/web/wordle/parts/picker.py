"""Chooses the game: its boards, its language, its letters and its turns."""

from collections.abc import Callable
from typing import Any

from solver.app.advice.names import GAMES
from solver.app.entry.languages import playable
from solver.app.wording import counted
from solver.language import ENGLISH, Language
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.rules import CLASSIC, LENGTHS, MOST_TURNS, Rules, rules_for

_LONGEST_NAME = 12


class PickerPart(Part):
    MARKUP = "wordle/parts/picker"

    def __init__(
        self,
        page: Page,
        host: Element,
        choose: Callable[[int, int], None],
        choose_language: Callable[[Language], None],
        boards: bool = True,
    ) -> None:
        """`choose` gets the length and the turns. `boards` says whether several are offered."""
        super().__init__(page, host)
        self._choose, self._choose_language, self._rules = choose, choose_language, CLASSIC
        self.patch(kinds=boards)
        page.listen(self["kinds"], "click", lambda _: self.close())
        page.listen(self.root, "keydown", self._key_pressed)

    def show(self, rules: Rules, known_letters: bool = False) -> None:
        self._rules, usual = rules, rules_for(rules.length, rules.boards)
        language, is_english = rules.language, rules.language == ENGLISH
        self._languages = playable(self.page.device) | {language.code: language}
        names = {
            "Known letters" if known_letters else GAMES[rules.boards]: True,
            f"{rules.length} letters": is_english and (not known_letters or rules.length != CLASSIC.length),
            counted(rules.turns, "turn"): rules.turns != usual.turns and not known_letters,
            "hard": rules.hard,
        }
        game, *details = filter(names.get, names)
        chosen = "letters" if known_letters else _address(rules.boards)
        kinds = [(_address(boards), name, counted(boards, "board")) for boards, name in GAMES.items()]
        self.patch(
            summary=" · ".join([game, *[_short(language.native_name)] * (not is_english), *details]),
            language={
                "items": [
                    {
                        "root": {
                            "text": each.native_name,
                            "value": code,
                            "lang": code if each.built_in else None,
                        }
                    }
                    for code, each in self._languages.items()
                ],
                "value": language.code,
            },
            lengths_row=is_english,
            kinds=[
                {
                    "root": {"href": f"#/{path}", "aria-current": str(path == chosen).lower()},
                    "name": name,
                    "size": size,
                }
                for path, name, size in [*kinds, ("letters", "Known letters", "no guesses")]
            ],
            lengths=[_length(length, chosen=length == rules.length) for length in LENGTHS],
            turns_row=not known_letters,
            turns=turn_options(rules.turns, least=rules.boards),
        )

    def close(self) -> None:
        self.root.open = False

    def _key_pressed(self, event: Any) -> None:
        if getattr(event, "key", None) == "Escape":
            self.close()
            self.root.firstElementChild.focus()

    def on_length(self, button: Element, _event: object) -> None:
        self._choose(int(button.value), self._rules.turns)

    def on_language(self, select: Element, _event: object) -> None:
        self._choose_language(self._languages[select.value])

    def on_turns(self, select: Element, _event: object) -> None:
        self._choose(self._rules.length, int(select.value))


def turn_options(chosen: int, least: int = 1, most: int = MOST_TURNS) -> dict[str, object]:
    """The content of a <select> of turns."""
    return {"items": [{"root": str(turns)} for turns in range(least, most + 1)], "value": str(chosen)}


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _address(boards: int) -> str:
    return f"boards/{boards}" if boards > 1 else "wordle"


def _length(length: int, chosen: bool) -> dict[str, Content]:
    name = {"text": str(length), "value": str(length), "aria-label": f"{length} letters"}
    return {"root": {**name, "aria-pressed": str(chosen).lower()}}
