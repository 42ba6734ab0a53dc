"""`python -m wordlists.make.fit FILE...` fits the weight model to files of answers, one word a line.

It prints the coefficients for weights.py, and how well the model predicts words it was not fitted on.
"""

import argparse
from collections.abc import Mapping, Sequence
from math import log2
from pathlib import Path
from statistics import mean
from zlib import crc32

from wordlists.make.features import features, is_familiar
from wordlists.make.regression import Row, chance, fit
from wordlists.make.weights import to_weight
from wordlists.make.words5 import all_words

FOLDS = 5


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
    first, *_ = lists
    if later := sorted((answers & rows.keys()).difference(lists[first])):
        print(f"The {len(later)} outside {first.name}, held out: {bits(weights, later):.2f}")
    print("Not in the word file:", " ".join(sorted(answers - rows.keys())) or "none")


def held_out_weights(rows: Mapping[str, Row], answers: set[str]) -> dict[str, int]:
    """Each word's weight under a model fitted without it."""
    weights: dict[str, int] = {}
    for fold in range(FOLDS):
        seen = {word: row for word, row in rows.items() if crc32(word.encode()) % FOLDS != fold}
        model = fit(seen, answers)
        for word in rows.keys() - seen.keys():
            weights[word] = to_weight(chance(rows[word], model), familiar=is_familiar(word))
    return weights


def bits(weights: Mapping[str, int], answers: Sequence[str]) -> float:
    """The mean surprise of the answers that have a weight."""
    total = sum(weights.values())
    return mean(log2(total / weights[word]) for word in answers if word in weights)


if __name__ == "__main__":
    main()
