"""Finds the modules that the page can reach, so that the rest can be left out.

A module stays if the app or the runtime imports it, or if a module that stays does. Imports inside
functions count too, so a rare path such as printing a traceback keeps what it needs.
"""

from collections.abc import Collection, Iterable, Iterator

from solver.site.bytecode import Compiled

RUNTIME = """
    asyncio base64 html inspect json micropip pathlib
    pyodide._package_loader pyodide._run_js pyodide._state pyodide.code pyodide.ffi pyodide.http
    pyodide.webloop _pyodide._base _pyodide._core_docs _pyodide._future_helper _pyodide._importhook
    _pyodide.docstring _pyodide.jsbind
    _pylong _sysconfigdata__emscripten_wasm32-emscripten annotationlib copyreg importlib.readers
    linecache site traceback typing warnings
"""
"""Imported where the build sees no import statement: by PyScript, by Pyodide, and by the interpreter."""

IMPORTED_FROM_C = {"decimal": "numbers"}
"""By the built-in half of a module."""

CODECS = """
    ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape utf_8 utf_8_sig
    utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
"""
"""Codecs are looked up by name. A user's file may need these, and zip files need cp437."""

OTHER_PLATFORMS = """
    _pydatetime asyncio.windows_events asyncio.windows_utils
    micropip._compat._compat_not_in_pyodide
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


class Graph:
    """Which module imports which."""

    def __init__(self, app: Iterable[Compiled], runtime: Iterable[Compiled]) -> None:
        """Every import in `app` counts. `runtime` is the standard library and micropip."""
        self._imports = {module_name(path): names for each in app for path, names in each.imports.items()}
        for each in runtime:
            for path, names in each.imports.items():
                self._imports[module_name(path)] = [pair for pair in names if _is_followed(*pair)]
        self.modules = self._imports.keys()

    def within(self, packages: Collection[str]) -> set[str]:
        return {module for module in self.modules if is_within(module, packages)}

    def imported_by(self, modules: Iterable[str]) -> set[str]:
        return {name for module in modules for name, _ in self._imports[module]}

    def reachable(self, roots: Iterable[str], barred: Collection[str] = ()) -> set[str]:
        wanted, reached = list(roots), set[str]()
        while wanted:
            for module in _with_parents(wanted.pop()):
                if module in self._imports and module not in reached and module not in barred:
                    reached.add(module)
                    wanted += [name for name, _ in self._imports[module]]
                    wanted += IMPORTED_FROM_C.get(module, "").split()
        return reached - set(FROZEN.split())

    def needing(self, modules: set[str]) -> set[str]:
        """These modules, and those of `solver` that cannot be imported without one of them."""
        needs = {
            module: {
                each
                for name in [module, *(name for name, lazy in self._imports[module] if not lazy)]
                for each in _with_parents(name)
            }
            for module in self.within(["solver"])
        }
        found = set(modules)
        while more := {module for module in needs.keys() - found if not found.isdisjoint(needs[module])}:
            found |= more
        return found


def runtime_roots() -> list[str]:
    return [*RUNTIME.split(), *(f"encodings.{codec}" for codec in CODECS.split())]


def module_name(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def is_within(module: str, packages: Collection[str]) -> bool:
    return any(each in packages for each in _with_parents(module))


def _is_followed(name: str, lazy: bool) -> bool:
    barred = OTHER_PLATFORMS + (NOT_FOLLOWED_LAZILY if lazy else "")
    return not is_within(name, barred.split())


def _with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
