"""The best next guesses, each with its plan. The figures and the groups are behind "Why?"."""

from functools import partial

from solver.app.advice import overall, sentences
from solver.app.advice.names import named, some_named
from solver.app.advice.recommendation import oddness
from solver.app.board.tiles import chips
from solver.app.elements import Node, b, button, div, h2, li, ol, p, rich, section, span, ul
from solver.app.jobs import Task
from solver.app.page import Page, do, putting
from solver.app.solve.moves import LOOK, Look, played, refused
from solver.app.widgets.controls import show_more
from solver.app.wording import percent
from solver.messages import _, ngettext
from solver.wordle.analysis import Analysis
from solver.wordle.groups import Group, split
from solver.wordle.index import Index, encode
from solver.wordle.rules import GREEN
from solver.words.lexicon import Lexicon

_MORE_GROUPS, _WORDS_IN_A_GROUP = 16, 24


def suggestions(
    page: Page, index: Index, analysis: Analysis, look: Look, places: range, title: str, is_final: bool
) -> Node:
    items = [_suggestion(page, index, analysis, look, place, is_final) for place in places]
    return section(h2(title, cls="eyebrow"), ol(items, cls="suggestions"), cls="advice")


def _suggestion(page: Page, index: Index, analysis: Analysis, look: Look, place: int, is_final: bool) -> Node:
    lexicon, word = index.lexicon, analysis.advice[place].word
    name, is_open = named(lexicon, word), look.why == word
    odd = oddness(lexicon, analysis, word, everyday=not page.settings.any_words)
    meaning = sentences.meaning(lexicon, word)
    plan = is_final and overall.plan_sentence(lexicon, analysis, place)
    if place:
        call = _("Or <b>{word}</b>")
    else:
        call = _("Start with <b>{word}</b>") if analysis.game.fresh else _("Play <b>{word}</b>")
    return li(
        button(
            span(rich(call, b=partial(span, cls="word"), word=name), cls="call"),
            " ",
            span(plan, cls="plan", data_testid="plan"),
            odd and [" ", span(f"{odd} {meaning or ''}".strip(), cls="soft")],
            cls="pick",
            value=word,
            on_click=do(played, word),
        ),
        button(
            _("Why?"),
            cls="opens",
            aria_label=_("Why {word}?").format(word=name),
            aria_expanded=is_open,
            on_click=putting(LOOK, look._replace(why="" if is_open else word, groups=Look().groups)),
        ),
        (odd or is_open) and button(_("The game refused it"), cls="link", on_click=do(refused, word)),
        is_open and _why(page, index, analysis, look, place, None if odd else meaning),
        cls="suggestion",
        data_testid="suggestion",
        data_word=word,
        data_fits=any(word in each.words for each in analysis.readings),
    )


def _why(page: Page, index: Index, analysis: Analysis, look: Look, place: int, meaning: str | None) -> Node:
    lexicon, suggestion = index.lexicon, analysis.advice[place]
    figures = overall.figures(analysis, suggestion)
    reasons = [
        overall.danger(lexicon, analysis) if analysis.trap and not place else None,
        _("Working out your chances…")
        if analysis.unrated and not analysis.game.rules.word_set.is_own
        else f"{figures[0].upper()}{figures[1:]}.",
        overall.why_later(lexicon, analysis, place),
        meaning,
    ]
    groups: list[Group] = []
    if analysis.game.rules.boards == 1:  # several have no one list to split
        groups = page.result(_splitting, index, suggestion.word, analysis.reading.words).value or []
    more = putting(LOOK, look._replace(groups=look.groups + _MORE_GROUPS))
    plan = {} if place else {step.marks: step.next for step in analysis.plan}
    return div(
        ul([li(reason) for reason in reasons if reason], cls="reasons"),
        bool(groups) and p(_("The colours that it could get, and the words left after each:"), cls="soft"),
        bool(groups)
        and ul([_group(lexicon, each, plan.get(each.marks)) for each in groups[: look.groups]], cls="groups"),
        show_more(len(groups) - look.groups, more, "more"),
        cls="split",
        data_testid="why",
    )


def _splitting(index: Index, word: str, words: list[str]) -> Task[list[Group]]:
    return split(index.lexicon, word, (yield from encode(words)))


def _group(lexicon: Lexicon, group: Group, following: str | None) -> Node:
    then = _("Then {word}").format(word=named(lexicon, following)) if following else ""
    size = ngettext("{chance} · {count:,} word", "{chance} · {count:,} words", len(group.words))
    return li(
        chips("", group.marks, cls="chips small"),
        b(_("You win") if set(group.marks) == {GREEN} else then),
        span(size.format(chance=percent(group.chance), count=len(group.words))),
        p(some_named(lexicon, group.words, _WORDS_IN_A_GROUP)),
        data_testid="group",
    )
