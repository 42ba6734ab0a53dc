"""The `hangman` and `hangman-play` commands."""

import argparse

from solver.app.hangman.wording import NO_LETTER_LEFT, fit_line, lives_line, why_best
from solver.cli.common import bar, file_name, print_json, with_progress
from solver.cli.hangman.files import open_bank, open_dictionary
from solver.errors import InputError
from solver.hangman.audit import why_unguessable
from solver.hangman.bank import MAX_ENTRIES, UNCATEGORIZED, Bank
from solver.hangman.board import Board, parse_board
from solver.hangman.letters import is_guessable
from solver.hangman.round import Round
from solver.hangman.strategy import Advice, Solver, play
from solver.work import Work, finish

SHOWN = 10
MAX_PHRASES = 1_000
"""Word by word, the phrases that fit can run to billions."""


def solve(args: argparse.Namespace) -> None:
    board = parse_board(args.pattern, args.wrong, args.lives)
    bank = None if args.bank is None and args.category is None else open_bank(args.bank)
    category = bank.find_category(args.category) if bank and args.category is not None else None
    advice = finish(Solver(open_dictionary(), bank).advise(board, category))
    if args.json:
        word_by_word = not bank and (" " in board.pattern or "-" in board.pattern)
        print_json(_advice_json(advice, MAX_PHRASES if word_by_word else MAX_ENTRIES))
    else:
        _print_advice(board, advice)


def _advice_json(advice: Advice, limit: int) -> dict[str, object]:
    return {
        "count": advice.candidates.count,
        "candidates": [
            {"word": word, "chance": chance} for word, chance in advice.candidates.likeliest(limit)
        ],
        "letters": [{"letter": letter, "chance": chance} for letter, chance in advice.letters],
        "basis": advice.basis,
        "win_chance": advice.win_chance,
    }


def _print_advice(board: Board, advice: Advice) -> None:
    count = advice.candidates.count
    print(f"{' '.join(board.pattern.upper())}    {fit_line(count)}; {lives_line(board)}.")
    if not advice.letters:
        print(NO_LETTER_LEFT)
        return
    print(f"\nBest next letter: {advice.letters[0][0].upper()} ({why_best(advice)})")
    for letter, chance in advice.letters[:SHOWN]:
        print(f"  {letter.upper()} {chance:6.1%} {bar(chance)}".rstrip())
    if count:
        print("\nMost likely:")
    for word, chance in advice.candidates.likeliest(SHOWN):
        print(f"  {word.upper()} {chance:6.1%}")


def play_all(args: argparse.Namespace) -> None:
    answers = open_bank(args.file)
    for word, _, _ in answers.entries:
        if not is_guessable(word):
            raise InputError(f"{file_name(args.file)}: {word!r} cannot be played ({why_unguessable(word)}).")
    bank = None if args.bank is None else open_bank(args.bank)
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
    solver = Solver(open_dictionary(), bank)
    known = set(bank.categories if bank else ()) - {UNCATEGORIZED}
    games: list[Round] = []
    for word, category, _ in answers.entries:
        yield len(games) / len(answers.entries)
        games.append(finish(play(solver, Round(word), category if category in known else None)))
    return games
