"""The Puzzles screen: today's, or those of one habit, one at a time."""

from datetime import date
from functools import partial
from typing import NamedTuple

from solver.app.board.typing import Board
from solver.app.elements import Child, Node, a, button, div, h1, h2, link, p, progress, rich, span
from solver.app.entry.keystrokes import letters_in
from solver.app.jobs import Task
from solver.app.page import Move, Page, do
from solver.app.storage.saves import Cell
from solver.app.storage.slots import Format, Passing, Place
from solver.app.train import puzzle_wording as wording
from solver.app.train import results
from solver.app.train.agenda import THEMES, Exercise, Made, made, review_newest, set_for, todays_slips
from solver.app.train.guessing import board_and_keys, board_for, focus_row, page_key
from solver.app.train.practice_game import check_guess
from solver.app.train.results import RESULTS, Outcome, Result, Results, recorded
from solver.app.widgets.controls import Bar, bars, card, failure, message
from solver.errors import InputError
from solver.messages import _, colours, ngettext, text_cache
from solver.wordle.game import Game
from solver.wordle.puzzles import SOLVES, Theme
from solver.wordle.rules import Clue, score
from solver.wordle.skill import rate
from solver.words.language import capitals


class Sitting(NamedTuple):
    """What the player has done at one day's puzzles, short of a result. Puzzles go by their names."""

    day: str = ""
    chosen: str = ""
    drafts: dict[str, str] = {}  # noqa: RUF012
    listed: frozenset[str] = frozenset()
    """Those whose words have been asked for."""


SITTING = Format("puzzle-sitting", Sitting, Sitting(), Place.TAB)
_STUDIED = Passing[tuple[date, str] | None](None)
"""The chosen puzzle stays on show once it is finished, but a new visit goes on to the next."""
_RATING = "rating"


def opened(page: Page) -> Page:
    if page.address.query.get("habit") and not _theme(page):
        return page.notify(_("There are no puzzles of that kind, so here are today’s."))
    return page


def _theme(page: Page) -> Theme | None:
    return THEMES.get(page.address.query.get("habit", ""))


def _sitting(page: Page, day: date) -> Sitting:
    return page[SITTING] if page[SITTING].day == day.isoformat() else Sitting(day.isoformat())


def _closed(page: Page, day: date, exercise: Exercise) -> Result | None:
    result = page[RESULTS].get(day, {}).get(exercise.name)
    return result if result and result.closed else None


def _unfinished(page: Page, day: date, exercises: list[Exercise]) -> Exercise | None:
    return next((each for each in exercises if not _closed(page, day, each)), None)


def _current(page: Page, day: date, exercises: list[Exercise]) -> Exercise:
    name = _sitting(page, day).chosen
    chosen = next((each for each in exercises if each.name == name), None)
    if chosen and (page[_STUDIED] == (day, name) or not _closed(page, day, chosen)):
        return chosen
    return _unfinished(page, day, exercises) or exercises[0]


# Moves. Each goes by the puzzle's own day, which the clock may have passed.


def _chosen(page: Page, day: date, exercise: Exercise) -> Page:
    page = page.put(SITTING, _sitting(page, day)._replace(chosen=exercise.name))
    return page.put(_STUDIED, (day, exercise.name)).stop(_RATING)


def _typed(page: Page, text: str, at: Made) -> Page:
    page, rules = _chosen(page, at.day, at.exercise), at.puzzle.game.rules
    drafts = {**page[SITTING].drafts, at.exercise.name: letters_in(text, rules.language)[: rules.length]}
    return page.update(SITTING, drafts={name: draft for name, draft in drafts.items() if draft})


def _stored(page: Page, at: Made, outcome: Outcome, word: str = "") -> Page:
    result = Result(at.exercise.theme.value, outcome, word)
    return page.put(RESULTS, recorded(page[RESULTS], at.day, at.exercise.name, result))


