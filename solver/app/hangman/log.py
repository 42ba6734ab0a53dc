"""The finished rounds, and how the player's first letters compare with the bank's odds."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from solver.app.hangman.saves import Game, Logged
from solver.hangman.export import csv_text
from solver.hangman.letters import ALPHABET, plain
from solver.work import Work

KEPT = 200

_HEADER = (
    *("time", "word", "category", "result", "letters", "misses", "hinted"),
    *("first letter hit", "first letter odds", "best first letter odds"),
)


class Summary(NamedTuple):
    won: int
    hit_rate: float
    """How often the first letter hit."""
    odds: float
    """How often the bank's odds said that those letters would."""
    best_odds: float


def with_game(log: Sequence[Logged], game: Game, time: str) -> tuple[Logged, ...]:
    odds = game.odds[ALPHABET.index(game.round.tried[0])]
    return (*log, Logged(time, game.round, game.hinted, odds, max(game.odds)))[-KEPT:]


def summary(log: Sequence[Logged]) -> Summary:
    """Of at least one round."""
    return Summary(
        won=sum(each.round.won for each in log),
        hit_rate=sum(map(_first_hit, log)) / len(log),
        odds=sum(each.odds for each in log) / len(log),
        best_odds=sum(each.best_odds for each in log) / len(log),
    )


def log_csv(log: Sequence[Logged], minutes_behind: Callable[[str], float]) -> Work[str]:
    """`minutes_behind` says how far the local clock was behind UTC at a time."""
    return csv_text(_HEADER, (_row(logged, minutes_behind(logged.time)) for logged in log))


def _first_hit(logged: Logged) -> bool:
    return logged.round.tried[0] in plain(logged.round.answer)


def _row(logged: Logged, minutes_behind: float) -> tuple[object, ...]:
    """A time is written as 2030-01-02 15:04:05, which spreadsheets read as a date in any language."""
    state = logged.round
    time = datetime.fromisoformat(logged.time[:19]) - timedelta(minutes=minutes_behind)
    played = state.answer, state.category, "won" if state.won else "lost", state.tried, state.misses
    return time, *played, int(logged.hinted), int(_first_hit(logged)), logged.odds, logged.best_odds
