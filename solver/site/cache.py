"""A per-user cache of downloaded and compiled files, which concurrent builds can share."""

import os
import sys
import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from solver.errors import InputError


def cache_root() -> Path:
    if chosen := os.environ.get("CLUEWISE_CACHE"):
        return Path(chosen).absolute()
    usual = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(usual or Path.home() / ".cache") / "cluewise"


def cached(name: str, recipe: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made once for each recipe. It appears whole or not at all."""
    folder = cache_root() / f"{name}-{sha256(recipe.encode()).hexdigest()[:16]}"
    if folder.is_dir():
        return folder
    print(f"Preparing {name} (needed once)...", file=sys.stderr, flush=True)
    with _scratch() as scratch:
        draft = Path(scratch) / name
        draft.mkdir()
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another build got there first, with the same files
                raise
    return folder


def _scratch() -> tempfile.TemporaryDirectory[str]:
    root = cache_root()
    try:
        root.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(prefix="unfinished-", dir=root)
    except OSError as error:
        raise InputError(
            f"Cannot write to the cache {root}: {error.strerror}. Set CLUEWISE_CACHE to another folder."
        ) from None
