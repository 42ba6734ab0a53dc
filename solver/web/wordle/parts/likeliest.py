"""The few words that the answer is most likely to be."""

from collections.abc import Callable

from solver.app.wording import percent
from solver.app.wordle.wording import named
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.words import adviser_of


class LikeliestPart(Part):
    MARKUP = "wordle/parts/likeliest"

    def __init__(self, page: Page, host: Element, play: Callable[[str], None]) -> None:
        super().__init__(page, host)
        self._play = play

    def show(self, words: list[str]) -> None:
        """`words` come likeliest first."""
        self.patch(root=bool(words), words=self._items(words) if words else [])

    def _items(self, words: list[str]) -> list[dict[str, Content]]:
        lexicon = adviser_of(self.page, len(words[0])).lexicon
        total = sum(map(lexicon.weights.__getitem__, words)) or 1
        across = 4 if lexicon.length < 7 else 3
        self.patch(words={"--across": across})
        chances = {word: lexicon.weights[word] / total for word in words[:across]}
        return [
            {
                "root": {"data-word": word},
                "pick": {
                    "value": word,
                    "--share": round(chance / (chances[words[0]] or 1), 2),
                    "title": lexicon.meaning(word) or None,
                },
                "word": named(lexicon, word),
                "chance": percent(chance) + (" · used" if word in lexicon.past else ""),
            }
            for word, chance in chances.items()
        ]

    def on_pick(self, button: Element, _event: object) -> None:
        self._play(button.value)
