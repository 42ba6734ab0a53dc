"""Everything that is stored, as one file. Restoring it adds to what the device has, and drops nothing."""

import json
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

from solver.app.browser import File
from solver.app.history import export, log
from solver.app.history.past import PAST, PLAYED
from solver.app.jobs import Task
from solver.app.league import moves as league_moves
from solver.app.league.state import LEAGUES, League, joined
from solver.app.lists import changes, shelf
from solver.app.lists.shelf import ISSUED, SavedList, kept_lists, list_format
from solver.app.page import Move, Page
from solver.app.routes import ROUTES
from solver.app.settings.state import SETTINGS
from solver.app.storage.codec import DAMAGE
from solver.app.storage.slots import Format
from solver.app.train import exported as train
from solver.app.train.results import RESULTS
from solver.app.widgets import files
from solver.errors import InputError
from solver.messages import N_, _, ngettext
from solver.text import check_nesting
from solver.work import Work, finish

NAME, KIND, VERSION = "cluewise-backup.json", "cluewise backup", 1
MOST_BYTES = 20_000_000
_NOT_OURS = N_("That file is not a Cluewise backup, or it is cut short. Choose one that Save a backup made.")
_DERIVED = {ISSUED.name, PLAYED.name, "history-recent", "interface"}
_LARGER_WINS = "hangman_streak", "hangman-score"
_KEPT_WHOLE = "is_sound", "language", "entry", "lesson_key"
"""A record with one of these has fields that belong together, so two are never mixed."""
_LIST = "hangman-bank"


def _declaring(page: Page) -> Task[None]:
    """Each screen declares its own formats."""
    for name in dict.fromkeys(route.module for route in ROUTES.values()):
        yield from page.browser.importing(f"solver.app.{name}")
        import_module(f"solver.app.{name}")
    kept_lists(page)


def saved(page: Page) -> Page:
    def writing() -> Work[str]:
        yield from _declaring(page)
        lines = []
        for name, form in list(Format.lasting.items()):
            if page[form] != form.default and name not in _DERIVED:
                lines.append(f"{json.dumps(name)}: {form.text(page[form])}")
                yield 0
        return f'{{"kind": "{KIND}", "version": {VERSION}, "stored": {{\n' + ",\n".join(lines) + "\n}}\n"

    return files.exported(page, NAME, writing())


def restored(page: Page, file: File) -> Page:
    return page.start("restore", _restoring(page, file), lasting=True)


def _restoring(page: Page, file: File) -> Task[Move]:
    data = yield from files.bytes_of(
        file, MOST_BYTES, _("That file is over 20 MB, more than a backup can hold.")
    )
    if export.KIND.encode() in data[:200].replace(b"\0", b""):
        return lambda page: export.import_file(page, file)
    stored = _contents(data)
    yield from _declaring(page)
    values: dict[Format[Any], Any] = {}
    for name, written in stored.items():
        yield 0
        with suppress(*DAMAGE):
            form = list_format(_identity(name)) if _identity(name) else Format.lasting[name]
            values[form] = form.read(written)
    games = [game for form in log.PARTS for game in values.get(form, {}).values()]
    there = {game.id: game for game in (yield from log.all_games(log.cells(page)))}
    parts = yield from export.missing(there, games)
    lists = len(kept_lists(page))
    yield lambda page: _merged(page, values)
    yield from log.taking(parts)

    def told(page: Page) -> Page:
        whole = _("The backup is restored. What was here already has been kept.")
        partly = _(
            "The storage is full or blocked, so some of the backup lasts only until you leave. Keep the file."
        )
        sentences = [partly if page.world.saves.trouble else whole]
        added = {"lists": len(kept_lists(page)) - lists, "games": sum(map(len, parts.values()))}
        sentences.append(_("New lists: {lists}. New games: {games:,}.").format(**added))
        if unread := len(stored) - len(values):
            text = ngettext(
                "{count} damaged part of it was left out.",
                "{count} damaged parts of it were left out.",
                unread,
            )
            sentences.append(text.format(count=unread))
        return page.notify(" ".join(sentences))

    return told


