"""Installs the code that the page does not start with. `solver/site/packs.py` says what each pack holds."""

import asyncio
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from time import perf_counter
from zipfile import ZipFile

import js

from solver.app.jobs import SLICE_SECONDS
from solver.web.futures import future_of

_SITE_PACKAGES = Path(__file__).parents[2]
_installs: dict[str, Future[None]] = {}


def install(pack: str) -> Future[None]:
    """After a failure, a later call tries again."""
    if pack not in _installs or (_installs[pack].done() and _installs[pack].exception()):
        _installs[pack] = future_of(_install(pack))
    return _installs[pack]


async def _install(pack: str) -> None:
    for wheel in await js.cluewise.pack(pack):
        await _unpack(wheel.bytes.to_bytes())
    PathFinder.invalidate_caches()


async def _unpack(wheel: bytes) -> None:
    """A file at a time, where micropip would stall the page: these wheels only add files to what is there."""
    with ZipFile(BytesIO(wheel)) as archive:
        pause_at = 0.0
        for name in archive.namelist():
            if perf_counter() > pause_at:
                await asyncio.sleep(0)
                pause_at = perf_counter() + SLICE_SECONDS
            archive.extract(name, _SITE_PACKAGES)


def importing(module: str) -> Iterator[None]:
    """Import an installed module, with a pause after each module of ours that it imports at its top."""
    if module in sys.modules:
        return
    yield from importing(module.rpartition(".")[0])
    spec = find_spec(module)
    if spec and isinstance(spec.loader, SourcelessFileLoader) and (code := spec.loader.get_code(module)):
        for name in code.co_names:
            if name.startswith("solver.") and not name.startswith(f"{module}."):
                yield from importing(name)
    import_module(module)
    yield


class _LaterModules:
    """Finds a pack's part of a standard package, such as a codec, when the rest is in the start's zip."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(_SITE_PACKAGES.joinpath(*name.split(".")[:-1]))])


sys.meta_path.append(_LaterModules)
