"""How well and how fast screenshots are read: real ones, and drawn ones."""

import json
import zipfile
from collections import Counter
from io import BytesIO
from statistics import median

from PIL import Image

from solver.words.language import ENGLISH, LANGUAGES
from tests.benchmarks.data import data_file
from tests.benchmarks.page import settled_page
from tests.benchmarks.startup import bare_first_visit, helper_site
from tests.browser.chromium import launch_chromium
from tests.browser.pages_server import PagesServer
from tests.screenshot import painter
from tests.screenshot.trials import DAMAGE, trial, verdict

VERDICTS = ("right", "right, with a doubt", "wrong, with a doubt", "refused", "silently wrong")
KINDS = {"nyt": "The real game", "clone": "Clones", "multi": "Several boards"}
TRIALS, FIRST_SEED, RUNS = 40, 70_000, 5
GAME = "crane=bybbg speed=bbybb"

# A message that is posted again and again waits behind every other task, so its longest wait is the longest.
STOPWATCH = """() => {
  window.timing = new Promise((resolve) => addEventListener("change", () => {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    let last = start, longest = 0;
    port1.onmessage = () => {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      if (document.querySelector(".row-input").value) resolve([now - start, longest]);
      else port2.postMessage(0);
    };
    port2.postMessage(0);
  }, { capture: true, once: true }));
}"""


def print_head(title):
    print(f"| {title} | {' | '.join(map(str.capitalize, VERDICTS))} |\n|{' --- |' * (1 + len(VERDICTS))}")


def print_row(name, verdicts):
    counts = Counter(verdicts)
    print(f"| {name} | {' | '.join(str(counts[each]) for each in VERDICTS)} |", flush=True)


def versions(file):
    image = Image.open(BytesIO(file)).convert("RGB")
    return {
        "as taken": file,
        "at half size": painter.saved(painter.scaled(image, 0.5)),
        "as JPEG 60": painter.saved(image, "JPEG", quality=60),
    }


def real_pictures():
    verdicts = {}
    for label in json.loads(data_file("screenshots/labels.json").read_text("utf-8")):
        boards = [" ".join(board) for board in label["boards"] if board]
        kind = KINDS[label["game"]] if label["boards"] else "No board"
        for version, file in versions(data_file(f"screenshots/{label['file']}").read_bytes()).items():
            verdicts.setdefault(kind, {}).setdefault(version, []).append(verdict(file, boards))
    print_head("Real pictures")
    for kind, by_version in verdicts.items():
        for version, found in by_version.items():
            print_row(f"{kind}, {version}", found)
    print()


def drawn_pictures():
    print_head("Drawn pictures, by damage")
    for place, damage in enumerate(DAMAGE):
        seeds = range(FIRST_SEED + place * TRIALS, FIRST_SEED + (place + 1) * TRIALS)
        trials = (trial(seed, damage, boards=4 if seed % 8 == 0 else 1) for seed in seeds)
        print_row(damage.capitalize(), (verdict(each.file, each.boards) for each in trials))
    print()


def other_languages():
    """Every kind of damage in turn. Half of the guesses have an accent."""
    print_head("Drawn pictures, by language")
    for language in LANGUAGES.values():
        if language != ENGLISH:
            seeds = range(FIRST_SEED, FIRST_SEED + 4 * len(DAMAGE))
            trials = (trial(seed, DAMAGE[seed % len(DAMAGE)], language=language) for seed in seeds)
            print_row(language.name, (verdict(each.file, each.boards, language) for each in trials))
    print()


def phone_screenshots():
    drawn = Image.new("RGB", (1170, 2532), painter.THEMES["dark"].page)
    drawn.paste(painter.screen(GAME, style=painter.Style("dark", "libre-franklin", tile=160)), (0, 200))
    yield "Drawn, 1170 × 2532", painter.saved(drawn)
    for name in "01.jpg", "03.png":
        file = data_file(f"screenshots/{name}").read_bytes()
        yield "{}, {} × {}".format(name, *Image.open(BytesIO(file)).size), file


def time_a_picture(browser, server, file):
    """In a new page each time, so the time includes fetching and importing the reader."""
    with browser.new_context() as context:
        page = settled_page(context, server.url)
        page.evaluate(STOPWATCH)
        page.get_by_test_id("screenshot").set_input_files(
            {"name": "a", "mimeType": "image/*", "buffer": file}
        )
        return page.evaluate("timing")


def in_the_page():
    site = helper_site()
    (pack,) = (data for path, data in site.items() if path.startswith("packs/screenshot/"))
    unpacked = sum(each.file_size for each in zipfile.ZipFile(BytesIO(pack)).infolist())
    print(f"The reader and its templates are {len(pack) / 1000:.0f} kB,", end=" ")
    print(f"and {unpacked / 1000:.0f} kB unpacked.")
    with launch_chromium() as browser, PagesServer(site) as server:
        bare = bare_first_visit(browser, runs=RUNS)
        print(f"| Median of {RUNS} | Board filled | Longest task |\n| --- | --- | --- |")
        for name, file in phone_screenshots():
            runs = [time_a_picture(browser, server, file) for _ in range(RUNS)]
            filled, longest = map(median, zip(*runs, strict=True))
            print(f"| {name} | {filled:.0f} ms ({filled / 1000 / bare:.2f}) | {longest:.0f} ms |")


def main():
    real_pictures()
    drawn_pictures()
    other_languages()
    in_the_page()
