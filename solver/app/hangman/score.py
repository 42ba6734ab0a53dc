"""Stars, the best streak, and the points of two teams."""

from typing import Any, NamedTuple

from solver.app.storage.saves import Format, expect
from solver.hangman.letters import plain
from solver.hangman.round import Round

MOST_STARS = 3
MISSES_A_STAR = 2
TEAM_NAMES = ("Blue team", "Orange team")


class Score(NamedTuple):
    stars: int = 0
    best_streak: int = 0
    hints: str = ""
    """The letters that hints have given in the present round."""


class Teams(NamedTuple):
    """They pick a letter by turns, and get a point for each blank that it fills."""

    points: tuple[int, int] = (0, 0)
    turn: int = 0

    def after(self, state: Round) -> "Teams":
        """The round's last letter was this turn's."""
        filled, (first, second) = plain(state.answer).count(state.tried[-1]), self.points
        return Teams((first, second + filled) if self.turn else (first + filled, second), 1 - self.turn)


def stars_left(state: Round, hints: int) -> int:
    """What the round has earned, or will if nothing more goes wrong."""
    return 0 if state.lost else max(MOST_STARS - state.misses // MISSES_A_STAR - hints, 0)


def _count(value: object) -> int:
    if (count := expect(value, int)) < 0:
        raise ValueError("not a count")
    return count


def _score(data: Any) -> Score:
    return Score(_count(data["stars"]), _count(data["best_streak"]), expect(data["hints"], str))


def _teams(data: Any) -> Teams | None:
    if data is None:
        return None
    first, second = map(_count, data["points"])
    return Teams((first, second), (0, 1).index(data["turn"]))


SCORE = Format("hangman-score", Score(), _score, Score._asdict)
TEAMS = Format[Teams | None]("hangman-teams", None, _teams, lambda teams: teams and teams._asdict())
"""None for one player."""
