import pytest

from solver.api.hangman import open_dictionary
from solver.banks import read_text
from solver.files import read_wordlist
from solver.hangman.offensive import offensive_in
from solver.work import finish


@pytest.fixture(scope="session")
def built_in():
    return finish(read_text(read_wordlist("bank.txt")))


@pytest.fixture(scope="session")
def dictionary():
    return open_dictionary()


@pytest.fixture(scope="session")
def offensive():
    return offensive_in("en", read_wordlist)
