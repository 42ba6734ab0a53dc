"""The `hangman` and `hangman-play` commands."""

import argparse
import textwrap

from solver.app.hangman import wording
from solver.app.hangman.answers import likely_answers
from solver.cli.common import bar, file_name, print_json, with_progress
from solver.cli.hangman.files import BankFiles, open_dictionary
from solver.errors import InputError
from solver.hangman.audit import why_unguessable
from solver.hangman.bank import MAX_ENTRIES, UNCATEGORIZED, Bank
from solver.hangman.board import Board, parse_board
from solver.hangman.candidates import Candidates
from solver.hangman.letters import is_guessable
from solver.hangman.round import Round
from solver.hangman.strategy import Advice, Solver, play
from solver.work import Work, finish

SHOWN = 10
WIDTH = 79
MAX_PHRASES = 1_000
"""Word by word, the phrases that fit can run to billions."""


def solve(args: argparse.Namespace) -> None:
    files = BankFiles(args.bank, args=args)
    bank = None if args.bank is None and args.category is None else files.bank(args.bank)
    category = bank.find_category(args.category) if bank and args.category is not None else None
    board = parse_board(args.pattern, args.wrong, args.lives, files.alphabet.letters)
    files.report()
    advice = finish(Solver(open_dictionary(files.alphabet), bank).advise(board, category))
    if args.json:
        print_json(_advice_json(board, advice))
    else:
        _print_advice(board, advice)


def _advice_json(board: Board, advice: Advice) -> dict[str, object]:
    parts = advice.candidates.parts
    is_phrase = len(parts) > 1
    return {
        "state": board.state,
        **_candidates_json(advice.candidates, MAX_PHRASES if is_phrase else MAX_ENTRIES),
        "parts": [
            {"pattern": part.pattern, **_candidates_json(part.alone, MAX_PHRASES)}
            for part in parts
            if is_phrase
        ],
        "outside_enable": advice.outside,
        "names": [{"word": word, "chance": chance} for word, chance in advice.names],
        "near_miss": advice.near and {"word": advice.near.word, "letter": advice.near.letter},
        "letters": [{"letter": letter, "chance": chance} for letter, chance in advice.letters],
        "basis": advice.basis,
        "win_chance": advice.win_chance,
    }


def _candidates_json(candidates: Candidates, limit: int) -> dict[str, object]:
    likeliest = [{"word": word, "chance": chance} for word, chance in candidates.likeliest(limit)]
    return {"count": candidates.count, "candidates": likeliest}


def _print_advice(board: Board, advice: Advice) -> None:
    words = ["\u00a0".join(word) for word in board.pattern.upper().split()]
    print(textwrap.fill("   ".join(words), WIDTH, break_on_hyphens=False).replace("\u00a0", " "))
    print(f"{wording.fit_line(board, advice)}; {wording.lives_line(board)}.")
    if remark := wording.remark(board, advice):
        print(remark)
    if advice.outside:
        print("Names and newer words are outside ENABLE, the main word list.")
    if advice.letters:
        print(f"\nBest next letter: {advice.letters[0][0].upper()} ({wording.why_best(advice)})")
    for letter, chance in advice.letters[:SHOWN]:
        print(f"  {letter.upper()} {chance:6.1%} {bar(chance)}".rstrip())
    if board.state != "solved":
        _print_words(advice)


def _print_words(advice: Advice) -> None:
    candidates = advice.candidates
    if likely := likely_answers(advice, SHOWN):
        print("\nMost likely:")
        for word, chance in likely:
            print(f"  {word.upper()} {chance:6.1%}")
    if len(candidates.parts) > 1:
        print("\nWords that fit each part:")
        for place, part in enumerate(candidates.parts, 1):
            words = " ".join(word.upper() for word, _ in part.alone.likeliest(SHOWN // 2))
            print(f"  {wording.part_line(place, part):20} {words}".rstrip())


def play_all(args: argparse.Namespace) -> None:
    files = BankFiles(args.file, args.bank, args=args)
    answers = files.bank(args.file)
    for word, _, _ in answers.entries:
        if not is_guessable(word, keys := answers.alphabet.letters):
            raise InputError(
                f"{file_name(args.file)}: {word!r} cannot be played ({why_unguessable(word, keys)})."
            )
    bank = None if args.bank is None else files.bank(args.bank)
    files.report()
    games = with_progress(_games(answers, bank), "Playing")
    won = sum(game.won for game in games)
    if args.json:
        records = [{"answer": game.answer, "letters": game.tried, "won": game.won} for game in games]
        print_json({"games": records, "won": won})
        return
    width = max(len(game.answer) for game in games)
    for game in games:
        outcome = "won " if game.won else "LOST"
        print(f"{game.answer.upper():{width}}  {outcome}  {game.misses} wrong  {game.tried}")
    misses = sum(game.misses for game in games) / len(games)
    print(f"\nWon {won:,} of {len(games):,} ({won / len(games):.1%}), with {misses:.2f} misses a game.")


def _games(answers: Bank, bank: Bank | None) -> Work[list[Round]]:
    """As in the game, the solver is told an answer's category, if its bank has that category."""
    solver = Solver(open_dictionary(answers.alphabet), bank)
    known = set(bank.categories if bank else ()) - {UNCATEGORIZED}
    games: list[Round] = []
    for word, category, _ in answers.entries:
        yield len(games) / len(answers.entries)
        games.append(
            finish(
                play(
                    solver,
                    Round(word, letters=answers.alphabet.letters),
                    category if category in known else None,
                )
            )
        )
    return games
