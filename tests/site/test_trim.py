from solver.site.bytecode import Compiled, compiled
from solver.site.trim import trimmed


def code(**imports):
    """Made-up modules. A name that starts with `~` is imported lazily."""
    graph = {
        f"{module}.pyc": [(name.lstrip("~"), name.startswith("~")) for name in names.split()]
        for module, names in imports.items()
    }
    return Compiled(dict.fromkeys(graph, b""), graph)


def kept(app, library):
    (files,) = trimmed(app, library)
    return {path.removesuffix(".pyc") for path in files}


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
