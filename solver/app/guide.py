"""The strategy guide, for both games."""

from solver.app.board.tiles import chips
from solver.app.board.words import loading
from solver.app.elements import (
    Child,
    Node,
    a,
    article,
    b,
    div,
    h1,
    h2,
    link,
    p,
    rich,
    section,
    span,
    td,
    th,
    tr,
)
from solver.app.hangman.tips import hangman_guide
from solver.app.jobs import Task
from solver.app.page import Page
from solver.app.train import strategy
from solver.app.train.strategy import Examples, Figures, LetterOdds, example_link
from solver.app.widgets.controls import Bar, bars, failure
from solver.app.widgets.tables import table_of
from solver.app.wording import percent
from solver.messages import _, colours, interface
from solver.wordle.game import Game
from solver.wordle.rules import CLASSIC
from solver.words.word_set import ENGLISH_WORDS, WORD_SETS, WordSet


def view(page: Page) -> Node:
    """With everyday words and no past answers, so that it reads the same for all."""
    code = page.word_set.language.code
    word_set = WORD_SETS[code if code != "en" and not page.word_set.is_own else interface()]
    if page.word_set == ENGLISH_WORDS and page.settings.language_offered:
        word_set = ENGLISH_WORDS
    job, examples = page.result(_figures, page, word_set, lasting=True), strategy.examples_in(word_set)
    found = job.value or Figures()
    about = _("How to play well without the helper. Tap an example to try it. Your own board stays as it is.")
    return article(
        h1(_("Strategy guide")),
        p(about, cls="soft"),
        failure(job),
        _repeats(found, examples),
        _openers(found),
        _tests(found, examples),
        _traps(found, examples),
        found.odds and _letters(found.odds, word_set == ENGLISH_WORDS),
        hangman_guide(page, word_set.code),
        cls="narrow stack guide",
    )


def _figures(page: Page, word_set: WordSet) -> Task[Figures]:
    adviser = yield from loading(page, CLASSIC.length, word_set)
    return (yield from strategy.figures(adviser.preferring(everyday=True)))


def _prose(text: str, **props: str) -> Node:
    return p(rich(text, a=link("openers"), **colours()), **props)


def _card(title: str, *children: Child) -> Node:
    return section(h2(title), children, cls="card stack")


def _worked(game: Game, text: str) -> Node:
    """A small board that is a link to the same game in the helper."""
    board = span([chips(*clue) for clue in game.clues])
    example = a(
        board, span(_("Open in the helper")), href=example_link(game), cls="example", data_testid="example"
    )
    return div(example, p(text), cls="worked")


def _repeats(found: Figures, examples: Examples) -> Node:
    rule = _(
        "Play a letter twice, and the game lights up only as many as the answer has. "
        "So <b>if one is coloured and the other grey, there is just one</b>."
    )
    example = _(
        "The answer here is {answer}. One E of {guess} is {yellow} and the other {grey}, so there is "
        "exactly one E."
    )
    words = {"answer": examples.answer.upper(), "guess": examples.repeated.guesses[-1].upper()}
    odds = _("{share} of answers use a letter twice. If you’re stuck, try that.")
    return _card(
        _("Count repeated letters"),
        _prose(rule),
        _worked(examples.repeated, example.format(**words, **colours())),
        found.odds and p(odds.format(share=percent(found.odds.repeated)), data_testid="repeats"),
    )


def _openers(found: Figures) -> Node:
    rows = [
        tr(
            th(a(chips(*game.clues[0]), href=example_link(game)), scope="row"),
            td(percent(chance)),
            td(word, cls="word"),
            data_testid="second-word",
        )
        for game, chance, word in found.second_words
    ]
    then = _(
        "<b>Then let the colours choose.</b> With little showing, try five new letters. "
        "With more, move the {yellows} and fill the gaps with new letters."
    )
    pairs = _(
        "Always playing the same two words is easier, and a little slower. "
        "<a>Openers</a> rates your pair, and finds a partner for your favourite."
    )
    caption = _("The best second word after the best opener’s likeliest colours")
    return _card(
        _("Openers and second words"),
        p(b(_("Open with five different, common letters.")), " ", found.openers),
        _prose(then),
        table_of(caption, [_("If you see"), _("How often"), _("Best guess")], rows),
        _prose(pairs),
    )


def _tests(found: Figures, examples: Examples) -> Node:
    go = _(
        "<b>Go for it</b> when one or two words are left, on the last turn, "
        "or when a word that fits would also tell the others apart."
    )
    test = _(
        "<b>Test</b> when three or more words differ in one letter, above all if you have fewer guesses than "
        "words. Play a word with several of those letters, even if it drops your {greens}."
    )
    return _card(
        _("Test, or go for it?"),
        _prose(go),
        _worked(examples.go_for_it, found.going_for_it),
        _prose(test),
        _worked(examples.trap, found.testing),
    )


def _traps(found: Figures, examples: Examples) -> Node:
    rows = [
        tr(th(pattern, scope="row", cls="word"), td(letters), data_testid="family")
        for pattern, letters in found.traps
    ]
    stuck = _("Hard mode makes you keep your {greens}, so here you must try the words one by one.")
    moral = _(
        "So in hard mode, <b>try the letters that could fill the gap before you lock in the {greens}</b>. "
        "Ask of each guess: if all but one letter were right, how many words would be left?"
    )
    return _card(
        _("Traps and hard mode"),
        _prose(_("Four {greens} can end a streak, when too many words fit the gap. Watch out for these:")),
        table_of(_("Patterns that many words fit"), [_("Pattern"), _("Letters that fill it")], rows),
        _worked(examples.hard_trap, f"{stuck.format(**colours())} {found.hard_mode}"),
        _prose(moral),
    )


def _letters(odds: LetterOdds, is_english: bool) -> Node:
    rows = [
        tr([td(b(letter), " ", span(percent(share), cls="soft")) for letter, share in row])
        for row in zip(*odds.by_position, strict=True)
    ]
    places = [_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th")]
    order = _("And where letters like to sit. When you move {a_yellow}, try the place where it is commonest.")
    endings = _("Answers are seldom plurals or words in -ED, so don’t spend an S or a D on the last place.")
    return _card(
        _("The commonest letters"),
        p(_("How many answers have each letter:")),
        bars(Bar(letter, share, percent(share)) for letter, share in odds.anywhere),
        _prose(order),
        table_of(_("The likeliest letters in each position"), places, rows, "positions"),
        is_english and p(endings, cls="soft"),
    )
