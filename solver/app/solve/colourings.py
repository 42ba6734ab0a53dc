"""Asks which colours a guess got, and offers the likely ones as one tap each."""

from solver.app.advice.names import numbered
from solver.app.board.tiles import chips, spoken
from solver.app.elements import Child, button, div, h2, p, section
from solver.app.entry.rows import Entry
from solver.app.page import Page, do
from solver.app.solve.moves import TAP, coloured, done, refused
from solver.app.solve.standing import offered_colourings
from solver.app.wording import listing
from solver.messages import _, colours, ngettext
from solver.wordle.index import Index
from solver.wordle.rules import GREEN, GREY
from solver.words.language import capitals


def colourings(page: Page, index: Index, entry: Entry) -> Child:
    """While other boards wait, the offers stay, and narrow as the tiles of a row are tapped."""
    tap, is_several = page[TAP], entry.rules.boards > 1
    place = tap.tile[0] if tap and tap.is_new_row and is_several and entry.waiting else entry.asking
    if place is None:
        name = _("Colour board {number}").format(number=entry.waiting[0] + 1) if entry.waiting else None
        return name and section(div(_done(name), cls="ask"), cls="colourings", data_testid="colourings")
    guess, lexicon = entry.rows[place].letters, index.lexicon
    offered = [] if page.settings.no_spoilers else offered_colourings(index, entry, place)
    if is_several and entry.uncoloured(entry.shown)[1:]:
        title = _("Board {number}: colours of {word}?").format(number=entry.shown + 1, word=capitals(guess))
    elif is_several:
        title = _("Board {number}: which colours?").format(number=entry.shown + 1)
    else:
        title = _("Which colours did {word} get?").format(word=capitals(guess))
    how = _passed_over(entry) or (_("Pick one, or tap the tiles") if offered else _("Tap the tiles"))
    offers = [
        button(
            chips(guess, marks, is_spoken=False),
            value=marks,
            data_testid="outcome",
            data_marks=marks,
            aria_label=spoken(guess, marks),
            on_click=do(coloured, place, marks),
        )
        for marks in offered
    ]
    is_odd = not lexicon.is_familiar(guess) and lexicon.knows(guess)
    return section(
        div(
            div(h2(title, id="colourings", tabindex=-1), p(how, cls="soft")),
            _done(_("Done")) if entry.given(place, entry.shown) else _as_shown(entry, place),
            cls="ask",
        ),
        div(offers, cls="offers"),
        is_odd
        and not any(map(any, entry.said.rows[place].colours))
        and button(_("The game refused it"), cls="link", data_testid="refuse", on_click=do(refused, guess)),
        cls="colourings",
        data_testid="colourings",
        data_about=f"{entry.shown} {place}",
        style={"--length": len(guess)},
    )


def filled_note(entry: Entry) -> Child:
    """For the newest guess on several boards."""
    newest = max(entry.whole_rows, default=None)
    numbers = sorted(board + 1 for place, board in entry.filled if place == newest)
    if entry.rules.boards == 1 or not numbers:
        return None
    text = ngettext(
        "Filled in board {numbers}: only one colouring fits. Tap to check.",
        "Filled in boards {numbers}: only one colouring fits. Tap to check.",
        len(numbers),
    )
    return p(text.format(numbers=numbered(numbers)), cls="soft filled", role="status", data_testid="filled")


def _done(name: str) -> Child:
    return button(name, key="done", cls="primary", data_testid="done", on_click=done)


def _as_shown(entry: Entry, place: int) -> Child:
    """The tiles already show the greens that are known."""
    marks = entry.marks(place, entry.shown)
    name = _("All {grey}").format(**colours()) if GREY in marks else _("Solved")
    return button(
        name,
        key="plain",
        value=marks,
        cls=None if GREY in marks else "primary",
        aria_label=name,
        data_testid="outcome",
        data_marks=marks,
        data_plain=GREY in marks and (_("but the {greens}").format(**colours()) if GREEN in marks else ""),
        on_click=do(coloured, place, marks),
    )


def _passed_over(entry: Entry) -> str:
    words = [capitals(entry.rows[place].letters) for place, _board in sorted(entry.filled)]
    if entry.rules.boards > 1 or not words:
        return ""
    text = ngettext(
        "{words} counts as {grey} until tapped", "{words} count as {grey} until tapped", len(words)
    )
    return text.format(words=listing(words), **colours())
