"""The words that fit: a grid of the likeliest, and all of them a page at a time."""

from itertools import starmap, takewhile
from math import ceil

from solver.app.advice.names import named, spelt
from solver.app.elements import Child, Node, button, div, h2, li, link, ol, p, rich, section, span
from solver.app.jobs import Task
from solver.app.page import Page, do
from solver.app.settings.state import SETTINGS
from solver.app.solve.moves import LOOK, Look, played
from solver.app.widgets.controls import choice, show_more
from solver.app.wording import percent
from solver.messages import _, in_english, text_cache
from solver.wordle.index import Index
from solver.wordle.ranking import LIKELY, POSITION, ranked, ranking_of
from solver.words.lexicon import Lexicon
from solver.words.word_set import ENGLISH_WORDS

_LINES = 8
"""Of the grid. The stylesheet shows as many as there is room for."""
_WITH_CHANCES = 12
_NEXT_PAGE = 60
_RANKED_AT_ONCE = 200
"""A longer list is ranked in slices, so that the move that brought it up is answered sooner."""


def likely_count(lexicon: Lexicon, words: list[str]) -> int:
    """Of the counted words, which come likeliest first."""
    least = lexicon.least_likely(words)
    return lexicon.counted(list(takewhile(lambda word: lexicon.weights[word] >= least, words)))


def likeliest(index: Index, words: list[str]) -> Child:
    """`words` come likeliest first."""
    lexicon, across = index.lexicon, 4 if index.length < 7 else 3
    total, least = lexicon.weight_of(words) or 1, lexicon.least_likely(words)

    def item(place: int, word: str) -> Node:
        chance = len(words) <= _WITH_CHANCES and percent(lexicon.weights[word] / total)
        notes = [each for each in (chance, *_marks(lexicon, word)) if each]
        pick = button(
            span(named(lexicon, word), cls="word"),
            notes and [" ", span(" · ".join(notes), cls="soft")],
            value=word,
            title=None if word in lexicon.offensive else lexicon.meaning(word) or None,
            on_click=do(played, word),
        )
        is_rare = lexicon.weights[word] < least
        return li(
            pick, data_testid="likely", data_word=word, data_rare=is_rare, data_line=place // across + 1
        )

    first = sorted(words[: _LINES * across], key=lexicon.offensive.__contains__)
    items = list(starmap(item, enumerate(first)))
    return bool(words[1:]) and section(
        h2(_("Likeliest answers"), cls="unseen"),
        ol(items, cls="across"),
        cls="likeliest",
        style={"--length": index.length, "--across": across, "--lines": ceil(len(items) / across)},
    )


def _marks(lexicon: Lexicon, word: str) -> list[str]:
    return [*[_("new")] * (word in lexicon.newer), *[_("used")] * (word in lexicon.past)]


def candidates(page: Page, index: Index, words: list[str], look: Look) -> Child:
    by_likelihood = page.settings.likeliest_first
    ordered = page.result(_ranking, index, words, LIKELY if by_likelihood else POSITION, eager=True).value
    if not ordered:
        return None
    shown, rest = tuple(ordered[: look.counted]), ordered[look.counted :]

    def more(page: Page) -> Page:
        return page.put(LOOK, look._replace(counted=look.counted + _NEXT_PAGE)).focus(f"word-{rest[0]}")

    orders = [
        button(name, aria_pressed=is_likely == by_likelihood, on_click=do(_ordered, is_likely))
        for name, is_likely in ((_("Letter position"), False), (_("Most likely"), True))
    ]
    past = _("A word that has been the answer seldom comes again. <a>Mark past answers</a>")
    newer = _("A word marked “new” is too recent for the main list, so the count leaves it out.")
    return section(
        div(h2(_("All words")), choice(_("Order"), orders), cls="line spread"),
        _items(index, shown, index.lexicon.weight_of(words) or 1, look),
        show_more(len(rest), more, "more"),
        not index.lexicon.newer.isdisjoint(shown) and p(newer, cls="soft footnote"),
        index.lexicon.word_set == ENGLISH_WORDS and p(rich(past, a=link("past")), cls="soft footnote"),
        id="candidates",
        style={"--length": index.length},
    )


def _ordered(page: Page, by_likelihood: bool) -> Page:
    return page.update(SETTINGS, likeliest_first=by_likelihood)


def _ranking(index: Index, words: list[str], ranking: str) -> Task[list[str]]:
    """By letter position, newer words come last."""
    if ranking == LIKELY:
        return words
    if len(words) <= _RANKED_AT_ONCE:
        counted, newer = ranked(index.lexicon, words, ranking)
    else:
        counted, newer = yield from ranking_of(index.lexicon, words, ranking)
    return counted + newer


@text_cache(2)
def _items(index: Index, words: tuple[str, ...], total: int, look: Look) -> Node:
    lexicon = index.lexicon

    def item(word: str) -> Node:
        is_masked = word in lexicon.offensive and word not in look.unmasked
        chance = lexicon.weights[word] / total
        marks = [span(mark, cls="badge") for mark in _marks(lexicon, word)]
        about = _("offensive word: tap to show") if is_masked else in_english(lexicon.meaning(word))
        pick = button(
            span(named(lexicon, word) if is_masked else spelt(lexicon, word), cls="word"),
            span(marks, about, cls="soft"),
            chance >= 0.005 and span(percent(chance), cls="soft"),
            id=f"word-{word}",
            on_click=do(_unmasked, look, word) if is_masked else do(played, word),
        )
        return li(pick, data_testid="newer" if word in lexicon.newer else "candidate", data_word=word)

    return ol(list(map(item, words)), cls="words")


def _unmasked(page: Page, look: Look, word: str) -> Page:
    return page.put(LOOK, look._replace(unmasked=look.unmasked | {word}))
