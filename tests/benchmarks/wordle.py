"""The command line against `doddle`, and a review against advice on each of its turns."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from solver.files import ROOT
from solver.loading import load_adviser
from solver.wordle.game import Game
from solver.wordle.review import review
from solver.wordle.rules import CLASSIC, clues_for
from solver.work import finish

RUNS = 5
CLUEWISE = [sys.executable, "-m", "solver"]
DODDLE = [str(Path(sys.executable).with_name("doddle")), "run", "--answer=forge", "--guess=crane"]
GAMES = [
    "crane speed forge",
    "adieu story moist",
    "audio terns yells jelly",
    "light might night sight fight right wight",
    "stare blind chomp",
]
"""Each ends with its answer; the one of seven words was lost."""


def measure(command):
    """Seconds, and peak megabytes."""
    start = perf_counter()
    process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def against_doddle():
    clues = ["crane=bybbg", "audio=bbbbb", "adieu=bbbbb"]
    commands = {
        "doddle": DODDLE,
        **{clue: [*CLUEWISE, "wordle", clue] for clue in clues},
    }
    measure(DODDLE)  # fills its caches
    rounds = [[measure(command) for command in commands.values()] for _ in range(RUNS)]
    medians = [[median(each) for each in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]
    rival_seconds, rival_megabytes = medians[0]
    print(f"| Median of {RUNS} | Time | Memory |")
    print("| --- | --- | --- |")
    for name, (seconds, megabytes) in zip(commands, medians, strict=True):
        time = f"{seconds:.2f} s ({seconds / rival_seconds:.2f})"
        print(f"| {name} | {time} | {megabytes:.0f} MB ({megabytes / rival_megabytes:.2f}) |")


def seconds(work):
    start = process_time()
    finish(work)
    return process_time() - start


def review_against_advice():
    print("\n| Review ÷ advice on each turn | As commands | The search alone | After the helper |")
    print("| --- | --- | --- | --- |")
    loaded = load_adviser()
    for game in GAMES:
        answer, guesses = game.split()[-1], game.split()[:6]
        runs = [(as_commands(answer, guesses), *searches(loaded, answer, guesses)) for _ in range(RUNS)]
        ratios = " | ".join(f"{median(each):.2f}" for each in zip(*runs, strict=True))
        print(f"| {' '.join(guesses)} | {ratios} |")


def as_commands(answer, guesses):
    clues = list(map(str, clues_for(guesses, answer)))
    advice = sum(measure([*CLUEWISE, "wordle", *clues[:turn]])[0] for turn in range(len(clues)))
    return measure([*CLUEWISE, "review", "--answer", answer, *guesses])[0] / advice


def searches(loaded, answer, guesses):
    """A review from nothing, and one of a game that was played with the helper."""
    cold, used = (load_adviser(loaded.lexicon) for _ in range(2))
    clues = clues_for(guesses, answer)
    advice = sum(seconds(used.advise(Game.of(clues[:turn]))) for turn in range(len(clues)))
    return [seconds(review(adviser, answer, guesses, CLASSIC)) / advice for adviser in (cold, used)]


def main():
    against_doddle()
    review_against_advice()
