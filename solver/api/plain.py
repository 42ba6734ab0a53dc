"""A result as plain data."""

from collections.abc import Mapping
from typing import Any


def as_json(result: Any) -> Any:
    """What the command prints with `--json`, as dicts and lists for `json.dumps`.

    >>> import solver
    >>> solver.as_json(solver.tree(["crane=bybbg", "gorge=bgggg"]))
    {'guess': 'forge', 'branches': {}}
    """
    if isinstance(result, tuple) and hasattr(result, "_asdict"):
        optional = getattr(result, "optional_keys", ())
        result = {name: value for name, value in result._asdict().items() if value or name not in optional}
    if isinstance(result, Mapping):
        return {str(key): as_json(each) for key, each in result.items()}
    return list(map(as_json, result)) if isinstance(result, list | tuple) else result
