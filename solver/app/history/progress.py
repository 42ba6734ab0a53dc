"""What the remembered games add up to."""

from collections import Counter
from collections.abc import Generator, Sequence
from typing import NamedTuple

from solver.app.advice.names import GAMES
from solver.app.history.records import Played, Scores, Slip
from solver.app.review.habits import TEACHINGS
from solver.app.review.scorecard import mean_scores
from solver.app.review.turn_comments import is_slip
from solver.app.widgets.controls import Bar
from solver.app.wording import percent
from solver.language import ENGLISH
from solver.messages import N_, _, ngettext
from solver.wordle.review import Review
from solver.wordle.review_boards import BoardsReview
from solver.wordle.rules import CLASSIC

_MONTHS = N_("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
_POINTS, _OPENERS = 24, 5
"""The most points on the chart of skill and luck, and the most openers listed."""
_RECENT = 30
_BY_VALUE = {habit.value: teaching for habit, teaching in TEACHINGS.items()}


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
    habit_value: str | None
    """As `Habit` has it, for the puzzles of that kind."""


def scores_of(found: Review | BoardsReview) -> Scores:
    """Habits are those of one board."""
    skill, luck = mean_scores(found)
    if isinstance(found, BoardsReview):
        return Scores(
            skill, luck, len(found.helper.guesses) if found.helper and found.helper.solved else None
        )
    slips = tuple(
        Slip(turn.comparison.habit.value, 100 - turn.rating.skill, number)
        for number, turn in enumerate(found.turns, 1)
        if turn.comparison and is_slip(turn)
    )
    return Scores(skill, luck, len(found.helper) if found.helper and found.helper[-1].solved else None, slips)


def kind_of(game: Played) -> str:
    """Games of one kind can be compared."""
    return f"{0 if game.practice else game.rules.boards}-{game.rules.language.code}-{game.rules.length}"


def kind_name(game: Played) -> str:
    length, language = game.rules.length, game.rules.language
    letters = ngettext("{count} letter", "{count} letters", length).format(count=length)
    name = _("Practice") if game.practice else GAMES[game.rules.boards]
    return ", ".join(
        [name, *[language.native_name] * (language != ENGLISH), *[letters] * (length != CLASSIC.length)]
    )


def day_of(game: Played) -> str:
    year, month, day = map(int, game.time[:10].split("-"))
    return _("{day} {month} {year}").format(day=day, month=_(_MONTHS).split()[month - 1], year=year)


def result_of(game: Played) -> str:
    taken = len(game.clues) if game.won else "X" if game.whole else "?"
    return f"{taken}/{game.rules.turns}{'*' if game.rules.hard else ''}"


def progress(games: Sequence[Played]) -> Generator[None, None, Progress]:
    """Of at least one game, newest first. One that was finished elsewhere is neither won nor lost."""
    results = Counter[int]()
    by_opener: dict[str, list[tuple[int, bool]]] = {}
    reviewed: list[tuple[Played, Scores]] = []
    pairs = Counter[tuple[int, int]]()
    for count, game in enumerate(reversed(games)):
        if count % 250 == 0:
            yield
        if game.scores:
            reviewed.append((game, game.scores))
        if not game.whole:
            continue
        won, lost_as = game.won, game.rules.turns + 1
        taken = len(game.clues) if won else lost_as
        results[taken if won else 0] += 1
        by_opener.setdefault(game.clues[0].guess, []).append((taken, won))
        if game.scores and (game.won or game.answer):
            pairs[taken, game.scores.helper or lost_as] += 1
    yield
    scores = [each for _, each in reviewed]
    trend, trend_note = _trend(scores)
    versus, versus_note = _versus(pairs)
    return Progress(
        _headline(results, len(games), len({game.rules.boards for game in games}) == 1),
        _distribution(results),
        trend,
        trend_note,
        (day_of(reviewed[0][0]), day_of(reviewed[-1][0])) if reviewed else ("", ""),
        versus,
        versus_note,
        _openers(by_opener),
        *_habit(scores),
    )


def _headline(results: Counter[int], played: int, are_alike: bool) -> str:
    """An average of Wordles and Quordles would mean nothing."""
    total, wins = results.total(), results.total() - results[0]
    parts = [ngettext("{count:,} game", "{count:,} games", played).format(count=played)]
    if total:
        won = _("{share} won") if total == played else _("won {wins:,} of {total:,}")
        parts.append(won.format(share=percent(wins / total), wins=wins, total=total))
    if wins and are_alike:
        mean = sum(turns * games for turns, games in results.items()) / wins
        parts.append(_("{mean:.2f} guesses a win").format(mean=mean))
    if total < played:
        parts.append(_("{count:,} finished elsewhere").format(count=played - total))
    return " · ".join(parts)


def _distribution(results: Counter[int]) -> list[Bar]:
    most = max(results.values(), default=1)
    rows = [*range(1, max([CLASSIC.turns, *results]) + 1), 0]
    return [Bar(str(row or _("Lost")), results[row] / most, f"{results[row]:,}") for row in rows]


def _trend(scores: list[Scores]) -> tuple[list[tuple[float, float]], str]:
    if not scores:
        return [], ""
    points = min(_POINTS, len(scores))
    runs = [scores[len(scores) * n // points : len(scores) * (n + 1) // points] for n in range(points)]
    skill, luck = _means(scores)
    note = _("Skill {skill:.0f} and luck {luck:.0f} on average.").format(skill=skill, luck=luck)
    if (half := len(scores) // 2) >= 5:
        change = _("Skill was {early:.0f} in the first half of these games, and {late:.0f} in the second.")
        note += " " + change.format(early=_means(scores[:half])[0], late=_means(scores[half:])[0])
    return list(map(_means, runs)), note


def _means(scores: list[Scores]) -> tuple[float, float]:
    return sum(each.skill for each in scores) / len(scores), sum(each.luck for each in scores) / len(scores)


def _versus(pairs: Counter[tuple[int, int]]) -> tuple[list[Bar], str]:
    if not (total := pairs.total()):
        return [], ""
    ours, theirs = (sum(pair[side] * games for pair, games in pairs.items()) / total for side in (0, 1))
    ahead = sum(games for (player, helper), games in pairs.items() if player < helper)
    level = sum(games for (player, helper), games in pairs.items() if player == helper)
    outcomes = (_("Ahead"), ahead), (_("Level"), level), (_("Behind"), total - ahead - level)
    if total > 1:
        taken = _("On the same {count:,} answers you took {ours:.2f} guesses, and the helper {theirs:.2f}.")
    else:
        taken = ngettext(
            "On the same answer you took {ours:.0f} guess, and the helper {theirs:.0f}.",
            "On the same answer you took {ours:.0f} guesses, and the helper {theirs:.0f}.",
            int(ours),
        )
    notes = (
        taken.format(count=total, ours=ours, theirs=theirs),
        _("A loss counts as one more than the turns allowed."),
    )
    return [Bar(label, games / total, f"{games:,}") for label, games in outcomes], " ".join(notes)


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


def _habit(scores: list[Scores]) -> tuple[str, str, str | None]:
    """Of the last few games, so that a habit that has been mended drops out."""
    recent, lost = scores[-_RECENT:], Counter[str]()
    for slip in (slip for each in recent for slip in each.slips if slip.habit in _BY_VALUE):
        lost[slip.habit] += slip.points
    if not lost:
        return _("None to speak of"), _("After the opener, you have been choosing well."), None
    habit = lost.most_common(1)[0][0]
    games = sum(any(slip.habit == habit for slip in each.slips) for each in recent)
    when = ngettext("your last game", "{games} of your last {count} games", len(recent))
    teaching = _BY_VALUE[habit]
    deed = _(teaching.in_games).format(games=when.format(games=games, count=len(recent)))
    return _(teaching.name), teaching.advised(deed), habit
