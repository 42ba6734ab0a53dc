"""Another try at a slip: the board as it was, a new guess rated at once, then the better one and why."""

from collections.abc import Generator
from typing import NamedTuple

from solver.app.advice.grades import STRONG, grade
from solver.app.advice.names import named
from solver.app.board.tiles import chips
from solver.app.elements import LETTERS, Node, button, div, h2, input_, label, li, ol, p, section, span
from solver.app.page import Page
from solver.app.review import typos
from solver.app.review.verdicts import TurnLine
from solver.app.storage.slots import Format, Passing, Place
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.adviser import Adviser
from solver.wordle.explain import hard_mode_faults
from solver.wordle.rules import Clue, Clues, parse_word, unfinished
from solver.wordle.skill import rate
from solver.words.language import capitals


class Retry(NamedTuple):
    guesses: tuple[str, ...] = ()
    """Of the game that it belongs to."""
    turn: int = 0
    text: str = ""
    is_revealed: bool = False


_RETRY = Format("review-retry", Retry, Retry(), Place.TAB)
_OPENER = Passing("")
"""The id of the button that began it."""


class Attempt(NamedTuple):
    is_good: bool
    text: str


def attempt(adviser: Adviser, line: TurnLine, text: str) -> Generator[None, None, Attempt]:
    """Raises InputError for a guess that the game would not have taken."""
    game, rules = line.known, line.known.rules
    word = parse_word(text, rules.length, rules.language)
    if query := typos.query(adviser.lexicon, word):
        raise InputError(query)
    if rules.hard and (faults := hard_mode_faults(word, game.clues)):
        raise InputError(
            _("Hard mode would refuse {guess}. {reason}").format(guess=capitals(word), reason=faults[0])
        )
    assert line.scores, "a slip has been judged"
    skill, before = (yield from rate(adviser, game, word)).skill, line.scores[0]
    if word == line.clue.guess:
        remark = _("That is what you played.")
    elif skill >= STRONG:
        remark = _("That's it! {guess} had {skill}.")
    elif skill > before:
        remark = _("Better than {guess}, which had {skill}.")
    else:
        remark = _("No better than {guess}, which had {skill}.")
    rating = _("{grade}: {word} has a skill of {skill}.").format(
        grade=grade(skill), word=capitals(word), skill=skill
    )
    return Attempt(
        skill >= STRONG, f"{rating} {remark.format(guess=capitals(line.clue.guess), skill=before)}"
    )


def retry_button(text: str, guesses: list[str], turn: int, id: str, cls: str) -> Node:
    """The retry has an address of its own, so that Back closes it."""

    def begun(page: Page) -> Page:
        page = page.put(_RETRY, Retry(tuple(guesses), turn)).put(_OPENER, id)
        return page.go("review/again").focus("retry-word")

    return button(text, id=id, cls=cls, data_turn=turn, on_click=begun)


def has_address(page: Page) -> bool:
    return page.address.parts[1:] == ["again"]


def retried_turn(page: Page, guesses: list[str]) -> int | None:
    return page[_RETRY].turn if has_address(page) and page[_RETRY].guesses == tuple(guesses) else None


def ended(page: Page) -> Page:
    """The focus goes back to where the retry began, or else to the result."""
    return page.put(_RETRY, Retry()).put(_OPENER, "").focus(page[_OPENER] or "headline", scroll=False)


def _closed(page: Page) -> Page:
    return (
        page.then(lambda browser: browser.back()) if page[_OPENER] else ended(page.go("review", replace=True))
    )


def retry_view(page: Page, adviser: Adviser, line: TurnLine) -> tuple[Node, str]:
    """With the rating, to be spoken."""
    game, retry, rating, look = line.known, page[_RETRY], "", "note"
    is_revealed = retry.is_revealed
    if not unfinished(retry.text, game.rules.length, game.rules.language):
        job = page.result(attempt, adviser, line, retry.text)
        rating, is_revealed = job.error or "", is_revealed or job.done
        if job.value:
            rating, look = job.value.text, "card good" if job.value.is_good else "note"
    prompt = ngettext(
        "With {count} guess left, you played {guess}. Can you do better?",
        "With {count} guesses left, you played {guess}. Can you do better?",
        game.turns_left,
    )

    def typed(page: Page, text: str) -> Page:
        return page.update(_RETRY, text=text, is_revealed=is_revealed).reveal("retry-rating")

    def revealed(page: Page) -> Page:
        return page.update(_RETRY, is_revealed=True).focus("retry-better")

    better = _("The helper plays {word}").format(word=named(adviser.lexicon, line.better or ""))
    return section(
        div(
            h2(_("Guess {number} again").format(number=len(game.guesses) + 1), cls="count"),
            button(_("Back"), cls="quiet", aria_label=_("Back to the review"), on_click=_closed),
            cls="line spread",
        ),
        div(list(map(clue_rows, game.boards)), cls="side-by-side"),
        p(prompt.format(count=game.turns_left, guess=capitals(line.clue.guess))),
        label(
            _("Your new guess"),
            input_(id="retry-word", cls="field word", value=retry.text, on_input=typed, **LETTERS),
            cls="labelled",
        ),
        rating and p(rating, id="retry-rating", cls=look, data_testid="retry-rating"),
        div(
            h2(better, id="retry-better", tabindex=-1),
            p(line.reason),
            cls="card stack tight",
            data_testid="retry-better",
        )
        if is_revealed
        else button(_("Show me the better guess"), on_click=revealed),
        cls="stack retry",
        data_testid="retry",
    ), rating


def clue_rows(clues: Clues) -> Node:
    return ol([li(clue_chips(clue)) for clue in clues], cls="clue-rows")


def clue_chips(clue: Clue) -> Node:
    """A guess on several boards has no one colouring."""
    if clue.marks:
        return chips(*clue)
    word = capitals(clue.guess)
    return span([span(letter, cls="chip") for letter in word], cls="chips", role="img", aria_label=word)
