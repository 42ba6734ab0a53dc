"""Some of the best next guesses, each of which opens to show the groups that it would make."""

from collections.abc import Generator

from solver.app.wording import counted, percent
from solver.app.wordle.advice import overall
from solver.app.wordle.wording import named, some_named
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips
from solver.wordle.analysis import Analysis
from solver.wordle.groups import Group, split
from solver.wordle.index import encode
from solver.wordle.reading import NO_READING

GROUPS_AT_A_TIME, WORDS_IN_A_GROUP = 8, 24


class SuggestionsPart(Part):
    """A tap on a word calls the screen's `on_play`."""

    MARKUP = "wordle/solve/suggestions"

    def __init__(self, page: Page, host: Element, places: slice) -> None:
        """Shows the suggestions at these `places`."""
        super().__init__(page, host)
        self._places, self._task = places, f"groups from {places.start}"
        self._reading = NO_READING
        self._opened: tuple[str, list[Group]] | None = None
        self._groups_shown = GROUPS_AT_A_TIME

    def show(self, lexicon: Lexicon, analysis: Analysis, title: str, expected: bool = False) -> None:
        """`expected` keeps room for advice that is on its way."""
        if analysis.reading is not self._reading:
            self.page.tasks.cancel(self._task)
            self._reading, self._opened = analysis.reading, None
        self._lexicon, self._analysis = lexicon, analysis
        self.patch(root=expected or bool(analysis.advice[self._places]), title=title)
        self._draw()

    def _draw(self) -> None:
        self.patch(suggestions=list(map(self._item, range(len(self._analysis.advice))[self._places])))

    def _item(self, place: int) -> dict[str, Content]:
        lexicon, analysis = self._lexicon, self._analysis
        word = analysis.advice[place].word
        name, groups = (
            named(lexicon, word),
            self._opened[1] if self._opened and self._opened[0] == word else [],
        )
        return {
            "root": {"data-word": word, "data-fits": any(word in each.words for each in analysis.readings)},
            "pick": {"value": word},
            "word": name,
            "role": overall.reason(analysis, word),
            "figures": overall.figures(analysis, analysis.advice[place]),
            "meaning": lexicon.meaning(word) or None,
            "why_later": overall.why_later(lexicon, analysis, place),
            "opener": {
                "value": word,
                "hidden": len(analysis.readings) > 1 or len(analysis.reading.words) == 1,
                "aria-label": f"Groups: how {name} splits the words",
                "aria-expanded": "true" if groups else "false",
            },
            "split": bool(groups),
            **self._split_shown(name, groups),
        }

    def _split_shown(self, name: str, groups: list[Group]) -> dict[str, Content]:
        shown, rest = groups[: self._groups_shown], groups[self._groups_shown :]
        rest_chance = percent(sum(group.chance for group in rest))
        return {
            "caption": f"The colours that {name} could get, and the words left after each:",
            "groups": [
                {
                    "marks": chips("", group.marks),
                    "meter": {"--share": round(group.chance / (groups[0].chance or 1), 3)},
                    "size": f"{percent(group.chance)} · {counted(len(group.words), 'word')}",
                    "words": some_named(self._lexicon, group.words, WORDS_IN_A_GROUP),
                }
                for group in shown
            ],
            "rest": f"{counted(len(rest), 'more group')} ({rest_chance})" if rest else None,
        }

    def on_open(self, button: Element, _event: object) -> None:
        if self._opened and self._opened[0] == button.value:
            self.page.tasks.cancel(self._task)
            self._open(None)
        else:
            self.page.tasks.run(self._task, self._split(button.value), self._open)

    def on_more_groups(self, *_: object) -> None:
        self._groups_shown += 2 * GROUPS_AT_A_TIME
        self._draw()

    def _split(self, word: str) -> Generator[None, None, tuple[str, list[Group]]]:
        codes = yield from encode(self._reading.words)
        return word, split(self._lexicon, word, codes)

    def _open(self, opened: tuple[str, list[Group]] | None) -> None:
        self._opened, self._groups_shown = opened, GROUPS_AT_A_TIME
        self._draw()
