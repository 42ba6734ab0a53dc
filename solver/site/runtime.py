"""Python for the page: PyScript, Pyodide, micropip, the `solver` wheel and the later packs."""

import json
from hashlib import sha256
from pathlib import Path, PurePosixPath

from solver import __version__
from solver.site.archives import Files, unzipped, wheel, zipped
from solver.site.bytecode import Compiled, compiled, compiled_library, compiled_micropip
from solver.site.packs import START, split
from solver.site.trim import Graph, module_name
from solver.site.vendor import PREACT, PYODIDE, PYSCRIPT, library_wheels, npm_package

_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js", "pyodide_graph-*.js")
_PYODIDE_FILES = ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")
_CUSTOMIZE = Path(__file__).parent / "in_pyodide" / "sitecustomize.py"


def runtime(package: Files) -> Files:
    """Everything that runs the package, whose sources are given, by its path in the site."""
    pyscript = npm_package(PYSCRIPT) / "dist"
    scripts = [path for pattern in _PYSCRIPT_FILES for path in pyscript.glob(pattern)]
    return {
        **{f"vendor/pyscript/{path.name}": path.read_bytes() for path in scripts},
        **{f"vendor/pyodide/{name}": (npm_package(PYODIDE) / name).read_bytes() for name in _PYODIDE_FILES},
        "vendor/preact/preact.mjs": (npm_package(PREACT) / "dist/preact.mjs").read_bytes(),
        **_python(package),
    }


def _python(package: Files) -> Files:
    solver = compiled({**package, _CUSTOMIZE.name: _CUSTOMIZE.read_bytes()})
    standard, micropip = compiled_library(), compiled_micropip()
    libraries = {path.name: compiled(unzipped(path.read_bytes())) for path in library_wheels()}
    packs = split(Graph(app=[solver, *libraries.values()], runtime=[standard, micropip]))
    start = packs.pop(START)
    ours = {name: _with_wordlists(_code(solver, modules), solver) for name, modules in packs.items()}
    later = {path for files in ours.values() for path in files}
    data = {path: solver.files[path] for path in solver.files.keys() - solver.imports.keys() - later}
    first = data | _with_wordlists(_code(solver, start), solver)
    customize = {"sitecustomize.pyc": first.pop("sitecustomize.pyc")}  # it runs before the wheel is there
    site = {
        **_micropip_and_lock(_code(micropip, start)),
        "vendor/pyodide/python_stdlib.zip": zipped(_code(standard, start) | customize),
        f"solver-{__version__}-py3-none-any.whl": wheel("solver", __version__, first),
    }
    for name, modules in packs.items():
        own = {path: data for path, data in ours[name].items() if path not in first}
        site[f"packs/{name}/solver_{name}-{__version__}-py3-none-any.whl"] = wheel(
            f"solver_{name}", __version__, own | _code(standard, modules)
        )
        for file_name, library in libraries.items():
            if code := _code(library, modules):
                models = {path: data for path, data in library.files.items() if path.endswith(".bin")}
                project, version, *_ = file_name.split("-")
                site[f"packs/{name}/{file_name}"] = wheel(project, version, code | models)
    return site


def _code(source: Compiled, modules: set[str]) -> Files:
    return {path: source.files[path] for path in source.imports if module_name(path) in modules}


def _with_wordlists(code: Files, solver: Compiled) -> Files:
    """The code, and the word lists that it names."""
    lists = {path: PurePosixPath(path).name.encode() for path in solver.files.keys() - solver.imports.keys()}
    named = (path for path, name in lists.items() if any(name in bytecode for bytecode in code.values()))
    return code | {path: solver.files[path] for path in named}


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
