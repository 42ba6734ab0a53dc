"""The hangman part of the guide, with openings that are worked out from the built-in list."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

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
from solver.hangman.bank import UNCATEGORIZED, Bank
from solver.messages import _
from solver.work import Work

LETTERS = 3


class Opening(NamedTuple):
    category: str
    letters: str
    """Each is the likeliest to hit once those before it have missed."""
    first_hits: float
    any_hits: float


def openings(bank: Bank) -> list[Opening]:
    """One for each category, and one for a game that gives none."""
    words = {
        category: [entry.word for entry in bank.entries if entry.category == category]
        for category in bank.categories
    }
    words[UNCATEGORIZED] = [entry.word for entry in bank.entries]
    return [_opening(category, each) for category, each in words.items()]


def _opening(category: str, words: Collection[str]) -> Opening:
    letters, missed = "", words
    while missed and len(letters) < LETTERS:
        counts = Counter(letter for word in missed for letter in set(word))
        letters += max(sorted(counts), key=counts.__getitem__)
        missed = [word for word in missed if letters[-1] not in word]
    first_hits = sum(letters[0] in word for word in words) / len(words)
    return Opening(category, letters, first_hits, 1 - len(missed) / len(words))


def _built_in_openings(page: Page, language: str) -> Work[list[Opening]]:
    return openings((yield from opening(page, built_in(language))).bank)


def hangman_guide(page: Page, language: str) -> Child:
    about = _(
        "<b>The best first letter depends on the category.</b> Try these in order until one is right, then "
        "go by what you see. They are for the built-in words. <a>Word lists</a> gives the letters for your "
        "own."
    )
    heads = _("Category"), _("Try"), _("Words with the first"), _("With any of them")
    rows = [
        tr(
            th(category_name(category), scope="row"),
            td(" ".join(letters.upper()), cls="word"),
            [td(percent(share)) for share in shares],
            data_testid="opening",
        )
        for category, letters, *shares in page.result(_built_in_openings, page, language).value or ()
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
