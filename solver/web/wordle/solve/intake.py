"""Takes in what is more than a word for the open game: pasted text, a screenshot, or another kind of game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from solver.app.wordle.entry import moves
from solver.app.wordle.entry.keystrokes import as_pattern
from solver.app.wordle.entry.open_games import fresh_form, opened, other_word, switched, switched_for
from solver.app.wordle.entry.pasting import pasted_in_play
from solver.app.wordle.entry.placing import SIZES, Placing, placings
from solver.app.wordle.entry.screenshots import what_was_read, with_grid
from solver.app.wordle.wording import GAMES
from solver.web.address import go_to
from solver.web.wordle.solve.question import QuestionPart
from solver.web.wordle.words import when_loaded
from solver.wordle.grid import Grid
from solver.wordle.letters import BLANK
from solver.wordle.share import has_grid, shared_rules

if TYPE_CHECKING:
    from solver.web.wordle.solve.screen import SolveScreen


class Intake:
    def __init__(self, screen: "SolveScreen", question: QuestionPart) -> None:
        self._screen, self._question = screen, question

    def text(self, text: str, place: int | None) -> None:
        screen, rules = self._screen, self._screen.entry.rules
        pattern = as_pattern(text, rules.length) if rules.boards == 1 else None
        if pattern and screen.has_form:
            screen.edit(moves.with_form, screen.entry.form._replace(green=pattern.ljust(rules.length, BLANK)))
        elif pattern and len(pattern) == rules.length:
            self.offer_form((screen.entry.next_row or 0) if place is None else place, pattern)
        elif word := other_word(screen.entry, text):
            self.offer_length(word)
        else:
            length = (
                shared_rules(text, rules).length if has_grid(text) and rules.boards == 1 else rules.length
            )
            when_loaded(
                screen.page,
                length,
                lambda: self._paste(text, place if length == rules.length else None, length),
            )

    def _paste(self, text: str, place: int | None, length: int) -> None:
        games = switched(self._screen.play.now, length)
        entry, message = pasted_in_play(games.entry, text, place)
        self._screen.play.apply(opened, entry)
        self._screen.tell(message)

    def offer_form(self, place: int, pattern: str) -> None:
        """The pattern stays in its row meanwhile."""
        screen, length = self._screen, self._screen.entry.rules.length

        def accept() -> None:
            if not screen.entry.is_whole(place):
                screen.edit(moves.written, place, "")
            go_to("letters")
            screen.play.apply(fresh_form, length, pattern)

        screen.draw(pattern=(place, pattern))
        self._question.ask(f"Is {pattern.upper()} a pattern of greens?", {"Use the letter form": accept})

    def offer_length(self, word: str) -> None:
        screen = self._screen

        def accept() -> None:
            screen.play.apply(switched_for, word)
            screen.bring_up(screen.entry.newest)

        answers = {f"Switch to {len(word)} letters": lambda: when_loaded(screen.page, len(word), accept)}
        self._question.ask(f"Playing with words like {word.upper()}?", answers)

    def grids(self, grids: Sequence[Grid], size_is_known: bool = False) -> str:
        """Returns what to tell."""
        screen = self._screen
        if screen.entry.rules.boards == 1:
            screen.play.apply(opened, with_grid(switched(screen.play.now, grids[0].length).entry, grids[0]))
            screen.bring_up(None)
            return what_was_read(screen.entry, grids[0])
        choices = placings(screen.play.now, grids, size_is_known)
        if len(choices) == 1:
            return self._place(choices[0])
        size = choices[-1].entry.rules.boards
        answers: dict[str, Callable[[], object]] = {
            each.label: partial(self._place, each) for each in choices
        }
        if 2 * size in SIZES:
            answers[f"No, it is {GAMES[2 * size]}"] = lambda: self._in_larger_game(grids, 2 * size)
        question = f"The picture shows {len(grids)} of the {size} boards of {GAMES[size]}. "
        question += "Which board is it?" if len(grids) == 1 else "Which boards are they?"
        self._question.ask(question, {**answers, "Cancel": lambda: screen.tell("")}, test_id="placing")
        self._question["text"].focus()
        self._question.root.scrollIntoView(False)
        return ""

    def _place(self, placing: Placing) -> str:
        self._screen.play.apply(opened, placing.entry)
        self._screen.bring_up(self._screen.entry.asking)
        self._screen.tell(placing.message)
        return placing.message

    def _in_larger_game(self, grids: Sequence[Grid], size: int) -> None:
        self._screen.play.apply(switched, grids[0].length, size)
        self._screen.tell(self.grids(grids, size_is_known=True))
