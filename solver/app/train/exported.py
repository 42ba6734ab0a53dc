"""The puzzles' results and the games on friends' words, as a part of the history's file."""

from typing import Any

from solver.app.page import Page
from solver.app.storage.codec import DAMAGE
from solver.app.storage.slots import Format, Value
from solver.app.train.challenges import ATTEMPTS, Attempts, with_imported
from solver.app.train.results import RESULTS, Results
from solver.messages import _


def has_any(page: Page) -> bool:
    return bool(page[RESULTS] or page[ATTEMPTS])


def written(page: Page) -> dict[str, object]:
    results: Any = RESULTS.written(page[RESULTS])
    return {**results, "challenges": ATTEMPTS.written(page[ATTEMPTS])}


def merged(page: Page, data: Any) -> Page:
    """A damaged part does not keep the other out. `damage` says what was left out."""
    results, attempts = _parts(data)
    page = page.put(RESULTS, _with_results(page[RESULTS], results or {}))
    return page.put(ATTEMPTS, with_imported(page[ATTEMPTS], attempts or {}))


def damage(data: Any) -> str:
    results, attempts = _parts(data)
    if results is None and attempts is None:
        return _("The puzzle results and challenges in that file are damaged, so they were left out.")
    if results is None:
        return _("The puzzle results in that file are damaged, so they were left out.")
    return _("The challenges in that file are damaged, so they were left out.") if attempts is None else ""


def _parts(data: Any) -> tuple[Results | None, Attempts | None]:
    has_attempts = isinstance(data, dict) and "challenges" in data
    return _read(RESULTS, data), _read(ATTEMPTS, data["challenges"]) if has_attempts else {}


def _read(form: Format[Value], data: object) -> Value | None:
    try:
        return form.read(data)
    except DAMAGE:
        return None


def _with_results(here: Results, coming: Results) -> Results:
    """A puzzle that was finished on this device keeps its result."""
    both = dict(here)
    for day, done in coming.items():
        ours = here.get(day, {})
        both[day] = ours | done | {name: result for name, result in ours.items() if result.closed}
    return both
