"""How often each hint is true of a real answer, and whether it tells what the board does not show."""

import time
from itertools import chain, permutations
from random import Random
from statistics import mean
from string import ascii_lowercase

from solver.app.advice.hints import MOST_HINTS, hints
from solver.loading import load_adviser
from solver.wordle.game import Game
from solver.wordle.reading import read
from solver.wordle.rules import clues_for
from tests.benchmarks.data import data_file

OPENERS = ("crane", "adieu", "slate", "audio", "stare", "house")


def stuck_boards(index, answers):
    """After two, three and four misses by a player who opens with a popular word and then tries what fits."""
    random = Random(0)
    for answer in answers:
        guesses = [random.choice(OPENERS)]
        while answer not in guesses and len(guesses) <= 4:
            reading = read(index, Game.of(clues_for(guesses, answer)))
            if len(guesses) > 1:
                yield answer, reading
            weights = [index.lexicon.weights[word] for word in reading.words]
            guesses += random.choices(reading.words, weights)


def is_news(hint, reading):
    """Whether it is false of some spelling that the board allows. Found apart from the hints' own sample."""
    facts = list(reading.game.facts())
    spellings = chain.from_iterable(map(near, reading.words))
    return any(not hint.holds(each) and all(fact.holds(each) for fact in facts) for each in spellings)


def near(word):
    """Its anagrams, each with any one letter changed."""
    for mixed in map("".join, permutations(word)):
        for col in range(len(word)):
            yield from (mixed[:col] + letter + mixed[col + 1 :] for letter in ascii_lowercase)


def main():
    index = load_adviser().index
    boards = list(stuck_boards(index, data_file("reference/answers-sample.txt").read_text().split()))
    rows = [[] for _ in range(MOST_HINTS)]
    started = time.process_time()
    given = [list(hints(index.lexicon, reading)) for _, reading in boards]
    spent = time.process_time() - started
    for (answer, reading), found in zip(boards, given, strict=True):
        *mild, last = found
        for place, hint in [*enumerate(mild), (-1, last)]:
            narrows = len(hint.words) < len(reading.words)
            rows[place].append((answer in hint.words, hint.chance, is_news(hint, reading), narrows))
    print(f"{len(boards):,} boards; all the hints of one take {1000 * spent / len(boards):.1f} ms.\n")
    print("| Hint | Given | True | Said, mean | Said, least | Not on the board | Rules out a listed word |")
    print("| --- " * 7 + "|")
    for number, row in enumerate(rows, 1):
        true, said, news, narrows = zip(*row, strict=True)
        shares = (len(row) / len(boards), mean(true), mean(said), min(said), mean(news), mean(narrows))
        print(f"| {number} | {' | '.join(f'{share:.1%}' for share in shares)} |")
