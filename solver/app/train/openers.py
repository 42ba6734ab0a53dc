"""The Openers screen: the best starting words, and a rating for any other, alone or as a pair."""

from typing import Any, NamedTuple

from solver.app.advice.names import named
from solver.app.board.picker import length_choice
from solver.app.board.words import adviser_of, awaiting_words
from solver.app.elements import Child, Node, button, div, h1, h2, p, progress, span, td, th, tr
from solver.app.entry.games import usual_rules
from solver.app.entry.keystrokes import letters_in
from solver.app.jobs import Task
from solver.app.page import Move, Page, do
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.train.opener_ratings import lost_games, opener_verdict, pair_verdict, typed_words
from solver.app.widgets.controls import choice, setting, word_field
from solver.app.widgets.fields import labelled
from solver.app.widgets.question import language_offered, question
from solver.app.widgets.tables import table_of
from solver.errors import InputError
from solver.messages import _, numeral
from solver.wordle.adviser import Adviser
from solver.wordle.opener_search import searching_openers
from solver.wordle.pairs import Pair, best_partners
from solver.wordle.rules import CLASSIC, UNTOLD, Rules, game_of, wrong_start
from solver.words.language import ENGLISH, ForeignLetterError, Language


class Trial(NamedTuple):
    """What is typed, and for which language."""

    first: str = ""
    second: str = ""
    language: str = ENGLISH.code
    hard: bool | None = None
    """None follows the setting."""
    length: int | None = None
    """For a game that gives the first letter, whose length changes daily."""


TRIAL = Format("openers-typed", Trial, Trial(), Place.TAB)
_PARTNERS = Passing[tuple[Adviser, str, list[Pair]] | None](None, Until.RELOAD)
"""With the adviser and the first word that they were found for."""
_FIND = "find-partner"


def _trial(page: Page) -> Trial:
    trial, code = page[TRIAL], page.word_set.code
    return trial if trial.language == code else Trial(language=code, hard=trial.hard)


def _rules(page: Page) -> Rules:
    hard = page.settings.hard if page[TRIAL].hard is None else bool(page[TRIAL].hard)
    rules, trial = usual_rules(page), _trial(page)
    if rules.first:
        rules = rules._replace(length=trial.length or rules.length)
    return rules._replace(hard=hard).told(letters_in(trial.first, rules.language))


def _words(page: Page) -> tuple[str, str, InputError | None]:
    trial, rules = _trial(page), _rules(page)
    try:
        first, second = typed_words(trial.first, trial.second, rules.length, rules.language)
    except InputError as error:
        return "", "", error
    if rules.told(second or first) not in (rules, rules.told("")):
        return "", "", InputError(wrong_start(second, rules))
    return first, second, None


def _changed(page: Page, /, **fields: Any) -> Page:
    page = page.put(TRIAL, _trial(page)._replace(**fields)).stop(_FIND)
    if isinstance(error := _words(page)[2], ForeignLetterError):
        return language_offered(page, error.language, do(_in_language, error.language))
    return page


def _in_language(page: Page, language: Language) -> Page:
    """The words that led to it stay."""
    word_set = page.word_set_in(language)
    return page.with_word_set(word_set).update(TRIAL, language=word_set.code)


def _finding(adviser: Adviser, rules: Rules, first: str) -> Task[Move]:
    pairs = yield from best_partners(adviser, first, rules.first)

    def found(page: Page) -> Page:
        best = _("Its best partner is {word}.").format(word=named(adviser.lexicon, pairs[0].second))
        page = page.put(_PARTNERS, (adviser, first, pairs)).say(best)
        return page.focus("partner-0") if page.focused.id == _FIND else page

    return found


