from solver.app.undo import MOST_STEPS, History


def test_typing_in_one_row_is_undone_as_one_step():
    history = History("").then("c", run=0).then("cr", run=0).then("cr!")
    assert [history.undo().now, history.undo().undo().now, history.undo().redo().now] == ["cr", "", "cr!"]
    assert history.undo().then("x").redo().now == "x"


def test_history_is_bounded():
    history = History(0)
    for state in range(1, 2 * MOST_STEPS):
        history = history.then(state)
    assert len(history.past) == MOST_STEPS
