"""Whether the page's memory stays level over many games of Wordle and hangman."""

from itertools import pairwise

from solver.loading import load_adviser
from tests.benchmarks.page import UNTIL_IDLE
from tests.benchmarks.startup import helper_site
from tests.browser.chromium import launch_chromium
from tests.browser.harness import open_app
from tests.browser.pages_server import PagesServer
from tests.browser.steps import go

GAMES = (50, 100, 200)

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
    one("[aria-label=Clear]").click();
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


def memory(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    heaps = page.evaluate("pythonMemory.buffer.byteLength"), devtools.send("Runtime.getHeapUsage")["usedSize"]
    return [*(f"{size / 1e6:.1f} MB" for size in heaps), counters["nodes"], counters["jsEventListeners"]]


def main():
    answers = load_adviser().index.words[::3]
    print("| Games of each kind | Python memory | JavaScript heap | DOM nodes | Listeners |")
    print("| --- | --- | --- | --- | --- |")
    with launch_chromium() as browser, PagesServer(helper_site()) as server:
        context = browser.new_context(reduced_motion="reduce")
        context.add_init_script(REMEMBER_MEMORY)
        page = open_app(context.new_page(), server.url)
        go(page, "hangman")
        for before, played in pairwise((0, *GAMES)):
            page.evaluate(PLAY, answers[before:played])
            print(f"| {played} | {' | '.join(map(str, memory(page)))} |", flush=True)
