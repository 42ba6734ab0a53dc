"""A line for each turn of a review, which opens to say why."""

from solver.app.advice.names import named
from solver.app.review.evidence import Split
from solver.app.review.verdicts import TurnLine
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content
from solver.web.wordle.review.verdict import clue_chips, score_meters
from solver.wordle.rules import GREEN

_NAMED_WORDS, _MOST_BLOCKS = 16, 40
"""Up to so many words, a split names them. Beyond that it is a bar, with at most so many blocks."""
_LABELLED = 0.07
"""A block with less of the words is too narrow for its number."""


class TurnsPart(Part):
    """Its buttons call the screen's `on_retry`."""

    MARKUP = "wordle/review/turns"

    def show(self, lexicon: Lexicon, lines: list[TurnLine]) -> None:
        self.patch(
            root=bool(lines),
            turns=[_card(self.page, lexicon, place, line) for place, line in enumerate(lines)],
        )


def _card(page: Page, lexicon: Lexicon, place: int, line: TurnLine) -> dict[str, Content]:
    return {
        "root": {"data-slip": line.better is not None},
        "clue": clue_chips(page, line.clue),
        "grade": line.grade,
        "outcome": line.outcome,
        "scores": line.scores is not None,
        **(score_meters(*line.scores) if line.scores else {}),
        "verdict": page.as_seen(line.reason),
        "splits": {"hidden": not line.splits, "items": [_split(lexicon, split) for split in line.splits]},
        "legend": bool(line.splits),
        "narrowing": line.narrowing,
        "retry": {"hidden": line.better is None, "data-turn": place},
    }


def _split(lexicon: Lexicon, split: Split) -> dict[str, Content]:
    groups = sorted(split.groups, key=lambda group: -len(group.words))
    sizes = [len(group.words) for group in groups]
    blocks: list[dict[str, object]]
    if sum(sizes) <= _NAMED_WORDS:
        names = [" ".join(named(lexicon, word) for word in group.words) for group in groups]
        blocks = [{"text": text} for text in names]
        kind, spoken = "named-groups", "; ".join(names)
    else:
        least = _LABELLED * sum(sizes)
        blocks = [
            {"text": str(size) if size >= least else "", "--size": size} for size in sizes[:_MOST_BLOCKS]
        ]
        if rest := sizes[_MOST_BLOCKS:]:
            blocks.append({"--size": sum(rest), "data-rest": True})
        kind, spoken = "group-bar", f"The largest groups have {', '.join(map(str, sizes[:5]))} words"
    for block, group in zip(blocks[:_MOST_BLOCKS], groups, strict=False):
        block["data-wins"] = set(group.marks) == {GREEN}
    return {
        "name": split.name,
        "caption": split.caption,
        "groups": {"class": kind, "aria-label": spoken, "items": [{"root": block} for block in blocks]},
    }
