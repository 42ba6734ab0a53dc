"""Python for the page: PyScript, Pyodide, micropip and the `solver` wheel."""

import json
from hashlib import sha256
from pathlib import Path

from solver import __version__
from solver.site.archives import Files, unzipped, wheel, zipped
from solver.site.bytecode import compiled, compiled_library, compiled_micropip
from solver.site.trim import trimmed
from solver.site.vendor import PYODIDE, PYSCRIPT, micropip_wheel, npm_package

_PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-V*.js", "error-*.js", "pyodide_graph-*.js")
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_CUSTOMIZE = Path(__file__).parent / "in_pyodide" / "sitecustomize.py"


def runtime(package: Files) -> Files:
    """Everything that runs the package, whose sources are given, by its path in the site."""
    solver = compiled({**package, _CUSTOMIZE.name: _CUSTOMIZE.read_bytes()})
    library, micropip = trimmed(solver, compiled_library(), compiled_micropip())
    library["sitecustomize.pyc"] = solver.files.pop("sitecustomize.pyc")  # it runs before the wheel is there
    pyscript, pyodide = npm_package(PYSCRIPT) / "dist", npm_package(PYODIDE)
    scripts = [path for pattern in _PYSCRIPT_FILES for path in pyscript.glob(pattern)]
    return {
        **{f"vendor/pyscript/{path.name}": path.read_bytes() for path in scripts},
        **{f"vendor/pyodide/{name}": (pyodide / name).read_bytes() for name in _PYODIDE_FILES},
        **_micropip_and_lock(micropip),
        **_licences(),
        "vendor/pyodide/python_stdlib.zip": zipped(library),
        f"solver-{__version__}-py3-none-any.whl": wheel("solver", __version__, solver.files),
    }


def _micropip_and_lock(micropip: Files) -> Files:
    """Pyodide finds micropip through its lock file, so that must hold the compiled wheel's hash."""
    lock = json.loads((npm_package(PYODIDE) / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["micropip"]
    data = wheel("micropip", entry["version"], micropip)
    lock["packages"] = {"micropip": {**entry, "sha256": sha256(data).hexdigest()}}
    return {
        f"vendor/pyodide/{entry['file_name']}": data,
        "vendor/pyodide/pyodide-lock.json": json.dumps(lock).encode(),
    }


def _licences() -> Files:
    """The texts that THIRD-PARTY.md names. Pyodide's package has none, but micropip shares its licence."""
    micropip = unzipped(micropip_wheel().read_bytes())
    (mozilla,) = (data for path, data in micropip.items() if path.endswith("dist-info/licenses/LICENSE"))
    return {
        "licenses/apache-2.0.txt": (npm_package(PYSCRIPT) / "LICENSE").read_bytes(),
        "licenses/mpl-2.0.txt": mozilla,
        "licenses/packaging.txt": micropip["micropip/_vendored/packaging/LICENSE.BSD"],
        **{f"licenses/{path.name}": path.read_bytes() for path in Path(__file__).parent.glob("licenses/*")},
    }
