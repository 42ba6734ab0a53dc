import re

import pytest

from solver.site.unlink import unlinked
from solver.site.vendor import PYODIDE, npm_package


@pytest.fixture(scope="module")
def stock():
    folder = npm_package(PYODIDE)
    scripts = [(folder / name).read_text(encoding="utf-8") for name in ("pyodide.asm.mjs", "pyodide.mjs")]
    return (folder / "pyodide.asm.wasm").read_bytes(), *scripts


def is_exported(name, wasm):
    """An export's entry is the length of its name, the name, and a kind from 0 to 4."""
    return bool(re.search(re.escape(bytes([len(name)]) + name.encode()) + b"[\0-\4]", wasm[:500_000]))


def test_only_what_a_script_names_stays_exported(stock):
    wasm, script = unlinked(*stock)
    looked_up = re.findall(r'wasmExports(?:\["|\.)(\w+)', script)
    assert {"malloc", "memory", "run_main_promising"} <= set(looked_up)
    assert len(looked_up) < 500
    assert [name for name in looked_up if not is_exported(name, wasm)] == []
    assert is_exported("sqlite3_next_stmt", stock[0])
    assert not is_exported("sqlite3_next_stmt", wasm)
    assert "sqlite3_next_stmt" not in script
    assert wasm[-9_000_000:] == stock[0][-9_000_000:]  # the code and the data


def test_an_export_that_only_the_loader_names_stays(stock):
    wasm, script = unlinked(*stock[:2], "module._sqlite3_next_stmt()")
    assert is_exported("sqlite3_next_stmt", wasm)
    assert 'Module["_sqlite3_next_stmt"]=' in script


@pytest.mark.parametrize("line", ["updateGOT(origExports);", "function assignWasmExports"])
def test_a_script_that_has_changed_fails_the_build(stock, line):
    wasm, script, loader = stock
    with pytest.raises(ValueError, match="not enough values"):
        unlinked(wasm, script.replace(line, ""), loader)
