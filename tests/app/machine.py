"""A player who does anything that the screens allow, on a phone where anything can happen.

It holds that:

1. A reload changes nothing that was entered.
2. The same entered facts give the same screen, whatever the way there.
3. Nothing entered disappears unasked, and what is called kept survives a reload.
4. A new game, day or lesson has nothing of the last.
5. Erase leaves nothing, in any tab.
"""

from functools import partial
from random import Random

import hypothesis
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from solver.app.board import words
from solver.app.page import do
from solver.app.routes import ROUTES
from solver.app.solve.state import open_game
from solver.app.widgets.remember import remembering
from tests.app import errands
from tests.app.entry.entries import SHARE
from tests.app.seen import (
    belongings,
    coloured_by_the_player,
    differences,
    entered,
    forget_passing,
    is_in_the_history,
    is_solve,
    played_again,
    screen_of,
    twin_of,
)
from tests.app.tab import Phone

PATHS = [*ROUTES, "boards/2", "wordle?example=crane:bybbg", *errands.LINKS.values()]
TEXTS = [
    *(
        "crane",
        "SPEED",
        "forge",
        "light",
        "eerie",
        "planet",
        "señor",
        "qqqqq",
        "cr",
        "e",
        "",
        " ",
        "é",
        "ß",
        "12345",
    ),
    *("_a__e", "_a___a", "__ _-_'_", "r2 o14", "ee", "<b>x</b>", '{"a": [1]}', "x" * 300, "🟩", "{0} {x}"),
    *("crane speed forge", "crane=bybbg", "crane=bybbg forge=ggggg", "slate=bbbbb,ybbbb", SHARE),
    *(
        "[pets]\ncat\ndog - it barks\n<i>eel</i>",
        "maple\notter\ntiger\nzebra",
        "word,clue\nhat,on a head\npen,ink",
    ),
]
KEYS = [*"aeiostrnq135", "Enter", "Enter", "Backspace", "ArrowLeft", "ArrowDown", "Escape"]
REMOVERS = ("Delete", "Remove", "Erase", "Yes, ", "Undo", "Redo", "Take ", "Correct the kept")
"""The controls that may take away something that is kept."""
_UNFOLDS = "+Your name"
"""A challenge's panel, once closed, opens again with what it held."""