def _ended(page: Page, at: Made, outcome: Outcome, word: str = "") -> Page:
    page = _stored(_typed(page, "", at), at, outcome, word)
    result, lexicon = page[RESULTS][at.day][at.exercise.name], at.adviser.lexicon
    said = wording.ending(lexicon, at.puzzle, result), wording.lesson(lexicon, at.exercise, at.puzzle, result)
    return page.focus("ending", scroll=False).reveal("puzzle-ending").say(" ".join(said))


def _played(page: Page, at: Made, guess: str) -> Page:
    check_guess(at.puzzle.game, guess)
    if not at.adviser.lexicon.knows(guess):
        unlisted = _("{word} is not in the word list. That doesn’t count as a try.")
        raise InputError(unlisted.format(word=capitals(guess)))
    return focus_row(page, len(at.puzzle.game.clues)).start(_RATING, _judging(at, guess))


def _judging(at: Made, guess: str) -> Task[Move]:
    rating = yield from rate(at.adviser, at.puzzle.game, guess)
    if rating.skill >= SOLVES:
        return do(_ended, at, Outcome.FIRST_TRY, guess)
    reply = wording.on_miss(at.adviser.lexicon, at.puzzle, guess, rating)
    return lambda page: _stored(_typed(page, "", at), at, Outcome.MISSED).tell(reply)


def _listed(page: Page, at: Made) -> Page:
    page = _stored(_chosen(page, at.day, at.exercise), at, Outcome.MISSED)
    page = page.update(SITTING, listed=page[SITTING].listed | {at.exercise.name}).reveal("puzzle-words")
    return focus_row(page, len(at.puzzle.game.clues)).say(wording.fitting(at.adviser.lexicon, at.puzzle))


def _went_on(page: Page, day: date, exercise: Exercise) -> Page:
    return _chosen(page, day, exercise).focus("puzzle-title").scroll_to()


# The view


def view(page: Page) -> Node:
    day, theme = page.now.date(), _theme(page)
    slips = todays_slips(page, day, theme)
    exercises = set_for(theme, page.word_set) + (slips or [])
    current, (streak, tally) = _current(page, day, exercises), _figures(page.cell(RESULTS), day)
    may_be_a_slip = slips is None and _sitting(page, day).chosen not in ("", current.name)
    job = made(page, current, day)
    at, result = job.value if job.done and not may_be_a_slip else None, _closed(page, day, current)
    board, game = _board(page, at, result) if at else (None, None)
    if at:
        review_newest(page)
    english = rich(
        _("The daily puzzles are in English. <a>Practice</a> uses your words."), a=link("practice")
    )
    side = div(
        div(
            h1(_("Work on a habit") if theme else _("Today’s puzzles")),
            streak and span(streak, cls="badge", data_testid="puzzle-streak"),
            cls="line spread",
        ),
        page.word_set.is_own and p(english, cls="soft", data_testid="english-only"),
        div(
            [_tab(page, day, number, each, each == current) for number, each in enumerate(exercises, 1)],
            cls="puzzle-tabs",
            role="group",
            aria_label=_("Puzzles"),
        ),
        div(
            h2(wording.title(current), id="puzzle-title", tabindex=-1),
            at and p(wording.task(at.adviser.lexicon, current, at.puzzle), data_testid="puzzle-task"),
            message(page, cls=""),
            cls="puzzle-brief",
        ),
        board_and_keys(page, board, game, "trimmed")
        if board and game
        else failure(job) or progress(aria_label=_("Making the puzzle")),
        at and not result and _playing(page, at),
        cls="side stack tight",
    )
    forgetful = _(
        "Turn on Remember in <a>Settings</a>, and the slips in your own games come back here as puzzles."
    )
    rest = div(
        at and result and _ending(page, at, result, exercises),
        tally,
        not page.settings.remember and p(rich(forgetful, a=link("settings")), cls="soft"),
        div(
            theme and a(_("Today’s puzzles"), cls="train-link", href="#/train"),
            a(_("Send a friend a word"), cls="train-link", href="#/challenge"),
            cls="line",
        ),
        cls="stack under-board",
    )
    on_key = board and partial(page_key, board=board)
    return div(side, rest, cls="columns puzzles", data_about=current.name, on_page_key=on_key)


