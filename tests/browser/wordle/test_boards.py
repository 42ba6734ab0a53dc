"""The screen for several boards, in whole games."""

import re

from playwright.sync_api import expect

from solver.wordle.rules import score
from tests.browser.harness import clicks_between, open_app, row_input, wait_idle, wait_offline_ready
from tests.browser.steps import PHONE, button, double_tap, go, marks, paste, tile, violations, words
from tests.screenshot.painter import saved, screen

ANSWERS = ["forge", "light", "batch", "jolly"]


def glance(page, board):
    return page.locator(f"[data-testid=board][data-board='{board}']")


def shown(page):
    return int(page.locator("[data-testid=board][aria-pressed=true]").get_attribute("data-board"))


def states(page):
    return page.get_by_test_id("board").evaluate_all("all => all.map(board => board.dataset.state)")


def colour(page, row, guess):
    """Give every board the game's colours: with one tap where they are offered, and else tile by tile."""
    while "waiting" in states(page):
        wanted = score(guess, ANSWERS[shown(page) - 1])
        offer = page.locator(f"[data-testid=outcome][data-marks={wanted}]")
        if not offer.count():
            for col, (mark, now) in enumerate(zip(wanted, marks(page, row), strict=True), 1):
                for _ in range(clicks_between(now, mark)):
                    tile(page, row, col).tap()
            if not (offer := page.get_by_test_id("done")).is_visible():
                break
        expect(offer).to_be_in_viewport(ratio=1)
        offer.tap()


def test_a_game_is_won_offline_with_one_thumb(new_page, server, axe_source):
    page = open_app(new_page(**PHONE, reduced_motion="reduce"), server.url)
    wait_offline_ready(page)
    page.context.set_offline(True)
    go(page, "boards/4")
    row_input(page, 1).fill("audio")
    double_tap(button(page, "All grey"))
    assert states(page) == ["open", "waiting", "waiting", "waiting"]
    assert (words(page, "suggestion"), violations(page, axe_source)) == ([], [])
    button(page, "Undo").tap()
    colour(page, 1, "audio")
    for row in range(2, 10):
        wait_idle(page)
        if page.get_by_test_id("ending").is_visible():
            break
        best = page.get_by_test_id("suggestion").first
        expect(best).to_be_in_viewport(ratio=1)
        guess = best.get_attribute("data-word")
        if row == 3:
            assert violations(page, axe_source) == []
        best.get_by_role("button").first.tap()
        colour(page, row, guess)
    expect(page.get_by_test_id("ending")).to_contain_text("All 4 boards solved")
    assert [glance(page, board).locator("b").text_content().lower() for board in range(1, 5)] == ANSWERS


def test_keys_repairs_and_lists_work_and_no_game_is_lost(page, server, axe_source):
    open_app(page, server.url + "#/boards/2")
    page.keyboard.type("cra\n")
    expect(page.get_by_test_id("message")).to_contain_text("CRA is too short")
    page.keyboard.type("ne2555\n")  # a digit changes its tile, and Enter finishes the board
    assert (shown(page), states(page)) == (2, ["open", "waiting"])
    page.keyboard.type("1122334455")
    page.keyboard.type("55\n")
    expect(page.get_by_test_id("trouble")).to_contain_text("Board 2: No word fits")
    expect(tile(page, 1, 5)).to_have_attribute("data-suspect", "")
    assert violations(page, axe_source) == []
    page.get_by_role("button", name="Make the E of CRANE grey").click()
    glance(page, 1).click()
    page.get_by_label("Why not this word?").fill("forge")
    expect(page.get_by_test_id("reasons")).to_contain_text("Row 1, tile 5")
    assert words(page, "candidate")

    page.get_by_test_id("picker").locator("summary").click()
    page.get_by_role("link", name="Octordle").click()
    expect(page.get_by_test_id("board")).to_have_count(8)
    page.get_by_test_id("picker").locator("summary").click()
    page.get_by_label("Turns").select_option("8")
    paste(page.locator("body"), "slate=" + ",".join(["bbbbb"] * 8))
    expect(page.get_by_test_id("turns-warning")).to_contain_text("Too few turns: 7 guesses left for 8 boards")
    page.reload()
    wait_idle(page)
    expect(row_input(page, 1)).to_have_value("slate")
    expect(page.get_by_label("Turns")).to_have_value("8")
    go(page, "boards/2")
    assert marks(page, 1) == "bybbb"
    glance(page, 2).click()
    assert marks(page, 1) == "ggggb"


