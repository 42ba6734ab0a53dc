"""Guesses on the real answers of games in other languages, and how often they lack or refuse our words."""

from solver.loading import Options
from solver.wordle.selfplay import following, play_all
from solver.words.named_games import NAMED_GAMES
from solver.work import finish
from tests.benchmarks.data import data_file

SAMPLES = {"palabra": "es", "termo": "pt", "le-mot": "fr", "parle": "it", "woordle": "nl", "woerdle": "de"}
SAMPLES |= {name: name for name in ("sutom", "woordle6", "woerdl")}


def words(name):
    return data_file(f"reference/{name}.txt").read_text("utf-8").split()


def report(name, sample):
    answers, games = words(f"answers-{sample}"), []
    for example in {len(answer): answer for answer in answers}.values():
        rules, adviser, _left_out = Options(name).setup([example])
        listed = [[answer] for answer in answers if answer in adviser.lexicon.weights]
        games += finish(play_all(following(adviser), listed, rules, None))
    guesses, lost = (
        [guess for game in games for guess in game],
        sum(len(game) > rules.turns for game in games),
    )
    refused = "no list"
    if sample != "es":
        accepted = set(words(f"accepted-{sample}"))
        refused = f"{sum(guess not in accepted for guess in guesses) / len(guesses):.2%}"
    figures = f"{len(guesses) / len(games):.3f} | {len(answers) - len(games)} | {lost} | {refused}"
    opener = "" if rules.first else guesses[0].upper()
    print(f"| {NAMED_GAMES[name].title} | {len(answers):,} | {opener} | {figures} |", flush=True)


def main():
    print("| Game | Answers | Opener | Mean | Unlisted | Lost | Refused guesses |\n" + "| --- " * 7 + "|")
    for name, sample in SAMPLES.items():
        report(name, sample)
