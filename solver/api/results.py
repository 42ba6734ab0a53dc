"""What people share: a game's result, and a chat that is full of them."""

from collections.abc import Callable
from typing import NamedTuple

from solver.errors import InputError
from solver.text import decode
from solver.wordle import chat
from solver.wordle.league import LeftOut, Result, Standing, reading, tables
from solver.wordle.rules import CLASSIC
from solver.wordle.share import further_results, parse_share, shared_rules
from solver.work import finish


class Shared(NamedTuple):
    game: str | None
    number: int | None
    score: int | None
    turns: int
    hard: bool
    grid: list[str]
    boards: list[list[str]]
    more: int
    """The further results in the text."""


class League(NamedTuple):
    results: list[Result]
    players: list[Standing]
    left_out: list[LeftOut]


def _as_text(given: str | bytes, read: Callable[[bytes], str]) -> str:
    if not isinstance(given, str | bytes):
        raise InputError(f"Give text or bytes, not {type(given).__name__}.")
    return given if isinstance(given, str) else read(given)


def read_share(text: str | bytes) -> Shared:
    """The first result in what a game's Share button copies.

    >>> read_share("Wordle 1,049 2/6\\n\\n⬛🟨⬛⬛🟩\\n🟩🟩🟩🟩🟩").grid
    ['bybbg', 'ggggg']
    """
    text = _as_text(text, decode)
    share = parse_share(text, rules := shared_rules(text, CLASSIC))
    facts = share.game.name if share.game else None, share.number, share.score, rules.turns, share.hard
    return Shared(*facts, list(share.grid), list(map(list, share.boards)), further_results(text, rules))


def league(text: str | bytes, *, progress: Callable[[float], object] | None = None) -> League:
    """Every result in a chat, and how its players stand. Bytes may be WhatsApp's zip.

    >>> [each.player for each in league("Ana: Wordle 1,049 4/6\\nBen: Wordle 1,049 3/6").players]
    ['Ben', 'Ana']
    """
    results, left_out, _first_days = finish(reading(_as_text(text, chat.text_of)), progress)
    return League(results, tables(results), left_out)
