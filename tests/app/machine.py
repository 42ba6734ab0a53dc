"""A player who does anything that the screens allow, on a phone where anything can happen.

It holds that:

1. A reload changes nothing that was entered.
2. The same entered facts give the same screen, whatever the way there.
3. Nothing entered disappears unasked, and what is called kept survives a reload.
4. A new game, day or lesson has nothing of the last.
5. Erase leaves nothing, in any tab.
"""

from copy import copy
from random import Random

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from solver.app.board import words
from solver.app.page import do
from solver.app.routes import ROUTES
from solver.app.widgets.remember import remembering
from tests.app import errands
from tests.app.entry.entries import SHARE
from tests.app.seen import (
    belongings,
    differences,
    entered,
    forget_passing,
    is_solve,
    played_again,
    screen_of,
    twin_of,
)
from tests.app.tab import Phone

PATHS = [*ROUTES, "boards/2", "wordle?example=crane:bybbg", *errands.LINKS.values()]
TEXTS = [
    *("crane", "SPEED", "forge", "light", "eerie", "planet", "señor", "qqqqq", "cr", "e", "", " ", "é", "ß", "12345"),
    *("_a__e", "_a___a", "__ _-_'_", "r2 o14", "ee", "<b>x</b>", '{"a": [1]}', "x" * 300, "🟩", "{0} {x}"),
    *("crane speed forge", "crane=bybbg", "crane=bybbg forge=ggggg", "slate=bbbbb,ybbbb", SHARE),
    *("[pets]\ncat\ndog - it barks\n<i>eel</i>", "maple\notter\ntiger\nzebra", "word,clue\nhat,on a head\npen,ink"),
]
KEYS = [*"aeiostrnq135", "Enter", "Enter", "Backspace", "ArrowLeft", "ArrowDown", "Escape"]
REMOVERS = ("Delete", "Remove", "Erase", "Yes, ", "Undo", "Redo", "Take ", "Correct the kept", "Save", "Rename")
"""The controls that may take away something that is kept."""

seeds = st.integers(0, 2**32)


