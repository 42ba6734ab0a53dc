import pytest

from solver.errors import InputError
from solver.site import bytecode
from solver.site.bytecode import Compiled, compiled
from solver.site.packs import split
from solver.site.trim import Graph


def code(**imports):
    """Made-up modules. A name that starts with `~` is imported lazily."""
    graph = {
        f"{module}.pyc": [(name.lstrip("~"), name.startswith("~")) for name in names.split()]
        for module, names in imports.items()
    }
    return Compiled(dict.fromkeys(graph, b""), graph)


def kept(app, library):
    return Graph([app], [library]).reachable(["app"]) - {"app"}


def test_imports_are_followed_even_inside_functions():
    library = code(a="b", b="~c a", c="", unused="a")
    assert kept(code(app="~a.name"), library) == {"a", "b", "c"}


def test_a_developer_tool_stays_only_if_it_is_really_imported():
    library = code(a="~pdb", b="pdb", pdb="")
    assert kept(code(app="a"), library) == {"a"}
    assert kept(code(app="b"), library) == {"b", "pdb"}
    assert kept(code(app="~pdb"), library) == {"pdb"}


def test_a_frozen_module_is_left_out_but_not_what_it_imports():
    assert kept(code(app="os"), code(os="~a", a="")) == {"a"}


def test_each_pack_holds_what_only_it_needs():
    app = {
        "solver.web.main": "solver.rules ~solver.reader ~segno",
        "solver.rules": "shared",
        "solver.reader": "solver.screenshot.tiles solver.rules",
        "solver.screenshot.tiles": "colorsys",
        "solver.app.audit": "csv shared ~openpyxl.cell",
        "openpyxl": "~xml",
        "openpyxl.cell": "",
        "openpyxl.unused": "",
        "segno": "xml",
    }
    assert split(Graph([code(**app)], [code(shared="", colorsys="", csv="", xml="", unused="")])) == {
        "start": {"solver.web.main", "solver.rules", "shared"},
        "screens": {"solver.app.audit", "csv"},
        "screenshot": {"solver.reader", "solver.screenshot.tiles", "colorsys"},
        "banks": {"openpyxl", "openpyxl.cell", "xml"},
        "text": set(),
        "documents": set(),
        "qr": {"segno", "xml"},
    }


def test_the_build_refuses_a_library_that_is_imported_at_start_up():
    app = code(**{"solver.web.main": "solver.share", "solver.share": "segno", "segno": ""})
    with pytest.raises(InputError, match="imports the pack 'qr' at start-up"):
        split(Graph([app], []))


@pytest.mark.slow
def test_a_source_is_compiled_once(monkeypatch):
    first = compiled({"once.py": b"import a"})
    monkeypatch.setattr(bytecode, "node", None)
    assert compiled({"once.py": b"import a"}) == first


@pytest.mark.slow
def test_the_compiler_reports_each_kind_of_import():
    source = b"""
import a.b
from . import c
try:
    from ..d import e
except ImportError:
    pass
class F:
    def g(self):
        import h
if __name__ == "__main__":
    import i
"""
    result = compiled({"p/q/m.py": source, "p/data.txt": b"data"})
    assert result.imports == {"p/q/m.pyc": [["a.b", False], ["h", True], ["p.d.e", False], ["p.q.c", False]]}
    assert set(result.files) == {"p/q/m.pyc", "p/data.txt"}
