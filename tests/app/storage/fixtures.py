"""What each release stored. Never edit one of these files: users have data of its form."""

import json

from solver.files import ROOT
from tests.app.tab import Phone

FIXTURES = sorted((ROOT / "tests/browser/stored").glob("version-*.json"))


def stored_by(version):
    return json.loads(FIXTURES[version - 1].read_text(encoding="utf-8"))


def opened(version, path="wordle"):
    stored = stored_by(version)
    return Phone(stored["localStorage"]).open(path, stored["sessionStorage"])
