"""Takes in what is more than a word for the open game: pasted text, a screenshot, or another kind of game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from solver.app.advice.names import GAMES
from solver.app.entry import moves
from solver.app.entry.keystrokes import as_pattern, foreign_letter
from solver.app.entry.languages import check_length, length_in
from solver.app.entry.open_games import (
    OpenGames,
    carried,
    fresh_form,
    opened,
    other_word,
    switched,
    switched_for,
)
from solver.app.entry.pasting import pasted_in_play, with_losses
from solver.app.entry.placing import Placing, placing, placings, sizes_for
from solver.app.entry.screenshots import what_was_read, with_grid
from solver.language import Language, capitals
from solver.web.address import go_to
from solver.web.wordle.parts.question import Answers, QuestionPart
from solver.web.wordle.words import when_loaded
from solver.wordle.grid import Grid
from solver.wordle.letters import BLANK
from solver.wordle.rules import Rules
from solver.wordle.share import has_grid, shared_rules

if TYPE_CHECKING:
    from solver.web.wordle.solve.screen import SolveScreen

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


class Intake:
    def __init__(self, screen: "SolveScreen", question: QuestionPart) -> None:
        self._screen, self._question = screen, question

    def text(self, text: str, place: int | None) -> None:
        screen, rules = self._screen, self._screen.entry.rules
        pattern = as_pattern(text, rules.length, rules.language) if rules.boards == 1 else None
        if pattern and screen.has_form:
            screen.edit(moves.with_form, screen.entry.form._replace(green=pattern.ljust(rules.length, BLANK)))
        elif pattern and len(pattern) == rules.length:
            self.offer_form((screen.entry.next_row or 0) if place is None else place, pattern)
        elif not has_grid(text) and (found := foreign_letter(text, rules.language)):
            screen.tell(found[0])
            self.offer_language(found[1], lambda: screen.text_pasted(text))
        elif word := other_word(screen.entry, text):
            self.offer_length(word)
        else:
            shared = shared_rules(text, rules) if has_grid(text) else rules
            check_length(rules, shared.length)
            place = place if (shared.length, shared.boards) == (rules.length, rules.boards) else None
            if shared.length == rules.length:
                self._paste(text, place, shared)
            else:
                when_loaded(screen.page, shared.length, lambda: self._paste(text, place, shared))

    def _paste(self, text: str, place: int | None, rules: Rules) -> None:
        """A shared result goes to the game of its own size."""
        screen = self._screen
        if (rules.boards > 1) != (screen.entry.rules.boards > 1):
            go_to("boards" if rules.boards > 1 else "wordle")
        entry, message = pasted_in_play(
            switched(screen.play.now, rules.length, rules.boards).entry, text, place
        )
        screen.play.apply(opened, entry)
        screen.tell(message)

    def offer_form(self, place: int, pattern: str) -> None:
        """The pattern stays in its row meanwhile."""
        screen, length = self._screen, self._screen.entry.rules.length

        def accept() -> None:
            if not screen.entry.is_whole(place):
                screen.edit(moves.written, place, "")
            go_to("letters")
            screen.play.apply(fresh_form, length, pattern)

        screen.draw(pattern=(place, pattern))
        question = screen.page.as_seen(f"Is {capitals(pattern)} a pattern of greens?")
        self._question.ask(question, {"Use the letter form": accept})

    def offer_length(self, word: str) -> None:
        screen = self._screen

        def accept() -> None:
            screen.play.apply(switched_for, word)
            screen.bring_up(screen.entry.newest)

        answers = {f"Switch to {len(word)} letters": lambda: when_loaded(screen.page, len(word), accept)}
        self._question.ask(f"Playing with words like {capitals(word)}?", answers)

    def offer_language(self, language: Language, then: Callable[[], object]) -> None:
        def accept() -> None:
            self.carry_to(language)
            then()

        self._question.offer_language(language, accept)

    def offer_for_row(self, language: Language, place: int, text: str) -> None:
        """The text goes to its own row, or else to the next of the game that is open in that language."""
        screen = self._screen

        def accept() -> None:
            if not screen.entry.is_whole(place):
                screen.edit(moves.written, place, "")
            rows = screen.entry.rows
            self.carry_to(language)
            row = place if screen.entry.rows == rows else screen.entry.next_row or 0
            screen.enter_text(row, text)
            screen.go_on_from(row)

        self._question.offer_language(language, accept)

    def carry_to(self, language: Language) -> None:
        screen, length = self._screen, length_in(language, self._screen.page.device)
        before = switched(screen.play.now, length, language=language).entry
        screen.play.apply(carried, language, length)
        if before.whole_rows and before.rows != screen.entry.rows:
            screen.page.notify(f"This replaces your last game in {language.name}, which Undo brings back.")

    def grids(self, grids: Sequence[Grid]) -> str:
        """Returns what to tell."""
        screen, games = self._screen, self._screen.play.now
        if screen.entry.rules.boards == 1:
            before = switched(games, grids[0].length).entry
            screen.play.apply(opened, with_grid(before, grids[0]))
            screen.bring_up(None)
            return with_losses(what_was_read(screen.entry, grids[0]), before, screen.entry)
        return self._choose(games, grids, placings(games, grids))

    def _in_larger_game(self, games: OpenGames, grids: Sequence[Grid], size: int) -> None:
        games = switched(games, grids[0].length, size)
        ways = [way for way in placings(games, grids) if way.entry.rules.boards == size]
        self._screen.tell(self._choose(games, grids, ways))

    def _choose(self, games: OpenGames, grids: Sequence[Grid], choices: list[Placing]) -> str:
        if len(choices) == 1:
            return self._place(games, grids, choices[0])
        size = choices[-1].entry.rules.boards
        answers: dict[str, Callable[[], object]] = {
            each.label: partial(self._place, games, grids, each) for each in choices
        }
        if 2 * size in GAMES:
            answers[f"No, it is {GAMES[2 * size]}"] = partial(self._in_larger_game, games, grids, 2 * size)
        answers["None of these"] = partial(self._ask_game, games, grids)
        self._ask("Which board is it?" if len(grids) == 1 else "Which boards are they?", answers)
        return f"The picture shows {len(grids)} of the {size} boards of {GAMES[size]}."

    def _ask(self, question: str, answers: Answers) -> None:
        self._screen.tell("")
        self._question.ask(question, {**answers, "Cancel": lambda: self._screen.tell("")}, test_id="placing")
        self._question["text"].focus()
        self._question.root.scrollIntoView(False)

    def _ask_game(self, games: OpenGames, grids: Sequence[Grid]) -> None:
        answers = {GAMES[size]: partial(self._ask_board, games, grids, size, ()) for size in sizes_for(grids)}
        self._ask("Which game is the picture of?", answers)

    def _ask_board(self, games: OpenGames, grids: Sequence[Grid], size: int, chosen: tuple[int, ...]) -> None:
        """One board at a time, so that every placing can be reached."""
        if len(grids) in (size, len(chosen)):
            self._place(games, grids, placing(games, size, chosen or range(size), grids))
            return
        answers = {
            f"Board {board + 1}": partial(self._ask_board, games, grids, size, (*chosen, board))
            for board in range(size)
            if board not in chosen
        }
        which = "the one" if len(grids) == 1 else f"the {_ORDINALS[len(chosen)]}"
        self._ask(f"Which of the {size} boards is {which} in the picture?", answers)

    def _place(self, games: OpenGames, grids: Sequence[Grid], way: Placing) -> str:
        """`games` are as they were before the picture, so that another choice leaves nothing of this one."""
        screen = self._screen
        screen.play.apply(lambda _: opened(games, way.entry))
        screen.bring_up(screen.entry.asking)
        screen.tell(way.message)
        if len(grids) < way.entry.rules.boards or len(grids) < games.entry.rules.boards:
            answers = {"Choose others": partial(self._ask_game, games, grids)}
            self._question.ask("Wrong boards?", answers, test_id="other-placing")
        return way.message