@text_cache(1)
def _figures(stored: Cell[Results], day: date) -> tuple[str, Child]:
    """The streak, and the card of progress."""
    days, tally = results.streak(stored.value, day), results.progress(stored.value)
    share = _("{solved} of {tried}")
    rows = [
        Bar(_(brief.title), counts[0] / counts[1], share.format(solved=counts[0], tried=counts[1]))
        for theme, brief in wording.BRIEFS.items()
        if (counts := tally.get(theme.value))
    ]
    title = h2(_("Recent puzzles solved first try, without help"))
    streak = ngettext("{count}-day streak", "{count}-day streak", days).format(count=days)
    return streak if days else "", card(title, bars(rows), data_testid="puzzle-progress") if rows else None


def _tab(page: Page, day: date, number: int, exercise: Exercise, is_current: bool) -> Node:
    result = page[RESULTS].get(day, {}).get(exercise.name)
    return button(
        f"{number} ✓" if result and result.solved else str(number),
        value=exercise.name,
        aria_label=wording.tab_name(number, exercise, result),
        aria_pressed=is_current,
        data_testid="puzzle",
        data_theme=exercise.theme.value,
        data_outcome=result and result.outcome.value,
        data_own=bool(exercise.own),
        on_click=do(_chosen, day, exercise),
    )


def _draft(page: Page, at: Made) -> str:
    return _sitting(page, at.day).drafts.get(at.exercise.name, "")


def _board(page: Page, at: Made, result: Result | None) -> tuple[Board, Game]:
    puzzle, game, draft = at.puzzle, at.puzzle.game, _draft(page, at)
    if result:
        word = result.word if len(result.word) == len(puzzle.answer) else puzzle.solutions[0]
        game = game.then(Clue(word, score(word, puzzle.answer)))
    return board_for(game, None if result else draft, partial(_typed, at=at), do(_played, at, draft)), game


def _playing(page: Page, at: Made) -> Child:
    is_listed, play = at.exercise.name in _sitting(page, at.day).listed, do(_played, at, _draft(page, at))
    controls = div(
        div(
            not is_listed and button(_("What fits?"), on_click=do(_listed, at)),
            button(_("Show me"), on_click=do(_ended, at, Outcome.SHOWN)),
            cls="line",
        ),
        button(_("Play"), cls="primary", aria_label=_("Play this guess"), on_click=play),
        cls="line spread",
    )
    words = is_listed and wording.fitting(at.adviser.lexicon, at.puzzle)
    return [controls, words and p(words, id="puzzle-words", data_testid="puzzle-words")]


def _lesson(at: Made, result: Result, _colours: object) -> Task[str]:
    """A job, since an early slip leaves thousands of words to sort."""
    yield from ()
    return wording.lesson(at.adviser.lexicon, at.exercise, at.puzzle, result)


def _ending(page: Page, at: Made, result: Result, exercises: list[Exercise]) -> Node:
    place = exercises.index(at.exercise)
    if coming := _unfinished(page, at.day, exercises[place:] + exercises[:place]):
        made(page, coming, at.day)  # while the lesson is read
        onward = div(button(_("Next puzzle"), cls="primary", on_click=do(_went_on, at.day, coming)))
    else:
        onward = p(_("That’s all for today. There will be new ones tomorrow."), data_testid="puzzles-done")
    return div(
        h2(wording.ending(at.adviser.lexicon, at.puzzle, result), id="ending", tabindex=-1),
        p(page.result(_lesson, at, result, colours(), eager=True).value),
        p(wording.moral(at.puzzle), cls="soft"),
        onward,
        id="puzzle-ending",
        cls="card closing stack tight",
        data_testid="puzzle-ending",
        data_won=result.solved,
    )
