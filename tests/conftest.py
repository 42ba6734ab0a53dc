import json

import pytest
from hypothesis import settings

from solver.files import read_wordlist
from solver.loading import load_adviser
from solver.words.lexicon import parse_lexicon
from solver.work import finish
from tests.banks.files import read_bank

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def lexicon():
    return parse_lexicon(read_wordlist("words5.tsv"))


@pytest.fixture(scope="session")
def adviser(lexicon):
    return load_adviser(lexicon)


@pytest.fixture(scope="session")
def index(adviser):
    return adviser.index


@pytest.fixture
def cli(capsys):
    """Runs a command and returns (exit code, standard output, standard error)."""
    from solver.cli.main import main

    def run(*args):
        try:
            code = main([str(arg) for arg in args])
        except SystemExit as stop:
            code = stop.code
        return (code, *capsys.readouterr())

    return run


@pytest.fixture
def cli_json(cli):
    """Runs a command that must succeed, with --json, and returns the object."""

    def run(*args):
        code, out, err = cli(*args, "--json")
        assert code == 0, err
        return json.loads(out)

    return run


@pytest.fixture(scope="session")
def read():
    """Reads a bank from text."""
    return lambda text: finish(read_bank(text.encode()))
