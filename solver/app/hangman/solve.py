"""The solver's screen: advice for a game of hangman that is played anywhere."""

from contextlib import suppress

from solver.app.elements import (
    LETTERS,
    Child,
    Node,
    b,
    button,
    dd,
    div,
    dl,
    dt,
    h1,
    h2,
    label,
    li,
    ol,
    p,
    section,
    span,
    textarea,
)
from solver.app.hangman import query as edits
from solver.app.hangman import solving, wording
from solver.app.hangman.controls import category_menu, paged
from solver.app.hangman.library import OpenList, is_masked
from solver.app.hangman.list_store import list_options
from solver.app.hangman.query import QUERY, Query
from solver.app.hangman.solving import Advised
from solver.app.jobs import Job
from solver.app.page import MESSAGE, Page, do
from solver.app.widgets.controls import failure, menu, meter, working
from solver.app.widgets.fields import labelled, text_field
from solver.app.wording import masked, percent
from solver.errors import InputError
from solver.hangman.letters import ALPHABET, BLANK, upper
from solver.messages import _, interface
from solver.words.language import LANGUAGES


def opened(page: Page) -> Page:
    return page.update(QUERY, language=interface()) if page[QUERY] == Query() else page


def follow(page: Page) -> Page | None:
    if solving.dictionary_job(page).error and not solving.list_job(page):
        return page.put(solving.WANTS_FOCUS, True)
    if page[solving.WANTS_FOCUS] and (advised := solving.advised_now(page)):
        return page.put(solving.WANTS_FOCUS, False).focus("best" if advised.advice.letters else "count")
    return None


def view(page: Page) -> Node:
    query, dictionary = page[QUERY], solving.dictionary_job(page)
    opening, job = solving.list_job(page), solving.advice_job(page)
    advised = job.value if job else None
    letter = advised.letter(query) if advised else ""
    fault = page[MESSAGE] or (job.error if job else None) or (opening.error if opening else None)
    is_rude = advised and any(is_masked(page, word, advised.likely.language) for word in advised.named)
    remark = advised.remark if advised and not is_rude else ""
    answers = div(
        dictionary.error and div(failure(dictionary), data_testid="no-dictionary"),
        fault and p(fault, cls="note", data_testid="message"),
        dictionary.is_running and not opening and p(_("Fetching the dictionary…"), cls="soft"),
        working(opening, _("Opening the list…")) or working(job, _("Thinking…")),
        advised and _answers(page, advised, letter, remark),
        cls="stack tight answers",
    )
    return div(
        h1(_("Hangman solver"), cls="unseen"),
        div(_blanks(page, query, letter), _fields(page, query), cls="stack tight"),
        answers,
        _your_game(page, query, opening),
        cls="hangman hangman-solver",
        spoken=_spoken(advised, remark) if advised else fault,
        on_page_key=solving.key_pressed,
    )


def _spoken(advised: Advised, remark: str) -> str:
    board, advice, lines = advised.board, advised.advice, [remark]
    for best, _chance in advice.letters[:1]:
        lines += _("Try {letter}.").format(letter=upper(best)), wording.letter_line(advice, best)
    return " ".join(filter(None, [f"{wording.fit_line(board, advice)}.", *lines]))


def _readable(pattern: str) -> str:
    """One slip at the end leaves the blanks as they were, so that the field under them does not move."""
    for text in pattern, pattern[:-1]:
        with suppress(InputError):
            return edits.board_of(Query(text)).pattern
    return edits.FIRST_BLANKS


def _blanks(page: Page, query: Query, letter: str) -> Node:
    def blank(place: int, char: str) -> Node:
        shown = letter if place in query.places and letter else char
        return button(
            upper(shown),
            data_testid="place",
            data_place=place,
            data_gap=char == " ",
            disabled=char != BLANK,
            aria_label=_("Position {place}: {letter}").format(place=place + 1, letter=wording.spelled(shown)),
            aria_pressed=place in query.places if char == BLANK else None,
            on_click=do(solving.place_tapped, place),
        )

    edit = {_("− Blank"): edits.without_blank, _("+ Blank"): edits.with_blank, _("+ Word"): edits.with_word}
    actions = div(
        [button(name, cls="quiet", on_click=do(solving.edited, each)) for name, each in edit.items()],
        button(
            _("Undo"), cls="quiet", aria_disabled=not solving.UNDO.can_undo(page), on_click=solving.UNDO.undo
        ),
        button(_("Clear"), cls="quiet", on_click=do(solving.with_fields, pattern="", wrong="")),
        cls="actions",
    )
    blanks = [blank(*each) for each in enumerate(_readable(query.pattern))]
    guide = "" if query.pattern.strip() else _("Make these blanks match your game.")
    if page[solving.WRONG_WAS_CLEARED]:
        guide = _("A new word, so the wrong letters are cleared. Undo brings them back.")
    return section(
        actions,
        div(blanks, id="blanks", cls="places", role="group", aria_label=_("Where the letter showed")),
        guide and p(guide, cls="soft"),
        cls="card stack tight",
        aria_label=_("Your word"),
    )


