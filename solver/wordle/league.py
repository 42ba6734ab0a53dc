"""The results in a chat, and how its players stand. Puzzles go by number, so dates may have any form."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _
from solver.wordle.chat import MOST_BYTES, TOO_LARGE, Message, messages
from solver.wordle.share import Share, results_in
from solver.wordle.share_text import SQUARES, tidy
from solver.words.named_games import NAMED_GAMES
from solver.work import Work

MOST_RESULTS, MOST_PLAYERS = 100_000, 200
_LONGEST_MESSAGE, _DATED = 100_000, 300
_MAY_HOLD_ONE = re.compile(rf"[{SQUARES}🟥🟢\u20e3]|/ ?[67]|_\w+:|uesses")
_GRID = re.compile(rf"[{SQUARES}🟥🟪]{{4}}")
_DATE = re.compile(r"(\d{1,4})\D{1,3}?(\d{1,2})\D{1,3}?(\d{1,4})")


class Result(NamedTuple):
    player: str
    game: str
    number: int
    score: int | None
    """None for a game that was lost."""
    hard: bool
    grid: tuple[str, ...]
    """Empty where only the score was shared. Of several boards, the first."""


class LeftOut(NamedTuple):
    text: str
    """Who sent it, and where it stands. It has nothing that they wrote."""
    reason: str


class Chat(NamedTuple):
    results: list[Result]
    left_out: list[LeftOut]
    first_days: dict[str, int]
    """For each game whose dates can be told, the ordinal of the date of puzzle 0."""


class Standing(NamedTuple):
    player: str
    played: int
    won: int
    mean: float
    """A loss counts as one more than the turns allow."""
    streak: int
    points: int
    game: str


def reading(text: str) -> Work[Chat]:
    """A player's first result at a puzzle stands."""
    if len(text) > MOST_BYTES:
        raise InputError(_(TOO_LARGE))
    results, left_out, done = dict[tuple[str, str, int], Result](), list[LeftOut](), 0
    dated, players = dict[str, dict[int, str]](), set[str]()
    for count, message in enumerate(messages(text)):
        done += len(message.text) + len(message.sender) + len(message.stamp) + 6
        if count % 20 == 0:
            yield min(1, done / (len(text) + 1))
        player = message.sender or _("Someone")
        for step, found in enumerate(_results(message), 1):
            if step % 20 == 0:
                yield min(1, done / (len(text) + 1))
            if isinstance(found, Share) and found.game and found.number is not None:
                key = player, found.game.name, found.number
                result = results.setdefault(key, Result(*key, found.score, found.hard, found.grid))
                players.add(player)
                dated.setdefault(result.game, {}).setdefault(result.number, message.stamp)
                if result[3:] == (found.score, found.hard, found.grid):
                    continue
                found = _("That player has another result for this puzzle, which came first.")
            elif isinstance(found, Share):
                found = (
                    _("It has no puzzle number.")
                    if found.game
                    else _("It is not a game that Cluewise knows.")
                )
            left_out.append(
                LeftOut(_("{player}, line {line:,}").format(player=player, line=message.line), str(found))
            )
        if len(results) > MOST_RESULTS or len(players) > MOST_PLAYERS:
            too_many = _(
                "A league can have {results:,} results and {players} players, and that chat has more."
            )
            raise InputError(too_many.format(results=MOST_RESULTS, players=MOST_PLAYERS))
    if not results:
        raise InputError(
            " ".join(
                [
                    _("No results were found. Each needs its heading, such as “Wordle 1,049 3/6”."),
                    *(f"{text}: {why}" for text, why in left_out[:1]),
                ]
            )
        )
    first_days = {game: day for game, stamps in dated.items() if (day := _first_day(game, stamps))}
    return Chat(list(results.values()), left_out, first_days)


def _results(message: Message) -> Iterator[Share | InputError | str]:
    if not _MAY_HOLD_ONE.search(message.text):
        return
    if message.sender and len(message.text) > _LONGEST_MESSAGE:
        yield _("The message is too long to read.")
        return
    found, text = None, tidy(message.text)
    for found in results_in(text):
        yield found
    if found is None and _GRID.search(text):
        yield _("It has squares, but no heading of a game that Cluewise knows.")


def _first_day(game: str, stamps: Mapping[int, str]) -> int | None:
    """Of the ways to read the dates, the one in which the most keep in step with the puzzles."""
    if known := NAMED_GAMES[game].first_day:
        return date.fromisoformat(known).toordinal()
    starts = Counter[int]()
    for number, stamp in list(stamps.items())[-_DATED:]:
        if found := _DATE.search(re.sub(r"\d{1,2}:\d\d(:\d\d)?", "", stamp)):
            one, two, three = map(int, found.groups())
            for day, month, year in dict.fromkeys([(one, two, three), (two, one, three), (three, two, one)]):
                with suppress(ValueError):
                    if (when := date(year + 2000 * (year < 100), month, day)).year >= 2021:
                        starts[when.toordinal() - number] += 1
    return next((start for start, _count in starts.most_common(1) if start > 0), None)


def streaks(won: Collection[int], played: Collection[int], latest: int) -> tuple[int, int]:
    """The present run of puzzles won, which the `latest` does not break until it is lost, and the longest."""
    runs: dict[int, int] = {}
    for number in sorted(won):
        runs[number] = runs.get(number - 1, 0) + 1
    last = max([*played, latest - 1])
    return runs.get(last, 0), max(runs.values(), default=0)


def points_for(result: Result) -> int:
    """One for a win on the last turn, and one more for each turn to spare. A missed day earns none."""
    return 0 if result.score is None else max(1, NAMED_GAMES[result.game].turns + 1 - result.score)


def by_player(results: Iterable[Result]) -> dict[str, dict[int, Result]]:
    players: dict[str, dict[int, Result]] = {}
    for result in results:
        players.setdefault(result.player, {})[result.number] = result
    return players


def standing(own: Mapping[int, Result], latest: int, puzzles: int | None = None) -> Standing | None:
    """Of one player at one game, over its last so many puzzles. None if they played none of them."""
    counted = [each for number, each in own.items() if puzzles is None or number > latest - puzzles]
    if not counted:
        return None
    player, game = counted[0][:2]
    scores = [each.score or NAMED_GAMES[game].turns + 1 for each in counted]
    streak = streaks([number for number, each in own.items() if each.score], own, latest)[0]
    won = sum(each.score is not None for each in counted)
    return Standing(
        player, len(counted), won, sum(scores) / len(scores), streak, sum(map(points_for, counted)), game
    )


def ranked(standings: Iterable[Standing | None]) -> list[Standing]:
    return sorted(filter(None, standings), key=lambda each: (-each.points, -each.played, each.player))


def tables(results: Sequence[Result]) -> list[Standing]:
    """For all time, a game after another, with the most played first."""
    rows = []
    for game, _count in Counter(each.game for each in results).most_common():
        players = by_player(each for each in results if each.game == game)
        latest = max(map(max, players.values()))
        rows += ranked(standing(own, latest) for own in players.values())
    return rows


def head_to_head(ours: Mapping[int, Result], theirs: Mapping[int, Result]) -> tuple[int, int, int]:
    """The puzzles won, drawn and lost, of those that both played."""
    leads = [points_for(ours[number]) - points_for(theirs[number]) for number in ours.keys() & theirs.keys()]
    return sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)
