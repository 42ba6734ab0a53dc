"""Whether a year of daily puzzles is fair, and how soon the first one is on the page."""

from collections import defaultdict
from datetime import date, timedelta
from statistics import median
from time import process_time

from solver.app.train.agenda import puzzle_for, set_for
from solver.files import read_wordlist
from solver.loading import load_adviser
from solver.words.lexicon import parse_lexicon
from solver.work import finish
from tests.benchmarks.startup import bare_first_visit, helper_site
from tests.browser.chromium import launch_chromium
from tests.browser.conftest import NO_WORKERS
from tests.browser.harness import open_app
from tests.browser.pages_server import PagesServer
from tests.wordle.fairness import faults

FIRST_DAY, DAYS, PAGE_DAYS = date(2027, 1, 1), 365, 15

OPEN_TRAIN = """() => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver(() => {
    if (document.querySelector("[data-testid=puzzle-task]")?.textContent) resolve(performance.now() - start);
  }).observe(document.body, { subtree: true, childList: true });
  location.hash = "#/train";
})"""


def fairness(days=DAYS):
    """A second adviser judges, so that nothing remembered from the making counts."""
    lexicon = parse_lexicon(read_wordlist("words5.tsv"))
    maker, judge, rows = load_adviser(lexicon), load_adviser(lexicon), defaultdict(list)
    for day in (FIRST_DAY + timedelta(number) for number in range(days)):
        for exercise in set_for():
            start = process_time()
            puzzle = finish(puzzle_for(maker, exercise, day))
            seconds, found = process_time() - start, faults(judge, puzzle)
            rows[exercise.theme.value].append((seconds, not found, puzzle.game, puzzle.answer))
            if found:
                print(f"UNFAIR on {day}, {exercise.name}: {', '.join(found)}")
    print(f"| {days} days | Fair | Positions | Answers | Median to make | Longest |\n{'| --- ' * 6}|")
    for theme, made in rows.items():
        seconds, fair, games, answers = zip(*made, strict=True)
        counts = f"{sum(fair)} | {len(set(games))} | {len(set(answers))}"
        print(f"| {theme} | {counts} | {median(seconds):.2f} s | {max(seconds):.2f} s |", flush=True)


def first_puzzle(days=PAGE_DAYS, bare_runs=3):
    """From following the link in a newly started page until the position shows, on a new date each time."""
    with launch_chromium() as browser, PagesServer(helper_site()) as server:
        bare, seconds = bare_first_visit(browser, bare_runs), []
        for number in range(days):
            with browser.new_context(service_workers="block") as context:
                context.add_init_script(NO_WORKERS)  # no snapshot is made meanwhile
                day = FIRST_DAY + timedelta(number)
                context.add_init_script(f"Date.now = () => Date.parse('{day}T12:00') + performance.now()")
                seconds.append(open_app(context.new_page(), server.url).evaluate(OPEN_TRAIN) / 1000)
    for name, time in ("Median", median(seconds)), ("Longest", max(seconds)):
        print(f"- {name} of {days} dates: {time:.2f} s ({time / bare:.3f})")


def main():
    fairness()
    first_puzzle()
