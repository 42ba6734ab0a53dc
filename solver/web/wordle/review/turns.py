"""What a review found: each turn, the helper's own game, and the lesson."""

from math import log

import js

from solver.app.wordle.review import scorecard
from solver.app.wordle.review.habits import lesson
from solver.app.wordle.review.turn_comments import label, verdict
from solver.app.wordle.wording import named
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.web.wordle.parts.board import chips
from solver.wordle.review import Review, Turn
from solver.wordle.rules import GREEN

_NAMED_WORDS, _MOST_BLOCKS = 12, 40
"""Up to so many words, a split names them. Beyond that it is a bar, with at most so many blocks."""
_LABELLED = 0.07
"""A block with less of the chance is too narrow for its number."""


class TurnsPart(Part):
    MARKUP = "wordle/review/turns"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        self._summary = ""
        self._cards: list[dict[str, Content]] = []

    def clear(self) -> None:
        self._cards = []
        self.patch(root=False, turns=[])

    def show(self, lexicon: Lexicon, review: Review, finished: bool = False) -> None:
        """Each draft of one review, after `clear`."""
        self._cards += [_card(lexicon, review, turn) for turn in review.turns[len(self._cards) :]]
        self._summary = scorecard.summary(review) if finished else ""
        self.patch(
            root=True,
            headline=scorecard.headline(review) if finished else "Reviewing…",
            averages=scorecard.averages(review) if finished else None,
            copy={"hidden": not finished, "text": "Copy summary"},
            summary={"hidden": True},
            turns=self._cards,
            field=_field(lexicon, review),
            helper_box=finished,
            helper_result=scorecard.helpers_result(review),
            helper=[{"clue": chips(named(lexicon, guess), marks)} for guess, marks in review.helper],
            lesson_box=finished,
            lesson=lesson(lexicon, review) if finished else None,
        )
        if finished:
            self.page.say(f"{scorecard.headline(review)}. {scorecard.averages(review)}.")

    def on_copy(self, *_: object) -> None:
        def copied(_: object) -> None:
            self.patch(copy={"text": "Copied"})
            self.page.say("Copied a summary that names no word.")

        def refused(_: object) -> None:
            self.patch(summary={"hidden": False, "value": self._summary})
            self["summary"].select()
            self.page.say("The browser would not copy. The summary is selected, to copy by hand.")

        if clipboard := getattr(js.navigator, "clipboard", None):
            clipboard.writeText(self._summary).then(copied, refused)
        else:
            refused(None)


def _card(lexicon: Lexicon, review: Review, turn: Turn) -> dict[str, Content]:
    skill, splits = turn.rating.skill, scorecard.splits(lexicon, turn)
    return {
        "clue": chips(*turn.clue),
        "grade": label(turn),
        "scores": turn.judged,
        "skill": str(skill) if turn.judged else None,
        "skill_meter": {"--share": skill / 100},
        "luck": str(turn.luck) if turn.judged else None,
        "luck_meter": {"--share": turn.luck / 100},
        "verdict": verdict(lexicon, review, turn),
        "splits": {"hidden": not splits, "items": [_split(lexicon, turn, split) for split in splits]},
        "narrowing": scorecard.narrowing(lexicon, turn),
    }


def _split(lexicon: Lexicon, turn: Turn, split: scorecard.Split) -> dict[str, Content]:
    groups = split.groups
    blocks: list[dict[str, object]]
    if len(turn.before) <= _NAMED_WORDS:
        names = [" ".join(named(lexicon, word) for word in group.words) for group in groups]
        blocks = [{"text": text} for text in names]
        kind, spoken = "named-groups", "; ".join(names)
    else:
        blocks = [_block(str(len(group.words)), group.chance) for group in groups[:_MOST_BLOCKS]]
        if rest := groups[_MOST_BLOCKS:]:
            blocks.append({**_block("", sum(group.chance for group in rest)), "data-rest": True})
        sizes = ", ".join(str(len(group.words)) for group in groups[:5])
        kind, spoken = "group-bar", f"The likeliest groups have {sizes} words"
    for block, group in zip(blocks[:_MOST_BLOCKS], groups, strict=False):
        block["data-wins"] = set(group.marks) == {GREEN}
    return {
        "name": split.name,
        "caption": split.caption,
        "groups": {"class": kind, "aria-label": spoken, "items": [{"root": block} for block in blocks]},
    }


def _block(text: str, chance: float) -> dict[str, object]:
    return {"text": text if chance >= _LABELLED else "", "--size": round(1000 * chance)}


def _field(lexicon: Lexicon, review: Review) -> list[dict[str, Content]]:
    """On a logarithmic scale, so that equal steps are equal divisions of the field."""
    start = [("Start", lexicon.counted(turn.before)) for turn in review.turns[:1]]
    steps = start + [(turn.clue.guess.upper(), lexicon.counted(turn.after)) for turn in review.turns]
    return [
        {"label": name, "meter": {"--share": round(log(1 + left, 1 + start[0][1]), 3)}, "left": f"{left:,}"}
        for name, left in steps
    ]
