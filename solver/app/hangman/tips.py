"""The hangman part of the guide, with openings that are worked out from the built-in list."""

from solver.app.elements import (
    Child,
    Node,
    h2,
    h3,
    li,
    link,
    ol,
    p,
    rich,
    section,
    table,
    tag,
    tbody,
    td,
    th,
    thead,
    tr,
)
from solver.app.hangman.library import opening
from solver.app.hangman.list_store import built_in
from solver.app.hangman.wording import category_name
from solver.app.page import Page
from solver.app.wording import percent
from solver.hangman.audit import Letters, letters_in
from solver.hangman.bank import UNCATEGORIZED
from solver.messages import _
from solver.words.language import capitals
from solver.work import Work


def _openings(page: Page, language: str) -> Work[dict[str, Letters]]:
    """The audit's own, for each category of the built-in list, and for a game that gives none."""
    bank, found = (yield from opening(page, built_in(language))).bank, {}
    for category in (*bank.categories, UNCATEGORIZED):
        words = {each.word for each in bank.entries if category in (each.category, UNCATEGORIZED)}
        found[category] = yield from letters_in(sorted(words), bank.alphabet.letters)
    return found


def hangman_guide(page: Page, language: str) -> Child:
    about = _(
        "<b>The best first letter depends on the category.</b> Try these in order until one is right, then "
        "go by what you see. They are for the built-in words. <a>Word lists</a> gives the letters for your "
        "own."
    )
    heads = _("Category"), _("Try"), _("Words with the first"), _("With any of them")
    found = page.result(_openings, page, language).value or {}
    rows = [
        tr(
            th(category_name(category), scope="row"),
            td(" ".join(capitals(letters)), cls="word"),
            td(percent(coverage[letters[0]] / words)),
            td(percent(1 - all_miss)),
            data_testid="opening",
        )
        for category, (words, coverage, letters, all_miss) in found.items()
    ]
    caption = tag("caption")(_("Opening letters for each category"), cls="unseen")
    return section(
        h2(_("Hangman")),
        p(rich(about, a=link("audit"))),
        table(caption, thead(tr([th(head, scope="col") for head in heads])), tbody(rows)),
        h3(_("Before each guess")),
        checklist(),
        cls="card stack",
    )


def checklist() -> Node:
    steps = (
        _("Think of words that fit the category, the length and the letters you can see."),
        _(
            "Forget any with a wrong letter. A right letter shows everywhere at once, so it cannot be in a "
            "blank too."
        ),
        _("No vowel yet? Find one first, and remember Y."),
        _("Pick the letter that most of your words have. A right letter costs nothing."),
        _("More words than lives? Pick a letter that tells them apart."),
        _("Check that you have not tried it already."),
    )
    return ol([li(step) for step in steps])
