"""Which puzzles a day holds: the five that everyone gets, and the player's own slips that are due."""

from collections.abc import Generator, Sequence
from datetime import date
from typing import NamedTuple

from solver.app.history.records import Played
from solver.app.train.results import Results, next_due
from solver.errors import InputError
from solver.wordle.adviser import Adviser
from solver.wordle.comparison import Habit
from solver.wordle.game import Game
from solver.wordle.puzzles import DAILY, Puzzle, Theme, make
from solver.wordle.reading import candidates
from solver.wordle.rules import CLASSIC, Rules
from solver.work import quietly

MOST_SLIPS = 2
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

    @property
    def rules(self) -> Rules:
        """As far as they decide its words."""
        return self.own.rules if self.own else CLASSIC


def set_for(theme: Theme | None = None) -> list[Exercise]:
    """The daily five, or five others of one theme."""
    if theme is None:
        return [Exercise(f"{each.value}-0", each) for each in DAILY]
    return [Exercise(f"{theme.value}-{number}", theme) for number in range(1, len(DAILY) + 1)]


def _can_return(game: Played) -> bool:
    """A slip needs the game's answer, and words that are always at hand."""
    return bool(game.answer) and game.rules.language.built_in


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
    name, theme, own, turn = exercise
    if own is None:
        return (yield from make(adviser, theme, f"{day.isoformat()} {name}"))
    game = Game.of(own.clues[: turn - 1], own.rules)
    advice = yield from quietly(adviser.advise(game))
    if not (advice and own.answer):
        raise InputError("No word in the list fits that game’s colours, so it makes no puzzle.")
    words = list(filter(adviser.lexicon.weights.get, candidates(adviser.index, game)))
    return Puzzle(theme, game, words, own.answer, own.guesses[turn - 1], (advice[0].word,))
