"""How soon the page answers: on the hardest boards, in a review, and on the first switch to another game."""

from statistics import median

from solver.words.language import ENGLISH, LANGUAGES
from tests.benchmarks.startup import bare_site, first_visit, helper_site, print_bare
from tests.benchmarks.wordle import GAMES
from tests.browser.chromium import launch_chromium
from tests.browser.harness import open_app, wait_idle, wait_offline_ready
from tests.browser.pages_server import PagesServer
from tests.browser.snapshots import wait_for_snapshot
from tests.browser.steps import go, hard_mode, paste

RUNS = 3
BOARDS = ("crane", "audio", "adieu", "fuzzy")
OTHER_LENGTHS = ("tale", "fuzzed", "jukebox", "buzzword")
IN_EVERY_LANGUAGE = "audio"

UNTIL_IDLE = """
const idle = () => new Promise((resolve) => {
  const check = () => document.documentElement.dataset.state === "idle" && resolve(watcher.disconnect());
  const watcher = new MutationObserver(check);
  watcher.observe(document.documentElement, { attributes: true });
  check();
});
const type = (field, text) => {
  field.value = text;
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
};
const paste = (text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const options = { clipboardData, bubbles: true, cancelable: true };
  document.body.dispatchEvent(new ClipboardEvent("paste", options));
};
const one = (selector) => document.querySelector(selector);
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)));
"""


def timing(action, shown):
    """A script that acts, and gives the milliseconds until `shown`, until idle, and of the longest task.

    A message that is posted again and again waits behind every other task, so its longest wait is that.
    It goes on until the result has been painted.
    """
    return f"""async (given) => {{
      {UNTIL_IDLE}
      const {{ port1, port2 }} = new MessageChannel();
      let start = performance.now();
      let first, last = start, longest = 0;
      port1.onmessage = () => {{
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        if (first === undefined && {shown}) first = now - start;
        port2.postMessage(0);
      }};
      port2.postMessage(0);
      {action};
      await idle();
      const settled = performance.now() - start;
      await painted();
      port1.close();
      return [Math.min(first ?? settled, settled), settled, longest];
    }}"""


def print_timings(name, runs, bare):
    *times, longest = map(median, zip(*runs, strict=True))
    shares = " | ".join(f"{time:.0f} ms ({time / 1000 / bare:.3f})" for time in times)
    print(f"| {name} | {shares} | {longest:.0f} ms |", flush=True)


TIME_A_BOARD = timing(
    """type(one(".row-input"), given); await idle(); await painted();
    start = performance.now(); one("[data-plain]").click()""",
    shown='one("#wordle:not([data-fresh]) [data-testid=suggestion]") && one("[data-testid=candidate]")',
)
TIME_A_REVIEW = timing(
    """const fields = [...document.querySelectorAll("input")];
    type(fields.find((each) => each.labels?.[0]?.textContent === "Answer"), given)""",
    shown='one("[data-testid=lesson]")',
)
TIME_A_LENGTH = timing(
    "one(`[aria-label='${given} letters']`).click()",
    shown='one("[data-testid=suggestion]")?.dataset.word.length === given',
)
TIME_A_LANGUAGE = timing(
    """const advised = () => one("[data-testid=suggestion]")?.dataset.word, english = advised();
    type(one("select[aria-label=Language]"), given)""",
    shown="advised() && advised() !== english",
)
TIME_OCTORDLE = timing(
    """one("a[href='#/boards/8']").click()""",
    shown="""one("[data-boards='8']") && one("[data-testid=suggestion]")""",
)


def settled_page(context, url):
    """A new page, so that nothing is remembered or warm, once a first visit's background work is over."""
    page = open_app(context.new_page(), url)
    wait_offline_ready(page)
    wait_for_snapshot(page)
    return page


def in_new_pages(browser, server, *steps, hard=False):
    """Each step is a script and what it is given. They follow one another, and each gets its list of runs."""

    def run():
        with browser.new_context() as context:
            page = settled_page(context, server.url)
            hard_mode(page).set_checked(hard)
            wait_idle(page)
            return [page.evaluate(*step) for step in steps]

    return zip(*(run() for _ in range(RUNS)), strict=True)


def named(word, hard=False):
    return f"{word.upper()} all grey" + ", hard mode" * hard


def english(browser, server):
    for hard in False, True:
        for word in BOARDS:
            (boards,) = in_new_pages(browser, server, (TIME_A_BOARD, word), hard=hard)
            yield named(word, hard), boards


def reviews(browser, server):
    def run(game):
        with browser.new_context() as context:
            page = settled_page(context, server.url)
            go(page, "review")
            paste(page.locator("body"), " ".join(game.split()[:-1][:6]))
            wait_idle(page)
            return page.evaluate(TIME_A_REVIEW, game.split()[-1])

    for game in GAMES:
        yield f"Review of {game.upper()}", [run(game) for _ in range(RUNS)]


def other_games(browser, server):
    for word in OTHER_LENGTHS:
        switches, boards = in_new_pages(browser, server, (TIME_A_LENGTH, len(word)), (TIME_A_BOARD, word))
        yield f"Switching to {len(word)} letters", switches
        yield named(word), boards
    (switches,) = in_new_pages(browser, server, (TIME_OCTORDLE, None))
    yield "Switching to Octordle", switches


def other_languages(browser, server):
    for language in (each for each in LANGUAGES.values() if each != ENGLISH):
        for hard in False, True:
            steps = (TIME_A_LANGUAGE, language.code), (TIME_A_BOARD, IN_EVERY_LANGUAGE)
            switches, boards = in_new_pages(browser, server, *steps, hard=hard)
            if not hard:
                yield f"Switching to {language.name}", switches
            yield f"{language.name}: {named(IN_EVERY_LANGUAGE, hard)}", boards


def main():
    """The bare page is timed after every row, because a shared machine's speed drifts."""
    rows, visits, bare_files = [], [], bare_site()
    with launch_chromium() as browser, PagesServer(helper_site()) as server:
        for part in english, reviews, other_games, other_languages:
            for row in part(browser, server):
                rows.append(row)
                visits.append(first_visit(browser, bare_files))
    print_bare(bare := median(visits))
    print(f"| Median of {RUNS} | Advised word | Settled | Longest task |\n| --- | --- | --- | --- |")
    for name, runs in rows:
        print_timings(name, runs, bare)
