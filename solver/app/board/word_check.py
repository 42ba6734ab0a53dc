"""Answers two questions about a typed word: why is it not listed, and how good a guess would it be?"""

from collections.abc import Callable, Sequence

from solver.app.advice import grades, sentences
from solver.app.elements import Node, div, li, section, span, ul
from solver.app.page import Page
from solver.app.widgets.controls import word_field
from solver.app.widgets.fields import labelled
from solver.errors import InputError
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.reading import Reading
from solver.wordle.rules import parse_word, unfinished
from solver.wordle.skill import rate


def word_check(
    page: Page,
    adviser: Adviser,
    reading: Reading,
    rows: Sequence[int],
    text: str,
    typed: Callable[[Page, str], Page],
    as_guess: bool,
    is_rated: bool = True,
) -> Node:
    """`is_rated` says whether it is also judged as a guess, and `as_guess` whether that comes first."""

    def reasons() -> list[str]:
        rules = reading.game.rules
        if not text or unfinished(text, rules.length, rules.language):
            return []
        try:
            word = parse_word(text, rules.length, rules.language)
        except InputError as error:
            return [str(error)]
        _fits, why, faults = sentences.why(adviser.lexicon, word, reading, rows)
        if rules.told(word) != rules:
            return why
        if rules.hard and faults:
            return [*why, " ".join([_("Hard mode would refuse it."), *faults])]
        rating = page.result(rate, adviser, reading.game, word) if is_rated and reading.in_play else None
        if not (rating and rating.done and rating.value):
            return why
        preview = grades.preview(rating.value)
        return [preview, *why] if as_guess else [*why, _("As a guess: {rating}").format(rating=preview)]

    title = _("How good is this guess?") if as_guess else _("Why not this word?")
    field = word_field("word-check", text, placeholder=_("Type any word"), maxlength=100, on_input=typed)
    return section(
        labelled(span(title), field),
        div(ul(list(map(li, reasons())), cls="reasons", data_testid="reasons"), role="status"),
        cls="stack tight",
    )
