"""The history as a file, to keep or to take to another device."""

import json
import re
from collections.abc import Callable, Generator, Sequence

from solver.app.history.records import (
    GameLog,
    Played,
    from_version_1,
    new_record,
    read_game,
    write_game,
)
from solver.app.wording import counted
from solver.errors import InputError
from solver.wordle.rules import clues_for
from solver.work import Work

NAME, KIND, VERSION = "cluewise-history.json", "cluewise history", 2
MOST_BYTES = 5_000_000
TOO_LARGE = "That file is over 5 MB, more than a history can hold."
_NOT_OURS = "That file is not a Cluewise history, or it is cut short. Choose one that Export made."
_GAMES, _COMMA = re.compile(r'"games"\s*:\s*\[\s*'), re.compile(r"\s*,?\s*")


def exported(games: Sequence[Played], train: object = None) -> Work[str]:
    """JSON, with one game on each line. `train` is what the Train place has stored."""
    lines = []
    for count, game in enumerate(games):
        lines.append(json.dumps(write_game(game)))
        if count % 50 == 0:
            yield count / len(games)
    rows = ",\n".join(lines)
    rest = "" if train is None else f', "train": {json.dumps(train)}'
    return f'{{"kind": "{KIND}", "version": {VERSION}, "games": [\n{rows}\n]{rest}}}\n'


def imported(
    log: GameLog, data: bytes, merge_train: Callable[[object], None] | None = None
) -> Generator[None, None, str]:
    """Add the file's games. The result is a message that accounts for every one."""
    entries, train = yield from _entries(data)
    games = list(filter(None, entries))
    new, unsaved = yield from log.add_all(games)
    sentences = [f"Imported {counted(new, 'game')}."]
    if known := len(games) - new:
        sentences.append(f"{counted(known, 'game was', 'games were')} here already.")
    if damaged := len(entries) - len(games):
        sentences.append(f"{counted(damaged, 'game')} could not be read.")
    if unsaved:
        sentences.append(
            f"The storage is full or blocked, so {counted(unsaved, 'game')} will last only until you leave. "
            "Keep the file."
        )
    if merge_train and train is not None:
        try:
            merge_train(train)
        except InputError as error:
            sentences.append(str(error))
    return " ".join(sentences)


def _entries(data: bytes) -> Generator[None, None, tuple[list[Played | None], object]]:
    """The games, with None for a damaged one, and what the file has for the Train place.

    The games are parsed one at a time, since all at once would stall the page.
    """
    if len(data) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    entries, decoder = [], json.JSONDecoder()
    try:
        text = data.decode(json.detect_encoding(data))
        start = end = found.end() if (found := _GAMES.search(text)) else 0
        while found and not text.startswith("]", end):
            entry, end = decoder.raw_decode(text, end)
            end = comma.end() if (comma := _COMMA.match(text, end)) else end
            entries.append(_sound_game(entry))
            if len(entries) % 20 == 0:
                yield
        envelope = json.loads(text[:start] + text[end:])
    except (ValueError, RecursionError):
        raise InputError(_NOT_OURS) from None
    match envelope:
        case {"kind": kind, "version": int(version)} if kind == KIND and version > VERSION:
            raise InputError("That history comes from a newer Cluewise. Reload to update, then try again.")
        case {"kind": kind, "games": []} if kind == KIND:
            return entries, envelope.get("train")
    raise InputError(_NOT_OURS)


def _sound_game(entry: object) -> Played | None:
    try:
        game = read_game(entry if isinstance(entry, dict) and "rules" in entry else from_version_1(entry))
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    anew = new_record(game.game, game.answer, game.time, game.practice)
    if not anew or anew._replace(id=game.id, scores=game.scores) != game:
        return None
    # A game that was won keeps the colours that the player entered, even if one of them is wrong.
    fits = game.won or game.answer is None or clues_for(game.guesses, game.answer) == game.clues
    return game if fits else None
