import doctest
import json
import subprocess
import sys
from importlib import import_module

import pytest

import solver
from solver.files import ROOT


def test_the_manuals_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert (failed, attempted > 10) == (0, True)


@pytest.mark.parametrize(
    ("call", "command"),
    [
        (
            lambda: solver.analyse(["crane=bybbg", "speed=bbbbb"], hard=True),
            "wordle crane=bybbg speed=bbbbb --hard",
        ),
        (
            lambda: solver.analyse("planet=bbybgb", length=6, turns=3, words="any", rank="likely"),
            "wordle planet=bbybgb --length 6 --turns 3 --words any --rank likely",
        ),
        (
            lambda: solver.analyse(["crane=bybbg,ggggg", "speed=bbybb,-"], boards=2),
            "wordle --boards 2 crane=bybbg,ggggg speed=bbybb,-",
        ),
        (lambda: solver.review("forge", ["crane", "forge"]), "review --answer forge crane forge"),
        (lambda: solver.hint(["crane⬜️🟨⬜️⬜️🟩"], take=2), "hint crane=bybbg --take 2"),
        (lambda: solver.why("merge", ["crane=bybbg"]), "why merge crane=⬛🟦⬛⬛🟧"),
        (lambda: solver.tree(["crane=bybbg", "speed=bbybb"]), "tree crane=bybbg speed=bbybb"),
        (lambda: solver.solve_hangman("6 1", wrong="e"), "hangman 6,1 --wrong e"),
        (lambda: solver.audit(language="es"), "audit --language es"),
    ],
)
def test_the_library_gives_what_the_command_line_does(cli, call, command):
    assert solver.as_json(call()) == json.loads(cli(*command.split(), "--json")[1])


@pytest.mark.parametrize("name", ["wordle", "playing", "results", "screenshot", "hangman", "plain"])
def test_the_docstrings_examples_run(name):
    failed, attempted = doctest.testmod(import_module(f"solver.api.{name}"))
    assert (failed, attempted > 0) == (0, True)


def test_files_and_values_give_the_same(cli_json, tmp_path):
    share = "Ana: Wordle 1,049 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩"
    for command, text, call in [
        ("share", share, solver.read_share),
        ("league", share, solver.league),
        ("play", "forge\nmoist", solver.play),
        ("audit", "[Pets]\ncat\ndog", solver.audit),
        ("hangman-play", "cat\ndog", solver.play_hangman),
    ]:
        (path := tmp_path / "given.txt").write_text(text, encoding="utf-8")
        assert solver.as_json(call(text)) == cli_json(command, path)


def test_a_tree_is_what_play_does():
    pool = "light might night sight fight right tight crane slate".split()  # noqa: SIM905
    top = solver.tree(pool=pool)
    for answer, guesses in solver.play(pool, pool=pool).games:
        node = top
        for guess in guesses:
            assert node.guess == guess
            node = node.branches.get(solver.score(guess, answer))
        assert node is None


def test_a_strategy_is_held_to_the_rules_and_cannot_run_for_ever():
    assert solver.play(["forge"], strategy=lambda _clues: "crane")[1:4] == (100, 100, 1)
    with pytest.raises(solver.InputError, match="Hard mode would refuse MOIST"):
        solver.play(["forge"], strategy=lambda clues: "moist" if clues else "crane", hard=True)


def test_past_answers_are_a_collection_of_words():
    plain, informed = (solver.analyse(["crane=bybbg", "speed=bbybb"], past=past) for past in ((), {"FORGE"}))
    assert informed.candidates[1].chance < plain.candidates[1].chance


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solver.score("cat", "forge"), "3 letters, not 5"),
        (lambda: solver.score("cat", "dog"), "4 to 9 letters"),
        (lambda: solver.score(None, "forge"), "strings, not NoneType"),
        (lambda: solver.analyse([("crane", "bybbg")]), "strings, not tuple"),
        (lambda: solver.analyse(None), "strings, not NoneType"),
        (lambda: solver.analyse(green=None), "strings, not NoneType"),
        (lambda: solver.analyse(length="5"), "length must be a whole number, not '5'"),
        (lambda: solver.review("forge", ["forge"], turns="6"), "turns must be a whole number"),
        (lambda: solver.analyse(words="rare"), "'everyday' or 'any'"),
        (lambda: solver.analyse(rank="best"), "'position' or 'likely'"),
        (lambda: solver.analyse(boards=2, grey="s"), "one board"),
        (lambda: solver.review("forge", []), "at least one guess"),
        (lambda: solver.review("", ["crane", "forge"]), "0 letters"),
    ],
)
def test_bad_input_raises_input_error(call, cause):
    with pytest.raises(solver.InputError, match=cause):
        call()


def test_importing_the_package_loads_none_of_the_engine():
    code = "import solver, sys; print(*sorted(name for name in sys.modules if name.startswith('solver')))"
    loaded = subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert loaded.stdout.split() == ["solver", "solver.errors"]
    assert not hasattr(solver, "parse_word")


def test_a_game_is_judged_without_its_own_answer_among_the_past_ones():
    guesses = ["crane", "moist", "forge"]
    assert solver.review("FORGE", guesses, past=["forge"]) == solver.review("forge", guesses)
