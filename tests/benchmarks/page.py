"""How soon the page answers on the hardest boards, and whether its memory stays level over many games."""

from itertools import pairwise
from statistics import median

from solver.loading import load_adviser
from tests.benchmarks.startup import bare_first_visit, helper_site
from tests.browser.chromium import launch_chromium
from tests.browser.harness import open_app, wait_offline_ready
from tests.browser.pages_server import PagesServer
from tests.browser.snapshots import wait_for_snapshot
from tests.browser.steps import go, hard_mode

RUNS = 3
GAMES = (50, 200, 400, 600, 800)
FIRST_TARGET, SETTLED_TARGET, TASK_TARGET = 0.04, 0.4, 50
BOARDS = ("crane", "audio", "adieu")
OTHER_LENGTHS = ("tale", "fuzzed", "jukebox", "buzzword")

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
const one = (selector) => document.querySelector(selector);
"""


def timing(action, shown):
    """A script that acts, and gives the milliseconds until `shown`, until idle, and of the longest task.

    A message that is posted again and again waits behind every other task, so its longest wait is that.
    """
    return f"""async (given) => {{
      {UNTIL_IDLE}
      const {{ port1, port2 }} = new MessageChannel();
      let start = performance.now();
      let first, last = start, longest = 0;
      port1.onmessage = () => {{
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        if ({shown}) first ??= now - start;
        port2.postMessage(0);
      }};
      port2.postMessage(0);
      {action};
      await idle();
      const settled = performance.now() - start;
      port1.close();
      return [first ?? settled, settled, longest];
    }}"""


def print_timings(name, runs, bare):
    *times, longest = map(median, zip(*runs, strict=True))
    shares = " | ".join(f"{time:.0f} ms ({time / 1000 / bare:.3f})" for time in times)
    print(f"| {name} | {shares} | {longest:.0f} ms |", flush=True)


TIME_A_BOARD = timing(
    'type(one(".row-input"), given); await idle(); start = performance.now(); one("[data-plain]").click()',
    shown='one("#wordle:not([data-fresh]) [data-testid=suggestion]") && one("[data-testid=candidate]")',
)
TIME_A_SWITCH = timing(
    "one(`[aria-label='${given} letters']`).click()",
    shown='one("[data-testid=suggestion]")?.dataset.word.length === given',
)

PLAY = f"""async (games) => {{
  {UNTIL_IDLE}
  const open = async (route) => {{
    const opened = new Promise((resolve) => addEventListener("hashchange", resolve, {{ once: true }}));
    location.hash = `#/${{route}}`;
    await opened;
    await idle();
  }};
  const score = (guess, answer) => {{
    const spare = [...answer].filter((letter, col) => letter !== guess[col]);
    return [...guess].map((letter, col) => letter === answer[col] ? "g"
      : spare.includes(letter) && spare.splice(spare.indexOf(letter), 1) ? "y" : "b");
  }};
  for (const answer of games) {{
    await open("wordle");
    one("[data-ref=clear]").click();
    await idle();
    for (let row = 1; one("[data-testid=suggestion]"); row++) {{
      const guess = one("[data-testid=suggestion]").dataset.word;
      one("[data-testid=suggestion] button").click();
      const marks = score(guess, answer);
      one(`[data-testid=outcome][data-marks=${{marks.join("")}}]`)?.click();
      marks.forEach((mark, col) => {{
        const tile = one(`[data-row="${{row}}"][data-col="${{col + 1}}"]`);
        while (tile.dataset.mark !== mark) tile.click();
      }});
      await idle();
    }}
    await open("hangman");
    for (const key of "eaiorstnlcpumbdghyfkwvzxjq") {{
      document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key, bubbles: true }}));
    }}
    await idle();
    [...document.querySelectorAll("button")].find((each) => /Play again/i.test(each.textContent)).click();
    await idle();
  }}
}}"""

REMEMBER_MEMORY = """
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...args) => {
    const made = await original(...args);
    window.pythonMemory ??= (made.instance ?? made).exports.memory ?? args[1]?.env?.memory;
    return made;
  };
}
"""


def time_boards(browser, server, bare):
    print(f"| All grey, median of {RUNS} | First advice (target {FIRST_TARGET}) ", end="")
    print(f"| Settled (target {SETTLED_TARGET}) | Longest task (target {TASK_TARGET} ms) |")
    print("| --- | --- | --- | --- |")
    for hard in False, True:
        for word in BOARDS:
            runs = [time_a_board(browser, server, word, hard) for _ in range(RUNS)]
            print_timings(f"{word.upper()}, hard mode" if hard else word.upper(), runs, bare)


def time_lengths(browser, server, bare):
    print(f"\n| Other lengths, median of {RUNS} | First advice (target 0.08) | Settled (target 0.6) ", end="")
    print(f"| Longest task (target {TASK_TARGET} ms) |\n| --- | --- | --- | --- |")
    for word in OTHER_LENGTHS:
        switches, boards = zip(*(time_a_length(browser, server, word) for _ in range(RUNS)), strict=True)
        print_timings(f"Switching to {len(word)} letters", switches, bare)
        print_timings(f"{word.upper()}, all grey", boards, bare)


def time_a_length(browser, server, word):
    with browser.new_context() as context:
        page = settled_page(context, server.url)
        page.get_by_test_id("picker").locator("summary").click()
        return page.evaluate(TIME_A_SWITCH, len(word)), page.evaluate(TIME_A_BOARD, word)


def settled_page(context, url):
    """A new page, so that nothing is remembered or warm, once a first visit's background work is over."""
    page = open_app(context.new_page(), url)
    wait_offline_ready(page)
    wait_for_snapshot(page)
    return page


def time_a_board(browser, server, word, hard):
    with browser.new_context() as context:
        page = settled_page(context, server.url)
        hard_mode(page).set_checked(hard)
        return page.evaluate(TIME_A_BOARD, word)


def memory(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    heaps = page.evaluate("pythonMemory.buffer.byteLength"), devtools.send("Runtime.getHeapUsage")["usedSize"]
    return [*(f"{size / 1e6:.1f} MB" for size in heaps), counters["nodes"], counters["jsEventListeners"]]


def play_games(browser, server, answers):
    print("\n| Games of each kind | Python memory | JavaScript heap | DOM nodes | Listeners |")
    print("| --- | --- | --- | --- | --- |")
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(REMEMBER_MEMORY)
        page = open_app(context.new_page(), server.url)
        go(page, "hangman")
        for before, played in pairwise((0, *GAMES)):
            page.evaluate(PLAY, answers[before:played])
            print(f"| {played} | {' | '.join(map(str, memory(page)))} |", flush=True)


def main():
    with launch_chromium() as browser, PagesServer(helper_site()) as server:
        bare = bare_first_visit(browser, runs=5)
        time_boards(browser, server, bare)
        time_lengths(browser, server, bare)
        play_games(browser, server, load_adviser().index.words[::3])
