import ast
from graphlib import TopologicalSorter
from pathlib import Path

import solver

PACKAGE = Path(solver.__file__).parent


def imported_by(path):
    """Even for types only, or inside a function."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_the_screens_have_no_import_cycle():
    paths = [*PACKAGE.glob("app/**/*.py"), *PACKAGE.glob("web/*.py")]
    graph = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): set(imported_by(path))
        for path in paths
    }
    assert set(TopologicalSorter(graph).static_order()) > set(graph)


def test_few_files_touch_the_browser():
    assert 0 < sum("js" in set(imported_by(path)) for path in PACKAGE.rglob("*.py")) <= 15
