"""The puzzles' results, as a part of the history's file."""

from solver.app.saves import Saves
from solver.app.wordle.train.results import RESULTS
from solver.errors import InputError


def written(device: Saves) -> dict[str, object]:
    return {"version": RESULTS.version, "data": RESULTS.write(device.load(RESULTS))}


def merged(device: Saves, data: object) -> None:
    """A puzzle that was finished on this device keeps its result."""
    try:
        coming = RESULTS.read(RESULTS.upgraded(data))
    except (ValueError, TypeError, LookupError, AttributeError):
        raise InputError("The puzzle results in that file are damaged, so they were left out.") from None
    here = device.load(RESULTS)
    both = dict(here)
    for day, done in coming.items():
        ours = here.get(day, {})
        both[day] = ours | done | {name: result for name, result in ours.items() if result.closed}
    if both != here:
        device.save(RESULTS, both)
