"""The real screens in CPython: a tab that can be tapped, typed in, reloaded and left overnight."""

import json
import re
from concurrent.futures import Future
from datetime import datetime, timedelta
from importlib import import_module
from io import BytesIO

from solver.app.board import words
from solver.app.browser import Device, Edit, Focus, Key, Refusal
from solver.app.elements import Node
from solver.app.loop import Loop
from solver.app.storage.texts import StorageError
from solver.files import read_wordlist

PREFIX = "cluewise:/someone/cluewise/:"
SITE = "https://example.org/someone/cluewise/"
FIELDS = ("input", "textarea", "select")
MOVES = ("on_click", "on_input", "on_edit", "on_check", "on_file")


def finished(result=None, error=None):
    future = Future()
    future.set_exception(error) if error else future.set_result(result)
    return future


class Storage(dict):
    """A full one takes only what makes it no larger."""

    is_full = is_blocked = False
    __hash__, __eq__ = object.__hash__, object.__eq__

    def _check(self, grows=False):
        if self.is_blocked or (grows and self.is_full):
            raise StorageError

    def get(self, key):
        self._check()
        return super().get(key)

    def put(self, key, text):
        self._check(grows=len(text) > len(super().get(key, "")))
        self[key] = text

    def remove(self, key):
        self._check()
        self.pop(key, None)

    def names(self):
        self._check()
        return list(self)


class Phone:
    """What its tabs share. `offline` holds the word files and packs that fail to arrive."""

    def __init__(self, stored=(), **device):
        self.storage, self.tabs, self.offline = Storage(stored), [], set()
        self.now, self.device = datetime(2027, 3, 10, 9, 30), Device(site=SITE, **device)
        if not words.loaded:
            words.load_classic(read_wordlist("words5.tsv"), read_wordlist("openers.json"))

    def open(self, path="", stored=()):
        return Tab(self, path, stored)


class File:
    def __init__(self, name, data):
        self.name, self.data, self.size = name, data, len(data)

    def read(self):
        return finished(self.data)

    def bitmap(self):
        from PIL import Image

        try:
            self.image = Image.open(BytesIO(self.data)).convert("RGBA")
        except OSError:
            return finished(error=Refusal())
        self.width, self.height = self.image.size
        return finished(self)

    def strips(self, width, height, rows):
        image = self.image.resize((width, height))
        return (
            image.crop((0, top, width, min(top + rows, height))).tobytes() for top in range(0, height, rows)
        )

    def close(self):
        del self.image


class Browser:
    """As `solver.app.browser.Browser`. Effects with nothing to see are noted in `effects`."""

    prefix = PREFIX

    def __init__(self, tab, stored):
        self.tab, self.phone, self.effects, self.timers, self.saved = tab, tab.phone, [], [], {}
        self.device_storage, self.tab_storage = tab.phone.storage, Storage(stored)
        self.ticks, self.clipboard, self.voice, self.focused = 0, "", False, ""
        self.is_woken = self.is_busy = self.wants_reload = False

    def __getattr__(self, name):
        known = "arrived reveal scroll_to choose_file fill_screen ask_to_persist share_link"
        if name not in [*known.split(), "play_notes", "read_aloud", "open_interface"]:
            raise AttributeError(name)
        return lambda *args: self.effects.append((name, *args))

    def device(self):
        return self.phone.device

    def now(self):
        return self.phone.now

    def seconds(self):
        """A slice is some twenty steps, on any machine."""
        self.ticks += 1
        return self.ticks / 2000

    def draw(self, drawing):
        json.dumps(drawing, default=lambda move: move.__call__ and 1)
        self.drawing = drawing

    def set_busy(self, is_busy):
        self.is_busy = is_busy

    def step_soon(self):
        self.is_woken = True

    def set_address(self, address, replace):
        self.tab.history[len(self.tab.history) - replace :] = [address]

    def report(self, error):
        raise AssertionError("the page reported an error") from error

    def erase_other_tabs(self):
        self.tab.queue += [tab.loop.erase for tab in self.phone.tabs if tab is not self.tab]

    def reload(self):
        self.wants_reload = True

    def later(self, seconds):
        self.timers.append(Future())
        return self.timers[-1]

    def wordlist(self, name):
        return finished(error=Refusal()) if name in self.phone.offline else finished(read_wordlist(name))

    def packed_wordlist(self, name):
        return read_wordlist(name)

    def install(self, pack):
        return finished(error=Refusal() if pack in self.phone.offline else None)

    def importing(self, module):
        yield
        import_module(module)

    def copy(self, text):
        if self.clipboard is None:
            return finished(error=Refusal())
        self.clipboard = text
        return finished()

    def focus(self, id, select=False, scroll=True):
        if self.tab.all(id=id):
            self.focused = id

    def type_key(self, key):
        field = self.tab.find(id=self.focused)
        text = field.value[:-1] if key == "Backspace" else field.value + key * (key != "Enter")
        self.tab.queue.append(lambda: self.tab.enter(field, text))

    def back(self):
        self.tab.queue.append(self.tab.back)

    def save(self, name, text):
        yield
        self.saved[name] = text

    def has_voice(self, _language):
        return self.voice

    def requests(self):
        return [(f"{SITE}wordlists/words5.tsv", 1.0)], None

    def is_replaced(self):
        return False

    saves_by_sheet = is_replaced


