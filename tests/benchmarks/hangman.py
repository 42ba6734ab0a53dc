"""`python -m tests.benchmarks.hangman`: query speed, linear growth and win rates, compared in one run."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter

from solver.api.hangman import open_dictionary
from solver.banks import read_text
from solver.files import read_wordlist
from solver.hangman.alphabets import usual_alphabet
from solver.hangman.audit import audit_bank
from solver.hangman.bank import Bank
from solver.hangman.board import Board
from solver.hangman.dictionary import Dictionary
from solver.hangman.offensive import offensive_in
from solver.hangman.round import Round
from solver.hangman.strategy import Solver, by_chance, play
from solver.tables.table import MAX_ENTRIES
from solver.words.language import LANGUAGES
from solver.work import finish
from tests.banks.files import read_bank

ANSWERS = Path(__file__).with_name("hangman-answers.txt")
PHRASES = Path(__file__).with_name("hangman-model-phrases.txt")
AWKWARD = Path(__file__).parents[1] / "banks/cases/slow-audit.txt"
LISTED = 10


def _bank_in(path: Path) -> Bank:
    return finish(read_bank(path.read_bytes(), path.name))


def seconds(run: Callable[[], object], repeats: int = 1) -> float:
    def once():
        start = perf_counter()
        run()
        return perf_counter() - start

    return min(once() for _ in range(repeats))


def enable_words():
    rows = (line.split("\t") for line in read_wordlist("enable.txt").splitlines() if line[0] != "#")
    return [word for shape, _, words in rows if set(shape) == {"_"} and shape[1:] for word in words.split()]


def query(dictionary, pattern):
    """A new solver has no advice cached: only the dictionary's index is reused."""
    return finish(Solver(dictionary).advise(Board(pattern))).candidates.likeliest(LISTED)


def compare_queries():
    try:
        from hangman_solver import Language, solve
    except ImportError:
        print("Query: skipped, as hangman-solver-rs is not installed")
        return
    print("All-blank query beside hangman-solver-rs, on its own English list")
    dictionary = open_dictionary()
    for length in (2, 3, 5, 8, 12, 16, 20, 22):
        ours = partial(query, dictionary, "_" * length)
        theirs = partial(solve, "_" * length, "", Language.En, LISTED)
        first, loaded, rival = seconds(ours), seconds(ours, 30), seconds(theirs, 30)
        print(
            f"  {length:2} letters: {loaded / rival:5.2f}x ({loaded * 1e3:.2f} ms, {rival * 1e3:.2f} ms); "
            f"the first query, which builds the index, {first * 1e3:.0f} ms"
        )


def read_and_audit(data):
    return finish(audit_bank(finish(read_bank(data)), offensive_in("en", read_wordlist)))


def measure_growth():
    print("Reading and auditing a bank (linear growth keeps the time per entry near 1x)")
    words, random, first = enable_words(), Random(1), None
    random.shuffle(words)
    words += [word + random.choice("aeiou") for word in words]
    for size in (MAX_ENTRIES // 16, MAX_ENTRIES // 4, MAX_ENTRIES):
        rows = (f"group {random.randrange(20)},{word}\n" for word in words[:size])
        taken = seconds(partial(read_and_audit, f"category,word\n{''.join(rows)}".encode()))
        first = first or taken / size
        print(f"  {size:7,} entries: {taken / size / first:.2f}x per entry ({taken:.1f} s)")


def compare_audits():
    ordinary = "\n".join(Random(1).sample(enable_words(), 2000)).encode()
    awkward, usual = (seconds(partial(read_and_audit, data)) for data in (AWKWARD.read_bytes(), ordinary))
    print("Auditing 200 entries that defeat the search, beside 2,000 words of ENABLE")
    print(f"  {awkward / usual:.2f}x ({awkward:.1f} s, {usual:.1f} s)")


def report(label, games):
    won = sum(game.won for game in games)
    misses = sum(game.misses for game in games) / len(games)
    print(f"  {label:34} {won:4} of {len(games):4} won ({won / len(games):6.1%}), {misses:.2f} misses a game")


def play_all(solver, words):
    return [finish(play(solver, Round(word))) for word in words]


def measure_bank():
    print("The built-in bank")
    bank = finish(read_text(read_wordlist("bank.txt")))
    solver, words = Solver(bank=bank), [entry.word for entry in bank.entries]
    report("category known", [finish(play(solver, Round(word), name)) for word, name, _ in bank.entries])
    report("bank known", play_all(solver, words))
    report("ENABLE alone", play_all(Solver(open_dictionary()), words))


def play_baseline(dictionary, word):
    """Always the most likely letter, and the alphabet when nothing fits."""
    state, index = Round(word), finish(dictionary.index("_" * len(word)))
    while not state.over:
        board = state.board
        fits = index.fitting(board.pattern, board.tried)
        weights = {letter: index.weight(fits & index.having.get(letter, 0)) for letter in board.untried}
        state = state.guess((by_chance(weights) or board.untried)[0])
    return state


def reweighted(weigh):
    groups = {}
    for word in enable_words():
        groups.setdefault(("_" * len(word), weigh(word)), []).append(word)
    return Dictionary("".join(f"{key[0]}\t{key[1]}\t{' '.join(words)}\n" for key, words in groups.items()))


def measure_answers(with_frequency):
    baselines = {"plain counting": reweighted(lambda word: 1)}
    if with_frequency:
        from wordlists.make.sources import zipf

        baselines["frequency weighting"] = reweighted(lambda word: round(10 ** max(zipf().get(word, 0), 1)))
    answers, solver = _bank_in(ANSWERS), Solver(open_dictionary())
    for category in answers.categories:
        print(f"No bank, model-written answers: {category}")
        words = [entry.word for entry in answers.entries if entry.category == category]
        for name, dictionary in baselines.items():
            report(name, [play_baseline(dictionary, word) for word in words])
        report("Cluewise", play_all(solver, words))


def measure_phrases(puzzles):
    solver = Solver(open_dictionary())
    for path in (PHRASES, *puzzles):
        print(f"No bank, words and phrases with names: {path.name}")
        report("Cluewise", play_all(solver, [entry.word for entry in _bank_in(path).entries]))


def measure_languages(reference):
    for code in list(LANGUAGES)[1:]:
        alphabet = usual_alphabet(code)
        solver = Solver(open_dictionary(alphabet))
        words = (reference / f"answers-{code}.txt").read_text(encoding="utf-8").split()
        report(code, [finish(play(solver, Round(word, letters=alphabet.letters))) for word in words])


def main(argv=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frequency", action="store_true", help="add a baseline that downloads wordfreq")
    parser.add_argument("--puzzles", type=Path, nargs="*", default=(), help="files of further answers")
    parser.add_argument("--reference", type=Path, help="a folder with answers-es.txt and its fellows")
    args = parser.parse_args(argv)
    compare_queries()
    measure_growth()
    compare_audits()
    measure_bank()
    if args.reference:
        measure_languages(args.reference)
    measure_answers(args.frequency)
    measure_phrases(args.puzzles)


if __name__ == "__main__":
    main(None)
