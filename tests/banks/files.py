"""A file's bank and its past answers, each in one step."""

from solver.banks import arrange
from solver.tables.formats import open_file
from solver.wordle.past import past_lines, past_of
from solver.work import between, finish


def read_bank(data, name=""):
    table = yield from between(0, 0.5, open_file(data, name))
    return (yield from between(0.5, 1, arrange(table)))


def past_in(table, lexicon):
    return finish(past_of(finish(past_lines(table, lexicon)), lexicon))
