"""The main flow and an offline reload in the other two engines. Runs with `--all-browsers`."""

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.engines import firefox, webkit
from tests.browser.harness import EXAMPLE, TIMEOUT_MS, clicks_between


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1200, 950)
        yield started


def wait_until(driver, expression):
    waiting = WebDriverWait(driver, 2 * TIMEOUT_MS / 1000, poll_frequency=0.1)
    waiting.until(lambda _: driver.execute_script(f"return {expression}"), f"Never true: {expression}")


def wait_idle(driver):
    wait_until(driver, "['idle', 'failed'].includes(document.documentElement.dataset.state)")
    assert find(driver, "html").get_attribute("data-state") == "idle", find(driver, "#loading-text").text


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def enter_clue(driver, row, guess, marks):
    driver.find_elements(By.CSS_SELECTOR, "input.row-input")[row - 1].send_keys(guess)
    for column, mark in enumerate(marks, 1):
        tile = find(driver, f"button[data-row='{row}'][data-col='{column}']")
        for _ in range(clicks_between(tile.get_attribute("data-mark"), mark)):
            tile.click()
        assert tile.get_attribute("data-mark") == mark


def results(driver):
    wait_idle(driver)
    count = find(driver, "[data-testid=count]").text.split()[0]
    return count, find(driver, "[data-testid=candidate]").get_attribute("data-word")


def test_the_example_works_and_survives_an_offline_reload(driver, server):
    driver.get(server.url)
    wait_idle(driver)
    for row, clue in enumerate(EXAMPLE, 1):
        enter_clue(driver, row, *clue)
    assert results(driver) == ("35", "murre")

    wait_until(driver, "navigator.serviceWorker.controller?.state === 'activated'")
    server.stop()
    # Not `driver.refresh`: in Firefox that is a forced reload, which skips the service worker.
    driver.execute_script("window.isOldPage = true; setTimeout(() => location.reload())")
    wait_until(driver, "!window.isOldPage")
    assert results(driver) == ("35", "murre")

    enter_clue(driver, 3, "forte", "gggbg")
    assert results(driver) == ("2", "forge")  # and FORME