def test_a_whole_game_is_drawn_when_it_is_pasted_and_when_it_is_opened_again(app):
    go(app, "boards/4")
    paste(app.locator("body"), "tarse=ybbyb,bbbbb,bbbbb,bbbbb shout=gbbbg,bbbbb,bbbbb,bbbbb")
    for _ in range(2):
        wait_idle(app)
        grids = app.locator(".small-grid")
        assert [text.strip() for text in grids.all_text_contents()] == ["tarseshout"] * 4
        assert [grids.nth(board).locator("[data-mark=g]").count() for board in range(4)] == [2, 0, 0, 0]
        assert words(app, "suggestion")
        go(app, "wordle")
        go(app, "boards/4")


def test_no_spoilers_leaves_only_the_counts(page, server):
    open_app(page, server.url + "#/boards/2")
    paste(page.locator("body"), "tarse=ybbyb,bbbbb shout=gbbbg,bbbbb stilt=gbyyg,bbbbb")
    glance(page, 1).click()
    expect(page.get_by_test_id("candidate")).to_have_attribute("data-word", "split")
    page.get_by_label("No spoilers").check()
    wait_idle(page)
    expect(glance(page, 1)).to_contain_text("1 word")
    expect(page.get_by_role("button", name=re.compile("hint", re.I))).to_be_visible()
    assert "split" not in page.locator("#screen").text_content().lower()
    row_input(page, 4).fill("plumb")
    expect(page.get_by_test_id("outcome")).to_have_accessible_name("All grey")
    button(page, "Undo").click()
    page.get_by_label("No spoilers").uncheck()
    expect(page.get_by_test_id("suggestion").first).to_have_attribute("data-word", "split")


def choose_picture(page, *boards):
    picture = {"name": "game.png", "mimeType": "image/png", "buffer": saved(screen(*boards))}
    page.get_by_test_id("screenshot").set_input_files(picture)
    wait_idle(page)


def test_pictures_fill_the_boards_that_they_show(new_page, server, axe_source):
    page = open_app(new_page(**PHONE), server.url + "#/boards/4")
    boards = [" ".join(f"{guess}={score(guess, each)}" for guess in ("crane", "moist")) for each in ANSWERS]
    choose_picture(page, *boards[2:])
    expect(page.get_by_test_id("placing")).to_contain_text("Which boards are they?")
    assert violations(page, axe_source) == []
    button(page, "Boards 3 and 4").tap()
    assert states(page) == ["waiting", "waiting", "open", "open"]
    choose_picture(page, *boards[:2])
    expect(page.get_by_test_id("message")).to_have_text("Read 2 guesses on boards 1 and 2.")
    assert (states(page), marks(page, 2)) == (["open"] * 4, "bgbbb")
    assert words(page, "suggestion")
    button(page, "Undo").tap()
    assert states(page)[:2] == ["waiting", "waiting"]
    choose_picture(page, "slate=bbbbg", "slate=bybyb")
    expect(button(page, "No, it is Octordle")).to_be_in_viewport(ratio=1)
    button(page, "No, it is Octordle").tap()
    expect(page.get_by_test_id("placing")).not_to_contain_text("Dordle")
    button(page, "Boards 7 and 8").tap()
    assert states(page) == ["waiting"] * 6 + ["open"] * 2
