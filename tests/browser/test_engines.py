"""The main flows and version 1's data in two more engines, with `--all-browsers`."""

from datetime import date

import openpyxl
import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from solver.app.routes import ROUTES
from solver.app.train.agenda import puzzle_for, set_for
from solver.work import finish
from tests.app.storage.fixtures import stored_by
from tests.browser.engines import firefox, webkit
from tests.browser.harness import EXAMPLE, TIMEOUT_MS, clicks_between
from tests.browser.snapshots import IS_STORED, MARKERS, USED_SNAPSHOT
from tests.browser.steps import LINKS
from tests.screenshot.painter import saved, screen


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


def reload(driver):
    """Not `driver.refresh`: in Firefox that is a forced reload, which skips the service worker."""
    driver.execute_script("window.isOldPage = true; setTimeout(() => location.reload())")
    wait_until(driver, "!window.isOldPage")
    wait_idle(driver)


def go(driver, route):
    title = ROUTES[route.partition("?")[0]].title
    driver.execute_script("location.hash = arguments[0]", f"#/{route}")
    wait_until(driver, f"document.title === '{title} · Cluewise'")
    wait_idle(driver)


def text_of(driver, test_id):
    wait_until(driver, f"document.querySelector('[data-testid={test_id}]')?.textContent")
    wait_idle(driver)
    return find(driver, f"[data-testid={test_id}]").get_attribute("textContent")


def guesses(driver):
    fields = driver.find_elements(By.CSS_SELECTOR, "input.row-input")
    return [text for field in fields if (text := field.get_property("value"))]


def click(driver, label):
    button = driver.find_element(By.XPATH, f"//button[normalize-space() = '{label}']")
    driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)
    button.click()
    wait_idle(driver)


def choose_file(driver, test_id, path):
    """WebKitGTK's driver cannot fill a file input."""
    script = """
      const [input, name, bytes] = arguments;
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));"""
    driver.execute_script(
        script, find(driver, f"[data-testid={test_id}]"), path.name, list(path.read_bytes())
    )
    wait_idle(driver)


def test_the_main_flows_work_offline(driver, server, tmp_path, adviser):
    driver.get(server.url)
    wait_idle(driver)
    for row, clue in enumerate(EXAMPLE, 1):
        enter_clue(driver, row, *clue)
    assert results(driver) == ("35", "murre")

    wait_until(driver, "navigator.serviceWorker.controller?.state === 'activated'")
    if is_firefox := driver.name == "firefox":
        wait_until(driver, f"{IS_STORED}.then((is) => is && !{MARKERS}.length)")
    server.stop()
    reload(driver)
    assert results(driver) == ("35", "murre")
    assert driver.execute_script(f"return {USED_SNAPSHOT}") == is_firefox

    enter_clue(driver, 3, "forte", "gggbg")
    assert results(driver) == ("2", "forge")  # and FORME

    (tmp_path / "game.png").write_bytes(saved(screen("moist=bbbyb fight=gbybb")))
    choose_file(driver, "screenshot", tmp_path / "game.png")
    assert guesses(driver) == ["moist", "fight"]
    assert find(driver, "button[data-row='2'][data-col='3']").get_attribute("data-mark") == "y"

    workbook = openpyxl.Workbook()
    for row in ("word", "category"), ("cat", "pets"), ("dog", "pets"), ("café au lait", "drinks"):
        workbook.active.append(row)
    workbook.save(tmp_path / "bank.xlsx")
    go(driver, "audit")
    choose_file(driver, "bank-file", tmp_path / "bank.xlsx")
    click(driver, "Keep this list")
    assert text_of(driver, "entries") == "3"

    review_a_game(driver)
    solve_a_puzzle(driver, adviser)
    play_links(driver)
    play_in_spanish(driver)


def type_in_row(driver, row, *keys):
    driver.find_elements(By.CSS_SELECTOR, "input.row-input")[row - 1].send_keys(*keys)
    wait_idle(driver)


def review_a_game(driver):
    go(driver, "review")
    for row, word in enumerate(["light", "moist", "right"], 1):
        type_in_row(driver, row, word)
    click(driver, "It was RIGHT")
    assert text_of(driver, "headline") == "Solved in 3"
    click(driver, "Try guess 2 again")
    assert find(driver, "#retry-word").is_displayed()
    assert find(driver, "[data-testid=verdict]").is_displayed()


def solve_a_puzzle(driver, adviser):
    """The page must make the same puzzle as this Python does."""
    driver.execute_script("window.Date.now = () => Date.parse('2027-03-01T12:00') + performance.now()")
    puzzle = finish(puzzle_for(adviser, set_for()[0], date(2027, 3, 1)))
    go(driver, "train")
    type_in_row(driver, len(puzzle.game.clues) + 1, puzzle.solutions[0], Keys.ENTER)
    assert f"Yes, {puzzle.solutions[0].upper()}, at the first try." in text_of(driver, "puzzle-ending")


def play_links(driver):
    go(driver, LINKS["a challenge"])
    type_in_row(driver, 1, "forge", Keys.ENTER)
    assert "You win, 1 to 3." in text_of(driver, "challenge-result")
    go(driver, LINKS["a teacher's word"])
    ActionChains(driver).send_keys("zwren").perform()
    wait_until(driver, "document.querySelector('[data-testid=ending]')")
    assert text_of(driver, "misses") == "1 / 6"


def play_in_spanish(driver):
    go(driver, "wordle")
    find(driver, "[data-testid=picker] summary").click()
    Select(find(driver, "select[aria-label=Language]")).select_by_value("es")
    wait_idle(driver)
    enter_clue(driver, 1, "tenor", "bgbgg")
    wait_idle(driver)
    assert driver.find_elements(By.CSS_SELECTOR, "[data-testid=candidate][data-word='señor']")


def test_what_version_1_stored_opens_whole(driver, server):
    stored = stored_by(1)
    driver.get(f"{server.url}notices.html")
    driver.execute_script(
        "for (const name in arguments[0]) Object.assign(window[name], arguments[0][name])", stored
    )
    driver.get(server.url)
    assert results(driver)[0] == "35"
    assert guesses(driver) == ["crane", "speed", "fo"]
    assert find(driver, "input[name=hard]").is_selected()
    go(driver, "review")
    assert text_of(driver, "headline") == "Solved in 3"
    go(driver, "practice")
    assert guesses(driver) == ["slate", "mo"]
    go(driver, "hangman")
    assert [text_of(driver, name) for name in ("streak", "category")] == ["1", "Drinks"]
    go(driver, "audit")
    assert text_of(driver, "entries") == "3"
    assert not driver.find_elements(By.ID, "notice")
