"""Logistic regression, small enough to need no numerical library."""

from collections.abc import Mapping
from math import exp, fsum
from operator import mul

Row = Mapping[str, float]
"""One word's features, by name."""

NEWTON_STEPS = 10
RIDGE = 0.1
"""Keeps a coefficient finite when its feature, like the regular plural, has no answer at all."""


def chance(values: Row, coefficients: Mapping[str, float]) -> float:
    """The chance that a word with these features is among the answers."""
    return 1 / (1 + exp(-fsum(value * coefficients[name] for name, value in values.items())))


def fit(
    rows: Mapping[str, Row],
    answers: set[str],
    share: float = 1,
    steps: int = NEWTON_STEPS,
    ridge: float = RIDGE,
) -> dict[str, float]:
    """The coefficients that best tell the answers from the other words, by Newton's method.

    `answers` may be a random `share` of them. The model still gives the chance of being among them all.
    """
    names = list(next(iter(rows.values())))
    columns = [[row[name] for row in rows.values()] for name in names]
    model = dict.fromkeys(names, 0.0)
    for _ in range(steps):
        errors, spreads = [], []
        for word, row in rows.items():
            p = chance(row, model)
            telling = 1 if share == 1 else (1 - p) / (1 - share * p)
            errors.append(((word in answers) - share * p) * telling)
            spreads.append(share * p * (1 - p) * telling)
        slope = [_dot(column, errors) - ridge * model[n] for n, column in zip(names, columns, strict=True)]
        step = solve(_curvature(columns, spreads, ridge), slope)
        model = {name: model[name] + change for name, change in zip(names, step, strict=True)}
    return model


def _curvature(columns: list[list[float]], spreads: list[float], ridge: float) -> list[list[float]]:
    scaled = [list(map(mul, column, spreads)) for column in columns]
    return [[_dot(a, b) + ridge * (i == j) for j, b in enumerate(columns)] for i, a in enumerate(scaled)]


def solve(matrix: list[list[float]], right: list[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for i in range(len(rows)):
        pivot = [x / rows[i][i] for x in rows[i]]
        rows = [[x - row[i] * y for x, y in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def _dot(a: list[float], b: list[float]) -> float:
    return float(sum(map(mul, a, b)))
