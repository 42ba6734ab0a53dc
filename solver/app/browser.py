"""All that the screens ask of a browser. `solver.web` supplies it in the page."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from datetime import datetime
from typing import NamedTuple, Protocol

from solver.app.elements import Child
from solver.app.storage.texts import Storage


class Refusal(Exception):
    """What a future fails with: a download that did not arrive, or something that the browser refused."""


class Device(NamedTuple):
    site: str = "/"
    """The address of the site's folder, which opens in each reader's own language."""
    language: str = "en"
    is_installed: bool = False
    is_iphone: bool = False
    """Or an iPad."""
    is_touch: bool = False
    wants_contrast: bool = False
    wants_no_motion: bool = False
    can_share: bool = False
    can_fill_screen: bool = False


class Focus(NamedTuple):
    id: str = ""
    is_field: bool = False
    """Whether it takes typed text."""


class Key(NamedTuple):
    name: str
    """As the browser's `key`."""
    shift: bool = False
    command: bool = False
    """Whether Ctrl or ⌘ is down."""
    tag: str = "body"
    """Of the element that has the focus."""
    is_clicked: bool = False
    """Whether that element got it from a click, so that Enter is hardly meant for it."""


class Edit(NamedTuple):
    text: str
    """All that the field now holds."""
    is_composing: bool = False
    """Whether an input method is at work on it, or has just been."""
    is_pasted: bool = False
    """Whether it came in one piece."""
    is_open: bool = False
    """Whether the input method is still at work."""


class Bitmap(Protocol):
    width: int
    height: int

    def strips(self, width: int, height: int, rows: int) -> Iterator[bytes]:
        """As RGBA at that size, so many rows at a time. Raises Refusal if the browser hides the pixels."""

    def close(self) -> None: ...


class File(Protocol):
    name: str
    size: int

    def read(self) -> Future[bytes]: ...
    def bitmap(self) -> Future[Bitmap]: ...


class FirstPaint(NamedTuple):
    """Lets the next visit show the screen as it is now, while Python starts."""

    drawn_from: Sequence[str]
    """The names of the stored values that must still be the same."""
    on_device: bool
    stale_at: int | None
    """When the game becomes an earlier day's, in seconds since 1970."""
    is_home: bool
    """Whether an address with no route opens this screen."""


class Drawing(NamedTuple):
    title: str
    flags: dict[str, bool]
    """Attributes of the <html> element."""
    parts: dict[str, Child]
    """By the id of the element in index.html that each fills."""
    first_paint: FirstPaint | None


class Browser(Protocol):
    device_storage: Storage
    tab_storage: Storage
    prefix: str
    """Starts every stored key, so that copies of the site on one origin keep apart."""

    def device(self) -> Device: ...
    def now(self) -> datetime:
        """The local time."""

    def seconds(self) -> float:
        """From a steady clock, to time slices of work."""

    # For the loop

    def draw(self, drawing: Drawing) -> None: ...
    def set_busy(self, is_busy: bool) -> None: ...
    def step_soon(self) -> None:
        """Call the loop's `step` when the browser has had its turn."""

    def set_address(self, address: str, replace: bool) -> None: ...
    def arrived(self, is_new_screen: bool) -> None:
        """An address has been drawn, so its scrolling can be restored."""

    def report(self, error: Exception) -> None: ...
    def erase_other_tabs(self) -> None: ...
    def reload(self) -> None: ...
    def open_interface(self, code: str) -> None: ...

    # What takes time

    def later(self, seconds: float) -> Future[None]: ...
    def wordlist(self, name: str) -> Future[str]: ...
    def packed_wordlist(self, name: str) -> str:
        """A small one, which is installed with the module that names it."""

    def install(self, pack: str) -> Future[None]: ...
    def importing(self, module: str) -> Iterator[None]: ...
    def is_replaced(self) -> bool:
        """Whether another tab has accepted an update, so that this build's later files may be gone."""

    def copy(self, text: str) -> Future[None]: ...

    # Effects. An id that is not on the page is ignored.

    def focus(self, id: str, select: bool = False, scroll: bool = True) -> None: ...
    def reveal(self, id: str) -> None:
        """Scroll no more than it takes to show it, now and as the page settles."""

    def scroll_to(self, id: str | None) -> None:
        """Bring it, or the page's start, to the top."""

    def type_key(self, key: str) -> None:
        """A letter or Backspace, into the field that has the focus."""

    def choose_file(self, id: str) -> None: ...
    def fill_screen(self, id: str) -> None: ...
    def back(self) -> None: ...
    def ask_to_persist(self) -> None: ...
    def save(self, name: str, text: str) -> Iterator[None]:
        """As a download, or through the share sheet where `saves_by_sheet`."""

    def saves_by_sheet(self) -> bool: ...
    def share_link(self, text: str, address: str) -> None: ...
    def play_notes(self, hertz: Sequence[int]) -> None: ...
    def has_voice(self, language: str) -> bool:
        """Of the device's own. The page is drawn again when that changes."""

    def read_aloud(self, text: str, language: str) -> None: ...
    def requests(self) -> tuple[list[tuple[str, float]], float | None]:
        """The address and time of each request since the page opened, and when typing began."""
