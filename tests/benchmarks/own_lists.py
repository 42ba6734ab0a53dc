"""The first advice on an own list of 50,000 words, against one of 5,000."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import solver
from tests.benchmarks.wordle import CLUEWISE, measure

SIZES = 5_000, 50_000


def invented(count):
    """Words of six letters, each the start of one real word and the end of another."""
    real = [each.word for each in solver.analyse(length=6).candidates]
    random, words = Random(count), set()
    while len(words) < count:
        words.add(random.choice(real)[:3] + random.choice(real)[3:])
    return sorted(words)


def main():
    print("| First advice | 5,000 words | 50,000 words | Ratio |\n| --- | --- | --- | --- |")
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{size}.txt") for size in SIZES]
        for path, size in zip(paths, SIZES, strict=True):
            path.write_text("\n".join(invented(size)))
        for options in [], ["--hard"], ["strain=bbbbbb"], ["strain=bbbbbb", "--hard"]:
            small, large = (measure([*CLUEWISE, "wordle", "--pool", str(path), *options]) for path in paths)
            cells = " | ".join(
                f"{seconds:.1f} s, {megabytes:.0f} MB" for seconds, megabytes in (small, large)
            )
            print(f"| {' '.join(options) or 'Opener'} | {cells} | {large[0] / small[0]:.1f} |", flush=True)
