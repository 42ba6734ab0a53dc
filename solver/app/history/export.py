"""The history as a file, to keep or to take to another device."""

import json
import re
from collections.abc import Generator, Sequence

from solver.app.browser import File
from solver.app.history import log
from solver.app.history.records import Played, Record, from_version_1, new_record
from solver.app.jobs import Task
from solver.app.page import Move, Page, do
from solver.app.storage.codec import DAMAGE, decode, encode
from solver.app.train import exported as train
from solver.app.widgets import files
from solver.app.widgets.remember import remembering
from solver.errors import InputError
from solver.messages import N_, _, ngettext
from solver.text import check_nesting
from solver.wordle.rules import clues_for
from solver.work import Work, relayed

NAME, KIND, VERSION = "cluewise-history.json", "cluewise history", 3
MOST_BYTES = 5_000_000
_NOT_OURS = N_("That file is not a Cluewise history, or it is cut short. Choose one that Export made.")
_GAMES, _COMMA = re.compile(r'"games"\s*:\s*\[\s*'), re.compile(r"\s*,?\s*")


def export_file(page: Page) -> Page:
    def writing(history: log.Cells, training: object) -> Work[str]:
        games = yield from relayed(log.all_games(history), lambda _step: 0.0)
        return (yield from exported(games, training))

    return files.exported(page, NAME, writing(log.cells(page), train.written(page)))


def exported(games: Sequence[Played], training: object = None) -> Work[str]:
    """JSON, with one game on each line. `training` is what the Train place has stored."""
    lines = []
    for count, game in enumerate(games):
        lines.append(json.dumps(encode(Record, game)))
        if count % 50 == 0:
            yield count / len(games)
    rows = ",\n".join(lines)
    rest = "" if training is None else f', "train": {json.dumps(training)}'
    return f'{{"kind": "{KIND}", "version": {VERSION}, "games": [\n{rows}\n]{rest}}}\n'


def import_file(page: Page, file: File) -> Page:
    """It goes on if the player leaves the screen, and then reports at the top of the page."""
    return page.start("import", _importing(file, log.cells(page), page.settings.remember), lasting=True)


def _importing(file: File, history: log.Cells, was_remembering: bool) -> Task[Move]:
    too_large = _("That file is over 5 MB, more than a history can hold.")
    try:
        data = yield from files.bytes_of(file, MOST_BYTES, too_large)
        entries, training = yield from _entries(data)
    except InputError as error:
        return do(_told, str(error))
    games = list(filter(None, entries))
    there = {game.id: game for game in (yield from log.all_games(history))}
    parts = yield from missing(there, games)
    yield from log.taking(parts)
    if training is not None:
        yield do(train.merged, training)
    if not was_remembering:
        yield lambda page: remembering(page, True).or_nothing(lambda page: page)

    def reported(page: Page) -> Page:
        new = {log.PARTS[number]: len(part.keys() - there.keys()) for number, part in parts.items()}
        added, unsaved = sum(new.values()), sum(new[form] for form in new if not page.is_stored(form))
        sentences = [
            *_account(added, len(games) - added, len(entries) - len(games), unsaved),
            training is not None and train.damage(training),
            page.settings.remember and not was_remembering and _("Remembering is now on."),
        ]
        return _told(page, " ".join(each for each in sentences if each))

    return reported


def _told(page: Page, text: str) -> Page:
    return page.tell(text, is_news=True) if page.address.route == "history" else page.notify(text)


def _account(added: int, known: int, damaged: int, unsaved: int) -> list[str]:
    here = ngettext("{count:,} game was here already.", "{count:,} games were here already.", known)
    unread = ngettext("{count:,} game could not be read.", "{count:,} games could not be read.", damaged)
    lost = ngettext(
        "The storage is full or blocked, so {count:,} game will last only until you leave. Keep the file.",
        "The storage is full or blocked, so {count:,} games will last only until you leave. Keep the file.",
        unsaved,
    )
    others = (known, here), (damaged, unread), (unsaved, lost)
    first = ngettext("Imported {count:,} game.", "Imported {count:,} games.", added).format(count=added)
    return [first, *(text.format(count=count) for count, text in others if count)]


def missing(there: log.Part, games: Sequence[Played]) -> Generator[None, None, dict[int, log.Part]]:
    """What each part of the history is to gain. A game that is there stays, unless it lacked its answer.

    A game that was entered on two devices has two identities, so it is also known by its moves.
    """
    coming = {game.id: game for game in games}
    twins = {_twin(game): game for game in there.values() if game.id not in coming}
    parts: dict[int, log.Part] = {}
    for count, game in enumerate(coming.values()):
        if count % 200 == 0:
            yield
        old = there.get(game.id) or twins.get(_twin(game))
        if not old or (game.answer and not old.answer and old.moves == game.moves):
            game = old._replace(answer=game.answer) if old else game
            parts.setdefault(log.part_number(game), {})[game.id] = game
    return parts


def _twin(game: Played) -> object:
    """Many results have the same colours, so one with no words is also known by its puzzle."""
    return game.moves, game.player, game.has_words or (game.kind, game.number)


def _entries(data: bytes) -> Generator[None, None, tuple[list[Played | None], object]]:
    """The games, with None for a damaged one, and what the file has for the Train place.

    The games are parsed one at a time, since all at once would stall the page.
    """
    entries, decoder = [], json.JSONDecoder()
    try:
        text = data.decode(json.detect_encoding(data))
        check_nesting(text)
        start = end = found.end() if (found := _GAMES.search(text)) else 0
        while found and not text.startswith("]", end):
            entry, end = decoder.raw_decode(text, end)
            end = comma.end() if (comma := _COMMA.match(text, end)) else end
            entries.append(_sound_game(entry))
            if len(entries) % 20 == 0:
                yield
        envelope = json.loads(text[:start] + text[end:])
    except (ValueError, InputError):
        raise InputError(_(_NOT_OURS)) from None
    match envelope:
        case {"kind": kind, "version": int(version)} if kind == KIND and version > VERSION:
            raise InputError(_("That history comes from a newer Cluewise. Reload to update, then try again."))
        case {"kind": kind, "games": []} if kind == KIND:
            return entries, envelope.get("train")
    raise InputError(_(_NOT_OURS))


def _sound_game(entry: object) -> Played | None:
    try:
        data = entry if isinstance(entry, dict) and "rules" in entry else from_version_1(entry)
        game: Played = decode(Record, data)
    except DAMAGE:
        return None
    anew = new_record(game.game, game.answer, game.time, game.practice, game.number)
    if not anew or anew._replace(id=game.id, scores=game.scores, player=game.player) != game:
        return None
    # A game that was won keeps the colours that the player entered, even if one of them is wrong.
    fits = game.won or game.answer is None or clues_for(game.guesses, game.answer) == game.clues
    return game if fits else None
