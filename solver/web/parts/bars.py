"""A bar chart that reads as a list."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.web.component import Part


class Bar(NamedTuple):
    label: str
    share: float
    figure: str


class BarsPart(Part):
    MARKUP = "parts/bars"

    def show(self, bars: Iterable[Bar]) -> None:
        self.patch(
            root=[
                {"label": label, "meter": {"--share": round(share, 3)}, "figure": figure}
                for label, share, figure in bars
            ]
        )
