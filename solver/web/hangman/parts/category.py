"""Chooses one of a bank's categories, or none."""

from collections.abc import Callable, Sequence
from itertools import islice

from solver.app.hangman.wording import category_name
from solver.hangman.letters import tidy
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element

LISTED = 60


class CategoryPart(Part):
    MARKUP = "hangman/parts/category"

    def __init__(
        self,
        page: Page,
        host: Element,
        none: str,
        choose: Callable[[str], object],
        test_id: str = "category-choice",
    ) -> None:
        """`none` is the label of the empty choice."""
        super().__init__(page, host)
        self._none, self._choose = none, choose
        self.patch(names={"data-testid": test_id})
        self.show((), None)

    def show(self, categories: Sequence[str], chosen: str | None) -> None:
        self._categories, self._chosen = categories, chosen or ""
        many = len(categories) > LISTED
        wanted = tidy(self["find"].value) if many else ""
        found = islice((name for name in categories if wanted in name.lower()), LISTED)
        labels = {name: category_name(name) or self._none for name in ("", *found, self._chosen)}
        options = [{"root": {"text": label, "value": name}} for name, label in labels.items()]
        self.patch(root=len(categories) > 1)  # one category is no choice
        self.patch(names={"items": options, "value": self._chosen}, finder=many)

    def on_find(self, *_: object) -> None:
        self.show(self._categories, self._chosen)

    def on_category(self, select: Element, _event: object) -> None:
        self._chosen = select.value
        self._choose(self._chosen)
