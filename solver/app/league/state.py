"""The leagues as they are stored: names, dates and results, and nothing else of a chat."""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping
from datetime import date
from typing import Annotated, NamedTuple, TypeAlias

from solver.app.storage.codec import matching, within
from solver.app.storage.slots import Format, Place
from solver.wordle.league import LeftOut, Result
from solver.words.named_games import NAMED_GAMES

_Results: TypeAlias = Annotated[str, matching(r"(?: ?[0-9]{1,6}[,*][0-9]{1,2},[a-i0-2.]*)*")]
"""Each is a number, a star for hard mode or else a comma, a score, and the rows."""
_PAIRS = {one + two: "abcdefghi"[3 * n + m] for n, one in enumerate("byg") for m, two in enumerate("byg")}
_PAIRS |= {mark: str(number) for number, mark in enumerate("byg")}
_MARKS = str.maketrans({symbol: marks for marks, symbol in _PAIRS.items()})


class League(NamedTuple):
    name: str = ""
    results: Mapping[str, Mapping[str, _Results]] = {}
    """By game, and then by player."""
    first_days: Mapping[str, Annotated[int, within(1, date(2100, 1, 1).toordinal())]] = {}
    me: str | None = None
    """The player whose device this is. Empty if they are none of them."""

    @property
    def is_sound(self) -> bool:
        return self.results.keys() <= NAMED_GAMES.keys() and all(
            each and all(each.values()) for each in self.results.values()
        )

    @property
    def players(self) -> dict[str, int]:
        """With how many results each has, the most first."""
        counts = Counter[str]()
        for players in self.results.values():
            counts.update({player: text.count(" ") + 1 for player, text in players.items()})
        return dict(counts.most_common())

    def of(self, game: str, player: str) -> dict[int, Result]:
        found = {}
        for text in self.results.get(game, {}).get(player, "").split():
            number, score, rows = text.replace("*", ",").split(",")
            grid = tuple(filter(None, rows.translate(_MARKS).split(".")))
            found[int(number)] = Result(player, game, int(number), int(score) or None, "*" in text, grid)
        return found


class Draft(NamedTuple):
    """A chat that has been read, and is not kept yet."""

    league: League
    left_out: tuple[LeftOut, ...]
    """The first few."""
    left_out_count: int
    target: str
    """The league that it is to join, or a new one's key."""


class Look(NamedTuple):
    league: str = ""
    game: str = ""
    puzzles: int | None = 7
    player: str = ""
    """Whose head-to-heads are shown."""


LOOK = Format("league-look", Look, Look(), Place.TAB)
LEAGUES = Format[dict[str, League]]("leagues", dict[str, League], {})
"""With the last that was changed first."""
DRAFT = Format[Draft | None]("league-draft", Draft | None, None, Place.TAB)


def _packed(result: Result) -> str:
    rows = ("".join(_PAIRS[row[at : at + 2]] for at in range(0, len(row), 2)) for row in result.grid)
    return f"{result.number}{',*'[result.hard]}{result.score or 0},{'.'.join(rows)}"


def league_of(results: Iterable[Result], first_days: Mapping[str, int]) -> Generator[None, None, League]:
    games: dict[str, dict[str, list[str]]] = {}
    for count, result in enumerate(results):
        games.setdefault(result.game, {}).setdefault(result.player, []).append(_packed(result))
        if count % 300 == 0:
            yield
    texts = {
        game: {player: " ".join(each) for player, each in players.items()} for game, players in games.items()
    }
    return League("", texts, first_days)


def joined(old: League, new: League) -> Generator[None, None, League]:
    """The results that are there already stay."""
    results = {game: dict(players) for game, players in old.results.items()}
    for game, players in new.results.items():
        for player, text in players.items():
            there = results.setdefault(game, {}).get(player, "").split()
            numbers = set(map(_number, there))
            coming = (each for each in text.split() if _number(each) not in numbers)
            results[game][player] = " ".join([*there, *coming])
            yield
    return old._replace(results=results, first_days={**new.first_days, **old.first_days})


def _number(packed: str) -> str:
    return packed.replace("*", ",").partition(",")[0]
