"""Some of the best next guesses, each with its plan. The figures and the groups are behind "Why?"."""

from collections.abc import Generator

from solver.app.advice import overall, sentences
from solver.app.advice.names import named, some_named
from solver.app.advice.recommendation import oddness
from solver.app.wording import counted, percent
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips
from solver.wordle.analysis import Analysis
from solver.wordle.groups import Group, split
from solver.wordle.index import encode
from solver.wordle.reading import NO_READING
from solver.wordle.rules import GREEN

GROUPS_AT_A_TIME, WORDS_IN_A_GROUP = 8, 24


class SuggestionsPart(Part):
    """Its buttons call the screen's `on_play`, `on_refuse` and `on_open`."""

    MARKUP = "wordle/solve/suggestions"

    def __init__(self, page: Page, host: Element, places: slice, title: str) -> None:
        """Shows the suggestions at these `places`."""
        super().__init__(page, host)
        self._places, self._task = places, f"groups from {places.start}"
        self._reading = NO_READING
        self._opened: tuple[str, list[Group]] | None = None
        self._groups_shown = GROUPS_AT_A_TIME
        self.patch(title=title)

    def show(self, lexicon: Lexicon, analysis: Analysis, final: bool, expected: bool = False) -> None:
        """`expected` keeps room for advice that is on its way."""
        if analysis.reading is not self._reading:
            self.page.tasks.cancel(self._task)
            self._reading, self._opened = analysis.reading, None
        self._lexicon, self._analysis, self._is_final = lexicon, analysis, final
        self.patch(root=expected or bool(analysis.advice[self._places]))
        self._draw()

    def _draw(self) -> None:
        self.patch(suggestions=list(map(self._item, range(len(self._analysis.advice))[self._places])))

    def _item(self, place: int) -> dict[str, Content]:
        lexicon, analysis = self._lexicon, self._analysis
        word = analysis.advice[place].word
        name, is_open = named(lexicon, word), bool(self._opened and self._opened[0] == word)
        odd = oddness(lexicon, analysis, word, everyday=not self.page.settings.any_words)
        meaning = sentences.meaning(lexicon, word)
        reasons = self._reasons(place, None if odd else meaning) if is_open else []
        return {
            "root": {"data-word": word, "data-fits": any(word in each.words for each in analysis.readings)},
            "pick": {"value": word},
            "verb": "Or" if place else "Start with" if analysis.game.fresh else "Play",
            "word": name,
            "plan": {"text": overall.plan_sentence(lexicon, analysis, place) if self._is_final else ""},
            "odd": odd and f"{odd} {meaning or ''}".strip(),
            "opener": {"value": word, "aria-label": f"Why {name}?", "aria-expanded": str(is_open).lower()},
            "refuse": {"value": word, "hidden": not (odd or is_open)},
            "split": is_open,
            "reasons": [{"root": reason} for reason in reasons],
            **self._groups(place, self._opened[1] if self._opened and is_open else []),
        }

    def _reasons(self, place: int, meaning: str | None) -> list[str]:
        lexicon, analysis = self._lexicon, self._analysis
        figures = overall.figures(analysis, analysis.advice[place])
        trap = overall.danger(lexicon, analysis) if analysis.trap and not place else None
        found = [
            trap,
            "Working out your chances…" if analysis.unrated else f"{figures[0].upper()}{figures[1:]}.",
            overall.why_later(lexicon, analysis, place),
            meaning,
        ]
        return list(filter(None, found))

    def _groups(self, place: int, groups: list[Group]) -> dict[str, Content]:
        shown, rest = groups[: self._groups_shown], groups[self._groups_shown :]
        plan = {} if place else {step.marks: step.next for step in self._analysis.plan}

        def then(marks: str) -> str:
            word = plan.get(marks)
            return (
                "You win" if set(marks) == {GREEN} else f"Then {named(self._lexicon, word)}" if word else ""
            )

        return {
            "caption": "The colours that it could get, and the words left after each:" if groups else None,
            "groups": [
                {
                    "marks": chips(self.page, "", group.marks),
                    "next": {"text": then(group.marks)},
                    "size": f"{percent(group.chance)} · {counted(len(group.words), 'word')}",
                    "words": some_named(self._lexicon, group.words, WORDS_IN_A_GROUP),
                }
                for group in shown
            ],
            "rest": f"Show more ({len(rest):,} left)" if rest else None,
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
        """Several boards have no one list to split."""
        codes = yield from encode([] if self._analysis.readings[1:] else self._reading.words)
        return word, split(self._lexicon, word, codes)

    def _open(self, opened: tuple[str, list[Group]] | None) -> None:
        self._opened, self._groups_shown = opened, GROUPS_AT_A_TIME
        self._draw()
