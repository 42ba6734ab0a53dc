"""The best next guesses, each of which opens to show how it would split the candidates."""

from collections.abc import Generator

from solver.app import notes
from solver.app.wording import counted, named, percent
from solver.web.component import Part
from solver.web.page import Page
from solver.web.parts.board import chips
from solver.web.view import Content, Element
from solver.wordle.advice import Advice, Suggestion
from solver.wordle.groups import Group, find_trap, split
from solver.wordle.index import encode
from solver.wordle.position import prepare
from solver.wordle.reading import NO_READING, Reading
from solver.work import Drafts

GROUPS_SHOWN = 6


class AdvicePart(Part):
    MARKUP = "parts/advice"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._reading = NO_READING
        self._advice: Advice = ()
        self._trap: str | None = None
        self._opened: tuple[str, list[Group]] | None = None

    def show(self, reading: Reading | None, summary: str) -> None:
        """Drop the old advice at once, and search for the new. `summary` is spoken with the result."""
        self.page.tasks.cancel("advice", "split")
        self._opened = self._trap = None
        self._reading = reading = reading or NO_READING
        self._draw(self.page.adviser.at_hand(reading.clues, self.page.settings.hard) if reading.words else ())
        if reading.words and (reading.clues or not self._advice):  # an empty board has no trap to look for
            self.page.tasks.run("advice", self._search(reading, summary), self._draw, self._draw)

    def _search(self, reading: Reading, summary: str) -> Drafts[Advice]:
        page, hard = self.page, self.page.settings.hard
        advice = yield from page.adviser.advise(reading.clues, hard)
        yield advice
        position = yield from prepare(page.adviser.index, reading.clues, hard)
        if position and (trap := find_trap(position, [suggestion.word for suggestion in advice])):
            self._trap = notes.trap_warning(page.lexicon, trap, position.turns)
        if advice:
            page.say(
                f"{summary} Best guess: {named(page.lexicon, advice[0].word)}. {self._trap or ''}".strip()
            )
        return advice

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
            "figures": notes.figures(suggestion, self._reading.clues),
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
