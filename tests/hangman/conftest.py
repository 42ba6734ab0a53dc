import pytest

from solver.cli.hangman_files import open_bank, open_dictionary, open_offensive
from solver.hangman.reader import read_bank
from solver.work import finish


@pytest.fixture(scope="session")
def built_in():
    return open_bank(None)


@pytest.fixture(scope="session")
def dictionary():
    return open_dictionary()


@pytest.fixture(scope="session")
def offensive():
    return open_offensive()


@pytest.fixture(scope="session")
def read():
    """Reads a bank from text."""
    return lambda text: finish(read_bank(text.encode()))
