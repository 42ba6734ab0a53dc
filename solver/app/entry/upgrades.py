"""From the forms in which earlier releases stored their boards."""

from typing import Any

from solver.app.entry.rows import Entry
from solver.app.page import Page
from solver.app.storage.slots import Format, Place
from solver.wordle.rules import CLASSIC, GREY

Doubts = list[tuple[int, tuple[str, str], list[int]]]
"""Each has a row, its word and marks as a screenshot showed them, and the columns in doubt."""
DOUBTS = {
    name: Format[Doubts](f"unsure-{name}", Doubts, [], Place.TAB) for name in ("wordle", "boards", "review")
}


def from_classic_rows(rows: Any) -> object:
    if len(rows) != CLASSIC.turns:
        raise ValueError("not a whole board")
    return [{"rows": rows, "uncoloured": None, "form": ["", "", ""]}]


def from_one_board(games: Any) -> object:
    return [entry_from_rows(game["rows"], game["uncoloured"], game["form"]) for game in games]


def entry_from_rows(rows: Any, uncoloured: Any = None, form: Any = ("", "", "")) -> object:
    """A row had its letters, its marks, and the letter that each mark was given to: `*` if it was pasted."""
    changed: list[object] = []
    for place, (letters, marks, owners) in enumerate(rows):
        pasted, is_whole = "*" in owners, len(letters) == len(marks)
        given = pasted or (letters and place != uncoloured and (is_whole or marks.strip(GREY)))
        changed.append([letters, [[marks if given else "", []]], letters if given else "", pasted])
    return {
        "length": len(rows[0][1]),
        "boards": 1,
        "turns": len(rows),
        "rows": changed,
        "shown": 0,
        "form": form,
    }


def from_several_boards(data: Any) -> object:
    """They had words of five letters, and a flag beside each board's marks."""
    blank = {"boards": data["open"], "turns": CLASSIC.turns + data["open"] - 1, "shown": 0, "rows": []}
    games = {data["open"]: blank} | {game["boards"]: game for game in data["games"]}
    return [
        {
            **game,
            "length": CLASSIC.length,
            "rows": [
                [word, [[marks, []] for marks, _ in cells], word, False] for word, cells in game["rows"]
            ],
            "form": ["", "", ""],
        }
        for game in games.values()
    ]


def with_old_doubts(page: Page, entry: Entry, screen: str) -> tuple[Page, Entry]:
    """A screenshot's doubts were kept in the tab, apart from their rows. This moves them in."""
    doubts, page = page[DOUBTS[screen]], page.put(DOUBTS[screen], [])
    for place, (guess, marks), cols in doubts:
        if place not in range(len(entry.rows)) or guess not in ("", entry.rows[place].letters):
            continue
        unsure = tuple(col for col in cols if col in range(entry.rules.length))
        for board, colours in enumerate(entry.rows[place].colours):
            if entry.rules.boards == 1 or colours.marks == marks:
                entry = entry.with_colours(place, board, colours._replace(unsure=unsure))
    return page, entry