def view(page: Page) -> Node:
    rules, trial, (first, second, error) = _rules(page), _trial(page), _words(page)
    adviser, game = adviser_of(page, rules), game_of(rules)
    heading = _("Starting words") if rules.word_set == CLASSIC.word_set else _("Starting words · {language}")
    modes = [
        button(name, value=value, aria_pressed=hard == rules.hard, on_click=do(_changed, hard=hard))
        for name, value, hard in ((_("Normal"), "normal", False), (_("Hard mode"), "hard", True))
    ]
    rating: Child = None
    spoken = str(error or "")
    if error:
        rating = [p(spoken, cls="note"), question(page)]
    elif adviser and first:
        rating, spoken = _card(page, adviser, rules, first, second)
    advice = _(
        "The best words come first, then any popular ones. The figures suppose that you follow the helper "
        "afterwards. A word that loses less often goes above one that is a little quicker. "
        "The top few are very close, so play the one you like."
    )
    past = _("This table ignores your list of past answers. A word that you type is rated with it.")
    placeholder = _("Letter or word") if rules.first else _("Type any word")
    return div(
        div(
            h1(heading.format(language=game.title if game and rules.first else rules.word_set.name)),
            choice(_("Mode"), modes),
            cls="line spread",
        ),
        game
        and rules.first
        and length_choice(
            rules, sorted(game.lengths), lambda page, rules: _changed(page, length=rules.length)
        ),
        div(
            _field("first", _("Rate your own opener"), placeholder, trial.first),
            _field("second", _("Second word"), _("Optional"), trial.second),
            cls="opener-fields",
        ),
        rating and div(rating, cls="stack tight", data_testid="rating"),
        _ranking(page, adviser, rules, first) if adviser else awaiting_words(page, rules),
        setting(page, _("Advise rare words too"), "any_words"),
        p(advice, cls="soft"),
        bool(adviser and adviser.lexicon.past) and p(past, cls="soft"),
        cls="narrow stack openers",
        spoken=spoken,
    )


def _field(name: str, title: str, placeholder: str, text: str) -> Node:
    def typed(page: Page, text: str) -> Page:
        return _changed(page, **{name: text})

    field = word_field(f"opener-{name}", text, placeholder=placeholder, on_input=typed)
    return labelled(title, field)


def _card(page: Page, adviser: Adviser, rules: Rules, first: str, second: str) -> tuple[Node, str]:
    """With its newest verdict, once that is known."""
    opener = page.result(opener_verdict, adviser, rules, first)
    last = page.result(pair_verdict, adviser, rules, first, second) if second and opener.done else opener
    verdict = last.value or last.error or ""
    card = div(
        p(opener.value or opener.error),
        opener.done and _partners(page, adviser, first, second),
        last is not opener and verdict and p(verdict, data_testid="pair"),
        last.is_running and progress(aria_label=_("Looking ahead")),
        cls="card good stack",
    )
    return card, verdict


def _partners(page: Page, adviser: Adviser, first: str, second: str) -> Node:
    if not (found := page[_PARTNERS]) or found[:2] != (adviser, first):
        is_looking = bool(page.started(_FIND))
        name = _("Looking…") if is_looking else _("Find its best partner")
        find = None if is_looking else lambda page: page.start(_FIND, _finding(adviser, _rules(page), first))
        return button(name, id=_FIND, aria_disabled=is_looking, on_click=find)
    buttons = [
        button(
            span(named(adviser.lexicon, pair.second), cls="word"),
            " ",
            span(numeral(pair.expected_guesses, ".2f"), cls="soft"),
            id=f"partner-{number}",
            data_testid="partner",
            data_word=pair.second,
            aria_pressed=pair.second == second,
            on_click=do(_changed, second=pair.second),
        )
        for number, pair in enumerate(found[2])
    ]
    title = _("Good words to play second every time, with the average guesses a game (not in hard mode)")
    return div(h2(title, cls="soft"), div(buttons, cls="partners"), cls="stack tight")


def _ranking(page: Page, adviser: Adviser, rules: Rules, first: str) -> Child:
    """An own list and a given first letter have no openers stored, so they are searched for."""
    if rules.first == UNTOLD:
        return p(_("Type the first letter to see its best starting words."))
    openers: list[tuple[str, float, float | None]] = list(adviser.book(rules).openers)
    search = None if openers else page.result(searching_openers, adviser, rules, lasting=True)
    if search and search.done:
        openers = [(each.word, each.expected_guesses, each.win_chance) for each in search.value or ()]
    rows = [
        tr(
            th(named(adviser.lexicon, word), scope="row", cls="word"),
            td(span(lost_games(1 if chance is None else chance), cls="soft"), f" {numeral(guesses, '.2f')}"),
            data_testid="opener",
            data_word=word,
            aria_current=word == first or None,
        )
        for word, guesses, chance in openers
    ]
    return [
        search is not None
        and search.is_running
        and progress(aria_label=_("Looking for the best starting words"), value=search.progress),
        table_of(_("Starting words, best first"), [_("Word"), _("Average guesses")], rows),
    ]
