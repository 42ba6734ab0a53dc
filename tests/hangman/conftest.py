import pytest

from solver.cli.hangman.files import BankFiles, open_dictionary, open_offensive


@pytest.fixture(scope="session")
def built_in():
    return BankFiles().bank(None)


@pytest.fixture(scope="session")
def dictionary():
    return open_dictionary()


@pytest.fixture(scope="session")
def offensive():
    return open_offensive()
