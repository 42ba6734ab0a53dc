"""Guesses on real answers, for each choice of words, mode and length."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from solver.files import ROOT
from solver.loading import load_adviser, load_lexicon
from solver.wordle.game import Game
from solver.wordle.outcomes import likeliest_outcomes
from solver.wordle.rules import CLASSIC, GREY, clues_for
from tests.benchmarks.data import data_file

SAMPLE = "reference/answers-sample.txt"
LATEST = 179
OFFERED = 6


def play(path, *options):
    command = [sys.executable, "-m", "solver", "play", path, "--json", *map(str, options)]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def report(name, result):
    games = [game["guesses"] for game in result["games"]]
    everyday = load_lexicon(len(games[0][0])).everyday
    middle = [guess for game in games for guess in game[1:-1]]
    odd = sum(guess not in everyday for guess in middle) / len(middle)
    figures = f"{result['mean']:.3f} | {result['total']:,} | {result['lost']} | {odd:.1%}"
    print(f"| {name} | {len(games)} | {games[0][0].upper()} | {figures} |", flush=True)
    return games


def colourings_offered(games):
    """From row 3 on, how often the right colouring is one tap away."""
    index, grey, hits = load_adviser().index, GREY * CLASSIC.length, []
    for guesses in games:
        clues = clues_for(guesses, guesses[-1])
        for row in range(2, len(clues)):
            outcomes = likeliest_outcomes(index, Game.of(clues[:row]), guesses[row])
            hits.append(clues[row].marks in [grey, *[marks for marks in outcomes if marks != grey][:OFFERED]])
    return sum(hits) / len(hits)


def with_past_answers():
    answers = data_file(SAMPLE).read_text().split()
    with tempfile.TemporaryDirectory() as folder:
        earlier, latest = Path(folder, "earlier.txt"), Path(folder, "latest.txt")
        earlier.write_text("\n".join(answers[:-LATEST]))
        latest.write_text("\n".join(answers[-LATEST:]))
        report("The latest", play(latest))
        report("The latest, with the earlier as `--past`", play(latest, "--past", earlier))


def main():
    sample = data_file(SAMPLE)
    print("| Game | Answers | Opener | Mean | Total | Lost | Odd middle guesses |\n" + "| --- " * 7 + "|")
    games = report("Five letters", play(sample))
    for options in (["--hard"], ["--words", "any"], ["--words", "any", "--hard"]):
        report(f"`{' '.join(options)}`", play(sample, *options))
    with_past_answers()
    for length in (4, 6, 7, 8):
        answers = data_file(f"reference/answers-{length}-letters.txt")
        report(f"`--length {length}`", play(answers, "--length", length))
    print(f"\nFrom row 3 on, the right colouring is offered {colourings_offered(games):.1%} of the time.")
