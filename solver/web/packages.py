"""Installs the code that the page does not start with. `solver/site/packs.py` says what each pack holds."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Literal, TypeAlias
from zipfile import ZipFile

import js

from solver.web.page import Page
from solver.web.parts.transfer import receive

Pack: TypeAlias = Literal["screens", "screenshot", "banks", "qr"]

_NOT_FETCHED = "That part of Cluewise did not download. Check your connection, then try again."
_REPLACED = "Cluewise was updated in another tab. Reload to open that part. Your game is kept."
_SITE_PACKAGES = Path(__file__).parents[2]
_FILES_PER_SLICE = 8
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
            file = Path("/tmp", wheel.name)
            file.write_bytes(wheel.bytes.to_bytes())
            await (_unpack if file.name.startswith("solver_") else _install_library)(file)
            file.unlink()
        PathFinder.invalidate_caches()
        _installed.add(pack)
    finally:
        del _installing[pack]


async def _unpack(wheel: Path) -> None:
    """A file at a time, where micropip would stall the page: these wheels only add files to what is there."""
    with ZipFile(wheel) as archive:
        for count, name in enumerate(archive.namelist(), 1):
            archive.extract(name, _SITE_PACKAGES)
            if count % _FILES_PER_SLICE == 0:
                await asyncio.sleep(0)


async def _install_library(wheel: Path) -> None:
    import micropip  # type: ignore[import-not-found]

    await micropip.install(f"emfs:{wheel}", deps=False)


class _LaterModules:
    """Finds a pack's part of a standard package, such as a codec, when the rest is in the start's zip."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(_SITE_PACKAGES.joinpath(*name.split(".")[:-1]))])


sys.meta_path.append(_LaterModules)
