"""Says which marks look wrong, and offers the repairs."""

from collections.abc import Sequence

from solver.app.advice import sentences
from solver.app.advice.names import some_named
from solver.lexicon import Lexicon
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Content, Element
from solver.wordle.reading import Reading


class TroublePart(Part):
    """It takes the place of its host. Its buttons call the screen's `on_fix`."""

    MARKUP = "wordle/solve/trouble"

    def __init__(self, page: Page, host: Element) -> None:
        super().__init__(page, host)
        host.replaceWith(self.root)

    def show(self, trouble: str | None, lexicon: Lexicon, reading: Reading, rows: Sequence[int]) -> None:
        places = range(len(reading.repairs) if trouble else 0)
        self.patch(
            root={"hidden": not trouble, "class": "note one" if _has_one_fix(reading) else "note"},
            trouble=trouble and self.page.as_seen(trouble),
            fixes=[self._fix(lexicon, reading, place, rows) for place in places],
        )

    def _fix(self, lexicon: Lexicon, reading: Reading, place: int, rows: Sequence[int]) -> dict[str, Content]:
        repair = reading.repairs[place]
        offer = self.page.as_seen(sentences.repair_offer(reading.clues, repair, rows))
        if _has_one_fix(reading):
            return {"fix": {"value": str(place), "title": offer}, "offer": "Fix it", "effect": None}
        examples = "" if self.page.settings.no_spoilers else f": {some_named(lexicon, repair.words, 3)}"
        effect = sentences.full_count(lexicon, repair.words) + examples
        return {"fix": {"value": str(place), "title": None}, "offer": offer, "effect": effect}


def _has_one_fix(reading: Reading) -> bool:
    return bool(reading.words) and len(reading.repairs) == 1
