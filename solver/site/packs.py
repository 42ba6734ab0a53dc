"""Splits the page's Python into what it starts with, and packs that it installs when it needs them.

The split follows the import statements. The start holds what `solver.web.main` can reach, short of the
named packs. A named pack holds its own packages, the modules that cannot be imported without them, and
whatever those reach. `screens` holds the rest of `solver.app`. Nothing in the start is in a pack too.
"""

from collections.abc import Iterable

from solver.errors import InputError
from solver.site.trim import Graph, is_within, runtime_roots
from solver.text import ENCODINGS

START, SCREENS = "start", "screens"
ENTRY = "solver.web.main"

NAMED = {
    "screenshot": ("solver.screenshot",),
    "text": ("chardet",),
    "banks": ("json5", "openpyxl", "ruamel.yaml"),
    "documents": ("cobble", "mammoth", "pypdf"),
    "qr": ("segno",),
}
"""The packages behind each name that `solver.app.jobs.installed` takes."""

AFTER = {"banks": (SCREENS,), "documents": (SCREENS, "banks"), "qr": (SCREENS,)}
"""The packs that are always there before each of these, whose modules it therefore leaves out."""

_CODECS = *ENCODINGS, "cp037", "cp950", "euc_kr", "gb18030", "gb2312", "gbk", "iso2022_jp_2", "shift_jis"
"""Those that a text may be in, that chardet tries on the way, and that a PDF's font may name."""

LOADED_BY_NAME = {
    "text": tuple(f"encodings.{codec.replace('-', '_')}" for codec in _CODECS),
    "banks": ("_strptime",),
}
"""What a pack loads with no import statement."""


def split(graph: Graph) -> dict[str, set[str]]:
    """The modules of the start and of each pack."""
    bound = {name: graph.needing(graph.within(packages)) for name, packages in NAMED.items()}
    for name, modules in bound.items():
        if ENTRY in modules:
            raise InputError(
                f"The helper imports the pack {name!r} at start-up. Move that import into a function."
            )
    held_back = set[str]().union(*bound.values())
    start = graph.reachable([ENTRY, *runtime_roots()], barred=held_back)
    packs = {SCREENS: graph.reachable(graph.within(["solver.app"]), barred=held_back)}
    for name, packages in NAMED.items():
        roots = [*packages, *_ours(bound[name]), *graph.within(LOADED_BY_NAME.get(name, ()))]
        roots += [each for each in graph.imported_by(_ours(graph.modules)) if is_within(each, packages)]
        packs[name] = graph.reachable(roots, barred=held_back - bound[name])
        packs[name].difference_update(*(packs[before] for before in AFTER.get(name, ())))
    return {START: start, **{name: modules - start for name, modules in packs.items()}}


def _ours(modules: Iterable[str]) -> list[str]:
    return [module for module in modules if is_within(module, ["solver"])]
