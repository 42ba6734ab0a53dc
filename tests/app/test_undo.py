from solver.app.settings.state import SETTINGS
from solver.app.storage.slots import Format
from solver.app.undo import MOST_STEPS, Undo

TEXT, GAMES = Format("text", str, ""), Format("games", dict[str, int], {})


def test_a_run_is_undone_as_one_step_and_a_new_step_ends_redo(tab):
    undo, page = Undo(), tab.page
    for text, run in ("c", 0), ("cr", 0), ("cr!", None):
        page = undo.step(page, page.put(TEXT, text), run)
    once = undo.undo(page)
    assert [once[TEXT], undo.undo(once)[TEXT], undo.redo(once)[TEXT]] == ["cr", "", "cr!"]
    assert undo.redo(undo.step(once, once.put(TEXT, "x")))[TEXT] == "x"


def test_only_what_the_step_changed_is_taken_back(tab):
    undo = Undo()
    page = undo.step(tab.page, tab.page.put(GAMES, {"a": 1}).update(SETTINGS, hard=True))
    page = undo.undo(page.put(GAMES, {"a": 1, "b": 2}).update(SETTINGS, symbols=True))
    assert (page[GAMES], page.settings.hard, page.settings.symbols) == ({"b": 2}, False, True)


def test_the_steps_are_bounded(tab):
    undo, page = Undo(), tab.page
    for number in range(2 * MOST_STEPS):
        page = undo.step(page, page.put(TEXT, str(number)))
    while undo.can_undo(page):
        page = undo.undo(page)
    assert page[TEXT] == str(MOST_STEPS - 1)
