"""The few words that the answer is most likely to be."""

from solver.app.advice.names import named
from solver.app.wording import percent
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.view import Content

WORTH_NAMING = 0.01


class LikeliestPart(Part):
    """A tap on a word calls the screen's `on_play`."""

    MARKUP = "wordle/solve/likeliest"

    def show(self, lexicon: Lexicon, words: list[str]) -> None:
        """`words` come likeliest first."""
        items = self._items(lexicon, words) if words[1:] else []
        self.patch(root=bool(items), words=items)

    def _items(self, lexicon: Lexicon, words: list[str]) -> list[dict[str, Content]]:
        total = lexicon.weight_of(words) or 1
        across = 4 if lexicon.length < 7 else 3
        self.patch(words={"--across": across})
        chances = {word: lexicon.weights[word] / total for word in words[:across]}
        return [
            {
                "root": {"data-word": word},
                "pick": {
                    "value": word,
                    "title": lexicon.meaning(word) or None,
                },
                "word": named(lexicon, word),
                "chance": percent(chance) + (" · used" if word in lexicon.past else ""),
            }
            for word, chance in chances.items()
            if chance >= WORTH_NAMING
        ]
