"""The words that fit: all of them, a page at a time, and the newer ones."""

from typing import Any

from solver.app.advice.names import named, spelt
from solver.app.wording import percent
from solver.language import ENGLISH
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.index import Index
from solver.wordle.ranking import LIKELY, POSITION, RANKINGS, ranked, ranking_of
from solver.wordle.rules import CLASSIC

FIRST_PAGE = {"counted": 40, "newer": 5}
NEXT_PAGE = 60
RANKED_AT_ONCE = 200
"""A longer list is ranked as a task, so that the move that brought it up is answered sooner."""

_ranked_ahead: list[tuple[Lexicon, tuple[list[str], list[str]]]] = []


def rank_ahead(index: Index) -> None:
    """The list of a new board, which most visits open with."""
    _ranked_ahead.append((index.lexicon, ranked(index.lexicon, index.listed(index.answers), POSITION)))


class CandidatesPart(Part):
    """A tap on a word calls the screen's `on_play`."""

    MARKUP = "wordle/solve/candidates"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        model = self["counted"].firstElementChild.cloneNode(True)
        model.content.firstElementChild.setAttribute("data-testid", "newer")
        self["newer"].append(model)
        self._unmasked, self._ranking = set[str](), POSITION
        self._lexicon, self._words, self._total = page.lexicon, list[str](), 1
        self._opening = True
        """The first list is drawn with its screen, which is then complete in one step."""
        self._list(([], []))
        self.patch(root=False)

    def show(self, lexicon: Lexicon, words: list[str]) -> None:
        """`words` come likeliest first."""
        ranking = LIKELY if self.page.settings.likeliest_first else POSITION
        is_same = lexicon is self._lexicon and (words, ranking) == (self._words, self._ranking)
        if is_same and any(self._lists.values()):  # as when "if all grey" comes true
            return
        self._lexicon, self._ranking = lexicon, ranking
        self._words, self._total = words, lexicon.weight_of(words) or 1
        self.patch(
            root={"hidden": not words, "--length": lexicon.length},
            past_answers=lexicon.language == ENGLISH,
            **{each: {"aria-pressed": str(each == ranking).lower()} for each in RANKINGS},
        )
        self.page.tasks.cancel("ranking")
        opening, self._opening = self._opening, False
        ahead = next((lists for each, lists in _ranked_ahead if each is lexicon), None)
        if ahead and ranking == POSITION and len(words) == len(lexicon.weights):
            self._list(ahead)
        elif len(words) <= RANKED_AT_ONCE or (opening and lexicon.length == CLASSIC.length):
            self._list(ranked(lexicon, words, ranking))
        else:
            self._list(([], []))
            self.page.tasks.run("ranking", ranking_of(lexicon, words, ranking), self._list)

    def _list(self, lists: tuple[list[str], list[str]]) -> None:
        self._lists, self._shown = dict(zip(FIRST_PAGE, lists, strict=True)), dict(FIRST_PAGE)
        self._draw()

    def _draw(self) -> None:
        for name, words in self._lists.items():
            shown = words[: self._shown[name]]
            rest = len(words) - len(shown)
            contents: dict[str, Content] = {
                name: list(map(self._item, shown)),
                f"{name}_group": bool(words),
                f"more_{name}": f"Show more ({rest:,} left)" if rest else None,
            }
            self.patch(**contents)

    def _item(self, word: str) -> dict[str, Content]:
        lexicon, masked = self._lexicon, self._masked(word)
        chance = lexicon.weights[word] / self._total
        return {
            "root": {"data-word": word},
            "pick": {"value": word, "data-click": "unmask" if masked else "play"},
            "word": {"text": named(lexicon, word) if masked else spelt(lexicon, word)},
            "used": {"text": "used" if word in lexicon.past else "", "hidden": word not in lexicon.past},
            "meaning": {"text": "offensive word: tap to show" if masked else lexicon.meaning(word)},
            "chance": {"text": percent(chance) if chance >= 0.005 else ""},
        }

    def _masked(self, word: str) -> bool:
        return word in self._lexicon.offensive and word not in self._unmasked

    def on_unmask(self, button: Element, event: Any) -> None:
        event.stopPropagation()  # the screen would now take it for a tap on the word
        self._unmasked.add(button.value)
        self._draw()

    def on_order(self, button: Element, _event: object) -> None:
        self.page.change_settings(likeliest_first=button.value == LIKELY)
        self.show(self._lexicon, self._words)

    def on_more(self, button: Element, _event: object) -> None:
        name = button.value
        first_new = self._shown[name]
        self._shown[name] += NEXT_PAGE
        self._draw()
        self[name].querySelectorAll("button")[first_new].focus()
