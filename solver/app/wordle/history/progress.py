"""What the remembered games add up to."""

from collections import Counter
from collections.abc import Generator, Sequence
from typing import NamedTuple

from solver.app.wording import counted, percent
from solver.app.wordle.history.records import Played, Scores
from solver.app.wordle.review.habits import TEACHINGS
from solver.app.wordle.review.scorecard import mean_scores
from solver.app.wordle.review.turn_comments import is_slip
from solver.app.wordle.wording import GAMES
from solver.wordle.review import Review
from solver.wordle.rules import CLASSIC

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_POINTS, _OPENERS = 24, 5
"""The most points on the chart of skill and luck, and the most openers listed."""
_BY_VALUE = {habit.value: teaching for habit, teaching in TEACHINGS.items()}


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


class Opener(NamedTuple):
    word: str
    games: int
    guesses: float
    won: float


class Progress(NamedTuple):
    headline: str
    distribution: list[Bar]
    trend: list[tuple[float, float]]
    """Mean skill and luck over equal runs of the reviewed games, oldest first."""
    trend_note: str
    period: tuple[str, str]
    versus: list[Bar]
    versus_note: str
    openers: list[Opener]
    habit: str
    habit_note: str


def scores_of(review: Review) -> Scores:
    skill, luck = mean_scores(review)
    slips = tuple(
        (turn.comparison.habit.value, 100 - turn.rating.skill)
        for turn in review.turns
        if turn.comparison and is_slip(turn)
    )
    solved = bool(review.helper) and review.helper[-1].solved
    return Scores(skill, luck, len(review.helper) if solved else None, slips)


def kind_of(game: Played) -> str:
    """Games of one kind can be compared."""
    name = "Practice" if game.practice else GAMES[game.rules.boards]
    return name if game.rules.length == CLASSIC.length else f"{name}, {game.rules.length} letters"


def day_of(game: Played) -> str:
    year, month, day = map(int, game.time[:10].split("-"))
    return f"{day} {_MONTHS[month - 1]} {year}"


def result_of(game: Played) -> str:
    return f"{len(game.clues) if game.won else 'X'}/{game.rules.turns}{'*' if game.rules.hard else ''}"


def progress(games: Sequence[Played]) -> Generator[None, None, Progress]:
    """Of at least one game, newest first."""
    results = Counter[int]()
    by_opener: dict[str, list[tuple[int, bool]]] = {}
    reviewed: list[tuple[Played, Scores]] = []
    pairs = Counter[tuple[int, int]]()
    for count, game in enumerate(reversed(games)):
        if count % 250 == 0:
            yield
        won, lost_as = game.won, game.rules.turns + 1
        taken = len(game.clues) if won else lost_as
        results[taken if won else 0] += 1
        by_opener.setdefault(game.clues[0].guess, []).append((taken, won))
        if game.scores:
            reviewed.append((game, game.scores))
            pairs[taken, game.scores.helper or lost_as] += 1
    yield
    scores = [each for _, each in reviewed]
    return Progress(
        _headline(results),
        _distribution(results),
        *_trend(scores),
        (day_of(reviewed[0][0]), day_of(reviewed[-1][0])) if reviewed else ("", ""),
        *_versus(pairs),
        _openers(by_opener),
        *_habit(scores),
    )


def _headline(results: Counter[int]) -> str:
    total, wins = results.total(), results.total() - results[0]
    parts = [counted(total, "game"), f"{percent(wins / total)} won"]
    if wins:
        parts.append(f"{sum(turns * games for turns, games in results.items()) / wins:.2f} guesses a win")
    return " · ".join(parts)


def _distribution(results: Counter[int]) -> list[Bar]:
    most = max(results.values())
    rows = [*range(1, max(CLASSIC.turns, *results) + 1), 0]
    return [Bar(str(row or "Lost"), results[row] / most, f"{results[row]:,}") for row in rows]


def _trend(scores: list[Scores]) -> tuple[list[tuple[float, float]], str]:
    if not scores:
        return [], ""
    points = min(_POINTS, len(scores))
    runs = [scores[len(scores) * n // points : len(scores) * (n + 1) // points] for n in range(points)]
    skill, luck = _means(scores)
    note = f"Skill {skill:.0f} and luck {luck:.0f} on average."
    if (half := len(scores) // 2) >= 5:
        early, late = _means(scores[:half])[0], _means(scores[half:])[0]
        note += f" Skill was {early:.0f} in the first half of these games, and {late:.0f} in the second."
    return list(map(_means, runs)), note


def _means(scores: list[Scores]) -> tuple[float, float]:
    return sum(each.skill for each in scores) / len(scores), sum(each.luck for each in scores) / len(scores)


def _versus(pairs: Counter[tuple[int, int]]) -> tuple[list[Bar], str]:
    if not (total := pairs.total()):
        return [], ""
    ours, theirs = (sum(pair[side] * games for pair, games in pairs.items()) / total for side in (0, 1))
    ahead = sum(games for (player, helper), games in pairs.items() if player < helper)
    level = sum(games for (player, helper), games in pairs.items() if player == helper)
    outcomes = {"Ahead": ahead, "Level": level, "Behind": total - ahead - level}
    return (
        [Bar(label, games / total, f"{games:,}") for label, games in outcomes.items()],
        f"On the same {counted(total, 'answer')} you took {ours:.2f} guesses, and the helper {theirs:.2f}. "
        "A loss counts as one guess over the limit.",
    )


def _openers(by_opener: dict[str, list[tuple[int, bool]]]) -> list[Opener]:
    commonest = sorted(by_opener.items(), key=lambda item: -len(item[1]))[:_OPENERS]
    return [
        Opener(
            word=word,
            games=len(games),
            guesses=sum(taken for taken, _ in games) / len(games),
            won=sum(won for _, won in games) / len(games),
        )
        for word, games in commonest
    ]


def _habit(scores: list[Scores]) -> tuple[str, str]:
    lost, times = Counter[str](), Counter[str]()
    for habit, points in (slip for each in scores for slip in each.slips if slip[0] in _BY_VALUE):
        lost[habit] += points
        times[habit] += 1
    if not lost:
        return "None so far", "After the opener, every guess that was reviewed was a good one."
    habit, points = lost.most_common(1)[0]
    return _BY_VALUE[habit].name, (
        f"{counted(times[habit], 'guess', 'guesses')} in {counted(len(scores), 'game')}, and "
        f"{percent(points / lost.total())} of the skill that your slips cost. {_BY_VALUE[habit].advice}"
    )
