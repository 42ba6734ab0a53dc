"""The screen for the player's own list of past answers."""

from collections.abc import Sequence
from functools import lru_cache, partial

from solver.app.board.words import classic
from solver.app.elements import LETTERS, Node, b, button, div, form, h1, h2, link, p, rich, section
from solver.app.history.past import PAST, PLAYED
from solver.app.lists import changes
from solver.app.lists.shelf import fitting, kept_lists
from solver.app.page import Page
from solver.app.preview import Outcome, Reader
from solver.app.storage.slots import Format, Place
from solver.app.widgets.controls import message, switch
from solver.app.widgets.fields import labelled, text_field
from solver.app.widgets.files import file_button
from solver.app.widgets.loader import ListLoader
from solver.errors import InputError
from solver.messages import _, ngettext
from solver.tables.parts import Line
from solver.tables.table import Table
from solver.wordle.past import MOST_BYTES, TOO_LARGE, past_lines, past_of
from solver.wordle.rules import CLASSIC
from solver.words.language import ENGLISH
from solver.words.lexicon import Lexicon
from solver.work import Work


class PastReader(Reader[frozenset[str]]):
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def lines(self, table: Table, layout: str | None) -> Work[list[Line]]:
        return past_lines(table, self._lexicon)

    def outcome(
        self, table: Table, lines: Sequence[Line], layout: str | None
    ) -> Work[Outcome[frozenset[str]]]:
        words, _left_out = yield from past_of(lines, self._lexicon)
        summary = ngettext("{count:,} past answer", "{count:,} past answers", len(words))
        return Outcome(words, summary.format(count=len(words)))

    def refusal(self, text: str) -> str:
        fits = len(text) == self._lexicon.length and text.isascii() and text.isalpha()
        refusal = _("“{text}” is not a word of {length} letters from A to Z.")
        return "" if fits else refusal.format(text=text[:40], length=self._lexicon.length)


LOADER = ListLoader("past-draft", lambda _page, _draft: PastReader(classic().lexicon), MOST_BYTES, TOO_LARGE)
WORD = Format("past-word", str, "", Place.TAB)
"""As typed, to be taken off the list."""


def _changed(page: Page, words: frozenset[str], told: str) -> Page:
    return changes.undoably(page, page.update(PAST, words=words), told).tell(told, is_news=True)


def _added(page: Page, words: frozenset[str], _name: str) -> Page:
    count, known = len(words), len(words & page[PAST].words)
    told = ngettext("Read {count:,} past answer.", "Read {count:,} past answers.", count).format(count=count)
    if known:
        told += " " + _("Your list had {count:,} of them already.").format(count=known)
    page = LOADER.closed(_changed(page, page[PAST].words | words, told))
    return page.focus(LOADER.read_id).then(lambda browser: browser.ask_to_persist())


def _taken_off(page: Page) -> Page:
    if (word := page[WORD].strip().lower()) not in page[PAST].words:
        raise InputError(_("{word} is not on your list.").format(word=word.upper()[:20]))
    told = _("Took {word} off your list.").format(word=word.upper())
    return _changed(page, page[PAST].words - {word}, told).put(WORD, "")


def _removed(page: Page) -> Page:
    return _changed(page, frozenset(), _("Removed the list.")).focus("undo-list")


def _undone(_before: Page, page: Page) -> Page:
    page = page.tell(_("The list is as it was before."))
    return page.focus("undo-list" if changes.can_undo(page) else "from-games")


def _counted(page: Page, is_on: bool, identity: str) -> Page:
    others = tuple(each for each in page[PAST].lists if each != identity)
    return page.update(PAST, lists=(*others, identity) if is_on else others)


def view(page: Page) -> Node:
    about = _(
        "Wordle seldom repeats an answer: about one in ten. Tell Cluewise which have been used, and it "
        "weighs them down, but never rules them out. They count in English games of five letters."
    )
    return div(
        h1(_("Past answers"), cls="unseen"),
        p(about),
        not LOADER.is_open(page) and [_form(page), message(page)],
        LOADER.view(page, [(_("Add to my list"), _added)]),
        _games(page),
        _list(page),
        cls="narrow stack",
        on_page_paste=LOADER.pasted,
    )


def _form(page: Page) -> Node:
    example = _("Paste it from a web page or a spreadsheet. Dates, numbers and headings do no harm.")
    box = LOADER.text_box(page, reads_paste=True, rows=4, placeholder=example)
    field = {"aria_label": _("File of past answers"), "data_testid": "past-file"}
    return section(
        labelled(_("Your list of past answers"), box),
        div(
            button(_("Add these words"), id=LOADER.read_id, cls="primary", on_click=LOADER.read_text),
            file_button("load-past", _("Load a file"), LOADER.read_file, field),
            cls="line",
        ),
        cls="card stack tight",
    )


def _games(page: Page) -> Node:
    count = len(set(page[PLAYED]))
    held = ngettext(
        "They hold {count:,} answer. Practice never counts. See your <a>history</a>.",
        "They hold {count:,} answers. Practice never counts. See your <a>history</a>.",
        count,
    )
    return section(
        switch(
            b(_("Count my remembered games")),
            page[PAST].from_games,
            lambda page, is_on: page.update(PAST, from_games=is_on),
            id="from-games",
        ),
        p(rich(held, count=count, a=link("history")), cls="soft"),
        [
            switch(
                _("Count my list “{list}”").format(list=saved.name),
                identity in page[PAST].lists,
                partial(_counted, identity=identity),
            )
            for identity, saved in kept_lists(page).items()
            if saved and fitting(saved.text, ENGLISH, CLASSIC.length)
        ],
        cls="card",
    )


def _list(page: Page) -> Node:
    words = page[PAST].words
    size = ngettext("{count:,} word in your list", "{count:,} words in your list", len(words))
    field = text_field(
        "past-word", page[WORD], lambda page, text: page.put(WORD, text), required=True, **LETTERS
    )
    return section(
        div(
            h2(size.format(count=len(words)) if words else _("No list yet"), data_testid="past-count"),
            div(
                changes.undo_button(page, _undone),
                bool(words) and button(_("Remove the list"), key="remove", on_click=_removed),
                cls="line",
            ),
            cls="line spread",
        ),
        bool(words)
        and [
            p(
                _spelt_out(words),
                cls="past-words",
                tabindex=0,
                role="group",
                aria_label=_("The words of your list"),
                data_testid="past-words",
            ),
            form(
                labelled(_("One word to take off"), field),
                button(_("Take it off"), type="submit"),
                cls="one-word",
                on_submit=_taken_off,
            ),
        ],
        p(_("The list stays on this device. Cluewise comes with no answers of its own."), cls="soft")
        if page.is_stored(PAST)
        else p(
            _("The storage is full or blocked: this change lasts until you leave."),
            cls="note",
            data_testid="unsaved",
        ),
        cls="card stack tight",
    )


@lru_cache(maxsize=1)
def _spelt_out(words: frozenset[str]) -> str:
    return " ".join(sorted(words)).upper()
