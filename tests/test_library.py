import doctest
import subprocess
import sys

import pytest

import solver
from solver.cli.common import print_json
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
    ],
)
def test_the_library_gives_what_the_command_line_does(cli, capsys, call, command):
    print_json(call()._asdict())
    assert capsys.readouterr().out == cli(*command.split(), "--json")[1]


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
