"""A return visit starts from a memory snapshot, and from scratch whenever that is in doubt."""

import re

from tests.browser.harness import (
    enter_example,
    expect_example_results,
    open_app,
    row_input,
    wait_idle,
    wait_offline_ready,
)
from tests.browser.interpreter import INSTALL, python
from tests.browser.snapshots import IS_STORED, MARKERS, USED_SNAPSHOT, wait_for_snapshot
from tests.browser.steps import go

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) CriOS/130.0 Mobile/15E148 Safari/604.1"
DAMAGE = """async (withHash) => {
  const cache = await caches.open((await caches.keys())[0]);
  const response = await cache.match("snapshot");
  const [bytes, headers] = [new Uint8Array(await response.arrayBuffer()), new Headers(response.headers)];
  bytes.fill(255, 1e6, 18e6);
  if (withHash) headers.set("sha256", await (await import("./assets/snapshot-copy.js")).hashOf(bytes));
  await cache.put("snapshot", new Response(bytes, { headers }));
}"""
HASHES = """async () => {
  const response = await caches.match("snapshot");
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return [response.headers.get("sha256"), [...new Uint8Array(hash)]];
}"""


def reload_uses_snapshot(page):
    page.reload(wait_until="commit")  # a page that finds its snapshot damaged reloads again
    wait_idle(page)
    return page.evaluate(USED_SNAPSHOT)


def test_a_snapshot_holds_nothing_typed_and_runs_the_whole_app_offline_until_a_crash(new_page, server):
    page = new_page(snapshots=True)
    page.goto(server.url)
    row_input(page, 1).fill("qzjxv")
    wait_for_snapshot(page)
    holds = "async (text) => (await (await caches.match('snapshot')).text()).includes(text)"
    hashes = page.evaluate(HASHES)
    assert re.fullmatch("[0-9a-f]{64}", hashes[0])
    assert int(hashes[0], 16) == int.from_bytes(hashes[1])
    assert [page.evaluate(holds, text) for text in ("crane", "qzjxv")] == [True, False]

    server.stop()
    assert reload_uses_snapshot(page)
    assert page.evaluate(MARKERS) == []
    enter_example(page)
    expect_example_results(page)
    first_draw = python(page, "import random; random.random()")
    assert reload_uses_snapshot(page)
    expect_example_results(page)
    assert python(page, "import random; random.random()") != first_draw
    go(page, "hangman")
    assert page.title() == "Hangman · Cluewise"
    python(page, INSTALL.format("qr"))
    assert python(page, "import segno; segno.__name__") == "segno"

    # A start that never ends switches it off: as after a crash, the page cannot clear its marker.
    page.add_init_script("""
      WebAssembly.instantiateStreaming = () => new Promise(() => (window.isStuck = true));
      Storage.prototype.removeItem = () => {};
    """)
    page.reload()
    page.wait_for_function("() => window.isStuck")
    context = page.context
    page.close()
    page = open_app(context.new_page(), server.url)
    assert not page.evaluate(USED_SNAPSHOT)
    assert not page.evaluate(IS_STORED)


def test_a_damaged_snapshot_is_made_again_and_one_that_fails_is_given_up(new_page, server, watch):
    watch.allow("fatal error", "Page error", "RuntimeError", "Stack \\(most recent")
    page = open_app(new_page(snapshots=True), server.url)
    enter_example(page)
    wait_for_snapshot(page)
    page.evaluate(DAMAGE, False)
    assert not reload_uses_snapshot(page)
    wait_for_snapshot(page)
    assert reload_uses_snapshot(page)

    page.evaluate(DAMAGE, True)
    page.reload(wait_until="commit")
    expect_example_results(page)
    assert not page.evaluate(USED_SNAPSHOT)
    assert not page.evaluate(IS_STORED)
    assert page.evaluate(MARKERS) != []


def test_webkit_makes_no_snapshot(new_page, server):
    page = new_page(snapshots=True, user_agent=IPHONE)
    wait_offline_ready(open_app(page, server.url))
    assert page.workers == []


def test_a_small_device_makes_no_snapshot_and_a_grown_heap_is_named(new_page, server):
    page = new_page(snapshots=True)
    page.add_init_script("Object.defineProperty(navigator, 'deviceMemory', { value: 2 })")
    wait_offline_ready(open_app(page, server.url))
    assert (page.workers, page.evaluate(IS_STORED)) == ([], False)
    check = """(bytes) => import("./assets/snapshot-copy.js")
      .then(({ checkHeap }) => checkHeap(bytes)).catch((error) => error.name)"""
    assert [page.evaluate(check, 31_457_280 + more) for more in (0, 1)] == [None, "HeapTooLargeError"]
