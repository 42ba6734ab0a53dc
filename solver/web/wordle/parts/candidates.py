"""The words that fit: the likeliest few, all of them a page at a time, and the newer ones."""

from collections.abc import Callable

from solver.app.wording import percent
from solver.app.wordle.wording import named
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.ranking import LIKELY, POSITION, RANKINGS, ranked

LIKELIEST = 4
FIRST_PAGE = {"counted": 40, "newer": 5}
NEXT_PAGE = 60


class CandidatesPart(Part):
    MARKUP = "wordle/parts/candidates"

    def __init__(self, page: Page, host: Element, play: Callable[[str], None]) -> None:
        super().__init__(page, host)
        model = self["counted"].firstElementChild.cloneNode(True)
        model.content.firstElementChild.setAttribute("data-testid", "newer")
        self["newer"].append(model)
        self._play, self._unmasked = play, set[str]()
        self.show([])

    def show(self, words: list[str]) -> None:
        """`words` come likeliest first."""
        lexicon, ranking = self.page.lexicon, LIKELY if self.page.settings.likeliest_first else POSITION
        self._words, self._total = words, sum(map(lexicon.weights.__getitem__, words))
        self._lists = dict(zip(FIRST_PAGE, ranked(lexicon, words, ranking), strict=True))
        self._shown = dict(FIRST_PAGE)
        self.patch(
            likeliest_group=bool(words),
            **{each: {"aria-pressed": str(each == ranking).lower()} for each in RANKINGS},
        )
        self._draw()

    def _draw(self) -> None:
        weights, top = self.page.lexicon.weights, self._words[:LIKELIEST]
        self.patch(
            likeliest=[
                {**self._item(word), "meter": {"--share": round(weights[word] / self._total, 2)}}
                for word in top
            ]
        )
        for name, words in self._lists.items():
            shown = words[: self._shown[name]]
            rest = len(words) - len(shown)
            contents: dict[str, Content] = {
                name: [
                    {**self._item(word), "root": {"data-word": word}, "meaning": self._meaning(word)}
                    for word in shown
                ],
                f"{name}_group": bool(words),
                f"more_{name}": f"Show more ({rest:,} left)" if rest else None,
            }
            self.patch(**contents)

    def _item(self, word: str) -> dict[str, Content]:
        lexicon = self.page.lexicon
        return {
            "pick": {"data-pick": word},
            "word": {"text": word.upper() if word in self._unmasked else named(lexicon, word)},
            "chance": {"text": percent(lexicon.weights[word] / self._total)},
        }

    def _meaning(self, word: str) -> Content:
        return {
            "text": "offensive word: tap to show" if self._masked(word) else self.page.lexicon.meaning(word)
        }

    def _masked(self, word: str) -> bool:
        return word in self.page.lexicon.offensive and word not in self._unmasked

    def on_pick(self, button: Element, _event: object) -> None:
        word = button.getAttribute("data-pick")
        if self._masked(word):
            self._unmasked.add(word)
            self._draw()
        else:
            self._play(word)

    def on_order(self, button: Element, _event: object) -> None:
        self.page.change_settings(likeliest_first=button.value == LIKELY)
        self.show(self._words)

    def on_more(self, button: Element, _event: object) -> None:
        name = button.value
        first_new = self._shown[name]
        self._shown[name] += NEXT_PAGE
        self._draw()
        self[name].querySelectorAll("button")[first_new].focus()
