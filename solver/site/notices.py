"""The licence texts of all that the site carries, and the page that shows them."""

import re
import sys
from html import escape
from importlib import import_module
from pathlib import Path, PurePosixPath

from solver.files import ROOT
from solver.site.archives import Files, unzipped
from solver.site.vendor import PREACT, PYSCRIPT, library_wheels, markdown_wheel, micropip_wheel, npm_package

_HERE = Path(__file__).parent
_WORD_TERMS = ROOT / "wordlists" / "licenses"


def notices() -> Files:
    software = {f"licenses/{name}": data for name, data in sorted(_software_texts().items())}
    terms = sorted(_WORD_TERMS.glob("*.txt"))
    words = {f"wordlists/licenses/{path.name}": path.read_bytes() for path in terms}
    texts = {"LICENSE": (ROOT / "LICENSE").read_bytes(), **software, **words}
    summary = (ROOT / "THIRD-PARTY.md").read_bytes()
    return {**texts, "THIRD-PARTY.md": summary, "notices.html": _page(summary.decode(), texts).encode()}


def _software_texts() -> Files:
    """Pyodide's package has no licence file, but micropip shares its licence."""
    return {
        "apache-2.0.txt": (npm_package(PYSCRIPT) / "LICENSE").read_bytes(),
        "preact.txt": (npm_package(PREACT) / "LICENSE").read_bytes(),
        "mpl-2.0.txt": _licence_of(micropip_wheel()),
        "packaging.txt": unzipped(micropip_wheel().read_bytes())["micropip/_vendored/packaging/LICENSE.BSD"],
        **{f"{wheel.name.split('-')[0]}.txt": _licence_of(wheel) for wheel in library_wheels()},
        **{path.name: path.read_bytes() for path in _HERE.glob("licenses/*")},
    }


def _licence_of(wheel: Path) -> bytes:
    files = unzipped(wheel.read_bytes())
    own = r"dist-info/(licenses/)?LICEN[CS]E[^/]*$"
    return b"\n\n".join(files[path] for path in sorted(files, reverse=True) if re.search(own, path))


def _page(summary: str, texts: Files) -> str:
    """Each mention of a text's file becomes a link to that text, further down the page."""
    word_terms = "#" + (_WORD_TERMS / "README.md").read_text(encoding="utf-8")  # one heading level down
    by_name = {PurePosixPath(path).name: data.decode() for path, data in texts.items()}
    source = re.sub(
        r"`([\w.-]+\.txt)`|\[([\w.-]+\.txt)\]\(\2\)",
        lambda found: f"[{name}](#{name})" if (name := found[1] or found[2]) in by_name else found[0],
        f"{summary}\n{word_terms}",
    )
    sections = [f'<h3 id="{name}">{name}</h3>\n<pre>{escape(text)}</pre>' for name, text in by_name.items()]
    template = (_HERE / "notices.html").read_text(encoding="utf-8")
    return template.format(summary=_as_html(source), texts="\n".join(sections))


def _as_html(markdown: str) -> str:
    """A build installs nothing, so the library is imported from its wheel."""
    if (wheel := str(markdown_wheel())) not in sys.path:
        sys.path.insert(0, wheel)
    tables = import_module("markdown.extensions.tables").TableExtension()
    return str(import_module("markdown").markdown(markdown, extensions=[tables]))
