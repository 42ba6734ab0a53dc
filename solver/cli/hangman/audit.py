"""The `audit` command."""

import argparse
import sys
from collections.abc import Sequence

from solver.api.hangman import audited
from solver.app.hangman.wording import ESTIMATED, opening_line, some
from solver.cli.common import bar, progress_bar
from solver.cli.hangman.files import BankFiles
from solver.errors import InputError
from solver.hangman.audit import Audit
from solver.hangman.export import audit_csv, audit_json
from solver.hangman.letters import upper
from solver.work import finish

SHOWN = 20


def audit(args: argparse.Namespace) -> None:
    if args.json and args.csv:
        raise InputError("Choose --json or --csv, not both.")
    files = BankFiles(args.file, args=args)
    bank = files.bank(args.file)
    with progress_bar("Auditing") as progress:
        facts = audited(bank, None, args.allow, files.tag, progress)
    files.report()
    if args.json:
        print(finish(audit_json(facts)))
    elif args.csv:
        sys.stdout.buffer.write(finish(audit_csv(facts)).encode())
    else:
        _print_words(facts)
        _print_charts(facts)
        _print_problems(facts)


def _print_words(facts: Audit) -> None:
    entries = facts.overall.entries
    within = [f"{word} ({category})" for word, category in facts.duplicates_within]
    across = [f"{word} ({some(categories)})" for word, categories in facts.duplicates_across.items()]
    lines = {
        "Layout": facts.layout,
        "Entries": f"{entries:,}",
        "Distinct words": f"{facts.distinct:,}",
        "Twice in a category": some(within),
        "In several categories": some(across),
        "Longest": f"{max(facts.lengths)} letters: {some(facts.longest)}",
        "No vowel": some(facts.no_vowel),
        "With A or E": f"{facts.with_a_or_e:,} ({facts.with_a_or_e / entries:.1%})",
        "Hardest (misses)": some([f"{word} ({misses})" for word, misses in facts.hardest]),
    }
    for label, value in lines.items():
        print(f"{label:23}{value}")
    if not facts.hardest_exact:
        print(ESTIMATED)


def _print_charts(facts: Audit) -> None:
    print("\nEntries by length")
    for length, count in facts.lengths.items():
        _print_bar(str(length), count, facts.overall.entries)
    print("\nEntries with each letter")
    for letter, count in facts.overall.commonest:
        _print_bar(upper(letter), count, facts.overall.entries)
    print("\nCategories")
    names = list(facts.categories)
    for name in names[:SHOWN]:
        letters = facts.categories[name]
        print(f"  {name} ({letters.entries:,}): {opening_line(letters)}")
        for letter, count in letters.commonest[:5]:
            _print_bar(upper(letter), count, letters.entries)
    _print_rest(names)


def _print_problems(facts: Audit) -> None:
    print(f"\nProblems: {len(facts.problems) or 'none'}")
    for problem in facts.problems[:SHOWN]:
        print(f"  {problem.word}: {problem.reason}")
    _print_rest(facts.problems)


def _print_bar(label: str, count: int, entries: int) -> None:
    print(f"  {label:>3} {count:7,} {count / entries:6.1%} {bar(count / entries)}".rstrip())


def _print_rest(items: Sequence[object]) -> None:
    if len(items) > SHOWN:
        print(f"  and {len(items) - SHOWN:,} more; --json and --csv list them all")
