"""Takes out of Pyodide what serves only to link compiled extensions, of which the page has none.

The interpreter exports its whole C API, thousands of names, and its script links each of them at every start.
"""

import re
from collections.abc import Iterator
from io import BytesIO

_HEADER_BYTES = 8
_EXPORT_SECTION = 7
_ASSIGNMENTS = r"function assignWasmExports\(wasmExports\)\{([^}]*)\}"
_DECLARATIONS = r"var (_set_method_docstring,[\w,]+);"

_EDITS = {
    # Only an extension would ask for the address of an export,
    "updateGOT(origExports);": "",
    # or add a function that the table already has.
    ";updateTableMap(0,wasmTable.length)": "",
    # Each pointer to an OpenGL function would cost a compiled module of its own. They stay null.
    "if(entry.value==-1){": 'if(symName.startsWith("emscripten_gl"))entry.value=0;if(entry.value==-1){',
}


def unlinked(wasm: bytes, script: str, loader: str) -> tuple[bytes, str]:
    """The interpreter and its script, with only the exports that the script or Pyodide's loader uses."""
    [assignments], [declarations] = re.findall(_ASSIGNMENTS, script), re.findall(_DECLARATIONS, script)
    used = set(_names(script.replace(assignments, "").replace(declarations, "") + loader))
    used -= {"Module", "wasmExports", "value", "0"}  # the rest of an assignment
    kept = ";".join(each for each in assignments.split(";") if used.intersection(_names(each)))
    needed = used.union(_names(kept))
    variables = ",".join(name for name in declarations.split(",") if name in needed)
    for old, new in {assignments: kept, declarations: variables, **_EDITS}.items():
        before, after = script.split(old)  # fails unless it is there exactly once
        script = before + new + after
    return _with_exports(wasm, needed), script


def _names(script: str) -> list[str]:
    return re.findall(r"\w+", script)


def _with_exports(wasm: bytes, wanted: set[str]) -> bytes:
    source, parts = BytesIO(wasm[_HEADER_BYTES:]), [wasm[:_HEADER_BYTES]]
    while kind := source.read(1):
        section = source.read(_read_number(source))
        if kind[0] == _EXPORT_SECTION:
            entries = [entry for name, entry in _exports(section) if name in wanted]
            section = _number(len(entries)) + b"".join(entries)
        parts += [kind, _number(len(section)), section]
    return b"".join(parts)


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Each name, and its whole entry."""
    source = BytesIO(section)
    for _ in range(_read_number(source)):
        name, kind, index = source.read(_read_number(source)), source.read(1), _read_number(source)
        yield name.decode(), _number(len(name)) + name + kind + _number(index)


def _read_number(source: BytesIO) -> int:
    """Unsigned LEB128: seven bits a byte, the lowest first."""
    [byte] = source.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(source)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value // 128)
