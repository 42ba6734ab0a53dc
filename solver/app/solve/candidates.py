"""The words that fit: the likeliest few, then all of them a page at a time, and the newer ones."""

from functools import lru_cache

from solver.app.advice.names import named, spelt
from solver.app.elements import Child, Node, button, div, h2, li, link, ol, p, rich, section, span
from solver.app.jobs import Task
from solver.app.page import Page, do, putting
from solver.app.settings.state import SETTINGS
from solver.app.solve.moves import LOOK, Look, played
from solver.app.solve.suggestions import show_more
from solver.app.wording import percent
from solver.language import ENGLISH
from solver.messages import _
from solver.wordle.index import Index
from solver.wordle.ranking import LIKELY, POSITION, ranked, ranking_of

_WORTH_NAMING = 0.01
_NEXT_PAGE = 60
_RANKED_AT_ONCE = 200
"""A longer list is ranked in slices, so that the move that brought it up is answered sooner."""

_Lists = tuple[list[str], list[str], int]
"""The counted words, the newer ones, and the weight of all."""
_ranked_ahead: dict[Index, _Lists] = {}


def rank_ahead(index: Index) -> None:
    """The list of a new board, which most visits open with."""
    words = index.listed(index.answers)
    _ranked_ahead[index] = *ranked(index.lexicon, words, POSITION), index.lexicon.weight_of(words)


def likeliest(index: Index, words: list[str]) -> Child:
    """`words` come likeliest first."""
    lexicon, across = index.lexicon, 4 if index.length < 7 else 3
    total = lexicon.weight_of(words) or 1
    chances = {
        word: chance for word in words[:across] if (chance := lexicon.weights[word] / total) >= _WORTH_NAMING
    }
    items = [
        li(
            button(
                span(named(lexicon, word), cls="word"),
                " ",
                span(percent(chance), word in lexicon.past and f" · {_('used')}", cls="soft"),
                value=word,
                title=lexicon.meaning(word) or None,
                on_click=do(played, word),
            ),
            data_testid="likely",
            data_word=word,
        )
        for word, chance in chances.items()
    ]
    return bool(items and words[1:]) and section(
        h2(_("Likeliest answers"), cls="unseen"),
        ol(items, cls="across", style={"--across": across}),
        cls="likeliest",
    )


def candidates(page: Page, index: Index, words: list[str], look: Look) -> Child:
    by_likelihood = page.settings.likeliest_first
    if not (
        lists := page.result(_ranking, index, words, LIKELY if by_likelihood else POSITION, eager=True).value
    ):
        return None
    counted, newer, total = lists
    orders = [
        button(name, aria_pressed=is_likely == by_likelihood, on_click=do(_ordered, is_likely))
        for name, is_likely in ((_("Letter position"), False), (_("Most likely"), True))
    ]
    past = _("A word that has been the answer seldom comes again. <a>Mark past answers</a>")

    def listed(words: list[str], test_id: str, most: int, more: Look) -> Child:
        items = _items(index, tuple(words[:most]), total, look, test_id)
        return [items, show_more(len(words) - most, more, focus=f"word-{''.join(words[most : most + 1])}")]

    return div(
        counted
        and section(
            div(
                h2(_("All words")),
                div(orders, cls="choice", role="group", aria_label=_("Order")),
                cls="line spread",
            ),
            listed(counted, "candidate", look.counted, look._replace(counted=look.counted + _NEXT_PAGE)),
            index.lexicon.language == ENGLISH and p(rich(past, a=link("past")), cls="soft footnote"),
        ),
        newer
        and section(
            h2(_("Newer words")),
            p(_("These fit too, but are too new for the main word list and its count."), cls="soft"),
            listed(newer, "newer", look.newer, look._replace(newer=look.newer + _NEXT_PAGE)),
        ),
        id="candidates",
        cls="stack",
        style={"--length": index.length},
    )


def _ordered(page: Page, by_likelihood: bool) -> Page:
    return page.update(SETTINGS, likeliest_first=by_likelihood)


def _ranking(index: Index, words: list[str], ranking: str) -> Task[_Lists]:
    lexicon = index.lexicon
    if ranking == POSITION and len(words) == len(lexicon.weights) and index in _ranked_ahead:
        return _ranked_ahead[index]
    is_short = len(words) <= _RANKED_AT_ONCE
    lists = ranked(lexicon, words, ranking) if is_short else (yield from ranking_of(lexicon, words, ranking))
    return *lists, lexicon.weight_of(words) or 1


@lru_cache(maxsize=2)
def _items(index: Index, words: tuple[str, ...], total: int, look: Look, test_id: str) -> Node:
    lexicon = index.lexicon

    def item(word: str) -> Node:
        is_masked, chance = (
            word in lexicon.offensive and word not in look.unmasked,
            lexicon.weights[word] / total,
        )
        used = word in lexicon.past and span(_("used"), cls="badge", title=_("In your list of past answers"))
        pick = button(
            span(named(lexicon, word) if is_masked else spelt(lexicon, word), used, cls="word"),
            span(_("offensive word: tap to show") if is_masked else lexicon.meaning(word), cls="soft"),
            chance >= 0.005 and span(percent(chance), cls="soft"),
            id=f"word-{word}",
            on_click=putting(LOOK, look._replace(unmasked=look.unmasked | {word}))
            if is_masked
            else do(played, word),
        )
        return li(pick, data_testid=test_id, data_word=word)

    return ol(list(map(item, words)), cls="words")
