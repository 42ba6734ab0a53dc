"""The audit of a list, as the page shows it."""

from collections.abc import Callable

from solver.app.elements import Child, Node, button, dd, div, dl, dt, h2, p, section, span
from solver.app.hangman.controls import TELLER, Line, Listing, category_menu, listing, paged, told_in
from solver.app.hangman.wording import ESTIMATED, category_name, opening_line, some, word_count
from solver.app.page import Page, do
from solver.app.storage.slots import Passing
from solver.app.widgets.controls import Bar, bars, fold, working
from solver.app.widgets.files import exported
from solver.app.wording import headed, percent
from solver.hangman.audit import Audit, Letters
from solver.hangman.export import audit_csv, audit_json
from solver.hangman.letters import upper
from solver.messages import _, ngettext, numeral
from solver.work import Work

_CHARTED = Passing("")


def report_line(name: str, audit: Audit) -> str:
    """For a screen reader."""
    count = len(audit.problems)
    text = ngettext("{name}: {words}, {count:,} problem.", "{name}: {words}, {count:,} problems.", count)
    return text.format(name=name, words=word_count(audit.overall.entries), count=count)


def report(page: Page, name: str, audit: Audit, subject: object) -> Node:
    """Its lists start from their first pages when the `subject` changes."""
    count = len(audit.problems)
    title = ngettext("Audit of {name}: {count:,} problem", "Audit of {name}: {count:,} problems", count)
    title = (title if count else _("Audit of {name}")).format(name=name, count=count)
    return fold(page, "report", title, lambda: _findings(page, audit, subject), True, data_testid="report")


def _findings(page: Page, audit: Audit, subject: object) -> Node:
    def card(test_id: str, title: str, words: Listing, *about: Child, cls: str = "card") -> Node:
        size = test_id in ("problems", "no-vowel", "within", "across") and words.size > 0
        heading = h2(title, size and [" ", span(numeral(words.size), cls="tag")])
        lines = paged(page, test_id, words._replace(language=audit.language), subject)
        return section(heading, about, lines, cls=cls)

    def opening(category: str) -> Line:
        return Line(category_name(category), _opening(audit.categories[category]))

    def hard(word: tuple[str, int]) -> Line:
        return Line(word[0], ngettext("{count} miss", "{count} misses", word[1]).format(count=word[1]))

    entries, across, most = audit.overall.entries, audit.duplicates_across, max(audit.lengths)
    longest = ngettext("{count} letter", "{count} letters", most).format(count=most)
    commonest = max(audit.lengths.values())
    lengths = (
        Bar(str(length), count / commonest, _share(count, entries)) for length, count in audit.lengths.items()
    )
    return div(
        _totals(audit),
        div(
            button(_("Export CSV"), cls="quiet", on_click=do(_exported, "csv", audit_csv, audit)),
            button(_("Export JSON"), cls="quiet", on_click=do(_exported, "json", audit_json, audit)),
            cls="line",
        ),
        working(page.started("export"), _("Exporting…")),
        told_in(page, "report"),
        card("problems", _("Problems"), listing(audit.problems, lambda each: Line(each.word, each.reason))),
        _coverage(page, audit),
        card(
            "openings",
            _("Openings by category"),
            listing(list(audit.categories), opening),
            p(_("Each letter is the best if the earlier ones missed."), cls="soft"),
            cls="card names",
        ),
        section(h2(_("Words by length")), div(bars(lengths), data_testid="lengths"), cls="card stack tight"),
        card("longest", _("Longest words"), listing(audit.longest, lambda word: Line(word, longest))),
        card(
            "hardest",
            _("Hardest words"),
            listing(audit.hardest, hard),
            p(_("By the solver's misses, when it is not told the category."), cls="soft"),
            not audit.hardest_exact and p(_(ESTIMATED), cls="soft", data_testid="estimated"),
        ),
        card("no-vowel", _("No A, E, I, O or U"), listing(audit.no_vowel, Line)),
        card(
            "within", _("Repeated in a category"), listing(audit.duplicates_within, lambda each: Line(*each))
        ),
        card(
            "across",
            _("In several categories"),
            listing(list(across), lambda word: Line(word, some(across[word]))),
        ),
        cls="stack",
    )


def _exported(page: Page, kind: str, write: Callable[[Audit], Work[str]], audit: Audit) -> Page:
    return exported(page.put(TELLER, "report"), f"hangman-audit.{kind}", write(audit))


def _totals(audit: Audit) -> Node:
    facts = (
        (_("Words"), "entries", numeral(audit.overall.entries)),
        (_("Distinct words"), "distinct", numeral(audit.distinct)),
        (_("With A or E"), "with-a-or-e", _share(audit.with_a_or_e, audit.overall.entries)),
        (_("Categories"), "categories", numeral(len(audit.categories))),
    )
    items = [div(dt(name, cls="eyebrow"), dd(figure, data_testid=id)) for name, id, figure in facts]
    return dl(items, cls="facts totals card")


def _coverage(page: Page, audit: Audit) -> Node:
    letters = audit.categories.get(page[_CHARTED], audit.overall)
    entries = letters.entries
    chart = (
        Bar(upper(letter), count / entries, _share(count, entries)) for letter, count in letters.commonest
    )
    return section(
        h2(_("Words with each letter")),
        category_menu(
            page,
            list(audit.categories),
            page[_CHARTED],
            _("All"),
            lambda page, name: page.put(_CHARTED, name),
            test_id="charted-category",
        ),
        p(f"{_opening(letters)}.", cls="soft", data_testid="opening"),
        div(bars(chart), data_testid="coverage"),
        cls="card stack tight",
    )


def _opening(letters: Letters) -> str:
    return headed(word_count(letters.entries), opening_line(letters))


def _share(count: int, entries: int) -> str:
    return f"{numeral(count)} · {percent(count / entries)}"
