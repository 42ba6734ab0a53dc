"""Says in sentences what the clues mean, and why a word does not fit them.

`rows` gives each clue's row number, which is not its place among the clues if a row above it is unfinished.
"""

from collections.abc import Iterable, Sequence

from solver.language import capitals
from solver.wordle.facts import NO_ROW, Fact, Kind, broken_facts, facts_of
from solver.wordle.letters import NO_LETTERS, Letters
from solver.wordle.rules import COLOURS, Clue, Clues

IN_ORDER = range(1, 1 << 30)


def why_not(
    word: str, clues: Clues, rows: Sequence[int] = IN_ORDER, letters: Letters = NO_LETTERS
) -> list[str]:
    """One sentence for each thing that rules the word out. None if it fits."""
    return [
        f"{_given(fact, letters)}, {_objection(fact, word)}."
        if fact.row == NO_ROW
        else f"Row {rows[fact.row]}, tile {fact.col + 1}: "
        f"{_tile(clues[fact.row], fact.col)}, {_objection(fact, word)}."
        for fact in _distinct(_broken(word, clues, letters))
    ]


def hard_mode_faults(
    guess: str, clues: Clues, rows: Sequence[int] = IN_ORDER, letters: Letters = NO_LETTERS
) -> list[str]:
    """Why the game would refuse the guess in hard mode. None if it is legal."""
    broken = _distinct(fact for fact in _broken(guess, clues, letters) if fact.binds_in_hard_mode)
    return [_demand(fact, None if fact.row == NO_ROW else rows[fact.row]) for fact in broken]


def _demand(fact: Fact, row: int | None) -> str:
    letter = capitals(fact.letter)
    if fact.kind is Kind.AT:
        return f"Letter {fact.col + 1} must be {letter}: it is green{f' in row {row}' if row else ''}."
    times = f" {_times(fact.copies)}" if fact.copies > 1 else ""
    return f"It must use {letter}{times}{f', as row {row} shows' if row else ''}."


def caps(letters: Letters) -> list[str]:
    """What a grey means when the letter is also green or yellow."""
    return [
        f"{capitals(letter)} is grey as well as {_colours(letter, letters)}, "
        f"so the word has it {'only' if most == 1 else 'at most'} {_times(most)}."
        for letter, most in letters.capped.items()
    ]


def _colours(letter: str, letters: Letters) -> str:
    given = {"green": letters.greens, "yellow": [each for each, _ in letters.yellows]}
    return " and ".join(colour for colour, its_letters in given.items() if letter in its_letters)


def _broken(word: str, clues: Clues, letters: Letters) -> list[Fact]:
    return [*broken_facts(word, clues), *(fact for fact in letters.facts() if not fact.holds(word))]


def _given(fact: Fact, letters: Letters) -> str:
    letter = capitals(fact.letter)
    return {
        Kind.AT: f"{letter} is green in place {fact.col + 1}",
        Kind.NOT_AT: f"{letter} is yellow in place {fact.col + 1}",
        Kind.AT_LEAST: f"{letter} is {_colours(fact.letter, letters)}",
        Kind.AT_MOST: f"{letter} is grey",
    }[fact.kind]


def ignored_clue(guess: str, clues: Clues) -> str | None:
    """The plainest thing already known that the guess goes against, to follow "it"."""
    broken = _distinct(broken_facts(guess, clues))
    order = (Kind.AT, Kind.AT_LEAST, Kind.AT_MOST, Kind.NOT_AT)
    fact = min(broken, key=lambda fact: order.index(fact.kind), default=None)
    if fact is None:
        return None
    letter, row = capitals(fact.letter), f"row {fact.row + 1}"
    return {
        Kind.AT: f"left out the green {letter} in place {fact.col + 1} ({row})",
        Kind.AT_LEAST: f"left out {'a repeated' if fact.copies > 1 else 'the yellow'} {letter} ({row})",
        Kind.AT_MOST: f"used {'one more ' * (fact.copies > 0)}{letter}, which {row} had ruled out",
        Kind.NOT_AT: f"put {letter} in place {fact.col + 1}, which {row} had ruled out",
    }[fact.kind]