seeds = st.tuples(*[st.integers(0, 99)] * 3).map(str)
"""Hypothesis mixes the loaded modules' constants into larger numbers, so other tests would change the run."""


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
        before, private = (
            belongings(self.phone),
            [(each, entered(each)) for each in others if self.is_private(each)],
        )
        contrast = tab.page.settings.high_contrast
        action()
        if self.tab.all("kept") and is_solve(self.tab):
            assert is_in_the_history(self.tab), "what is called kept would not survive a reload"
        if may_remove:
            return
        assert not (lost := before - belongings(self.phone)), f"{lost} went unasked"
        for other, was in private:
            changes = differences(was, entered(other))
            if other.page.settings.remember:  # from now on the tabs share their boards, so it may gain
                changes = [each for each in changes if each.startswith("-")]
            renames_colours = tab.page.settings.high_contrast != contrast
            assert renames_colours or not changes, f"another tab changed: {changes}"

    def is_private(self, tab):
        """Whether it shows a game that no other tab may change."""
        return is_solve(tab) and not tab.page.settings.remember and not tab.page.settings.no_spoilers

    @property
    def is_stored(self):
        return self.tab.page.world.saves.trouble is None and not (
            self.phone.storage.is_full or self.phone.storage.is_blocked
        )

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
        if chance.random() < 0.3:
            self.reload()

    def use_control(self, chance):
        """Each kind is as likely as any other, so that forty words do not crowd out one button."""
        tab, kinds = self.tab, {}
        for each in tab.controls():
            if not any(holder.tag == "nav" for holder in each.ancestors()) and not each.name.startswith(
                "Yes, erase it"
            ):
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
            self.tap(control, chance)

    def tap(self, control, chance):
        tab, cls = self.tab, control["cls"] or ""
        is_new_game = is_solve(tab) and control.name in ("Clear", "New game")
        is_word = (
            is_solve(tab)
            and cls == "pick"
            and not any(
                (row.begun and row.coloured_as[len(row.letters) :]) or row.pasted
                for row in open_game(tab.page).entry.rows
            )
        )
        said, boxes = coloured_by_the_player(tab), tab.all(id=tab.browser.focused, cls="field word")
        rows = [each.value for each in tab.all(cls="row-input")]
        self.step(
            f"tap {control}", lambda: tab.tap(control), control.name.startswith(REMOVERS) or cls == "tile"
        )
        if is_word:
            assert coloured_by_the_player(tab) <= said, "a word brought colours that the player never gave"
        if cls == "keycap" and boxes:
            assert rows == [each.value for each in tab.all(cls="row-input")], (
                "a key missed the box with the focus"
            )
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
                self.step(
                    f"Ctrl+{letter}", lambda key=letter: self.tab.press(key, command=True), may_remove=True
                )

    @rule(seed=seeds)
    def run_an_errand(self, seed):
        """Chance alone would seldom finish a game or keep a list."""
        chance = Random(seed)
        if not (possible := [each for each in errands.ALL if each.path in self.paths]):
            return
        errand = chance.choice(possible)
        self.step(f"go to {errand.path}", lambda: self.tab.go(errand.path))
        for what, action in errand.steps(self.tab, chance):
            if chance.random() < 0.02:
                self.step("the storage fills", self.tab.fill_storage)
            if callable(action):
                self.step(what, action, may_remove=True)
            else:
                self.tap(action, chance)
        if self.phone.storage.is_full and chance.random() < 0.7:
            self.step("the storage has room", partial(self.tab.fill_storage, False))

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
        if is_solve(self.tab) and chance.random() < 0.4:
            menu = self.tab.control("Language")
            code = chance.choice(menu.all(tag="option")).value
            self.step(f"choose the language {code}", lambda: self.tab.fill(menu, code))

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

        self.step(
            f"storage and network change ({roll:.2f})", change, may_remove=bool(words.loaded.get((6, "en")))
        )

    @rule()
    def a_download_fails_once(self):
        tab = self.tab
        if self.phone.offline or not (is_solve(tab) and tab.all(data_row=1) and not tab.all(data_col=6)):
            return
        words.loaded.pop((6, "en"), None)
        self.phone.offline = {"words6.tsv"}
        for each in [each for each in tab.controls() if each.name == "6 letters"]:
            self.step("six letters, offline", partial(tab.tap, each), may_remove=True)
        self.phone.offline = set()
        if tab.all("failure"):
            self.step("try again", partial(tab.tap, "Try again"))
            assert not tab.all("failure") and "fetched" not in tab.notice, "an error outlived its cause"

    @rule(seed=seeds)
    def next_day(self, seed):
        tab = self.away_and_back()
        is_newest = not any(each.page.world.saves.trouble for each in self.phone.tabs)
        was, is_sound = entered(tab), self.is_stored and is_newest and not self.phone.offline
        had_game = is_solve(tab) and any(each.value for each in twin_of(tab).all(cls="row-input"))
        self.step("the next day", tab.next_day, may_remove=True)
        if had_game and not self.phone.offline:
            twin = twin_of(tab)
            assert twin.all("earlier-game") or twin.all("list-loading"), "yesterday's game is gone"
            if is_sound and twin.all("earlier-game"):
                changes = differences(was, entered(twin.tap(twin.find("earlier-game"))))
                assert not changes, f"yesterday's game is not whole: {changes}"
        if is_sound and is_solve(tab):
            self.check_new_game(Random(seed))
        if is_sound and tab.all("puzzle") and "habit" not in tab.path:
            todays = twin_of(tab, without_games=True)
            changes = differences(*([*each.texts("puzzle"), *entered(each)] for each in (tab, todays)))
            assert not changes, f"the puzzles are not today's: {changes}"

    @rule()
    def reload(self):
        is_done_with = self.tab.all("puzzle-ending")  # a new visit goes on to the next puzzle
        tab = self.away_and_back() if is_done_with else forget_passing(self.tab)
        was, was_sound = entered(tab), self.is_stored and "example" not in tab.path and not self.phone.offline
        self.step("reload", tab.reload)
        if was_sound:
            changes = [each for each in differences(was, entered(tab)) if not each.startswith(_UNFOLDS)]
            assert not changes, f"a reload changed {changes}"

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
        forget_passing(self.tab.go("settings")).tap("Erase stored data")
        self.step("erase", lambda: self.tab.tap("Yes, erase it all"), may_remove=True)
        for tab in self.phone.tabs:
            assert not (left := tab.stored()), f"Erase left {left}"
            assert not any(each.value for each in tab.all(cls="row-input")), "Erase left a board on show"

    # Invariants 2 and 4

    def check_the_way_is_forgotten(self):
        """A tab that has lived through it all shows what one that has just opened does."""
        if self.tab.path and not self.phone.offline:
            tab = self.away_and_back()
            assert not (changes := differences(screen_of(tab), screen_of(twin_of(tab)))), (
                f"a new tab shows {changes}"
            )

    def away_and_back(self):
        tab = self.tab
        self.step("away and back", lambda: tab.go("help" if tab.path != "help" else "settings").back())
        return forget_passing(tab)

    def check_new_game(self, chance):
        """The same row gives what it gives on a phone that has never had a game."""
        if not self.is_stored or self.phone.offline:
            return
        used, new = twin_of(self.tab), twin_of(self.tab, without_games=True)
        seed = chance.random()
        screens = [
            screen_of(errands.first_row(each, Random(seed)), of_game_only=True) for each in (used, new)
        ]
        assert not (changes := differences(*screens)), f"a new game has {changes}"


def run(seed, runs, paths=PATHS):
    """Raises at the first fault, with the steps that led to it. On fewer paths it gets further into each."""
    player = hypothesis.seed(seed)(type("Player", (Player,), {"paths": paths}))
    options = {"database": None, "phases": [Phase.generate], "suppress_health_check": list(HealthCheck)}
    run_state_machine_as_test(
        player,
        settings=settings(
            max_examples=runs, stateful_step_count=30, deadline=None, report_multiple_bugs=False, **options
        ),
    )
