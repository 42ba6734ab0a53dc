"""Faults of the kinds that the screens are built to prevent, which the state machine must be able to find.

Each is planted with pytest's `MonkeyPatch`, and has the paths on which it shows.
"""

from solver.app import frame, jobs, loop, page
from solver.app.board import keyboard, paste
from solver.app.entry.rows import Entry
from solver.app.hangman.player import Player
from solver.app.solve import moves, results
from solver.app.storage import saves, texts
from solver.app.storage.slots import Format, Passing, Place
from solver.app.train import puzzles


def filled_in_colours_are_stored_as_said(patch):
    patch.setattr(Entry, "said", property(lambda entry: entry._replace(filled=frozenset())))


def hints_outlive_their_game(patch):
    apart = Format("hints-apart", moves.Taken, moves.Taken(), Place.TAB)
    above = results.above_the_keys
    patch.setattr(moves, "with_hints", lambda page, taken: page.put(apart, taken))
    patch.setattr(
        "solver.app.solve.view.above_the_keys",
        lambda page, solve, found: above(page, solve._replace(hints=page[apart]), found),
    )


def puzzles_stay_on_yesterday(patch):
    opened = page.World.__init__

    def stopped_clock(world, browser, make):
        opened(world, browser, make)
        world.opened_at = world.now

    def frozen(function):
        def at_opening(page):
            now, page.world.now = page.world.now, page.world.opened_at
            try:
                return function(page)
            finally:
                page.world.now = now

        return at_opening

    patch.setattr(page.World, "__init__", stopped_clock)
    for name in {"view", "follow"} & set(vars(puzzles)):
        patch.setattr(puzzles, name, frozen(getattr(puzzles, name)))


def typed_text_is_lost_on_a_reload(patch):
    patch.setattr(paste, "_TEXT", Passing(""))


def kept_is_said_of_what_was_refused(patch):
    patch.setattr(saves.Saves, "is_stored", lambda *_: True)


def the_old_goes_before_the_new_is_stored(patch):
    put = texts._put

    def removing_first(key, text):
        put(key, None)
        put(key, text)

    patch.setattr(texts, "_put", removing_first)


def erase_misses_the_other_tab(patch):
    erase = loop.Loop.erase
    patch.setattr(loop.Loop, "erase", lambda self, by_another_tab=True: by_another_tab or erase(self, False))


def the_keys_ignore_the_focus(patch):
    patch.setattr(keyboard, "_pressed", lambda page, key, press: press(page, key))


def a_second_tab_switches_the_language(patch):
    patch.setattr(page.Page, "word_set", property(lambda page: page.settings.word_set))
    patch.delattr(frame, "elsewhere")


def a_lesson_has_the_last_ones_points(patch):
    lesson = Player.lesson

    def with_any_points(player, choices):
        return lesson(player, choices)._replace(
            picks=max((each.picks for each in player.lessons.values()), default=())
        )

    patch.setattr(Player, "lesson", with_any_points)


def an_error_outlives_its_cause(patch):
    patch.setattr(jobs.Jobs, "retry", lambda _: None)


FAULTS = {
    filled_in_colours_are_stored_as_said: ["boards/2"],
    hints_outlive_their_game: ["wordle"],
    puzzles_stay_on_yesterday: ["train"],
    typed_text_is_lost_on_a_reload: ["wordle"],
    kept_is_said_of_what_was_refused: ["wordle"],
    the_old_goes_before_the_new_is_stored: ["lists", "past", "audit"],
    erase_misses_the_other_tab: ["wordle", "settings"],
    the_keys_ignore_the_focus: ["letters"],
    a_second_tab_switches_the_language: ["wordle"],
    a_lesson_has_the_last_ones_points: ["hangman"],
    an_error_outlives_its_cause: ["wordle"],
}