class Element:
    """A node of the drawing. `element["data_word"]` is a property."""

    def __init__(self, node, parent=None):
        self.tag, self.props, self.parent, self.children = node.tag, node.props, parent, []
        self._take(node.children)

    def _take(self, child):
        if isinstance(child, Node):
            self.children.append(Element(child, self))
        elif isinstance(child, str):
            self.children += [getattr(child, "english", child)] * bool(child)
        elif child and child is not True:
            for each in child:
                self._take(each)

    def __getitem__(self, name):
        return getattr(value := self.props.get(name), "english", value)

    def __repr__(self):
        return f"<{self.tag} {self.name[:60]!r}>"

    @property
    def text(self):
        gap = " " * (self.tag not in ("p", "span", "b", "a", "h1", "h2", "h3", "small"))
        return re.sub(
            " +", " ", gap.join(each if isinstance(each, str) else each.text for each in self.children)
        ).strip()

    @property
    def value(self):
        return self["value"] or ""

    @property
    def name(self):
        """As a screen reader has it."""
        if self["aria_label"] or self.tag not in FIELDS:
            return self["aria_label"] or self.text
        label = next((each for each in self.ancestors() if each.tag == "label"), None)
        texts = (
            (each if isinstance(each, str) else each.text for each in label.children if each is not self)
            if label
            else ()
        )
        return " ".join(texts).strip() or self["placeholder"] or ""

    @property
    def is_field(self):
        return self.tag in FIELDS and self["type"] not in ("checkbox", "file") and not self["readonly"]

    @property
    def kind(self):
        """The same for controls that differ only in what they are about, such as the tiles."""
        move = next(filter(None, map(self.props.get, MOVES)), None)
        cells = [cell.cell_contents for cell in getattr(move, "__closure__", None) or ()]
        inner = [getattr(each, "func", each) for each in (move, *cells) if callable(each)]
        return (
            self.tag,
            self["cls"],
            self["data_testid"],
            self["href"],
            *(each.__qualname__ for each in inner),
        )

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def descendants(self):
        found = []
        for child in self.children:
            if not isinstance(child, str):
                found += [child, *child.descendants()]
        return found

    def all(self, test_id=None, tag=None, **props):
        props |= {"data_testid": test_id} if test_id else {}
        found = (each for each in self.descendants() if tag in (None, each.tag))
        return [each for each in found if all(each[name] == value for name, value in props.items())]

    def find(self, test_id=None, tag=None, **props):
        found = self.all(test_id, tag, **props)
        assert found, f"nothing is {test_id or ''} {tag or ''} {props or ''} in: {self.text}"
        return found[0]

    def controls(self):
        """All that can be used now."""
        return [
            each
            for each in self.descendants()
            if not (each["disabled"] or each["readonly"])
            and (
                any(map(each.props.get, MOVES))
                or each["type"] == "submit"
                or (each["href"] or "").startswith("#/")
            )
        ]

    def control(self, name):
        """By its name, or else by the start of it."""
        controls = self.controls()
        found = [each for each in controls if each.name == name] or [
            each for each in controls if each.name.startswith(name)
        ]
        assert found, f"no control is called {name!r}, of {[each.name for each in controls]}"
        return found[0]

    def plain(self, deep=True):
        """To compare two drawings."""
        props = {
            name: callable(value) or value
            for name, value in self.props.items()
            if name not in ("tabindex", "spoken", "first_paint")
        }
        return (
            self.tag,
            props,
            [each if isinstance(each, str) else each.plain() for each in self.children * deep],
        )


