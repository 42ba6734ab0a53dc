"""Some of the best next guesses, each of which opens to show the groups that it would make."""

from collections.abc import Callable, Generator

from solver.app.wording import counted, percent
from solver.app.wordle import notes
from solver.app.wordle.wording import named, some_named
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips
from solver.web.wordle.words import adviser_of
from solver.wordle.groups import Group, split
from solver.wordle.index import encode
from solver.wordle.reading import NO_READING, Reading
from solver.wordle.search.passes import Advice

GROUPS_AT_A_TIME, WORDS_IN_A_GROUP = 8, 24


class AdvicePart(Part):
    MARKUP = "wordle/parts/advice"

    def __init__(self, page: Page, host: Element, play: Callable[[str], None], places: slice) -> None:
        """Shows the suggestions at these `places`."""
        super().__init__(page, host)
        self._play, self._places, self._task = play, places, f"groups from {places.start}"
        self._reading = NO_READING
        self._advice: Advice = ()
        self._opened: tuple[str, list[Group]] | None = None
        self._groups_shown = GROUPS_AT_A_TIME

    def show(self, reading: Reading, advice: Advice, title: str, expected: bool = False) -> None:
        """`expected` keeps room for advice that is on its way."""
        if reading is not self._reading:
            self.page.tasks.cancel(self._task)
            self._reading, self._opened = reading, None
        self._advice = advice
        self.patch(root=expected or bool(advice[self._places]), title=title)
        self._draw()

    @property
    def _lexicon(self) -> Lexicon:
        return adviser_of(self.page, self._reading.game.rules.length).lexicon

    def _draw(self) -> None:
        self.patch(suggestions=[self._item(place) for place in range(len(self._advice))[self._places]])

    def _item(self, place: int) -> dict[str, Content]:
        suggestion, lexicon, reading = self._advice[place], self._lexicon, self._reading
        word, name = suggestion.word, named(lexicon, suggestion.word)
        groups = self._opened[1] if self._opened and self._opened[0] == word else []
        return {
            "root": {"data-word": word, "data-fits": word in reading.words},
            "pick": {"value": word},
            "word": name,
            "role": notes.role(word, reading),
            "figures": notes.figures(suggestion, reading.game),
            "meaning": lexicon.meaning(word) or None,
            "why_later": notes.why_later(lexicon, self._advice, place),
            "opener": {
                "value": word,
                "hidden": len(reading.words) == 1,
                "aria-label": f"Groups: how {name} splits the words",
                "aria-expanded": "true" if groups else "false",
            },
            "split": bool(groups),
            **self._picture(name, groups),
        }

    def _picture(self, name: str, groups: list[Group]) -> dict[str, Content]:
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

    def on_play(self, button: Element, _event: object) -> None:
        self._play(button.value)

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
