"""Guesses on real answers in the other languages, and how often their games lack or refuse our words."""

from solver.language import ENGLISH, LANGUAGES
from solver.loading import load_adviser, load_lexicon
from solver.wordle.rules import Rules
from solver.wordle.selfplay import play_all
from solver.work import finish
from tests.benchmarks.data import data_file


def words(name):
    return data_file(f"reference/{name}.txt").read_text("utf-8").split()


def report(language):
    rules, lexicon = Rules(language=language), load_lexicon(5, language)
    answers = words(f"answers-{language.code}")
    listed = [[answer] for answer in answers if answer in lexicon.weights]
    games = finish(play_all(load_adviser(lexicon), listed, rules, None))
    guesses, lost = (
        [guess for game in games for guess in game],
        sum(len(game) > rules.turns for game in games),
    )
    refused = "no list"
    if language.code != "es":
        accepted = set(words(f"accepted-{language.code}"))
        refused = f"{sum(guess not in accepted for guess in guesses) / len(guesses):.2%}"
    figures = f"{len(guesses) / len(games):.3f} | {len(answers) - len(listed)} | {lost} | {refused}"
    print(f"| {language.name} | {len(answers):,} | {guesses[0].upper()} | {figures} |", flush=True)


def main():
    print("| Language | Answers | Opener | Mean | Unlisted | Lost | Refused guesses |\n" + "| --- " * 7 + "|")
    for language in LANGUAGES.values():
        if language != ENGLISH:
            report(language)
