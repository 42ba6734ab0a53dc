"""The page as a value. A move takes one and returns another, and a view draws one."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias

from solver.app.browser import Browser, Device, Focus
from solver.app.jobs import Job, Jobs, Task, awaited
from solver.app.routes import Address
from solver.app.settings.state import SETTINGS, TAB_WORD_SET, Settings
from solver.app.storage.saves import DISCARDED, Cell, Saves
from solver.app.storage.slots import Format, Passing, Slot, Until, Value
from solver.words.language import Language
from solver.words.word_set import WORD_SETS, WordSet
from solver.work import Result

Arguments = ParamSpec("Arguments")
Move: TypeAlias = Callable[["Page"], "Page | None"]
"""It may raise InputError, whose message is then told. None means that the event was of no use."""

ADDRESS = Passing(Address(), Until.RELOAD)
FOCUS = Passing(Focus(), Until.RELOAD)
MESSAGE = Passing("", Until.NEXT_MOVE)
IS_NEWS = Passing(False, Until.NEXT_MOVE)
"""Whether the message only says what was done, and warns of nothing."""
SPEECH = Passing("", Until.NEXT_MOVE)
NOTICE = Passing("", Until.NEXT_SCREEN)
"""Shown above any screen, until it is dismissed."""
PAUSE, HUSH = "pause", "hush"
_PAUSE_SECONDS = 1.3


class World:
    """What the loop keeps between events."""

    def __init__(self, browser: Browser, make: Callable[[Move], object]) -> None:
        self.browser, self.device, self.now = browser, browser.device(), browser.now()
        self.saves = Saves(browser.device_storage, browser.tab_storage, browser.prefix)
        self.jobs = Jobs(browser, make)
        self.memory: dict[Passing[Any], Any] = {}


class Start(NamedTuple):
    name: str
    work: Task[Any] | None
    """It returns a move. None only stops the job of that name."""
    lasting: bool = False


class Page:
    """The slots as they are stored, the changes that a move has made to them, and the effects to follow."""

    __slots__ = "changes", "effects", "otherwise", "world"

    def __init__(
        self,
        world: World,
        changes: Mapping[Slot[Any], Any] = {},
        effects: tuple[Start | Callable[[Browser], object], ...] = (),
        otherwise: Move | None = None,
    ) -> None:
        self.world, self.changes, self.effects, self.otherwise = world, changes, effects, otherwise

    # State

    def __getitem__(self, slot: Slot[Value]) -> Value:
        value: Value
        if slot in self.changes:
            value = slot.default if self.changes[slot] is DISCARDED else self.changes[slot]
        elif isinstance(slot, Format):
            value = self.world.saves.cell(slot).value
        else:
            value = self.world.memory.get(slot, slot.default)  # type: ignore[call-overload]
        return value

    def put(self, slot: Slot[Value], value: Value) -> "Page":
        if isinstance(slot, Format) and value == self[slot]:
            return self
        return Page(self.world, {**self.changes, slot: value}, self.effects, self.otherwise)

    def update(self, slot: Slot[Value], **fields: Any) -> "Page":
        """For a value that is a NamedTuple."""
        return self.put(slot, self[slot]._replace(**fields))  # type: ignore[attr-defined]

    def discard(self, form: Format[Any]) -> "Page":
        """Remove what is stored, even if it cannot be read."""
        return Page(self.world, {**self.changes, form: DISCARDED}, self.effects, self.otherwise)

    def or_nothing(self, otherwise: str | Move) -> "Page":
        """Unless the storage takes this whole move, none of it happens, and that is told or done instead.

        Any other move that the storage refuses lasts until the page closes.
        """
        move = partial(Page.tell, text=otherwise) if isinstance(otherwise, str) else otherwise
        return Page(self.world, self.changes, self.effects, move)

    def cell(self, form: Format[Value]) -> Cell[Value]:
        """For a job that parses a large value in its own time. It is as stored, before this move."""
        return self.world.saves.cell(form)

    def is_stored(self, form: Format[Any]) -> bool:
        """Whether its value would survive a reload."""
        return self.world.saves.is_stored(form)

    def is_damaged(self, form: Format[Any]) -> bool:
        return self.world.saves.is_damaged(form)

    @property
    def settings(self) -> Settings:
        return self[SETTINGS]

    @property
    def word_set(self) -> WordSet:
        """The one that this tab plays with."""
        return self[TAB_WORD_SET] or self.settings.word_set

    def with_word_set(self, word_set: WordSet) -> "Page":
        page = self.put(TAB_WORD_SET, word_set).update(SETTINGS, word_set=word_set, language_offered=True)
        return page.update(SETTINGS, german=word_set.code) if word_set.code == "de-ae" else page

    def word_set_in(self, language: Language) -> WordSet:
        """German's is in the player's spelling."""
        return WORD_SETS[(language.code == "de" and self.settings.german) or language.code]

    # The world outside

    @property
    def now(self) -> datetime:
        return self.world.now

    @property
    def device(self) -> Device:
        return self.world.device

    @property
    def browser(self) -> Browser:
        """For jobs. A move acts on the browser only through `then`."""
        return self.world.browser

    @property
    def address(self) -> Address:
        return self[ADDRESS]

    @property
    def focused(self) -> Focus:
        return self[FOCUS]

    # Jobs

    def result(
        self, work: Callable[..., Task[Result]], *args: object, eager: bool = False, lasting: bool = False
    ) -> Job[Result]:
        """`work(*args)` runs for as long as the view asks for it, and the page is drawn as it goes.

        Equal arguments mean the same job. A page among them is not compared, so the job must read no state
        from it. An `eager` job has taken its first step. A `lasting` one keeps its place while not asked for.
        """
        key = work, *(each for each in args if not isinstance(each, Page))
        return self.world.jobs.ask(key, partial(work, *args), eager, lasting)

    def retry(self) -> "Page":
        """Run again the jobs that the view asks for and that have failed."""
        return self.put(RETRY, True)

    def start(self, name: str, work: Task[Move | None], lasting: bool = False) -> "Page":
        """Long work that ends in a move. It replaces any of that name, and its InputError is told.

        Its first step follows at once. Leaving the screen drops it, unless it is `lasting`.
        """
        return self._with(Start(name, work, lasting))

    def stop(self, name: str) -> "Page":
        return self._with(Start(name, None))

    def started(self, name: str) -> Job[Any] | None:
        """The work of that name, while it runs."""
        return self.world.jobs.started.get(name)

    def after_pause(self, move: Move, name: str = PAUSE) -> "Page":
        """Unless the player moves again before then."""

        def waiting() -> Task[Move]:
            yield from awaited(self.browser.later(_PAUSE_SECONDS), "")
            return move

        return self.start(name, waiting())

    # Effects, which follow the drawing

    def then(self, effect: Callable[[Browser], object]) -> "Page":
        return self._with(effect)

    def go(self, path: str, replace: bool = False) -> "Page":
        """To `#/path`. With `replace`, Back does not return here."""
        return self.put(ADDRESS, Address(f"#/{path}")).put(REPLACES_ADDRESS, replace)

    def focus(self, id: str, select: bool = False, scroll: bool = True) -> "Page":
        return self.put(FOCUS, Focus(id)).then(lambda browser: browser.focus(id, select, scroll))

    def reveal(self, id: str) -> "Page":
        return self.then(lambda browser: browser.reveal(id))

    def scroll_to(self, id: str | None = None) -> "Page":
        return self.then(lambda browser: browser.scroll_to(id))

    def tell(self, text: str, is_news: bool = False) -> "Page":
        """Show and speak a message until the next move. The view draws it with `widgets.message`."""
        page = self.put(MESSAGE, text).put(IS_NEWS, is_news)
        return page.reveal("message") if text else page

    def say(self, text: str) -> "Page":
        """Only to a screen reader."""
        return self.put(SPEECH, text)

    def say_first(self, text: str) -> "Page":
        """What the screen has to say then waits until the player pauses. The page is idle meanwhile."""
        over = self.after_pause(lambda page: page.say("") if page[SPEECH] == text else None, name=HUSH)
        return over.say(text)

    def notify(self, text: str) -> "Page":
        return self.put(NOTICE, text).say(text).reveal("notice")

    def _with(self, effect: Start | Callable[[Browser], object]) -> "Page":
        return Page(self.world, self.changes, (*self.effects, effect), self.otherwise)


RETRY = Passing(False, Until.NEXT_MOVE)
REPLACES_ADDRESS = Passing(False, Until.NEXT_MOVE)
ERASED = Passing(False, Until.RELOAD)
"""A move that sets one of these three is asking something of the loop."""


def do(
    move: Callable[Concatenate[Page, Arguments], "Page | None"],
    *args: Arguments.args,
    **named: Arguments.kwargs,
) -> Move:
    """A move with its arguments: `on_click=do(played, word)`."""
    return lambda page: move(page, *args, **named)


def putting(slot: Slot[Value], value: Value) -> Move:
    return lambda page: page.put(slot, value)
