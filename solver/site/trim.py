"""Cuts the standard library down to what the page can reach.

A module stays if the app, micropip or the runtime imports it, or if a module that stays does. Imports
inside functions count too, so a rare path such as printing a traceback keeps what it needs.
"""

from collections.abc import Iterable, Iterator

from solver.site.archives import Files
from solver.site.bytecode import Compiled

PYODIDE_PACKAGES = ("_pyodide", "pyodide")
"""Kept whole: Pyodide's C and JavaScript import from them."""

RUNTIME = """
    asyncio base64 html inspect json pathlib
    _pylong _sysconfigdata__emscripten_wasm32-emscripten annotationlib copyreg importlib.readers
    linecache site traceback typing warnings
"""
"""Imported where the build sees no import statement: by PyScript (the first line), or by the interpreter."""

CODECS = """
    ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig
    utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
"""Codecs are looked up by name. A user's file may need these, and zip files need cp437."""

UNREACHABLE = """
    _pyrepl argparse concurrent.futures.interpreter concurrent.futures.process ctypes doctest ftplib
    http.client http.cookiejar multiprocessing optparse pdb pydoc unittest urllib.request xml
"""
"""The library's lazy imports of these serve terminals, processes, sockets and self-tests, which a page
lacks. They are not followed; the app gets any of them by importing it."""


def trimmed(library: Compiled, *users: Compiled) -> Files:
    """The files of the library that the users' code and the runtime need."""
    paths = {_module(path): path for path in library.imports}
    wanted = [*RUNTIME.split(), *(f"encodings.{codec}" for codec in CODECS.split())]
    wanted += [module for module in paths if module.partition(".")[0] in PYODIDE_PACKAGES]
    wanted += [name for user in users for imports in user.imports.values() for name, _ in imports]
    kept: set[str] = set()
    while wanted:
        for module in _with_parents(wanted.pop()):
            if module in paths and module not in kept:
                kept.add(module)
                wanted += _followed(library.imports[paths[module]])
    return {paths[module]: library.files[paths[module]] for module in kept}


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]


def _followed(imports: Iterable[tuple[str, bool]]) -> list[str]:
    unreachable = set(UNREACHABLE.split())
    return [name for name, lazy in imports if not lazy or unreachable.isdisjoint(_with_parents(name))]
