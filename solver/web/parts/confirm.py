"""A button that asks once more before it destroys something."""

from collections.abc import Callable

from solver.web.component import Part
from solver.web.page import Page
from solver.web.view import Element


class ConfirmPart(Part):
    MARKUP = "parts/confirm"

    def __init__(self, page: Page, host: Element, ask: str, yes: str, act: Callable[[], None]) -> None:
        super().__init__(page, host)
        self._act = act
        self.patch(ask={"text": ask}, yes={"text": yes})

    def show(self, asking: bool = False) -> None:
        self.patch(ask=not asking, yes=asking, keep=asking)

    def on_ask(self, *_: object) -> None:
        self.show(asking=True)
        self["keep"].focus()

    def on_keep(self, *_: object) -> None:
        self.show()
        self["ask"].focus()

    def on_yes(self, *_: object) -> None:
        self._act()