def known(clues: Clues, letters: Letters = NO_LETTERS) -> list[str]:
    """Short phrases, one for each letter that is present and one for those that are absent."""
    by_letter: dict[str, list[Fact]] = {}
    for fact in (*facts_of(clues), *letters.facts()):
        by_letter.setdefault(fact.letter, []).append(fact)
    present = {letter: facts for letter, facts in by_letter.items() if _copies(facts, Kind.AT_LEAST)}
    absent = capitals(" ".join(sorted(by_letter.keys() - present.keys())))
    phrases = [_letter_phrase(letter, facts) for letter, facts in present.items()]
    return [*phrases, f"no {absent}"] if absent else phrases


def _letter_phrase(letter: str, facts: list[Fact]) -> str:
    copies, capped = _copies(facts, Kind.AT_LEAST), any(fact.kind is Kind.AT_MOST for fact in facts)
    at, barred = (sorted({f.col + 1 for f in facts if f.kind is kind}) for kind in (Kind.AT, Kind.NOT_AT))
    if clash := next((place for place in at if place in barred), None):
        return (
            f"{capitals(letter)} contradicts itself: it is green in place {clash}, and also ruled out there"
        )
    parts = []
    capped = capped and _copies(facts, Kind.AT_MOST) <= copies
    if capped or copies > 1:
        parts.append(f"{'exactly' if capped else 'at least'} {_times(copies)}")
    if at:
        parts.append("in " + " and ".join(map(str, at)))
    if barred and not (capped and len(at) == copies):
        parts.append("not in " + " or ".join(map(str, barred)))
    return f"{capitals(letter)} {', '.join(parts) or 'somewhere'}"


def _copies(facts: list[Fact], kind: Kind) -> int:
    return max((fact.copies for fact in facts if fact.kind is kind), default=0)


def _distinct(facts: Iterable[Fact]) -> list[Fact]:
    """One fact for each tile and for each thing said: later rows often repeat earlier ones."""
    kept, said = list[Fact](), set[object]()
    for fact in facts:
        claim = fact.kind, fact.letter, fact.col if fact.kind in (Kind.AT, Kind.NOT_AT) else fact.copies
        is_same_tile = fact.row != NO_ROW and (fact.row, fact.col) in said
        if claim not in said and not is_same_tile and not _implied(fact, kept):
            kept.append(fact)
            said |= {claim, (fact.row, fact.col)}
    return kept


def _implied(fact: Fact, kept: list[Fact]) -> bool:
    """Once a word is faulted for having a letter at all, or for missing its green, more adds nothing."""
    same = [other for other in kept if other.letter == fact.letter]
    if fact.kind is Kind.NOT_AT:
        return any(other.kind is Kind.AT_MOST and not other.copies for other in same)
    return fact.kind is Kind.AT_LEAST and sum(other.kind is Kind.AT for other in same) >= fact.copies


def _tile(clue: Clue, col: int) -> str:
    return f"the {capitals(clue.guess[col])} of {capitals(clue.guess)} is {COLOURS[clue.marks[col]]}"


def _objection(fact: Fact, word: str) -> str:
    name, letter, has = capitals(word), capitals(fact.letter), word.count(fact.letter)
    match fact.kind:
        case Kind.AT:
            return f"but {name} has {capitals(word[fact.col])} there"
        case Kind.NOT_AT:
            return f"so {letter} is not in that place, but {name} has it there"
        case Kind.AT_LEAST if fact.copies == 1:
            return f"but {name} has no {letter}"
        case Kind.AT_MOST if fact.copies == 0:
            return f"so the answer has no {letter}, but {name} does"
    bound = "at least" if fact.kind is Kind.AT_LEAST else "only"
    but = f"has it {_times(has)}" if has else "has none"
    return f"so the answer has {letter} {bound} {_times(fact.copies)}, but {name} {but}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
