"""A bar chart that reads as a list."""

from collections.abc import Iterable

from solver.app.bar import Bar
from solver.web.component import Part
from solver.web.view import Content


class BarsPart(Part):
    MARKUP = "parts/bars"

    def show(self, bars: Iterable[Bar]) -> None:
        self.patch(root=bar_items(bars))


def bar_items(bars: Iterable[Bar]) -> list[dict[str, Content]]:
    return [
        {"label": label, "meter": {"--share": round(share, 3)}, "figure": figure}
        for label, share, figure in bars
    ]
