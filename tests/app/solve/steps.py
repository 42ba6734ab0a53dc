"""What the tests of the helper do again and again."""

from tests.app.tab import Phone

EXAMPLE = "crane=bybbg speed=bbybb"


def tile(tab, row, col):
    return tab.find(data_row=row, data_col=col)


def marks(tab, row):
    return "".join(each["data_mark"] for each in tab.all(data_row=row))


def rows(tab):
    return " ".join(each.value for each in tab.all(cls="row-input")).strip()


def states(tab):
    return [each["data_state"] for each in tab.all("board")]


def colour(tab, row, wanted):
    for col, mark in enumerate(wanted, 1):
        while tile(tab, row, col)["data_mark"] != mark:
            tab.tap(tile(tab, row, col))
    return tab


def enter_clue(tab, row, guess, wanted):
    return colour(tab.fill(f"Guess {row}", guess), row, wanted)


def offer(tab, wanted):
    return tab.tap(tab.find("outcome", data_marks=wanted))


def press(tab, *keys):
    for key in keys:
        tab.tap(tab.find(cls="keycap", value=key))
    return tab


def show(tab, board):
    return tab.tap(tab.find("board", data_board=board))


def remembering(path="wordle", **device):
    return Phone(**device).open("settings").tap("Remember on this device").go(path)


def kept_games(tab):
    """As a tab that is opened now would list them."""
    other = tab.second_tab("history")
    other.close()
    return other.words("game")
