"""Longer things that a player sets out to do.

Each yields its steps: a description, and an action or a control to tap.
It gives up where the screen will not go on.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from solver.app.hangman.player import player_of
from solver.app.hangman.sharing import shared_word
from solver.app.train.challenge_link import Challenge, path_of
from solver.banks.link import fragment_of
from solver.wordle.rules import CLASSIC, score
from solver.work import finish
from tests.screenshot.painter import saved, screen
from tests.wordle.chats import chat

ANSWERS = ["forge", "stand", "light", "batch", "jolly", "spend", "whisk", "amber"]
_SENT = Challenge(CLASSIC, "forge", ("crane", "gorge", "forge"), "Ana")
LINKS = {
    "a challenge": path_of(_SENT),
    "a challenge sent back": path_of(_SENT._replace(answered=("speed", "forge"))),
    "a teacher's word": finish(fragment_of(finish(shared_word("wren", "A small bird")))).removeprefix("/"),
}
"""The screens that only someone's link opens, each with what follows `#/`."""


class Errand(NamedTuple):
    path: str
    steps: Callable


@cache
def files():
    return [
        ("game.png", saved(screen("crane=bybbg speed=bbybb"))),
        ("words.txt", b"[pets]\ncat\ndog - it barks\nhorse\nmouse\nsnake"),
        ("history.json", b'{"kind": "cluewise history", "version": 2, "games": []}'),
        ("empty.csv", b""),
    ]


def first_row(tab, chance):
    guess, length = chance.choice(["crane", "slate"]), len(tab.all(data_row=1))
    if length == len(guess) and tab.all(value="c", cls="keycap"):
        tab.paste(f"{guess}={','.join(['bybbg'] * (len(tab.all('board')) or 1))}")
    return tab


def play_wordle(tab, chance):
    """Following the advice, with now and then a wrong tap that is put right a turn later."""
    answers, wrong = chance.sample(ANSWERS, 8), None
    for _ in range(chance.randint(3, 16)):
        asked = tab.all(cls="row", data_asking=True)
        if tab.all("done") and not asked:
            yield "Done", partial(tab.tap, tab.find("done"))
        elif asked and len(guess := asked[0].children[0].value) == len(tab.all(data_row=1)) == 5:
            row, shown = asked[0].find(cls="tile")["data_row"], tab.all("board", aria_pressed=True)
            board = shown[0]["data_board"] if shown else 1
            marks = true = score(guess, answers[board - 1])
            if not wrong and chance.random() < 0.25:
                col = chance.randrange(5)
                marks, wrong = (
                    true[:col] + chance.choice("byg".replace(true[col], "")) + true[col + 1 :],
                    (board, row, true),
                )
            yield from _colouring(tab, row, marks)
        elif wrong and chance.random() < 0.4:
            for each in tab.all("board", data_board=wrong[0]):
                yield f"show board {wrong[0]}", partial(tab.tap, each)
            yield from _colouring(tab, *wrong[1:])
            wrong = None
        elif advice := tab.all(cls="pick")[:1] or tab.all(id="hint", aria_disabled=None):
            yield "", advice[0]
        elif not tab.all("ending"):
            yield "type AUDIO", partial(tab.paste, "audio")


def _colouring(tab, row, marks):
    if tab.all(cls="row", data_asking=True) and (offers := tab.all("outcome", data_marks=marks)):
        yield f"pick {marks}", partial(tab.tap, offers[0])
        return
    for col, mark in enumerate(marks, 1):
        while (tiles := tab.all(data_row=row, data_col=col, data_tap=True)) and tiles[0]["data_mark"] != mark:
            yield f"tap row {row}, tile {col}", partial(tab.tap, tiles[0])


def take_hints(tab, chance):
    yield "enter a row", partial(first_row, tab, chance)
    for _ in range(chance.randint(1, 5)):
        for each in tab.all("nudge") or tab.all(id="hint", aria_disabled=None):
            yield f"tap {each}", partial(tab.tap, each)


def type_guesses(tab, chance):
    for word in chance.sample(ANSWERS, chance.randint(1, 6)):
        yield f"play {word}", partial(tab.type, [*word, "Enter"])


def review_a_game(tab, chance):
    words = chance.sample(ANSWERS, chance.randint(2, 3))
    yield f"paste {words}", partial(tab.paste, " ".join(words))
    for field in (each for each in tab.controls() if each.name == "Answer"):
        yield "name the answer", partial(tab.fill, field, words[-1])
    for turn in tab.all("turn")[: chance.randint(0, 2)][-1:]:
        yield "", turn.find(tag="summary")
    yield from _tapping(tab, *["Why?", "A friend"][: chance.randint(0, 2)])


def keep_a_league(tab, chance):
    posts = [(name, chance.randint(2085, 2090), chance.randint(2, 6)) for name in ("Ana", "Ben", "Ana")]
    yield f"paste {posts}", partial(tab.paste, chat(posts))
    yield from _tapping(tab, *["Ana", "Keep these results"][: chance.randint(0, 2)])


def _tapping(tab, *names):
    for name in names:
        for control in [each for each in tab.controls() if each.name.startswith(name)][:1]:
            yield "", control


def keep_a_list(tab, chance):
    words = chance.sample(
        ["maple", "otter", "tiger", "zebra", "lemon", "piano", "robin", "whale"], chance.randint(2, 5)
    )
    yield f"paste {words}", partial(tab.paste, "\n".join(words))
    for line in tab.all("preview-line")[: chance.randint(0, 1)]:
        yield "", line.find(type="checkbox")
    yield from _tapping(tab, *["Keep this list", "Add to my list", "Play it"][: chance.randint(0, 3)])


def rename_a_list(tab, chance):
    yield from keep_a_list(tab, chance)
    yield from _tapping(tab, "Keep this list", "Rename")
    for field in (each for each in tab.controls() if each.name == "New name"):
        yield "type a name", partial(tab.fill, field, "A much longer name")
        yield "the storage may fill", partial(tab.fill_storage, chance.random() < 0.5)
        yield from _tapping(tab, "Save")


def play_a_lesson(tab, chance):
    """Whatever has been played, a lesson that has had no guess has no points."""
    for menu in tab.all("bank-choice"):
        identity = chance.choice(menu.all(tag="option")).value
        yield f"choose {identity}", partial(tab.fill, menu, identity)
    player = player_of(tab.page)
    if (
        player.game
        and not (player.game.tried or player.seen.get(player.game.choices.bank))
        and "topic" in player.game.choices.bank
    ):
        assert all(text.endswith(" 0") for text in tab.texts("team")), (
            "a new lesson has the last one's points"
        )
    if not tab.all("team"):
        yield from _tapping(tab, "Two teams")
    for _ in range(chance.randint(1, 4)):
        if game := player_of(tab.page).game:
            keys = chance.choice([game.answer, game.answer, game.answer[:2], "qzxjvwkf"])
            yield f"type {keys}", partial(tab.type, keys)
        for control in tab.all("again") or tab.all("retry"):
            yield "", control


ALL = [
    *(Errand(path, keep_a_list) for path in ("audit", "audit", "lists", "past")),
    *(Errand(path, rename_a_list) for path in ("audit", "lists")),
    *[Errand("hangman", play_a_lesson)] * 2,
    *(Errand(path, play_wordle) for path in ("wordle", "wordle", "boards/2", "boards/2", "boards")),
    Errand("wordle", take_hints),
    *(Errand(path, type_guesses) for path in ("practice", "train")),
    Errand("review", review_a_game),
    Errand("league", keep_a_league),
]
