"""Installs the code that the page does not start with. `solver/site/packs.py` says what each pack holds."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Literal, TypeAlias

import js

from solver.web.page import Page
from solver.web.parts.transfer import receive

Pack: TypeAlias = Literal["screens", "screenshot", "banks", "qr"]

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
        page.notify("That part of Cluewise did not download. Check your connection, then try again.")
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
    import micropip  # type: ignore[import-not-found]

    try:
        for wheel in await js.cluewise.pack(pack):
            file = Path("/tmp", wheel.name)
            file.write_bytes(wheel.bytes.to_bytes())
            await micropip.install(f"emfs:{file}", deps=False)
            file.unlink()
        _installed.add(pack)
    finally:
        del _installing[pack]


class _LaterModules:
    """Finds a pack's part of a standard package, such as a codec, when the rest is in the start's zip."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(_SITE_PACKAGES.joinpath(*name.split(".")[:-1]))])


sys.meta_path.append(_LaterModules)
