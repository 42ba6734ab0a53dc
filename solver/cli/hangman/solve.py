"""The `hangman` and `hangman-play` commands."""

import argparse
import textwrap

from solver.api.hangman import advised, play_hangman, solution
from solver.app.hangman import wording
from solver.app.hangman.answers import likely_answers
from solver.cli.common import bar, print_json, progress_bar
from solver.cli.hangman.files import BankFiles
from solver.cli.lists import naming
from solver.hangman.board import Board
from solver.hangman.letters import upper
from solver.hangman.strategy import Advice

SHOWN = 10
WIDTH = 79


def solve(args: argparse.Namespace) -> None:
    files = BankFiles(args.bank, args=args)
    bank = files.bank(args.bank)
    board, advice = advised(args.pattern, args.wrong, args.lives, args.category, bank, files.tag)
    files.report()
    if args.json:
        print_json(solution(board, advice))
    else:
        _print_advice(board, advice)


def _print_advice(board: Board, advice: Advice) -> None:
    words = ["\u00a0".join(word) for word in upper(board.pattern).split()]
    print(textwrap.fill("   ".join(words), WIDTH, break_on_hyphens=False).replace("\u00a0", " "))
    print(f"{wording.fit_line(board, advice)}; {wording.lives_line(board)}.")
    if remark := wording.remark(board, advice):
        print(remark)
    if advice.outside:
        print("Names and newer words are outside ENABLE, the main word list.")
    if advice.letters:
        print(f"\nBest next letter: {upper(advice.letters[0][0])} ({wording.why_best(advice)})")
    for letter, chance in advice.letters[:SHOWN]:
        print(f"  {upper(letter)} {chance:6.1%} {bar(chance)}".rstrip())
    if board.state != "solved":
        _print_words(advice)


def _print_words(advice: Advice) -> None:
    candidates = advice.candidates
    if likely := likely_answers(advice, SHOWN):
        print("\nMost likely:")
        for word, chance in likely:
            print(f"  {upper(word)} {chance:6.1%}")
    if len(candidates.parts) > 1:
        print("\nWords that fit each part:")
        for place, part in enumerate(candidates.parts, 1):
            words = " ".join(upper(word) for word, _ in part.heaviest(SHOWN // 2))
            print(f"  {wording.part_line(place, part):20} {words}".rstrip())


def play_all(args: argparse.Namespace) -> None:
    files = BankFiles(args.file, args.bank, args=args)
    answers, bank = files.bank(args.file), files.bank(args.bank)
    assert answers
    with naming(args.file), progress_bar("Playing") as progress:
        games, won = played = play_hangman(answers, bank=bank, progress=progress)
    files.report()
    if args.json:
        print_json(played)
        return
    width, misses = max(len(game.answer) for game in games), 0
    for answer, letters, is_won in games:
        misses += (wrong := len(set(letters) - set(answer)))
        print(f"{upper(answer):{width}}  {'won ' if is_won else 'LOST'}  {wrong} wrong  {letters}")
    count = len(games)
    print(f"\nWon {won:,} of {count:,} ({won / count:.1%}), with {misses / count:.2f} misses a game.")
