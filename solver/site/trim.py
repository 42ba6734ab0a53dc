"""Cuts the standard library and micropip down to what the page can reach.

A module stays if the app or the runtime imports it, or if a module that stays does. Imports inside
functions count too, so a rare path such as printing a traceback keeps what it needs.
"""

from collections.abc import Iterable, Iterator

from solver.site.archives import Files
from solver.site.bytecode import Compiled, Imports

RUNTIME = """
    asyncio base64 html inspect json micropip pathlib
    pyodide._package_loader pyodide._run_js pyodide._state pyodide.code pyodide.ffi pyodide.http
    pyodide.webloop _pyodide._base _pyodide._core_docs _pyodide._future_helper _pyodide._importhook
    _pyodide.docstring _pyodide.jsbind
    _pylong _sysconfigdata__emscripten_wasm32-emscripten annotationlib copyreg importlib.readers
    linecache site traceback typing warnings
"""
"""Imported where the build sees no import statement: by PyScript, by Pyodide, and by the interpreter."""

CODECS = """
    ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig
    utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
"""Codecs are looked up by name. A user's file may need these, and zip files need cp437."""

OTHER_PLATFORMS = """
    _pydatetime asyncio.windows_events asyncio.windows_utils micropip._compat._compat_not_in_pyodide
"""
"""Imported only in a branch that Pyodide never takes."""

NOT_FOLLOWED_LAZILY = """
    _pyrepl argparse calendar concurrent.futures.interpreter concurrent.futures.process ctypes doctest
    getopt http.client multiprocessing pdb pickle plistlib py_compile pydoc statistics tracemalloc
    unittest urllib.request xml
"""
"""The library's lazy imports of these serve terminals, processes, sockets and self-tests, which a page
lacks. The app gets any of them by importing it."""

FROZEN = """
    _collections_abc _sitebuiltins abc codecs genericpath importlib._bootstrap importlib._bootstrap_external
    importlib.machinery importlib.util io ntpath os posixpath site stat zipimport
"""
"""Built into the interpreter: their imports count, but their files are never read."""


def trimmed(app: Compiled, *libraries: Compiled) -> list[Files]:
    """Of each library, the files that the app and the runtime need."""
    graph = {module_name(path): names for library in libraries for path, names in library.imports.items()}
    roots = [*RUNTIME.split(), *(f"encodings.{codec}" for codec in CODECS.split())]
    roots += [name for names in app.imports.values() for name, _ in names]
    kept = _reachable(roots, graph) - set(FROZEN.split())
    return [
        {path: each.files[path] for path in each.imports if module_name(path) in kept} for each in libraries
    ]


def _reachable(roots: Iterable[str], graph: Imports) -> set[str]:
    wanted, reached = list(roots), set[str]()
    while wanted:
        for module in _with_parents(wanted.pop()):
            if module in graph and module not in reached:
                reached.add(module)
                wanted += [name for name, lazy in graph[module] if _is_followed(name, lazy)]
    return reached


def _is_followed(name: str, lazy: bool) -> bool:
    barred = OTHER_PLATFORMS + (NOT_FOLLOWED_LAZILY if lazy else "")
    return set(barred.split()).isdisjoint(_with_parents(name))


def module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
