"""Runs one task at a time and shows how far it has got."""

from collections.abc import Callable

from solver.errors import InputError
from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element
from solver.work import Result, Work


class WorkingPart(Part):
    MARKUP = "parts/working"

    def __init__(self, page: Page, host: Element, refuse: Callable[[str], object]) -> None:
        """`refuse` is told of bad input."""
        super().__init__(page, host)
        self._name, self._refuse = f"working-{id(self)}", refuse

    def run(self, label: str, work: Work[Result], on_done: Callable[[Result], object]) -> None:
        def finished(result: Result) -> None:
            self.patch(root=False)
            on_done(result)

        self.patch(root=False, label=label)
        self.page.tasks.run(self._name, work, finished, self._advance, self._fail)

    def stop(self) -> None:
        self.page.tasks.cancel(self._name)
        self.patch(root=False)

    def _advance(self, done: float) -> None:
        """Work that cannot tell how far it is reports 0, and gets a bar without a value."""
        self.patch(root=True)
        if done:
            self["bar"].value = done
        else:
            self["bar"].removeAttribute("value")

    def _fail(self, error: Exception) -> None:
        self.patch(root=False)
        if isinstance(error, InputError):
            self._refuse(str(error))
        else:
            self.page.report(error)
