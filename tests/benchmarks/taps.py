"""The taps that a turn takes on a phone, for a player who follows the advice."""

from random import Random
from statistics import mean, median

from solver.app.entry.moves import coloured, moved_on, played, tapped
from solver.app.entry.rows import blank_entry
from solver.app.solve.forced import filled_in
from solver.app.solve.standing import offered_colourings
from solver.loading import load_adviser
from solver.wordle.rules import CLASSIC, rules_for, score
from solver.work import finish
from tests.benchmarks.data import data_file
from tests.benchmarks.guesses import SAMPLE
from tests.benchmarks.startup import helper_site
from tests.browser.chromium import launch_chromium
from tests.browser.harness import TIMEOUT_MS, clicks_between, open_app, wait_idle
from tests.browser.pages_server import PagesServer
from tests.browser.steps import PHONE, button, marks, out_of_view, words

GAMES, GAMES_WITHOUT_THE_PAGE = 20, 200
SEVERAL_GAMES = {4: 60, 8: 30}

COUNT_ALARMS = """() => {
  window.alarms = 0;
  let raised = false;
  new MutationObserver(() => {
    const now = Boolean(document.querySelector("[data-testid=trouble]:not([hidden]), [data-suspect]"));
    alarms += now && !raised;
    raised = now;
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


class Player:
    """Taps where things are, as a finger does, and never scrolls."""

    def __init__(self, page):
        self.page, self.turns, self.unseen = page, [], []

    def play(self, answer):
        for row in range(1, CLASSIC.turns + 1):
            self.turns.append(0)
            guess = words(self.page, "suggestion")[0]
            self.tap("[data-testid=suggestion] .word")
            self.look()
            self.colour(row, score(guess, answer))
            self.look()
            assert marks(self.page, row) == score(guess, answer)
            if guess == answer:
                break
        button(self.page, "New game").tap()
        self.look()

    def colour(self, row, wanted):
        offer = f"[data-testid=outcome][data-marks={wanted}]"
        if self.page.locator(offer).count():
            self.tap(offer)
            return
        for col, (shown, mark) in enumerate(zip(marks(self.page, row), wanted, strict=True), 1):
            for _ in range(clicks_between(shown, mark)):
                self.tap(f"[data-row='{row}'][data-col='{col}']")

    def tap(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.turns[-1] += 1

    def look(self):
        wait_idle(self.page)
        self.page.locator("#tap-shield").wait_for(state="hidden")
        self.unseen += out_of_view(self.page)


def answers(adviser):
    pool = data_file(SAMPLE).read_text("utf-8").split()
    return Random(1).sample(pool, GAMES_WITHOUT_THE_PAGE)


def play_on_the_page(games):
    with launch_chromium() as browser, PagesServer(helper_site()) as server:
        context = browser.new_context(**PHONE, service_workers="block")
        context.set_default_timeout(TIMEOUT_MS)
        player = Player(open_app(context.new_page(), server.url))
        player.page.evaluate(COUNT_ALARMS)
        for answer in games:
            player.play(answer)
        alarms, turns = player.page.evaluate("alarms"), player.turns
    print(f"| {len(games)} games at 360 × 640, {len(turns)} turns | Result |\n| --- | --- |")
    print(f"| Taps a turn: median (mean, most) | {median(turns):g} ({mean(turns):.2f}, {max(turns)}) |")
    print(f"| False alarms | {alarms} |")
    print(f"| Parts out of view | {len(player.unseen)} {' '.join(sorted(set(player.unseen)))} |")


def offers_that_hit(adviser, answer):
    """For each row from the third on, whether its colours were on offer."""
    entry = blank_entry()
    while (game := entry.game).in_play and (advice := finish(adviser.advise(game, most=1))):
        entry = played(entry, advice[0].word)
        right, plain = score(advice[0].word, answer), entry.marks(entry.newest, 0)
        offered = offered_colourings(adviser.index, entry, entry.newest)
        if len(game.clues) >= 2:
            yield right in [*offered, plain]
        entry = coloured(entry, right)


def taps_on_several(adviser, answers):
    """By the page's own moves and offers, for a player who taps tiles until an offer is right."""
    entry, taps, index = blank_entry(rules_for(boards=len(answers))), 0, adviser.index
    while entry.game.in_play:
        guess = finish(adviser.advise(entry.game, most=1))[0].word
        entry, taps = moved_on(filled_in(index, played(entry, guess))), taps + 1
        while (place := entry.asking) is not None:
            right = score(guess, answers[entry.shown])
            while entry.waiting and right not in [
                entry.marks(place, entry.shown),
                *offered_colourings(index, entry, place),
            ]:
                entry, taps = tapped(entry, place, first_wrong(entry, place, right)), taps + 1
            while (
                not entry.waiting and entry.marks(place, entry.shown) != right
            ):  # the last board has no Done
                entry, taps = tapped(entry, place, first_wrong(entry, place, right)), taps + 1
            entry, taps = (
                moved_on(filled_in(index, coloured(entry, right, place))),
                taps + bool(entry.waiting),
            )
    return taps


def first_wrong(entry, place, right):
    return next(col for col, mark in enumerate(entry.marks(place, entry.shown)) if mark != right[col])


def several_boards(adviser):
    for boards, count in SEVERAL_GAMES.items():
        games = data_file(f"reference/games-{boards}.txt").read_text("utf-8").splitlines()[:count]
        taps = [taps_on_several(adviser, game.split()) for game in games]
        print(
            f"| Taps for {boards} boards in {count} games: median (most) | {median(taps):g} ({max(taps)}) |"
        )


def main():
    adviser = load_adviser()
    games = answers(adviser)
    play_on_the_page(games[:GAMES])
    hits = [hit for answer in games for hit in offers_that_hit(adviser, answer)]
    print(f"| Colours on offer from row 3, in {len(games)} games | {mean(hits):.1%} of {len(hits)} |")
    several_boards(adviser)
