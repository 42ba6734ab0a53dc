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


def fit(rows: Mapping[str, Row], answers: set[str]) -> dict[str, float]:
    """The coefficients that best tell the answers from the other words, by Newton's method."""
    names = list(next(iter(rows.values())))
    columns = [[row[name] for row in rows.values()] for name in names]
    model = dict.fromkeys(names, 0.0)
    for _ in range(NEWTON_STEPS):
        chances = [chance(row, model) for row in rows.values()]
        errors = [(word in answers) - p for word, p in zip(rows, chances, strict=True)]
        slope = [_dot(column, errors) - RIDGE * model[n] for n, column in zip(names, columns, strict=True)]
        step = solve(_curvature(columns, chances), slope)
        model = {name: model[name] + change for name, change in zip(names, step, strict=True)}
    return model


def _curvature(columns: list[list[float]], chances: list[float]) -> list[list[float]]:
    scaled = [[x * p * (1 - p) for x, p in zip(column, chances, strict=True)] for column in columns]
    return [[_dot(a, b) + RIDGE * (i == j) for j, b in enumerate(columns)] for i, a in enumerate(scaled)]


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
