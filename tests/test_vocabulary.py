"""The code says bank and entry. The page, and every message that can reach it, says word list and word."""

import ast
import re

from solver.files import ROOT

OURS = re.compile(r"\b(?:banks?|entry|entries)\b", re.IGNORECASE)
NOT_ON_THE_PAGE = ("api", "cli", "site")
NEVER_SHOWN = (
    "banks/frame.py",
    "tables/labels.py",
    "cluewise bank 1",
    "cluewise bank 2",
    "cluewise bank 2 und ",
)
"""Words that are looked for in a user's file, and the first line of a stored list."""


def phrases(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".html":
        return re.findall(r'(?:>|(?:aria-label|placeholder|title)=")([^<"]+)', text)
    nodes = list(ast.walk(ast.parse(text)))
    comments = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in comments]
    return [each for each in constants if isinstance(each, str) and " " in each]


def test_the_page_never_says_bank_or_entry():
    package = ROOT / "solver"
    files = {
        path.relative_to(package).as_posix(): path
        for path in package.rglob("*")
        if path.suffix in (".py", ".html")
    }
    found = [
        (name, phrase)
        for name, path in files.items()
        if name.partition("/")[0] not in NOT_ON_THE_PAGE and name not in NEVER_SHOWN
        for phrase in phrases(path)
        if OURS.search(phrase) and phrase not in NEVER_SHOWN
    ]
    assert found == []
