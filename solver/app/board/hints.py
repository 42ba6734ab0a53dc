"""The hints for a board, one more with each tap."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Annotated, NamedTuple

from solver.app.advice.hints import CLAIMS, MOST_HINTS, Hint, hints
from solver.app.elements import Child, button, h2, li, ol, p, section, span
from solver.app.page import Page, do
from solver.app.storage.codec import within
from solver.app.wording import headed
from solver.messages import _, text_cache
from solver.wordle.game import Game
from solver.wordle.index import Index
from solver.wordle.reading import Reading, read

_FEW = 200


class Taken(NamedTuple):
    """How many hints the player has taken, and for which clues. New clues start them again."""

    clues: str = ""
    hints: Annotated[int, within(0, MOST_HINTS)] = 0

    def on(self, game: Game) -> int:
        return self.hints if self.clues == _told(game) else 0

    def one_more(self, game: Game) -> "Taken":
        return Taken(_told(game), min(self.on(game) + 1, MOST_HINTS))


def _told(game: Game) -> str:
    known = game.letters.greens, game.letters.written_yellows, game.letters.greys
    return " ".join(filter(None, [str(game.rules.length), *map(str, game.clues), *known]))


Store = Callable[[Page, Taken], Page]


def hint_card(index: Index, reading: Reading, taken: Taken, store: Store, answer: str | None = None) -> Child:
    """The game's own value holds `taken`. Given the `answer`, every hint is true of it."""
    if not (reading.words or answer):
        return None
    count = taken.on(reading.game)
    # Where the next hint may give much away, it is worked out too, so that the button can warn.
    looks_ahead = bool(count) and (count >= CLAIMS or len(reading.words) <= _FEW)
    found = _first(index, reading.game, answer, count + looks_ahead)
    given, following = found[:count], found[count:]
    is_spent = looks_ahead and not following
    name = _("Hint {number} of {most}").format(number=count + 1, most=MOST_HINTS)
    name = headed(name, following[0].gives) if following and following[0].gives else name
    items = [
        li(
            span(hint.text),
            " ",
            hint.doubt and span(f"({hint.doubt})".replace(" ", "\xa0"), cls="soft"),
            data_testid="hint",
        )
        for hint in given
    ]
    return section(
        h2(_("Hints")),
        not (answer or given)
        and p(_("They come from your colours alone. Only the last names a word."), cls="soft"),
        ol(items, cls="hints"),
        button(
            _("No more hints") if is_spent else name,
            id="hint",
            cls="primary",
            aria_disabled=is_spent or None,
            on_click=None if is_spent else do(hinted, index, reading.game, taken, store, answer),
        ),
        cls="card stack tight hint-card",
    )


def hinted(
    page: Page, index: Index, game: Game, taken: Taken, store: Store, answer: str | None = None
) -> Page:
    more = taken.one_more(game)
    newest = [f"{hint.text} {hint.doubt}".strip() for hint in _first(index, game, answer, more.hints)[-1:]]
    return store(page, more).say("".join(newest)).reveal("hint")


def _first(index: Index, game: Game, answer: str | None, count: int) -> list[Hint]:
    found, coming = _hints_for(index, game, answer)
    found += islice(coming, max(0, count - len(found)))
    return found[:count]


@text_cache(2)
def _hints_for(index: Index, game: Game, answer: str | None) -> tuple[list[Hint], Iterator[Hint]]:
    """Those worked out so far, and the rest."""
    return [], hints(index.lexicon, read(index, game), answer)
