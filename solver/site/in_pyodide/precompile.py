"""Runs inside Pyodide, since only the browser's Python can write the browser's bytecode."""

import ast
import json
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name, source_hash
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: no timestamp, and no source needed
READ_THEIR_DOCSTRINGS = ("_pyodide/", "pyodide/")


def precompile(source_zip: str, target_zip: str, optimize: int) -> None:
    """Copy a zip file with each .py as a .pyc, adding imports.json: what each of them imports."""
    imports = {}
    with ZipFile(source_zip) as sources, ZipFile(target_zip, "w") as target:
        for path in sources.namelist():
            data = sources.read(path)
            if path.endswith(".py"):
                tree = ast.parse(data, path)
                if path.startswith("solver/"):
                    drop_prose(tree)
                level = 0 if path.startswith(READ_THEIR_DOCSTRINGS) else optimize
                code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
                package = ".".join(path.split("/")[:-1])
                path += "c"
                data = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(data) + marshal.dumps(code)
                imports[path] = sorted(set(imports_in(tree, package, lazy=False)))
            target.writestr(path, data)
        target.writestr("imports.json", json.dumps(imports))


def drop_prose(tree: ast.AST) -> None:
    """Docstrings and the annotations of functions are a fifth of our bytecode, and nothing reads them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None


def imports_in(node: ast.AST, package: str, lazy: bool) -> Iterator[tuple[str, bool]]:
    """Each name that may be imported as a module, and whether that happens only inside a function."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
    elif isinstance(node, ast.If) and is_script_guard(node.test):
        for child in node.orelse:
            yield from imports_in(child, package, lazy)
    elif not isinstance(node, ast.expr):
        lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for part in ast.iter_child_nodes(node):
            yield from imports_in(part, package, lazy)


def is_script_guard(test: ast.expr) -> bool:
    return ast.unparse(test) == "__name__ == '__main__'"