class Tab:
    """Each action runs until the page is idle, pauses included, unless `waits` is off."""

    def __init__(self, phone=None, path="", stored=()):
        self.phone, self.history, self.queue, self.waits = phone or Phone(), [path and f"#/{path}"], [], True
        self.browser, self._drawn = Browser(self, stored), (None, None)
        self.phone.tabs.append(self)
        self.reload()

    # Looking

    @property
    def root(self):
        if self._drawn[0] is not self.browser.drawing:
            self._drawn = (
                self.browser.drawing,
                Element(Node("body", {}, tuple(self.browser.drawing.parts.values())[:3])),
            )
        return self._drawn[1]

    @property
    def screen(self):
        return Element(Node("main", {}, (self.browser.drawing.parts["screen"],)))

    def __getattr__(self, name):
        """`all`, `find`, `control`, `controls` and `text`, of the whole page."""
        if name not in ("all", "find", "control", "controls", "text"):
            raise AttributeError(name)
        return getattr(self.root, name)

    def texts(self, test_id):
        return [each.text for each in self.all(test_id)]

    def words(self, test_id):
        return [each["data_word"] for each in self.all(test_id)]

    @property
    def message(self):
        return "".join(each.text for each in self.all(id="message"))

    @property
    def notice(self):
        return "".join(each.children[0].text for each in self.all(id="notice"))

    @property
    def spoken(self):
        return self.browser.drawing.parts["speech"]

    @property
    def path(self):
        return self.history[-1].removeprefix("#/")

    @property
    def page(self):
        return self.loop.page

    def stored(self):
        """Every key on the device and in this tab, without the site's prefix."""
        return {
            key.removeprefix(PREFIX): text
            for key, text in {**self.phone.storage, **self.browser.tab_storage}.items()
        }

    # Doing

    def tap(self, target):
        element = self._element(target)
        if element["type"] != "file" and not (element["cls"] or "").startswith("keycap"):
            self.browser.focused = element["id"] or ""
        if element["on_check"]:
            self._send(element["on_check"], not element["checked"])
        elif element["on_click"]:
            self._send(element["on_click"])
        elif element["type"] == "submit":
            self._send(next(each for each in element.ancestors() if each.tag == "form")["on_submit"])
        if (element["href"] or "").startswith("#/"):
            self.go(element["href"][2:])
        return self.settle()

    def fill(self, target, text):
        """Replace a field's text in one piece, or choose a menu's value."""
        field = self._element(target)
        self.browser.focused = field["id"] or ""
        self.enter(field, text, is_pasted=len(text) > 1)
        return self.settle()

    def type(self, keys):
        """Real keys, wherever the focus is: a text, or a list such as `["Enter"]`."""
        waits, self.waits = self.waits, False
        for name in keys:
            self.press(name)
        self.waits = waits
        return self.settle()

    def press(self, name, **modifiers):
        focused = self._focused()
        key, holders = (
            Key(name, tag=focused.tag if focused else "body", **modifiers),
            focused and [focused, *focused.ancestors()],
        )
        moves = [*(each["on_key"] for each in holders or ()), self._page_move("on_page_key")]
        if not any(self._send(move, key) for move in filter(None, moves)) and focused and focused.is_field:
            form = next((each for each in holders if each["on_submit"]), None)
            if name == "Enter" and form and focused.tag == "input":
                self._send(form["on_submit"])
            elif name == "Backspace" or (len(name) == 1 and not key.command):
                kept = "" if focused.parent["cls"] == "boxes" else focused.value
                self.enter(focused, kept[:-1] if name == "Backspace" else kept + name)
        return self.settle()

    def paste(self, text, into=None):
        if into is None:
            self.browser.focused = ""
            self._send(self._page_move("on_page_paste"), text)
        elif not self._send((field := self._element(into))["on_paste"], text):
            self.enter(field, field.value + text, is_pasted=True)
        return self.settle()

    def choose(self, data, name="picture.png", test_id=None):
        """Give a file to the first file field, or to the one with this test id."""
        return self.give(self.find(test_id, type="file"), data, name)

    def give(self, field, data, name):
        self._send(field["on_file"], File(name, data))
        return self.settle()

    def go(self, path):
        if f"#/{path}" != self.history[-1]:
            self.history.append(f"#/{path}")
            self.loop.visit(self.history[-1])
        return self.settle()

    def back(self):
        if self.history[1:] and self.history.pop() != self.history[-1]:
            self.loop.visit(self.history[-1])
        return self.settle()

    def reload(self):
        self.browser.timers, self.browser.focused, self.browser.wants_reload = [], "", False
        self.loop = Loop(self.browser)
        self.loop.visit(self.history[-1])
        return self.settle()

    def second_tab(self, path=""):
        return self.phone.open(path)

    def close(self):
        self.phone.tabs.remove(self)

    def restart(self):
        """Close the app, and open it from the home screen."""
        self.close()
        return self.phone.open()

    def next_day(self, hours=24):
        self.phone.now += timedelta(hours=hours)
        for tab in self.phone.tabs:
            tab.loop.wake()
            tab.settle()
        return self

    def fill_storage(self, is_full=True):
        self.phone.storage.is_full = self.browser.tab_storage.is_full = is_full
        return self

    def block_storage(self, is_blocked=True):
        self.phone.storage.is_blocked = self.browser.tab_storage.is_blocked = is_blocked
        return self

    def settle(self):
        """The other tabs then hear of what has been stored."""
        for turn in range(20):
            before = dict(self.phone.storage)
            for tab in [self, *(each for each in self.phone.tabs if each is not self)]:
                if (tab is not self or turn) and tab.heard != dict(self.phone.storage):
                    tab.loop.wake()
                tab._run()
            if before == dict(self.phone.storage):
                return self
        raise AssertionError("the tabs wake each other for ever")

    def enter(self, field, text, is_pasted=False):
        if field["on_edit"]:
            self._send(field["on_edit"], Edit(text, is_pasted=is_pasted))
        else:
            self._send(field["on_input"], text)

    def _run(self):
        browser = self.browser
        while self.queue or browser.wants_reload or browser.is_woken or (self.waits and browser.timers):
            if self.queue:
                self.queue.pop(0)()
            elif browser.wants_reload:
                browser.is_woken = False
                self.reload()
            elif browser.is_woken:
                browser.is_woken = False
                self.loop.step()
            else:
                browser.timers.pop(0).set_result(None)
        self.heard = dict(self.phone.storage)
        assert not (self.waits and browser.is_busy), "the page is busy, with nothing to do"

    def _element(self, target):
        return self.control(target) if isinstance(target, str) else target

    def _focused(self):
        return next(iter(self.all(id=self.browser.focused)), None) if self.browser.focused else None

    def _page_move(self, name):
        return self.screen.children[0][name]

    def _send(self, move, *args):
        self.phone.now += timedelta(seconds=1)
        focused = self._focused()
        focus = Focus(focused["id"], focused.is_field) if focused else Focus()
        return bool(move) and self.loop.act(lambda page: move(page, *args), focus)