def _fields(page: Page, query: Query) -> Node:
    text = query.pattern if page.focused.id == "hangman-pattern" else edits.field_text(query)
    common = {**LETTERS, "enterkeyhint": "done"}
    pattern = textarea(
        id="hangman-pattern",
        cls="field word pattern",
        rows=1,
        placeholder=_("6, or 3 5, or _a__a_"),
        value=text,
        on_input=solving.pattern_typed,
        **common,
    )
    wrong = text_field("hangman-wrong", query.wrong, solving.wrong_typed, cls="field word", **common)
    name = label(_("Or type the pattern"), for_="hangman-pattern")
    growing = div(pattern, cls="growing", data_text=text)
    return div(div(name, growing, cls="labelled"), labelled(_("Wrong letters"), wrong), cls="typed")


def _your_game(page: Page, query: Query, opening: Job[OpenList] | None) -> Node:
    def chosen(page: Page, source: str) -> Page:
        source, _colon, code = source.partition(":")
        return solving.with_fields(page, source=source, category="", language=code or "en")

    others = [
        (f"dictionary:{code}", _("Any word ({language})").format(language=each.native_name))
        for code, each in LANGUAGES.items()
    ]
    sources = menu(
        [("dictionary", _("Any English word or name")), *others[1:], *list_options(page)],
        query.source if opening else f"dictionary:{query.language}".removesuffix(":en"),
        chosen,
        data_testid="source",
    )
    counts = [(str(count), str(count)) for count in range(1, len(ALPHABET) + 1)]
    lives = menu(
        counts, str(query.lives), lambda page, count: solving.with_fields(page, lives=int(count)), cls="lives"
    )
    names = opening.value.bank.categories if opening and opening.value else ()
    return section(
        h2(_("Your game")),
        div(labelled(_("Words"), sources), labelled(_("Lives"), lives), cls="with-button"),
        category_menu(
            page,
            names,
            query.category,
            _("Not known"),
            lambda page, name: solving.with_fields(page, category=name),
        ),
        cls="card stack tight",
    )


def _answers(page: Page, advised: Advised, letter: str, remark: str) -> Node:
    def part(heading: str, words: list[str], has_more: bool) -> Node:
        shown = [masked(word) if is_masked(page, word, advised.likely.language) else word for word in words]
        return div(dt(heading), dd(", ".join(shown + ["…"] * has_more)), data_testid="part")

    board, parts = advised.board, [part(*each) for each in advised.parts]
    likely = advised.likely.size > 0 and paged(page, "candidate", advised.likely, page[QUERY].settled)
    fit = wording.fit_line(board, advised.advice)
    count = p(fit, id="count", cls="count", tabindex=-1, data_testid="count")
    return div(
        div(count, p(wording.lives_line(board), cls="soft", data_testid="lives"), cls="line spread"),
        remark and p(remark, cls="note", data_testid="remark"),
        letter and _next_letter(page[QUERY], advised, letter),
        parts
        and section(
            h2(_("What each word may be"), cls="eyebrow"), dl(parts, cls="sample"), cls="card stack tight"
        ),
        likely and section(h2(_("Likely answers"), cls="eyebrow"), likely, cls="card"),
        cls="stack tight",
        data_testid="advice",
    )


def _next_letter(query: Query, advised: Advised, chosen: str) -> Child:
    """The best letter, and every other that may have been played instead."""

    def chance_of(letter: str) -> Node:
        chance = chances.get(letter, 0)
        return button(
            b(upper(letter)),
            span(percent(chance), cls="soft"),
            meter(chance),
            data_testid="letter" if chance else "unlikely-letter",
            data_letter=letter,
            aria_pressed=letter == chosen,
            on_click=do(solving.letter_chosen, letter),
        )

    chances = dict(advised.advice.letters)
    letters = [*chances, *(letter for letter in advised.board.untried if letter not in chances)]
    heading = _("Best next letter") if chosen == letters[0] else _("Your letter")
    title = h2(heading, id="best", cls="eyebrow", tabindex=-1)
    best = div(
        span(upper(chosen), cls="best-letter", data_testid="best-letter"),
        div(title, p(wording.letter_line(advised.advice, chosen), data_testid="why")),
        cls="best",
    )
    record = button(
        (_("Place {letter}") if query.places else _("{letter} was wrong")).format(letter=upper(chosen)),
        cls="primary" if query.places else None,
        data_testid="record",
        on_click=do(solving.recorded, chosen),
    )
    others = ol([li(chance_of(letter)) for letter in letters], cls="chances")
    return div(
        section(
            best,
            div(p(solving.question(chosen, query), cls="soft"), record, cls="with-button"),
            cls="card next-letter stack tight",
        ),
        section(h2(_("Played another letter? Tap it."), cls="soft"), others, cls="stack tight"),
        cls="stack",
    )
