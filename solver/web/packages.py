"""Installs the code that the page does not start with. `solver/site/packs.py` says what each pack holds."""

import asyncio
import sys
from collections.abc import Callable, Generator, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from time import perf_counter
from typing import Literal, TypeAlias
from zipfile import ZipFile

import js

from solver.web.page import Page
from solver.web.parts.transfer import receive
from solver.web.tasks import SLICE_SECONDS

Pack: TypeAlias = Literal["screens", "screenshot", "banks", "qr"]

_NOT_FETCHED = "That part of Cluewise did not download. Check your connection, then try again."
_REPLACED = "Cluewise was updated in another tab. Reload to open that part. Your game is kept."
_SITE_PACKAGES = Path(__file__).parents[2]
_installing: dict[Pack, asyncio.Future[None]] = {}
_installed: set[Pack] = set()


def need(
    page: Page, pack: Pack, then: Callable[[], object], on_failed: Callable[[], object] = lambda: None
) -> None:
    """Call `then` once the pack's modules can be imported: at once, if they already can.

    The page is busy meanwhile. If the pack does not arrive the user is told, and a later call tries again.
    """

    def failed() -> None:
        page.notify(_REPLACED if js.cluewise.isReplaced() else _NOT_FETCHED)
        on_failed()

    if is_installed(pack):
        then()
    else:
        receive(page, install(pack), lambda _: then(), failed)


def is_installed(pack: Pack) -> bool:
    return pack in _installed


def install(pack: Pack) -> asyncio.Future[None]:
    if pack not in _installing:
        _installing[pack] = asyncio.ensure_future(_install(pack))
    return _installing[pack]


async def _install(pack: Pack) -> None:
    try:
        for wheel in await js.cluewise.pack(pack):
            await _unpack(wheel.bytes.to_bytes())
        PathFinder.invalidate_caches()
        _installed.add(pack)
    finally:
        del _installing[pack]


async def _unpack(wheel: bytes) -> None:
    """A file at a time, where micropip would stall the page: these wheels only add files to what is there."""
    with ZipFile(BytesIO(wheel)) as archive:
        pause_at = 0.0
        for name in archive.namelist():
            if perf_counter() > pause_at:
                await asyncio.sleep(0)
                pause_at = perf_counter() + SLICE_SECONDS
            archive.extract(name, _SITE_PACKAGES)


def importing(module: str) -> Generator[None, None, None]:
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
