"""Which puzzles a day holds: the five that everyone gets, and the player's own slips that are due."""

from collections.abc import Generator, Sequence
from datetime import date
from typing import NamedTuple

from solver.app.board.words import loading
from solver.app.history import log
from solver.app.history.records import Played
from solver.app.history.scoring import Judge, adviser_for, judge_of, scoring
from solver.app.jobs import Job, Task
from solver.app.page import Page
from solver.app.storage.saves import Cell
from solver.app.train.results import RESULTS, Results, next_due
from solver.errors import InputError
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.comparison import Habit
from solver.wordle.game import Game
from solver.wordle.puzzles import DAILY, Puzzle, Theme, make
from solver.wordle.reading import candidates
from solver.wordle.rules import CLASSIC
from solver.words.word_set import ENGLISH_WORDS, WordSet
from solver.work import quietly

MOST_SLIPS = 2
_UNREVIEWED = 3
"""Of the newest games, this many are reviewed here if the history has not done it yet."""
THEMES = {
    Habit.WASTED.value: Theme.TEST,
    Habit.IGNORED.value: Theme.CLUES,
    Habit.HELD_BACK.value: Theme.WIN,
    Habit.UNLIKELY.value: Theme.LIKELIER,
    Habit.TRAP.value: Theme.TRAP,
    Habit.RUSHED.value: Theme.TEST,
    Habit.LETTERS.value: Theme.TEST,
}
"""What trains each habit."""


class Exercise(NamedTuple):
    """A puzzle before it is made."""

    name: str
    """Its result is stored under this."""
    theme: Theme
    own: Played | None = None
    turn: int = 0
    """The slip's guess in the player's own game, from 1."""
    word_set: WordSet = ENGLISH_WORDS


class Made(NamedTuple):
    day: date
    exercise: Exercise
    puzzle: Puzzle
    adviser: Adviser
    """The one that judges its guesses."""


def set_for(theme: Theme | None = None, word_set: WordSet = ENGLISH_WORDS) -> list[Exercise]:
    """The daily five, or five others of one theme. An own list is too uneven to make them from."""
    word_set = ENGLISH_WORDS if word_set.is_own else word_set
    ending = "" if word_set == ENGLISH_WORDS else f"-{word_set.code}"
    places = enumerate([theme] * len(DAILY), 1) if theme else ((0, each) for each in DAILY)
    return [Exercise(f"{each.value}-{number}{ending}", each, word_set=word_set) for number, each in places]


def _can_return(game: Played) -> bool:
    """A slip needs the game's answer, and words that are always at hand."""
    return bool(game.answer) and not game.player and not game.rules.word_set.is_own


def due_slips(games: Sequence[Played], results: Results, today: date, theme: Theme | None) -> list[Exercise]:
    """Those begun today stay, then come those that are back, then new ones. `games` has the newest first."""
    due, begun = next_due(results, before=today), results.get(today, {})
    slips = [
        Exercise(f"slip-{game.id}-{slip.turn}", THEMES[slip.habit], game, slip.turn)
        for game in games
        if game.scores and _can_return(game)
        for slip in sorted(game.scores.slips, key=lambda slip: -slip.points)
        if slip.turn and slip.habit in THEMES and theme in (None, THEMES[slip.habit])
    ]
    slips = [each for each in slips if due.get(each.name, today) <= today]
    chosen = sorted(slips, key=lambda each: (each.name not in begun, each.name not in due))[:MOST_SLIPS]
    return sorted(chosen, key=slips.index)


def puzzle_for(adviser: Adviser, exercise: Exercise, day: date) -> Generator[None, None, Puzzle]:
    name, theme, own, turn, _word_set = exercise
    if own is None:
        return (yield from make(adviser, theme, day, name))
    game = Game.of(own.clues[: turn - 1], own.rules)
    advice = yield from quietly(adviser.advise(game))
    if not (advice and own.answer):
        raise InputError(_("No word in the list fits that game’s colours, so it makes no puzzle."))
    words = list(filter(adviser.lexicon.weights.get, candidates(adviser.index, game)))
    return Puzzle(theme, game, words, own.answer, own.guesses[turn - 1], (advice[0].word,))


def made(page: Page, exercise: Exercise, day: date) -> Job[Made]:
    """A slip is judged as its review judged it. The others take no notice of the settings."""
    return page.result(_making, page, exercise, day, judge_of(page) if exercise.own else None, lasting=True)


def todays_slips(page: Page, day: date, theme: Theme | None) -> list[Exercise] | None:
    """None until the history has been read."""
    if not page.settings.remember:
        return []
    job = page.result(_finding_slips, log.cells(page), page.cell(RESULTS), day, theme)
    found = job.value or job.earlier
    return found[2] if found and found[:2] == (day, theme) else None if job.is_running else []


def review_newest(page: Page) -> None:
    """While a view asks for it. The slips that it finds are stored with their games."""
    if page.settings.remember:
        page.result(_reviewing, page, judge_of(page))


def _making(page: Page, exercise: Exercise, day: date, judge: Judge | None) -> Task[Made]:
    if exercise.own and judge:
        adviser = yield from adviser_for(page, exercise.own, judge)
    else:
        adviser = (yield from loading(page, CLASSIC.length, exercise.word_set)).preferring(everyday=True)
    return Made(day, exercise, (yield from puzzle_for(adviser, exercise, day)), adviser)


def _finding_slips(
    history: log.Cells, results: Cell[Results], day: date, theme: Theme | None
) -> Task[tuple[date, Theme | None, list[Exercise]]]:
    return day, theme, due_slips((yield from log.all_games(history)), results.value, day, theme)


def _reviewing(page: Page, judge: Judge) -> Task[None]:
    for game in (yield from log.all_games(judge.history))[:_UNREVIEWED]:
        if not game.scores and _can_return(game):
            yield from scoring(page, game, judge)
