"""Compiles Python at build time. Left to the browser, that is half of every start."""

import json
import tempfile
from pathlib import Path
from typing import NamedTuple, TypeAlias

from solver.site.archives import Files, unzipped, zipped
from solver.site.cache import cached
from solver.site.tools import node
from solver.site.vendor import PYODIDE, micropip_wheel, npm_package

Imports: TypeAlias = dict[str, list[tuple[str, bool]]]
"""For each file or module, the names it imports, and whether each is lazy: inside a function."""

_SCRIPTS = Path(__file__).parent / "in_pyodide"
_KEEP_ALL, _DROP_DOCSTRINGS = 0, 2


class Compiled(NamedTuple):
    files: Files
    imports: Imports


def compiled_library() -> Compiled:
    """Pyodide's whole standard library."""
    return _read(_library_zip())


def compiled_micropip() -> Compiled:
    return _read(_compile_once("compiled-micropip", micropip_wheel()))


def compiled(files: Files) -> Compiled:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "source.zip"), Path(folder, "target.zip")
        source.write_bytes(zipped(files))
        _compile(source, target, _KEEP_ALL, library=_library_zip())
        return _read(target)


def _stock_library() -> Path:
    return npm_package(PYODIDE) / "python_stdlib.zip"


def _library_zip() -> Path:
    return _compile_once("compiled-library", _stock_library())


def _compile_once(name: str, source: Path) -> Path:
    def make(folder: Path) -> None:
        _compile(source, folder / "compiled.zip", _DROP_DOCSTRINGS, library=_stock_library())

    scripts = [(_SCRIPTS / script).read_text(encoding="utf-8") for script in ("run.mjs", "precompile.py")]
    return cached(name, "".join([PYODIDE.integrity, source.name, *scripts]), make) / "compiled.zip"


def _compile(source: Path, target: Path, optimize: int, library: Path) -> None:
    arguments = (npm_package(PYODIDE), library, source, target, str(optimize))
    node("compile Python for the browser", _SCRIPTS / "run.mjs", *arguments)


def _read(archive: Path) -> Compiled:
    files = unzipped(archive.read_bytes())
    imports = json.loads(files.pop("imports.json"))
    return Compiled(files, imports)