def _contents(data: bytes) -> dict[str, Any]:
    try:
        check_nesting(text := data.decode(json.detect_encoding(data)))
        envelope = json.loads(text)
    except ValueError:
        raise InputError(_(_NOT_OURS)) from None
    match envelope:
        case {"kind": kind, "version": int(version), "stored": dict(stored)} if kind == KIND:
            if version > VERSION:
                raise InputError(
                    _("That backup comes from a newer Cluewise. Reload to update, then try again.")
                )
            return stored
    raise InputError(_(_NOT_OURS))


def _identity(name: str) -> str:
    """The identity of the list that is stored under this name, if any is."""
    number = name.removeprefix(_LIST)
    return f"own{number}" if name.startswith(_LIST) and (not number or number[1:].isdecimal()) else ""


def _merged(page: Page, values: Mapping[Format[Any], Any]) -> Page:
    moved: dict[str, str] = {}
    for form, value in values.items():
        if _identity(form.name) and value:
            page, moved[_identity(form.name)] = _with_list(page, value)
    for form, value in values.items():
        if form is LEAGUES:
            page = _with_leagues(page, value)
        elif form is RESULTS:
            page = train.merged(page, form.written(value))
        elif not (
            form in log.PARTS or form in changes.OPENERS or form.name in _DERIVED or _identity(form.name)
        ):
            value = _moved(form, value, moved)
            page = page.put(form, _both(page[form], value, form.default, form.name in _LARGER_WINS))
    remember = page.settings.remember or values.get(SETTINGS, SETTINGS.default).remember
    return page.update(SETTINGS, remember=remember)


def _with_list(page: Page, saved: SavedList) -> tuple[Page, str]:
    """The page with the list, and its identity on this device. No limit keeps it out."""
    lists = kept_lists(page)
    if same := next((key for key, each in lists.items() if each and each.text == saved.text), None):
        return page, same
    is_new = saved.game and not shelf.own_list(page, saved.game.code)
    game = saved.game._replace(slot=min(shelf.free_slots(page), default=0)) if saved.game and is_new else None
    page, identity = shelf.issued(page)
    saved = saved._replace(name=changes.free_name(page, saved.name), game=game)
    return changes.put_list(page, identity, saved), identity


def _with_leagues(page: Page, leagues: Mapping[str, League]) -> Page:
    for league in leagues.values():
        alike = (key for key, each in page[LEAGUES].items() if each.name == league.name)
        key = next(alike, league_moves.new_key(page))
        there = page[LEAGUES].get(key)
        page = page.put(LEAGUES, {**page[LEAGUES], key: finish(joined(there, league)) if there else league})
    return page


def _moved(form: Format[Any], value: Any, moved: Mapping[str, str]) -> Any:
    """The value, with the identities that its lists have on this device."""

    def anew(key: str) -> str:
        identity, tab, rest = key.partition("\t")
        return moved.get(identity, identity) + tab + rest

    def choosing(each: Any) -> Any:
        if hasattr(each, "choices"):
            return each._replace(choices=choosing(each.choices))
        return each._replace(bank=anew(each.bank)) if hasattr(each, "lesson_key") else each

    if form is PAST:
        return value._replace(lists=tuple(map(anew, value.lists)))
    if form.name in ("hangman-lessons", "hangman-seen", "hangman-aside"):
        return {anew(key): choosing(each) for key, each in value.items()}
    return choosing(value)


def _both(here: Any, coming: Any, default: Any, is_count: bool = False) -> Any:
    """Collections are joined. Of anything else, the device's stays unless it was never set."""
    if here == default or here is None:
        return coming
    if isinstance(here, Mapping):
        return {**coming, **here}
    if isinstance(here, frozenset):
        return here | coming
    if hasattr(here, "_make"):
        if type(default) is not type(here) or any(hasattr(here, name) for name in _KEPT_WHOLE):
            return here
        return here._make(_both(*each, is_count) for each in zip(here, coming, default, strict=True))
    if isinstance(here, tuple):
        return (*(each for each in coming if each not in here), *here)
    return max(here, coming) if is_count else here
