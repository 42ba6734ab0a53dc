"""How soon the helper is ready, against a bare stock PyScript page measured in the same run."""

from itertools import takewhile
from statistics import median
from typing import NamedTuple

from solver.site.contents import contents
from solver.site.stamp import stamped
from solver.site.vendor import PYODIDE, PYSCRIPT, npm_package
from tests.browser.chromium import launch_chromium
from tests.browser.harness import wait_idle, wait_offline_ready
from tests.browser.pages_server import PagesServer, read_site
from tests.browser.snapshots import wait_for_snapshot

RUNS, SLOW_RUNS = 15, 3
FIRST_VISIT, RETURN_VISIT, MOST_MEGABYTES, MOST_IN_ALL = 0.65, 0.22, 6.0, 14.0
"""The targets. The times are shares of the bare page's first visit."""

BARE_PAGE = b"""<!doctype html>
<html data-state="loading">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "idle"
</script>
</html>
"""

STOPWATCH = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "idle") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


class Start(NamedTuple):
    first_visit: float
    """Seconds from navigation to `data-state="idle"`, with nothing cached."""
    reload: float
    """The same for a return visit, once the helper has made its memory snapshot."""
    megabytes: float
    """Sent before the page was ready, compressed."""
    offline_megabytes: float
    """Sent in all, by the time that the page works offline."""


def bare_site():
    """A page that runs two lines of Python, with PyScript and Pyodide exactly as npm has them."""
    folders = {"pyscript": npm_package(PYSCRIPT) / "dist", "pyodide": npm_package(PYODIDE)}
    files = {
        f"{name}/{path}": data for name, folder in folders.items() for path, data in read_site(folder).items()
    }
    return {**files, "index.html": BARE_PAGE}


def helper_site():
    return stamped(contents())


def slow_down(page):
    """Imitate a modest phone: a CPU four times slower, on 10 Mbit/s with 40 ms of latency."""
    devtools = page.context.new_cdp_session(page)
    speed = 10_000_000 / 8
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    devtools.send("Network.enable")
    devtools.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": 40, "downloadThroughput": speed, "uploadThroughput": speed},
    )


def megabytes_before_ready(server):
    """The service worker is registered at the moment the page is ready."""
    return (
        sum(sent.size for sent in takewhile(lambda sent: sent.path != "service-worker.js", server.log)) / 1e6
    )


def megabytes_in_all(server):
    return sum(sent.size for sent in server.log) / 1e6


def seconds_to_ready(page):
    wait_idle(page)
    return page.evaluate("window.readyAt") / 1000


def measure_start(browser, files, slow=False):
    """One first visit to a site, and one reload."""
    with PagesServer(files) as server, browser.new_context() as context:
        context.set_default_timeout(180_000)
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        if slow:
            slow_down(page)
        page.goto(server.url)
        first_visit, megabytes = seconds_to_ready(page), megabytes_before_ready(server)
        if "service-worker.js" in files:
            wait_offline_ready(page)
            wait_for_snapshot(page)
        in_all = megabytes_in_all(server)
        page.reload()
        return Start(first_visit, seconds_to_ready(page), megabytes, in_all)


def median_starts(browser, sites, runs=RUNS, slow=False):
    """The median start of each site. They take turns, so that a busy moment slows them alike."""
    rounds = [[measure_start(browser, files, slow) for files in sites] for _ in range(runs)]
    return [Start(*map(median, zip(*starts, strict=True))) for starts in zip(*rounds, strict=True)]


def first_visit(browser, files):
    with PagesServer(files) as server, browser.new_context() as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(server.url)
        return seconds_to_ready(page)


def bare_first_visit(browser, runs):
    """The seconds that other times are given as a share of. It prints them too."""
    files = bare_site()
    _warming, *visits = (first_visit(browser, files) for _ in range(1 + runs))
    print_bare(bare := median(visits))
    return bare


def print_bare(seconds):
    print(f"\nA bare PyScript page starts in {seconds:.2f} s. In brackets: the share of that.\n")


def print_table(title, bare, helper):
    print(
        f"| {title} | First visit | Return visit | Before ready | In all |\n| --- | --- | --- | --- | --- |"
    )
    for name, start in ("Bare PyScript page", bare), ("Cluewise", helper):
        times = [
            f"{time:.2f} s ({time / bare.first_visit:.2f})" for time in (start.first_visit, start.reload)
        ]
        sizes = [f"{size:.2f} MB" for size in (start.megabytes, start.offline_megabytes)]
        print(f"| {name} | {' | '.join(times + sizes)} |")
    print(flush=True)


def main():
    sites = bare_site(), helper_site()
    with launch_chromium() as browser:
        print(f"Chromium {browser.version}. In brackets: the share of the bare page's first visit.")
        sizes = f"{MOST_MEGABYTES} MB before ready, {MOST_IN_ALL} MB in all"
        print(f"Targets: first visit {FIRST_VISIT}, return visit {RETURN_VISIT}, {sizes}.\n")
        median_starts(browser, sites, runs=1)  # warms the browser, and the server's gzip cache
        starts = median_starts(browser, sites)
        print_table(f"Full speed, median of {RUNS}", *starts)
        starts = median_starts(browser, sites, SLOW_RUNS, slow=True)
        print_table(f"4x slower CPU, 10 Mbit/s, median of {SLOW_RUNS}", *starts)
