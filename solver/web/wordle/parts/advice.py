"""The best next guesses, each of which opens to show how it would split the candidates."""

from collections.abc import Generator

from solver.app.wording import counted, percent
from solver.app.wordle import notes
from solver.app.wordle.wording import named
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips
from solver.wordle.analysis import Analysis
from solver.wordle.groups import Group, split
from solver.wordle.index import encode
from solver.wordle.reading import NO_READING
from solver.wordle.search.passes import Advice, Suggestion

GROUPS_SHOWN = 6


class AdvicePart(Part):
    MARKUP = "wordle/parts/advice"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._reading = NO_READING
        self._advice: Advice = ()
        self._trap: str | None = None
        self._opened: tuple[str, list[Group]] | None = None

    def show(self, analysis: Analysis) -> None:
        if analysis.reading is not self._reading:
            self.page.tasks.cancel("split")
            self._reading, self._opened = analysis.reading, None
        self._trap = notes.trap_warning(self.page.lexicon, analysis)
        self._draw(analysis.advice)

    def _draw(self, advice: Advice) -> None:
        self._advice = advice
        self.patch(suggestions=[self._item(suggestion) for suggestion in advice])

    def _item(self, suggestion: Suggestion) -> dict[str, Content]:
        word, lexicon = suggestion.word, self.page.lexicon
        fits, name = word in self._reading.words, named(lexicon, word)
        groups = self._opened[1] if self._opened and self._opened[0] == word else []
        return {
            "root": {"data-word": word},
            "pick": {"data-play": word},
            "word": name,
            "role": {"text": "could be the answer" if fits else "only tests letters", "data-fits": fits},
            "figures": notes.figures(suggestion, self._reading.game),
            "meaning": lexicon.meaning(word) or "a rare word that the game accepts" * (not fits),
            "opener": {
                "data-open": word,
                "aria-label": f"How {name} splits the words",
                "aria-expanded": "true" if groups else "false",
            },
            "trap": self._trap if suggestion == self._advice[0] else None,
            "split": bool(groups),
            **(self._picture(name, groups) if groups else {}),
        }

    def _picture(self, name: str, groups: list[Group]) -> dict[str, Content]:
        lexicon, rest = self.page.lexicon, groups[GROUPS_SHOWN:]
        rest_chance = percent(sum(group.chance for group in rest))
        return {
            "caption": f"The colours that {name} could get, and the words left after each:",
            "groups": [
                {
                    "marks": chips("", group.marks),
                    "meter": {"--share": round(group.chance / groups[0].chance, 3)},
                    "size": f"{percent(group.chance)} · "
                    + (
                        counted(len(group.words), "word")
                        if group.words[1:]
                        else named(lexicon, group.words[0])
                    ),
                }
                for group in groups[:GROUPS_SHOWN]
            ],
            "rest": f"{counted(len(rest), 'less likely group')}: {rest_chance} in all." if rest else None,
        }

    def on_open(self, button: Element, _event: object) -> None:
        word = button.getAttribute("data-open")
        if self._opened and self._opened[0] == word:
            self.page.tasks.cancel("split")
            self._open(None)
        else:
            self.page.tasks.run("split", self._split(word), self._open)

    def _split(self, word: str) -> Generator[None, None, tuple[str, list[Group]]]:
        codes = yield from encode(self._reading.words)
        return word, split(self.page.lexicon, word, codes)

    def _open(self, opened: tuple[str, list[Group]] | None) -> None:
        self._opened = opened
        self._draw(self._advice)
