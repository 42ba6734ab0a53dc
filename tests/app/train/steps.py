import json
from pathlib import Path

from tests.app.tab import Phone

STORED = Path(__file__).parents[2] / "browser" / "stored"


def play(tab, word):
    return tab.fill("Guess", word).press("Enter")


def marks(tab, row):
    return "".join(tile["data_mark"] for tile in tab.all(cls="tile", data_row=row))


def released(version, path):
    stored = json.loads((STORED / f"version-{version}.json").read_text(encoding="utf-8"))
    return Phone(stored["localStorage"]).open(path, stored.get("sessionStorage", ()))
