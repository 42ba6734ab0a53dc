"""What a page shows of its memory snapshot."""

from tests.browser.harness import TIMEOUT_MS

IS_STORED = "caches.match('snapshot').then(Boolean)"
USED_SNAPSHOT = "!performance.getEntriesByType('resource').some(({ name }) => name.includes('/solver-'))"
MARKERS = "Object.keys(localStorage).filter((key) => key.endsWith('snapshot-off'))"


def wait_for_snapshot(page):
    for _ in range(TIMEOUT_MS // 200):
        if page.evaluate(IS_STORED) and not page.evaluate(MARKERS):
            return
        page.wait_for_timeout(200)
    raise AssertionError("No snapshot was made")
