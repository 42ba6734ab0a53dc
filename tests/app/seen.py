"""What the state machine compares: all of a screen, what was entered on it, and what the device keeps."""

import json
import re
from difflib import unified_diff
from functools import lru_cache

from solver.app.page import do
from solver.app.solve.moves import with_rules
from solver.app.solve.state import open_game
from tests.app.solve.steps import colour, show
from tests.app.tab import PREFIX, Phone

_NO_GAMES = re.compile(
    r"hangman-bank.*|interface|settings|language|lengths|past|list.*|history-(\d+|answers)|puzzles|remember-offered"
)
_FILTERS = {"search", "Language", "Games shown", "charted-category"}


def is_solve(tab):
    return bool(tab.all(id="wordle")) and "example" not in tab.path


def forget_passing(tab):
    """A move that does nothing, after which no message or question is left."""
    tab.loop.act(lambda page: page)
    return tab.settle()


def differences(before, after):
    return [
        line
        for line in unified_diff(before, after, n=0, lineterm="")
        if not line.startswith(("@@", "---", "+++"))
    ][:12]


def entered(tab):
    """Every text, choice, coloured tile and used key."""
    facts = []
    for each in tab.screen.descendants():
        if each["type"] == "checkbox":
            is_setting = each["role"] == "switch"  # which tabs share
            facts += [] if is_setting else [f"{each.name}: {each['checked']}"]
        elif each.is_field and each.value:
            is_a_way_of_looking = {each["type"], each["aria_label"], each["data_testid"]} & _FILTERS
            facts += [] if is_a_way_of_looking else [f"{each.name}: {each.value}"]
        elif each["data_shown"] or each["data_used"] or each["data_part"] or each["data_testid"] == "hint":
            facts.append(f"{each.name} {each['data_used'] or ''}")
    return facts


def screen_of(tab, of_game_only=False):
    """As lines. Undo is about the way here, and so is left out."""

    def lines(element):
        cls, test_id = element["cls"] or "", element["data_testid"]
        is_apart = of_game_only and ("new-day" in cls or cls == "card" or test_id == "remember-offer")
        is_undo = element["id"] in ("tool-undo", "tool-redo", "message") or element.children == ["Undo"]
        is_told = test_id in ("skipped", "undo-offer") or cls == "own-told"
        if is_apart or is_undo or is_told or element.tag == "pre":
            return []
        _, props, _ = element.plain(deep=False)
        found = [f"{element.tag} {props}"]
        for child in element.children:
            found += [child] if isinstance(child, str) else lines(child)
        return found

    return lines(tab.screen)


def twin_of(tab, without_games=False):
    """A tab that opens on a copy of all that this one has stored."""

    def copied(storage):
        return {
            key: text
            for key, text in storage.items()
            if not without_games or _NO_GAMES.fullmatch(key[len(PREFIX) :])
        }

    phone = Phone(copied(tab.phone.storage))
    phone.now, phone.device = tab.phone.now, tab.phone.device
    twin = phone.open(tab.path or "wordle", copied(tab.browser.tab_storage))
    if without_games and is_solve(tab):
        twin.loop.act(do(with_rules, open_game(tab.page).entry.rules.plain))
        turns = tab.control("Turns")
        twin.fill(twin.control("Turns"), turns.value)
    return twin


def played_again(tab):
    """The results here, and on a new phone that is given only the words and the player's own colours."""
    if (
        tab.all("unsure")
        or tab.all("left-out")
        or tab.all("hint")
        or tab.all(id="green-1")
        or not tab.all(id="word-check")
    ):
        return None
    here, there = twin_of(tab), twin_of(tab, without_games=True)
    words = [each.value for each in here.all(cls="row-input")]
    boards = range(1, len(here.all("board")) + 1) or [None]
    said = {}
    for board in boards:
        rows = (show(here, board) if board else here).all(cls="row")
        words = max(words, [row.children[0].value for row in rows], key=len)
        said[board] = {
            n: row for n, row in enumerate(rows, 1) if row.all(data_shown=True) and not row["data_filled"]
        }
        said[board] = {n: row for n, row in said[board].items() if not row["data_asking"]}
    length, begun = len(here.all(data_row=1)), [word for word in words if word]
    if not begun or words[: len(begun)] != begun or any(len(word) != length for word in begun):
        return None
    if any(number > len(begun) for rows in said.values() for number in rows):
        return None  # pasted colours that wait for their words
    there.paste(" ".join(begun))
    for board, rows in said.items():
        for number, row in rows.items():
            marks = "".join(each["data_mark"] for each in row.all(cls="tile"))
            shown = show(there, board) if board else there
            colour(colour(shown, number, "y" if marks[0] != "y" else "b"), number, marks)
    return [_results(forget_passing(show(each, 1) if boards[0] else each)) for each in (here, there)]


def _results(tab):
    names = "board", "count", "suggestion", "candidate", "trouble", "ending", "colourings", "filled"
    return [
        *(text for name in names for text in tab.texts(name)),
        *(each.name for each in tab.all(cls="tile")),
    ]


def coloured_by_the_player(tab):
    """How many rows, on all boards."""
    if not tab.all("board"):
        return sum(
            not (row["data_filled"] or row["data_asking"])
            for row in tab.all(cls="row")
            if row.all(data_shown=True)
        )
    rows = (row for grid in tab.all(cls="small-grid") for row in grid.children)
    return sum(bool(row.children[0]["data_mark"]) and not row["cls"] for row in rows)


def is_in_the_history(tab):
    words = [f'"{row.letters}=' for row in open_game(tab.page).entry.rows if row.letters]
    return any(
        all(word in text for word in words[:2])
        for key, text in tab.phone.storage.items()
        if "history-" in key and "waiting" not in key
    )


def belongings(phone):
    """Each game, list, past answer and puzzle result that the device has stored."""
    return set().union(*(_held_by(key.removeprefix(PREFIX), text) for key, text in phone.storage.items()))


@lru_cache(maxsize=256)
def _held_by(name, text):
    if re.fullmatch(r"(lists?|hangman-bank)(-\d+)?", name):
        return {name}
    if re.fullmatch(r"history-\d+", name):
        return {f"game {game['id']}" for game in json.loads(text)["data"]}
    if name == "past":
        return {f"past {word}" for word in json.loads(text)["data"]["words"].split()}
    if name == "puzzles":
        return {
            f"puzzle {day} {each}" for day, results in json.loads(text)["data"].items() for each in results
        }
    return set()
