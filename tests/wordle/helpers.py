from hypothesis import strategies as st

from solver.wordle.game import Game
from solver.wordle.rules import Clue, Rules, parse_clue

# Few letters, so that repeats and near misses are the rule.
crowded_words = st.text("aelst", min_size=5, max_size=5)
any_marks = st.text("byg", min_size=5, max_size=5)
any_clues = st.lists(st.builds(Clue, crowded_words, any_marks), min_size=1, max_size=3).map(tuple)


def clues(text):
    return tuple(parse_clue(clue, 5) for clue in text.split())


def game(text, **rules):
    return Game.of(clues(text), Rules(**rules))
