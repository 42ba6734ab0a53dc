"""Several boards: Quordle beside `doddle`, how soon the page advises, and guesses on real answers."""

from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from solver.loading import Options
from solver.wordle.notation import game_after
from solver.wordle.rules import BOARDS, CLASSIC, score
from solver.wordle.selfplay import following, play_all
from solver.work import finish
from tests.benchmarks.data import data_file
from tests.benchmarks.guesses import play
from tests.benchmarks.page import print_timings, settled_page, timing
from tests.benchmarks.startup import bare_first_visit, helper_site
from tests.benchmarks.wordle import CLUEWISE, DODDLE, measure
from tests.browser.chromium import launch_chromium
from tests.browser.harness import TIMEOUT_MS
from tests.browser.pages_server import PagesServer

RUNS = 3
GAMES = ("forge light batch jolly", "moist spend whisk amber")
NAMED = {"quordle-sequence": 1000, "octordle-sequence": 500, "sedecordle": 200, "duotrigordle": 50}
OPENERS = ("crane", "audio")

PASTE_A_ROW = timing("paste(given)", shown='one("#wordle:not([data-fresh]) [data-testid=suggestion]")')


def against_doddle(folder):
    print(f"| A whole game from CRANE, median of {RUNS} | Doddle | Time | Memory |\n" + "| --- " * 4 + "|")
    measure(DODDLE)  # fills its caches
    for game in GAMES:
        (path := folder / "game.txt").write_text(game)
        commands = (
            [DODDLE[0], "run", f"--answer={game.replace(' ', ',')}", "--guess=crane"],
            [*CLUEWISE, "play", str(path), "--boards", "4", "--opener", "crane"],
        )
        rounds = [[measure(command) for command in commands] for _ in range(RUNS)]
        (rival_seconds, rival_megabytes), (seconds, megabytes) = (
            map(median, zip(*runs, strict=True)) for runs in zip(*rounds, strict=True)
        )
        print(
            f"| {game.upper()} | {rival_seconds:.2f} s, {rival_megabytes:.0f} MB "
            f"| {seconds:.2f} s ({seconds / rival_seconds:.2f}) "
            f"| {megabytes:.0f} MB ({megabytes / rival_megabytes:.2f}) |"
        )


def time_boards(browser, server, word, marks):
    with browser.new_context() as context:
        context.set_default_timeout(TIMEOUT_MS)
        page = settled_page(context, server.url + f"#/boards/{len(marks)}")
        return page.evaluate(PASTE_A_ROW, f"{word}={','.join(marks)}")


def in_the_page():
    """The first row, all grey or with the colours of real answers."""
    answers = data_file("reference/answers-sample.txt").read_text().split()
    with launch_chromium() as browser, PagesServer(helper_site()) as server:
        bare = bare_first_visit(browser, runs=RUNS)
        print(f"| Median of {RUNS} | Advised word | Settled | Longest task |\n| --- | --- | --- | --- |")
        for word in OPENERS:
            runs = [time_boards(browser, server, word, ["bbbbb"] * 4) for _ in range(RUNS)]
            print_timings(f"4 boards, {word.upper()} all grey", runs, bare)
        for boards in BOARDS[1:]:
            games = [Random(seed).sample(answers, boards) for seed in range(RUNS)]
            rows = [[score(OPENERS[0], answer) for answer in game] for game in games]
            runs = [time_boards(browser, server, OPENERS[0], marks) for marks in rows]
            print_timings(f"{boards} boards, {OPENERS[0].upper()}", runs, bare)


def on_real_answers():
    print("\n| Boards | Games | Mean | Total | Lost |\n| --- | --- | --- | --- | --- |")
    for boards in BOARDS[1:4]:
        result = play(data_file(f"reference/games-{boards}.txt"), "--boards", boards)
        figures = f"{result['mean']:.3f} | {result['total']:,} | {result['lost']}"
        print(f"| {boards} | {len(result['games'])} | {figures} |", flush=True)


def plain_sequence(adviser, answers, rules):
    """The advice for the open board alone, with a turn kept for each hidden one."""
    guesses = []
    while not (game := game_after(guesses, answers, rules)).solved:
        turns = max(len(guesses) + 1, rules.turns - rules.boards + game.on_show) if guesses else CLASSIC.turns
        alone = game.alone(game.on_show - 1)
        guesses.append(
            finish(adviser.advise(alone._replace(rules=alone.rules._replace(turns=turns)), 1))[0].word
        )
    return guesses


def named_games():
    answers = data_file("reference/answers-sample.txt").read_text().split()
    print("\n| Game | Games | Mean | Lost |\n| --- | --- | --- | --- |")
    for name, count in NAMED.items():
        rules, adviser, _left_out = Options(name).setup()
        games = [Random(seed).sample(answers, rules.boards) for seed in range(count)]
        ways = {name: finish(play_all(following(adviser), games, rules, None))}
        if rules.sequence:
            ways[f"{name}, by the open board alone"] = [
                plain_sequence(adviser, each, rules) for each in games
            ]
        for way, played in ways.items():
            lost = sum(len(each) > rules.turns for each in played)
            print(f"| {way} | {count} | {sum(map(len, played)) / count:.3f} | {lost} |", flush=True)


def main():
    with TemporaryDirectory() as folder:
        against_doddle(Path(folder))
    in_the_page()
    on_real_answers()
    named_games()
