"""The one loop: an event names a move, the move gives a page, that is stored, and the view is drawn."""

import sys
from collections.abc import Callable
from typing import Any, Protocol, cast

from solver.app import frame
from solver.app.browser import Browser, Focus
from solver.app.elements import Node
from solver.app.jobs import SLICE_SECONDS, Job, Task, installed, went_wrong
from solver.app.page import (
    ADDRESS,
    ERASED,
    FOCUS,
    HUSH,
    NOTICE,
    PAUSE,
    REPLACES_ADDRESS,
    RETRY,
    Move,
    Page,
    Start,
    World,
)
from solver.app.routes import DEFAULT, ROUTES, Address
from solver.app.storage.slots import Format, Passing, Until
from solver.errors import InputError
from solver.messages import _, use_colours
from solver.words.named_games import Tiles

_OPENING = "screen"


class Screen(Protocol):
    """A module. It may also have these, which return a page:

    - `opened(page)`, when the address has changed to one of its own;
    - `follow(page)`, after every event, for what the clock or a finished job brings about;
    - `elsewhere(page, before)`, when another tab has changed what is stored.

    With `rules_on(page)`, it takes the colours of that game.
    """

    def view(self, page: Page) -> Node: ...


class Loop:
    def __init__(self, browser: Browser) -> None:
        self._browser, self._world = browser, World(browser, self._make_later)
        self._screen: Screen | None = None
        self._effects: list[Start | Callable[[Browser], object]] = []
        self._yielded: list[Move] = []
        self._address = Address()
        """As the browser has it, which is ahead of the page while a screen loads."""
        self._is_stale, self._turn = False, 0

    @property
    def page(self) -> Page:
        return Page(self._world)

    # Events

    def act(self, move: Move, focus: Focus | None = None) -> bool:
        """Make a move of the player's. The result says whether it had a use for the event."""
        self._begin()
        if focus:
            self._world.memory[FOCUS] = focus
        is_used = self._make(move, by_player=True)
        if is_used:
            self._finish()
        return is_used

    def visit(self, address: str) -> None:
        """The browser's address has changed, or the page is starting."""
        self._address = Address(address)
        self._begin()
        self._take_up_storage()
        self._make(lambda page: page.put(ADDRESS, self._address))
        self._finish()

    def wake(self, look_at_storage: bool = True) -> None:
        """Time has passed, another tab has stored something, or the device has changed."""
        self._world.device = self._browser.device()
        self._begin()
        if look_at_storage:
            self._take_up_storage()
        self._finish()

    def erase(self, by_another_tab: bool = True) -> None:
        """Nothing is stored from here on. The screen is left, since it might deal a game and store that."""
        self._world.memory[ERASED] = True
        if by_another_tab:
            self._browser.set_address(f"#/{DEFAULT}", replace=True)
        self._world.saves.erase()
        self._browser.reload()

    def step(self) -> None:
        """One slice of one job. If that has used its time, what it found is drawn in the next."""
        jobs, start = self._world.jobs, self._browser.seconds()
        if not self._is_stale and (ready := jobs.ready):
            self._turn += 1
            self._is_stale = jobs.advance(ready[self._turn % len(ready)]) or bool(self._yielded)
        if self._is_stale and self._browser.seconds() < start + SLICE_SECONDS / 2:
            self._begin()
            self._finish()
        else:
            self._go_on()

    # From a move to the drawing

    def _begin(self) -> None:
        self._world.now = self._browser.now()

    def _make_later(self, move: Move) -> None:
        self._yielded.append(move)

    def _make(self, move: Move, by_player: bool = False) -> bool:
        page = self.page
        if page[ERASED]:
            return False
        try:
            after = move(page)
        except InputError as error:
            after = page.tell(str(error))
        except Exception as error:
            self._browser.report(error)
            after = page.notify(went_wrong())
        if after is not None:
            self._commit(after, by_player)
        return after is not None

    def _commit(self, page: Page, by_player: bool) -> None:
        world, before = self._world, self.page.address
        stored = {slot: value for slot, value in page.changes.items() if isinstance(slot, Format)}
        if stored and not world.saves.write(stored, bool(page.otherwise)) and page.otherwise:
            self._make(page.otherwise, by_player)
            return
        passing = {slot: value for slot, value in page.changes.items() if isinstance(slot, Passing)}
        address: Address | None = passing.pop(ADDRESS, None)
        if by_player:
            self._forget(Until.NEXT_MOVE)
            world.jobs.started.pop(PAUSE, None)
        if passing.pop(RETRY, False):
            world.jobs.retry()
        replace = passing.pop(REPLACES_ADDRESS, False)
        if address is not None and address != self._address:
            self._address = address
            self._browser.set_address(address.text, replace)
        has_arrived = address is not None and self._arrive(address, before)
        world.memory.update(passing)
        self._effects += page.effects
        if page[ERASED]:
            self._browser.erase_other_tabs()
            self.erase(by_another_tab=False)
        if has_arrived and (opened := getattr(self._screen, "opened", None)) and not replace:
            self._make(opened)

    def _forget(self, *spans: Until) -> None:
        world = self._world
        world.memory = {slot: value for slot, value in world.memory.items() if slot.until not in spans}

    def _arrive(self, address: Address, before: Address) -> bool:
        """A screen that has yet to be imported is opened later, and the old one stays until then."""
        world, route = self._world, ROUTES[address.route]
        module = f"solver.app.{route.module}"
        world.jobs.started.pop(_OPENING, None)
        if module not in sys.modules:
            self._effects.append(Start(_OPENING, self._opening(module, address, before)))
            return False
        is_new_screen = address.route != before.route
        if is_new_screen or self._screen is None:
            self._forget(Until.NEXT_MOVE, Until.NEXT_SCREEN)
            world.jobs.leave_screen()
        if is_new_screen and self._screen:
            world.memory.update(cast(Any, self.page.say(_(route.title)).changes))
        self._screen, world.memory[ADDRESS] = cast(Screen, sys.modules[module]), address
        self._effects.insert(0, lambda browser: browser.arrived(is_new_screen))
        return True

    def _opening(self, module: str, address: Address, before: Address) -> Task[Move]:
        try:
            yield from installed(self._browser, "screens")
        except InputError as error:
            text, path = str(error), before.text.lstrip("#/") or before.route
            return lambda page: page.go(path, replace=True).notify(
                text
            )  # so the same link can be tried again
        yield from self._browser.importing(module)
        return lambda page: page.put(ADDRESS, address)

    def _take_up_storage(self) -> None:
        world = self._world
        if self.page[ERASED] or not (old := world.saves.refresh()):
            return
        before = Page(world, {form: cell.value for form, cell in old.items()})
        for follower in frame, self._screen:
            if elsewhere := getattr(follower, "elsewhere", None):
                self._make(lambda page: elsewhere(page, before))  # it is called at once

    def _finish(self) -> None:
        while not self.page[ERASED]:
            self._take_results()
            use_colours(self._tiles().names)
            for follower in frame, self._screen:
                if follow := getattr(follower, "follow", None):
                    self._make(follow)
            effects, self._effects = self._effects, []
            for start in (each for each in effects if isinstance(each, Start)):
                self._start(start)
            self._draw()
            for effect in (each for each in effects if not isinstance(each, Start)):
                effect(self._browser)
            if not (self._yielded or any(not job.is_running for job in self._world.jobs.started.values())):
                self._is_stale = False
                self._go_on()
                return

    def _start(self, start: Start) -> None:
        jobs = self._world.jobs
        jobs.started.pop(start.name, None)
        if start.work:
            job = jobs.started[start.name] = Job(start.work, start.name, start.lasting)
            jobs.advance(job, seconds=0)

    def _take_results(self) -> None:
        moves, self._yielded = self._yielded, []
        started = self._world.jobs.started
        for name, job in list(started.items()):
            if not job.is_running:
                del started[name]
                moves += filter(None, [job.value if job.done else _failure(job)])
        for move in moves:
            self._make(move)

    def _tiles(self) -> Tiles:
        rules_on = getattr(self._screen, "rules_on", None)
        return frame.tiles_of(self.page, rules_on(self.page) if rules_on else None)

    def _draw(self) -> None:
        use_colours((tiles := self._tiles()).names)
        try:
            screen = self._screen.view(self.page) if self._screen else None
        except Exception as error:
            self._browser.report(error)
            screen, self._world.memory[NOTICE] = None, went_wrong()
        self._world.jobs.sweep()
        self._browser.draw(frame.drawing(self.page, screen, tiles))

    def _go_on(self) -> None:
        jobs = self._world.jobs
        self._browser.set_busy(
            self._is_stale or any(job is not jobs.started.get(HUSH) for job in jobs.running)
        )
        if self._is_stale or jobs.ready:
            self._browser.step_soon()


def _failure(job: Job[Any]) -> Move:
    """A lasting job's screen may have been left."""
    return lambda page: (page.notify if job.lasting else page.tell)(job.error or "")
