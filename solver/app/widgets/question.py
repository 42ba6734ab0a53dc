"""Asks the player what they meant, where the helper would otherwise have to guess."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.app.elements import Child, button, div, p, section
from solver.app.page import Move, Page
from solver.app.storage.slots import Passing, Until
from solver.messages import _, interface
from solver.words.language import Language

Answers = Sequence[tuple[str, Move]]


class Question(NamedTuple):
    text: str
    answers: Answers
    test_id: str


QUESTION = Passing[Question | None](None, Until.NEXT_MOVE)


def asked(page: Page, text: str, answers: Answers, test_id: str = "offer") -> Page:
    """It stands until the next move."""
    return page.put(QUESTION, Question(text, answers, test_id)).say(text)


def language_offered(page: Page, language: Language, accept: Move, *others: tuple[str, Move]) -> Page:
    name = language.native_name if interface() == "en" else language.shown_name
    answers = [(_("Switch to {language}").format(language=name), accept), *others]
    return asked(page, _("Playing in {language}?").format(language=language.shown_name), answers).reveal(
        "question"
    )


def question(page: Page) -> Child:
    if not (found := page[QUESTION]):
        return None
    cls = "primary" if len(found.answers) == 1 and found.test_id == "offer" else None
    return section(
        p(found.text, id="question-text", tabindex=-1),
        div([button(text, cls=cls, on_click=move) for text, move in found.answers], cls="replies"),
        id="question",
        cls="note stack tight question",
        data_testid=found.test_id,
    )
