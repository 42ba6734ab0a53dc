"""Compiles Python at build time. Left to the browser, that is half of every start."""

import json
import tempfile
from hashlib import sha256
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
    """Each source is compiled once, so a build after an edit compiles only what changed."""
    store = cached("compiled-files", _recipe(), lambda _: None)
    kept = {
        path: store / sha256(path.encode() + b"\0" + data).hexdigest()
        for path, data in files.items()
        if path.endswith(".py")
    }
    if missing := {path: files[path] for path, file in kept.items() if not file.exists()}:
        with tempfile.TemporaryDirectory(prefix="unfinished-", dir=store) as folder:
            source, target, draft = (Path(folder, name) for name in ("source.zip", "target.zip", "draft"))
            source.write_bytes(zipped(missing))
            _compile(source, target, _KEEP_ALL, library=_library_zip())
            fresh = _read(target)
            for path in missing:
                draft.write_bytes(
                    json.dumps(fresh.imports[f"{path}c"]).encode() + b"\n" + fresh.files[f"{path}c"]
                )
                draft.replace(kept[path])  # whole or not at all
    result = Compiled({path: data for path, data in files.items() if path not in kept}, {})
    for path, file in kept.items():
        imports, _, result.files[f"{path}c"] = file.read_bytes().partition(b"\n")
        result.imports[f"{path}c"] = json.loads(imports)
    return result


def _recipe(source: str = "") -> str:
    scripts = [(_SCRIPTS / script).read_text(encoding="utf-8") for script in ("run.mjs", "precompile.py")]
    return "".join([PYODIDE.integrity, source, *scripts])


def _stock_library() -> Path:
    return npm_package(PYODIDE) / "python_stdlib.zip"


def _library_zip() -> Path:
    return _compile_once("compiled-library", _stock_library())


def _compile_once(name: str, source: Path) -> Path:
    def make(folder: Path) -> None:
        _compile(source, folder / "compiled.zip", _DROP_DOCSTRINGS, library=_stock_library())

    return cached(name, _recipe(source.name), make) / "compiled.zip"


def _compile(source: Path, target: Path, optimize: int, library: Path) -> None:
    arguments = (npm_package(PYODIDE), library, source, target, str(optimize))
    node("compile Python for the browser", _SCRIPTS / "run.mjs", *arguments)


def _read(archive: Path) -> Compiled:
    files = unzipped(archive.read_bytes())
    imports = json.loads(files.pop("imports.json"))
    return Compiled(files, imports)
