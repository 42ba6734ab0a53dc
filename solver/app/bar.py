"""One line of a bar chart."""

from typing import NamedTuple


class Bar(NamedTuple):
    label: str
    share: float
    figure: str
