"""The form for letters without guesses: greens, yellows and greys."""

from functools import partial

from solver.app.board.picker import turns_menu
from solver.app.board.tiles import tile_text
from solver.app.browser import Key
from solver.app.elements import Node, b, button, div, label, p, rich, span
from solver.app.entry import moves
from solver.app.entry.form import with_copies, with_green, with_grey_switched, with_place_switched
from solver.app.entry.keystrokes import as_pattern, foreign_letter, letters_in
from solver.app.entry.rows import Entry
from solver.app.page import Page, do
from solver.app.solve.intake import carried
from solver.app.solve.moves import edited, with_form
from solver.app.solve.state import open_entry
from solver.app.widgets.controls import word_field
from solver.app.widgets.fields import labelled
from solver.app.widgets.question import language_offered
from solver.messages import _, colours
from solver.wordle.letters import BLANK, Letters
from solver.wordle.rules import most_turns
from solver.words.language import capitals


def letter_form(entry: Entry) -> Node:
    form, length, played = entry.form, entry.rules.length, len(entry.whole_rows)
    letters, faults = form.read(length, entry.rules.language)
    greens = [
        word_field(
            f"green-{col + 1}",
            tile_text(letter.strip(BLANK)),
            aria_label=_("{Green} {number}").format(number=col + 1, **colours()),
            placeholder=" ",
            on_input=partial(green_typed, col=col),
            on_key=partial(_left, col=col) if col and letter == BLANK else None,
        )
        for col, letter in enumerate(form.green.ljust(length, BLANK))
    ]
    title = rich(
        _("<b>{Green}</b> <soft>in their places</soft>"), soft=partial(span, cls="soft"), **colours()
    )
    turns = turns_menu(
        len(entry.rows) - played,
        0 if played else 1,
        most_turns() - played,
        lambda page, left: edited(page, lambda entry: moves.with_turns(entry, played + left)),
    )
    return div(
        div(
            p(title, id="greens-label"),
            div(greens, cls="boxes", dir="rtl" if entry.rules.language.is_right_to_left else None),
            role="group",
            aria_labelledby="greens-label",
        ),
        div(
            _box("yellow", "y", _("{Yellow} letters").format(**colours()), _("In the word"), form.yellow),
            _box("grey", "b", _("{Grey} letters").format(**colours()), _("Not in it"), form.grey),
            cls="pair-up",
        ),
        bool(letters.yellows)
        and div([_yellow(entry, letters, *each) for each in letters.yellows], cls="stack tight"),
        faults and p(" ".join(faults), cls="note", data_testid="fault"),
        label(b(_("Turns left")), turns, cls="line spread"),
        p(_("Played another word? Type it here."), cls="soft own-guess"),
        cls="letter-form",
    )


def grey_pressed(page: Page, key: str) -> Page:
    """One of the page's own keys, while no box has the focus."""
    entry = open_entry(page)
    if key == "Backspace":
        return with_form(page, entry.form._replace(grey=entry.form.grey[:-1]), "grey")
    return with_form(page, with_grey_switched(entry.form, key, entry.rules.language), "grey")


def green_typed(page: Page, text: str, col: int) -> Page:
    """A letter, a blank or a space moves on to the next box."""
    entry = open_entry(page)
    length, language = entry.rules.length, entry.rules.language
    page = with_form(page, with_green(entry.form, length, col, text, language), "green")
    if found := foreign_letter(text, language):
        refusal, other = found
        return language_offered(
            page.tell(refusal), other, lambda page: green_typed(carried(page, other), text, col)
        )
    if text.strip() and not (letters_in(text, language) or as_pattern(text, length, language)):
        return page.tell(language.refusal(text.strip()[0]))
    return page.focus(f"green-{col + 2}") if 0 < len(text) < length and col + 1 < length else page


def _left(page: Page, key: Key, col: int) -> Page | None:
    return page.focus(f"green-{col}") if key.name == "Backspace" and not key.command else None


def _box(field: str, mark: str, name: str, placeholder: str, text: str) -> Node:
    def typed(page: Page, text: str) -> Page:
        entry = open_entry(page)
        page = with_form(page, entry.form._replace(**{field: text}), field)
        found = foreign_letter(text, entry.rules.language)
        return language_offered(page, found[1], do(carried, found[1])) if found else page

    box = word_field(
        field, text, name=field, data_mark=mark, placeholder=placeholder, maxlength=200, on_input=typed
    )
    return labelled(span(name), box)


def _yellow(entry: Entry, letters: Letters, letter: str, barred: tuple[int, ...]) -> Node:
    form, length, language = entry.form, entry.rules.length, entry.rules.language
    name, copies = capitals(letter), dict(letters.copies).get(letter)
    least, most = letters.range_of(letter)
    most = max(most, copies or 0, 2 * bool(copies))

    def switched(page: Page, col: int) -> Page:
        return with_form(page, with_place_switched(form, length, letter, col, language))

    def counted(page: Page, count: int) -> Page:
        return with_form(page, with_copies(form, length, letter, count, language))

    places = [
        button(
            name if col in barred else str(col + 1),
            cls="keyplace",
            aria_label=_("{letter} is not in place {number}").format(letter=name, number=col + 1),
            aria_pressed=col in barred,
            on_click=do(switched, col),
        )
        for col in range(length)
    ]
    names = _("One {letter}"), _("Two {letter}s"), _("Three {letter}s")
    counts = [
        button(text.format(letter=name), aria_pressed=count == copies, on_click=do(counted, count))
        for count, text in enumerate(names, 1)
        if least <= count <= most
    ]
    if copies:
        how_many = _("At least")
    elif (least, most) == (1, 2):
        how_many = _("{letter}: one or two?")
    else:
        how_many = _("How many {letter}s has the word?")
    return div(
        p(_("{letter} is not in").format(letter=name), cls="soft"),
        div(places, cls="boxes"),
        len(counts) > 1
        and div(
            p(how_many.format(letter=name)),
            div(counts, cls="choice"),
            cls="line spread copies",
            data_testid="copies",
            data_asking=not copies,
        ),
        cls="not-in",
        role="group",
        aria_label=_("{Yellow} {letter}").format(letter=name, **colours()),
    )
