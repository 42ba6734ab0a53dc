"""`python -m wordlists.make.fit FILE...` fits the weight model to files of answers, one word a line.

It prints the coefficients for weights.py, and how well the model predicts words it was not fitted on.
"""

import argparse
from collections.abc import Mapping, Sequence
from math import log2
from operator import mul
from pathlib import Path
from statistics import mean
from zlib import crc32

from wordlists.make.features import features
from wordlists.make.weights import chance, to_weight
from wordlists.make.words5 import all_words

Row = Mapping[str, float]

FOLDS = 5
NEWTON_STEPS = 10
RIDGE = 0.1
"""Keeps a coefficient finite when its feature, like the regular plural, has no answer at all."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m wordlists.make.fit", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    try:
        lists = {path: path.read_text("utf-8").lower().split() for path in parser.parse_args().files}
    except (OSError, UnicodeError) as error:
        parser.error(str(error))
    rows = {word: features(word) for word in all_words()}
    if empty := [path for path, words in lists.items() if rows.keys().isdisjoint(words)]:
        parser.error(f"{empty[0]} holds no word of the word file")
    answers = {word for words in lists.values() for word in words}
    for name, value in fit(rows, answers).items():
        print(f'    "{name}": {value:.2f},')
    weights = held_out_weights(rows, answers)
    print(f"Equal weights: {log2(len(rows)):.2f} bits per answer")
    for path, words in lists.items():
        print(
            f"{path.name}, held out: {bits(weights, words):.2f}; last 100: {bits(weights, words[-100:]):.2f}"
        )
    print("Not in the word file:", " ".join(sorted(answers - rows.keys())) or "none")


def fit(rows: Mapping[str, Row], answers: set[str]) -> dict[str, float]:
    """Logistic regression by Newton's method."""
    names = list(next(iter(rows.values())))
    columns = [[row[name] for row in rows.values()] for name in names]
    model = dict.fromkeys(names, 0.0)
    for _ in range(NEWTON_STEPS):
        chances = [chance(row, model) for row in rows.values()]
        errors = [(word in answers) - p for word, p in zip(rows, chances, strict=True)]
        slope = [_dot(column, errors) - RIDGE * model[n] for n, column in zip(names, columns, strict=True)]
        step = _solve(_curvature(columns, chances), slope)
        model = {name: model[name] + change for name, change in zip(names, step, strict=True)}
    return model


def held_out_weights(rows: Mapping[str, Row], answers: set[str]) -> dict[str, int]:
    """Each word's weight under a model fitted without it."""
    weights = {}
    for fold in range(FOLDS):
        seen = {word: row for word, row in rows.items() if crc32(word.encode()) % FOLDS != fold}
        model = fit(seen, answers)
        weights |= {word: to_weight(chance(row, model)) for word, row in rows.items() if word not in seen}
    return weights


def bits(weights: Mapping[str, int], answers: Sequence[str]) -> float:
    """The mean surprise of the answers that have a weight."""
    total = sum(weights.values())
    return mean(log2(total / weights[word]) for word in answers if word in weights)


def _curvature(columns: list[list[float]], chances: list[float]) -> list[list[float]]:
    scaled = [[x * p * (1 - p) for x, p in zip(column, chances, strict=True)] for column in columns]
    return [[_dot(a, b) + RIDGE * (i == j) for j, b in enumerate(columns)] for i, a in enumerate(scaled)]


def _solve(matrix: list[list[float]], right: list[float]) -> list[float]:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for i in range(len(rows)):
        pivot = [x / rows[i][i] for x in rows[i]]
        rows = [[x - row[i] * y for x, y in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def _dot(a: list[float], b: list[float]) -> float:
    return float(sum(map(mul, a, b)))


if __name__ == "__main__":
    main()