class Player(RuleBasedStateMachine):
    steps = 0
    """Of every run so far: each action of the player's, and each thing that befalls the phone."""
    paths = PATHS
    used = set()  # noqa: RUF012  # each route, with the kinds of control that were used on it

    @initialize(seed=seeds)
    def start(self, seed):
        chance = Random(seed)
        self.phone = Phone(language=chance.choice(["en", "en", "de"]), is_installed=chance.random() < 0.1)
        self.tab = self.phone.open()
        if chance.random() < 0.6:
            self.tab.loop.act(do(remembering, True))
        self.tab.go(chance.choice(self.paths))

    def step(self, what, action, may_remove=False):
        """Invariant 3 is checked at every step."""
        Player.steps += 1
        tab, others = self.tab, [each for each in self.phone.tabs if each is not self.tab]
        note(f"  on {tab.path[:40]} in tab {self.phone.tabs.index(tab)}: {what}")
        before, private = belongings(self.phone), [(each, entered(each)) for each in others if self.is_private(each)]
        action()
        if may_remove:
            return
        assert not (lost := before - belongings(self.phone)), f"{lost} went unasked"
        for other, was in private:
            assert not (changes := differences(was, entered(other))), f"another tab changed: {changes}"
        if self.tab.all("kept"):
            assert any(name.startswith("game") for name in belongings(self.phone)), "what is called kept is not"

    def is_private(self, tab):
        """Whether it shows a game that no other tab may change."""
        return is_solve(tab) and not tab.page.settings.remember and not tab.page.settings.no_spoilers

    @property
    def is_stored(self):
        return self.tab.page.world.saves.trouble is None and not (self.phone.storage.is_full or self.phone.storage.is_blocked)

    # What the player does

    @rule(seed=seeds)
    def go(self, seed):
        path = Random(seed).choice(self.paths)
        self.step(f"go to {path}", lambda: self.tab.go(path))

    @rule(seed=seeds)
    def use_controls(self, seed):
        chance = Random(seed)
        for _ in range(chance.randint(4, 14)):
            self.use_control(chance)

    def use_control(self, chance):
        """Each kind is as likely as any other, so that forty words do not crowd out one button."""
        tab, kinds = self.tab, {}
        for each in tab.controls():
            if not any(holder.tag == "nav" for holder in each.ancestors()) and not each.name.startswith("Yes, erase it"):
                kinds.setdefault(each.kind, []).append(each)
        if not kinds:
            return
        control = chance.choice(kinds[kind := chance.choice(list(kinds))])
        Player.used.add((tab.page.address.route, kind))
        if control["type"] == "file":
            name, data = chance.choice(errands.files())
            self.step(f"choose {name}", lambda: tab.give(control, data, name))
        elif control.is_field:
            options = [each["value"] for each in control.all(tag="option")]
            text = chance.choice(options or TEXTS)
            self.step(f"fill {control} with {text[:40]!r}", lambda: tab.fill(control, text))
        else:
            is_new_game = is_solve(tab) and control.name in ("Clear", "New game")
            may_remove = control.name.startswith(REMOVERS) or "tile" in (control["cls"] or "")
            self.step(f"tap {control}", lambda: tab.tap(control), may_remove)
            if is_new_game:
                self.check_new_game(chance)

    @rule(seed=seeds)
    def type_and_paste(self, seed):
        chance = Random(seed)
        for _ in range(chance.randint(2, 8)):
            roll, key, text = chance.random(), chance.choice(KEYS), chance.choice(TEXTS)
            if roll < 0.5:
                self.step(f"press {key}", lambda key=key: self.tab.press(key), may_remove=key.isdigit())
            elif roll < 0.65:
                self.step(f"type {text[:8]!r}", lambda text=text: self.tab.type(text[:8]), may_remove=True)
            elif roll < 0.85:
                self.step(f"paste {text[:40]!r}", lambda text=text: self.tab.paste(text))
            else:
                letter = chance.choice("zzy")
                self.step(f"Ctrl+{letter}", lambda key=letter: self.tab.press(key, command=True), may_remove=True)

    @rule(seed=seeds)
    def run_an_errand(self, seed):
        """Chance alone would seldom finish a game or keep a list."""
        chance = Random(seed)
        errand = chance.choice([each for each in errands.ALL if each.path in self.paths])
        self.step(f"go to {errand.path}", lambda: self.tab.go(errand.path))
        for what, action in errand.steps(self.tab, chance):
            self.step(what, action, may_remove=True)

    @rule()
    def back(self):
        self.step("Back", self.tab.back)

    @rule(seed=seeds)
    def change_tabs(self, seed):
        chance, phone = Random(seed), self.phone
        if len(phone.tabs) > 1 and chance.random() < 0.7:
            self.tab = chance.choice(phone.tabs)
        elif len(phone.tabs) > 1:
            self.tab.close()
            self.tab = phone.tabs[0]
        else:
            path = chance.choice(["", self.tab.path])
            self.step("a second tab", lambda: setattr(self, "tab", phone.open(path)))

    # What befalls the phone

    @rule(seed=seeds)
    def storage_or_network_changes(self, seed):
        roll = Random(seed).random()

        def change():
            for tab in self.phone.tabs:
                tab.fill_storage(roll < 0.15).block_storage(0.15 <= roll < 0.2)
            self.phone.offline = {"words6.tsv", "enable.txt", "banks"} if 0.2 <= roll < 0.3 else set()
            if self.phone.offline:
                words.loaded.pop((6, "en"), None)

        self.step(f"storage and network change ({roll:.2f})", change, may_remove=bool(words.loaded.get((6, "en"))))

    @rule(seed=seeds)
    def next_day(self, seed):
        tab = forget_passing(self.tab)
        was, was_sound = entered(tab), self.is_stored
        had_game = is_solve(tab) and any(each.value for each in tab.all(cls="row-input"))
        self.step("the next day", tab.next_day, may_remove=True)
        if not (was_sound and self.is_stored):
            return
        if is_solve(tab):
            self.check_new_game(Random(seed))
        if had_game and tab.all("earlier-game"):
            twin = twin_of(tab)
            twin.tap(twin.find("earlier-game"))
            assert not (changes := differences(was, entered(twin))), f"yesterday's game is not whole: {changes}"
        else:
            assert not had_game or tab.all("failure") or tab.all("list-loading"), "yesterday's game is gone"
        self.check_the_way_is_forgotten()

    @rule()
    def reload(self):
        tab = forget_passing(self.tab)
        was, was_sound = entered(tab), self.is_stored and "example" not in tab.path and not self.phone.offline
        self.step("reload", tab.reload)
        if was_sound:
            assert not (changes := differences(was, entered(tab))), f"a reload changed {changes}"

    @rule(seed=seeds)
    def come_by_another_way(self, seed):
        if self.is_stored:
            self.check_the_way_is_forgotten()
        if self.is_stored and is_solve(self.tab) and (again := played_again(self.tab)):
            assert not (changes := differences(*again)), f"entered afresh, the game gives {changes}"

    @rule(seed=seeds)
    def erase(self, seed):
        if Random(seed).random() < 0.8 or self.phone.storage.is_blocked or "settings" not in self.paths:
            return
        self.tab.go("settings").tap("Erase stored data")
        self.step("erase", lambda: self.tab.tap("Yes, erase it all"), may_remove=True)
        for tab in self.phone.tabs:
            assert not (left := tab.stored()), f"Erase left {left}"
            assert not any(each.value for each in tab.all(cls="row-input")), "Erase left a board on show"

    # Invariants 2 and 4

    def check_the_way_is_forgotten(self):
        """A tab that has lived through it all shows what one that has just opened does."""
        tab, path = self.tab, self.tab.path
        if self.phone.offline or not path:
            return
        self.step("away and back", lambda: tab.go("help" if path != "help" else "settings").back())
        assert not (changes := differences(screen_of(tab), screen_of(twin_of(tab)))), f"a new tab shows {changes}"

    def check_new_game(self, chance):
        """The same row gives what it gives on a phone that has never had a game."""
        if not self.is_stored or self.phone.offline:
            return
        used, new = twin_of(self.tab), twin_of(self.tab, without_games=True)
        seed = chance.random()
        screens = [screen_of(errands.first_row(each, Random(seed)), of_game_only=True) for each in (used, new)]
        assert not (changes := differences(*screens)), f"a new game has {changes}"


def on(paths):
    """A player who keeps to some of the screens, and so gets further into them."""
    return type("Player", (Player,), {"paths": copy(paths)})
