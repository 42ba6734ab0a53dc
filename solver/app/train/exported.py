"""The puzzles' results and the games on friends' words, as a part of the history's file."""

from typing import Any

from solver.app.storage.saves import Format, Saves, Value
from solver.app.train.challenges import ATTEMPTS, with_imported
from solver.app.train.results import RESULTS, Results
from solver.errors import InputError


def has_any(device: Saves, boards: Saves) -> bool:
    """`boards` is where the open boards are kept, and the challenges with them."""
    return bool(device.load(RESULTS) or boards.load(ATTEMPTS))


def written(device: Saves, boards: Saves) -> dict[str, object]:
    return {**_written(RESULTS, device), "challenges": _written(ATTEMPTS, boards)}


def merged(device: Saves, boards: Saves, data: Any) -> None:
    """A damaged part does not keep the other out."""
    results = _read(RESULTS, data)
    has_attempts = isinstance(data, dict) and "challenges" in data
    attempts = _read(ATTEMPTS, data["challenges"]) if has_attempts else {}
    if results:
        device.update(RESULTS, lambda here: _with_results(here, results))
    if attempts:
        boards.update(ATTEMPTS, lambda here: with_imported(here, attempts))
    if damaged := [
        name for name, part in (("puzzle results", results), ("challenges", attempts)) if part is None
    ]:
        raise InputError(f"The {' and '.join(damaged)} in that file are damaged, so they were left out.")


def _written(form: Format[Any], saves: Saves) -> dict[str, object]:
    return {"version": form.version, "data": form.write(saves.load(form))}


def _read(form: Format[Value], data: object) -> Value | None:
    try:
        return form.read(form.upgraded(data))
    except (ValueError, TypeError, LookupError, AttributeError):
        return None


def _with_results(here: Results, coming: Results) -> Results:
    """A puzzle that was finished on this device keeps its result."""
    both = dict(here)
    for day, done in coming.items():
        ours = here.get(day, {})
        both[day] = ours | done | {name: result for name, result in ours.items() if result.closed}
    return both
