"""The screen that loads, names and removes the player's own word lists."""

from functools import partial

from solver.app.elements import Child, Node, button, div, form, h1, h2, h3, li, p, section, ul
from solver.app.lists import changes, moves
from solver.app.lists.moves import LOADER, LONGEST_NAME, NAMING, id_of, unused_name
from solver.app.lists.reader import answers_line
from solver.app.lists.shelf import OwnList, kept_lists, own_lists
from solver.app.page import Page, do
from solver.app.widgets.controls import message, switch
from solver.app.widgets.fields import labelled, text_field
from solver.app.widgets.files import file_button
from solver.messages import _, ngettext
from solver.wordle.own_list import MOST_LETTERS, MOST_WORDS
from solver.wordle.rules import LENGTHS
from solver.words.language import ENGLISH


def follow(page: Page) -> Page:
    """Another tab may have removed the list that the guesses were for."""
    if LOADER.draft(page).target and not moves.guessed_for(page):
        return LOADER.update(LOADER.cancelled(page), target="")
    return page


def view(page: Page) -> Node:
    target, is_open = moves.guessed_for(page), LOADER.is_open(page)
    about = _(
        "For a themed game, a class or a language that Cluewise lacks. "
        "Load the words that can be the answer, and every Wordle screen can use them."
    )
    is_free = not (is_open or target)
    told = not is_open and message(page)
    undo = is_free and not page[moves.WAS_REFUSED] and changes.undo_button(page, moves.undone)
    return div(
        div(h1(_("Your word lists")), p(about), cls="stack tight"),
        bool(told or undo) and div(told, undo, cls="own-told"),
        is_free and bool(own_lists(page)) and ul([_card(page, own) for own in own_lists(page)], cls="stack"),
        is_free and _others(page),
        not is_open and _form(page, target),
        _preview(page, target),
        cls="narrow stack own-lists",
        on_page_paste=LOADER.pasted,
    )


def _preview(page: Page, target: OwnList | None) -> Child:
    if target:
        return LOADER.view(page, [(_("Allow these guesses"), partial(moves.guesses_kept, own=target))])
    keep = _("Keep this list"), moves.answers_kept
    return LOADER.view(page, [keep], lambda _preview, file_name: unused_name(page, file_name))


def _others(page: Page) -> Child:
    """The lists on the shelf that are no Wordle game yet."""
    items = [
        li(
            h3(saved.name, dir="auto"),
            div(
                [
                    button(answers_line(count, length), on_click=do(moves.made_a_game, identity, length))
                    for length, count in lengths.most_common(3)
                ],
                cls="stack tight",
            ),
            data_testid="shelved",
        )
        for identity, saved in kept_lists(page).items()
        if saved and not saved.game and (lengths := moves.lengths_in(saved))
    ]
    title = h2(_("Make a game of one of your other lists"))
    return bool(items) and section(title, ul(items, cls="stack tight"), cls="card stack tight")


def _size(own: OwnList) -> str:
    if not own.game.guesses:
        return answers_line(len(own.answers), own.length)
    return ngettext(
        "{count:,} possible answer of {length} letters, and {more:,} more to guess",
        "{count:,} possible answers of {length} letters, and {more:,} more to guess",
        len(own.answers),
    ).format(count=len(own.answers), length=own.length, more=own.game.guesses.count(" ") + 1)


def _card(page: Page, own: OwnList) -> Node:
    word_set = own.word_set
    is_naming = page[NAMING].code == word_set.code
    guesses = _("Replace allowed guesses") if own.game.guesses else _("Add allowed guesses")
    return li(
        div(
            div(h2(word_set.name, dir="auto"), p(_size(own), cls="soft")),
            button(_("Play"), id=id_of("play", own), cls="primary", on_click=do(moves.played, own)),
            cls="own-head",
        ),
        word_set.language.alphabet == ENGLISH.alphabet
        and not own.game.guesses
        and switch(
            _("English words may be guessed too"),
            own.game.takes_english,
            lambda page, is_on: moves.english_switched(page, own, is_on),
        ),
        is_naming and _naming(page, own),
        div(
            button(guesses, id=id_of("guesses", own), on_click=do(moves.guesses_asked, own)),
            button(
                _("Rename"),
                id=id_of("rename", own),
                aria_expanded=is_naming,
                on_click=do(moves.naming_toggled, own),
            ),
            button(_("Remove"), on_click=do(moves.removed, own)),
            cls="line",
        ),
        key=word_set.code,
        cls="card stack tight",
        data_testid="own-list",
        data_code=word_set.code,
    )


def _naming(page: Page, own: OwnList) -> Node:
    def typed(page: Page, text: str) -> Page:
        return page.update(NAMING, name=text)

    field = text_field(
        "new-name", page[NAMING].name, typed, dir="auto", maxlength=LONGEST_NAME, required=True
    )
    save = button(_("Save"), type="submit")
    return form(labelled(_("New name"), field), save, cls="one-word", on_submit=do(moves.named, own))


def _form(page: Page, target: OwnList | None) -> Child:
    if target:
        asked = _("Allowed guesses for “{list}”").format(list=target.word_set.name)
        limits = _("The answers can always be guessed, so they need not be here.")
    else:
        asked = _("Possible answers for a new list") if own_lists(page) else _("Possible answers")
        limits = _(
            "Up to {words:,} words of {least} to {most} letters, in an alphabet of up to {letters}. "
            "They stay on this device."
        ).format(words=MOST_WORDS, least=LENGTHS[0], most=LENGTHS[-1], letters=MOST_LETTERS)
    box = LOADER.text_box(
        page, dir="auto", rows=4, placeholder=_("Paste or type the words, in any alphabet.")
    )
    cls = "primary" if target or not own_lists(page) else None
    field = {"aria_label": _("File of words"), "data_testid": "list-file"}
    return section(
        labelled(asked, box),
        div(
            button(_("Preview"), id=LOADER.read_id, cls=cls, on_click=LOADER.read_text),
            file_button("load-list", _("Load a file"), LOADER.read_file, field),
            target and button(_("Cancel"), on_click=do(moves.guesses_dropped, target)),
            cls="line",
        ),
        p(limits, cls="soft"),
        cls="card stack tight",
    )
