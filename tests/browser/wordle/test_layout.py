"""What is in view, and what stays still, on screens of every shape."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import open_app, row_input, wait_idle
from tests.browser.steps import PHONE, button, go, out_of_view, paste, tile

UNCOVERED = """(all) => all.filter((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  const corners = [[left + 6, top + 2], [right - 6, bottom - 2]];
  return corners.every(([x, y]) => each.contains(document.elementFromPoint(x, y)));
}).length"""


@pytest.fixture
def phone(new_page, server):
    return open_app(new_page(**PHONE), server.url)


def sized(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    wait_idle(page)
    page.evaluate("scrollTo(0, 0)")
    return page


def in_view(page, selector):
    return page.locator(selector).evaluate_all(UNCOVERED)


def test_the_words_fill_the_first_screen(phone):
    assert in_view(phone, "a[href='#/letters']") == 1
    for game in "adieu=bbbby", "crane=bybbg speed=bbybb":
        paste(phone.locator("body"), game)
        assert in_view(sized(phone, 390, 844), "[data-testid=likely]") >= 16
        assert in_view(sized(phone, 360, 640), "[data-testid=likely]") >= 6
    go(phone, "letters")
    phone.get_by_label("Green 5").fill("e")
    phone.get_by_label("Yellow letters").fill("r")
    assert in_view(sized(phone, 390, 844), "[data-testid=likely]") >= 16
    assert in_view(sized(phone, 360, 640), "[data-testid=likely]") >= 6
    assert in_view(phone, ".keycap") == 28


def test_the_row_being_coloured_never_moves(phone):
    for size, game, taps in (
        ((390, 664), "crane=bygbb moist=bbbyb slump=gbbbb shark", [2, 2]),
        ((320, 500), "crane", [1]),
        ((320, 500), "crane=bybbg speed=bbybb forge", [1, 1, 2, 2, 3, 3, 4, 4]),
    ):
        *clues, word = game.split()
        sized(phone, *size)
        if clues:
            paste(phone.locator("body"), " ".join(clues))
        row_input(phone, row := len(clues) + 1).fill(word)
        wait_idle(phone)
        place = tile(phone, row, 1).bounding_box()
        for number, col in enumerate(taps, 1):
            tile(phone, row, col).tap()
            if number == len(taps):
                wait_idle(phone)  # which includes the pause before colours are called wrong
            assert tile(phone, row, 1).bounding_box() == place, (game, number)
        button(phone, "Clear").tap()


def test_sideways_and_on_the_smallest_screen_the_row_and_the_keys_are_in_view(phone):
    paste(phone.locator("body"), "crane=bybbg speed=bbybb moist=bgbbb")
    for size in (640, 360), (844, 390), (320, 500):
        assert (in_view(sized(phone, *size), ".row[data-next]"), in_view(phone, ".keycap")) == (1, 28)
        assert "best guess" not in out_of_view(phone)
    go(phone, "hangman")
    for size in (640, 360), (844, 390), (320, 500):
        assert in_view(sized(phone, *size), ".keys button") == phone.locator(".keys button").count() > 26


def test_large_text_wraps(phone):
    paste(phone.locator("body"), "adieu=bbbby")
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    assert in_view(sized(phone, 360, 640), "#places a") == 5
    for selector in "#places a", "[data-testid=likely] button":
        expect(phone.locator(selector).first).to_be_visible()
        assert phone.locator(selector).evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")
