"""Says in sentences what the clues mean, and why a word does not fit them.

`rows` gives each clue's row number, which is not its place among the clues if a row above it is unfinished.
"""

from collections.abc import Iterable, Sequence

from solver.messages import N_, _, colour_of, colours, ngettext
from solver.wordle.facts import NO_ROW, Fact, Kind, broken_facts, facts_of
from solver.wordle.letters import NO_LETTERS, Letters
from solver.wordle.rules import GREEN, GREY, YELLOW, Clues
from solver.words.language import capitals

IN_ORDER = range(1, 1 << 30)

_BY_TILE = {
    "other": N_(
        "Row {row}, tile {place}: the {letter} of {guess} is {colour}, but {word} has {other} there."
    ),
    "there": N_(
        "Row {row}, tile {place}: the {letter} of {guess} is {colour}, "
        "so {letter} is not in that place, but {word} has it there."
    ),
    "lacks": N_("Row {row}, tile {place}: the {letter} of {guess} is {colour}, but {word} has no {letter}."),
    "has": N_(
        "Row {row}, tile {place}: the {letter} of {guess} is {colour}, "
        "so the answer has no {letter}, but {word} does."
    ),
    "none": N_(
        "Row {row}, tile {place}: the {letter} of {guess} is {colour}, "
        "so the answer has {letter} at least {times}, but {word} has none."
    ),
    "fewer": N_(
        "Row {row}, tile {place}: the {letter} of {guess} is {colour}, "
        "so the answer has {letter} at least {times}, but {word} has it {own_times}."
    ),
    "more": N_(
        "Row {row}, tile {place}: the {letter} of {guess} is {colour}, "
        "so the answer has {letter} only {times}, but {word} has it {own_times}."
    ),
}
_BY_LETTER = {
    "other": N_("{letter} is {colour} in place {place}, but {word} has {other} there."),
    "there": N_(
        "{letter} is {colour} in place {place}, so {letter} is not in that place, but {word} has it there."
    ),
    "lacks": N_("{letter} is {colour}, but {word} has no {letter}."),
    "has": N_("{letter} is {colour}, so the answer has no {letter}, but {word} does."),
    "none": N_("{letter} is {colour}, so the answer has {letter} at least {times}, but {word} has none."),
    "fewer": N_(
        "{letter} is {colour}, so the answer has {letter} at least {times}, but {word} has it {own_times}."
    ),
    "more": N_(
        "{letter} is {colour}, so the answer has {letter} only {times}, but {word} has it {own_times}."
    ),
}
_GIVEN_AS = {Kind.AT: GREEN, Kind.NOT_AT: YELLOW, Kind.AT_MOST: GREY}


def why_not(
    word: str, clues: Clues, rows: Sequence[int] = IN_ORDER, letters: Letters = NO_LETTERS
) -> list[str]:
    """One sentence for each thing that rules the word out. None if it fits."""
    return [_objection(fact, word, clues, rows, letters) for fact in _distinct(_broken(word, clues, letters))]


def hard_mode_faults(
    guess: str, clues: Clues, rows: Sequence[int] = IN_ORDER, letters: Letters = NO_LETTERS
) -> list[str]:
    """Why the game would refuse the guess in hard mode. None if it is legal."""
    broken = _distinct(fact for fact in _broken(guess, clues, letters) if fact.binds_in_hard_mode)
    return [_demand(fact, None if fact.row == NO_ROW else rows[fact.row]) for fact in broken]


def _demand(fact: Fact, row: int | None) -> str:
    if fact.kind is Kind.AT and row:
        text = _("Letter {place} must be {letter}: it is {green} in row {row}.")
    elif fact.kind is Kind.AT:
        text = _("Letter {place} must be {letter}: it is {green}.")
    elif fact.copies > 1:
        text = (
            _("It must use {letter} {times}, as row {row} shows.")
            if row
            else _("It must use {letter} {times}.")
        )
    else:
        text = _("It must use {letter}, as row {row} shows.") if row else _("It must use {letter}.")
    return text.format(
        place=fact.col + 1, letter=capitals(fact.letter), times=_times(fact.copies), row=row, **colours()
    )


def caps(letters: Letters) -> list[str]:
    """What a grey means when the letter is also green or yellow."""
    return [
        (
            _("{letter} is {grey} as well as {colour}, so the word has it only once.")
            if most == 1
            else _("{letter} is {grey} as well as {colour}, so the word has it at most {times}.")
        ).format(letter=capitals(letter), colour=_shown_as(letter, letters), times=_times(most), **colours())
        for letter, most in letters.capped.items()
    ]


def _shown_as(letter: str, letters: Letters) -> str:
    if letter in letters.greens and letter in dict(letters.yellows):
        return _("{green} and {yellow}").format(**colours())
    return colour_of(GREEN if letter in letters.greens else YELLOW)


def _broken(word: str, clues: Clues, letters: Letters) -> list[Fact]:
    return [*broken_facts(word, clues), *(fact for fact in letters.facts() if not fact.holds(word))]


def ignored_clues(guess: str, clues: Clues) -> list[str]:
    """A sentence for each thing already known that the guess goes against, the plainest first."""
    order = Kind.AT, Kind.AT_MOST, Kind.AT_LEAST, Kind.NOT_AT
    broken = sorted(_distinct(broken_facts(guess, clues)), key=lambda fact: order.index(fact.kind))
    return [
        _against(fact, guess.count(fact.letter)).format(
            guess=capitals(guess),
            letter=capitals(fact.letter),
            place=fact.col + 1,
            earlier=capitals(clues[fact.row].guess),
            **colours(),
        )
        for fact in broken
    ]


def _against(fact: Fact, copies: int) -> str:
    match fact.kind:
        case Kind.AT if copies:
            return _("{guess} moved your {green} {letter} from place {place}.")
        case Kind.AT:
            return _("{guess} left out your {green} {letter} in place {place}.")
        case Kind.AT_LEAST if fact.copies > 1:
            return _("{guess} left out one of the {letter}s that {earlier} had found.")
        case Kind.AT_LEAST:
            return _("{guess} left out your {letter}.")
        case Kind.AT_MOST if fact.copies:
            return _("{guess} used one more {letter} than {earlier} allowed.")
        case Kind.AT_MOST if copies == 2:
            return _("{guess} used {letter} twice, though it was {grey} in {earlier}.")
        case Kind.AT_MOST:
            return _("{guess} used {letter}, though it was {grey} in {earlier}.")
    return _("{guess} put {letter} in place {place}, which {earlier} had ruled out.")


def known(clues: Clues, letters: Letters = NO_LETTERS) -> list[str]:
    """For the command line: a phrase for each letter that is present, and one for those that are absent."""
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


def _objection(fact: Fact, word: str, clues: Clues, rows: Sequence[int], letters: Letters) -> str:
    has = word.count(fact.letter)
    fault = {
        Kind.AT: "other",
        Kind.NOT_AT: "there",
        Kind.AT_LEAST: "lacks" if fact.copies == 1 else "fewer" if has else "none",
        Kind.AT_MOST: "more" if fact.copies else "has",
    }[fact.kind]
    values = {
        "word": capitals(word),
        "letter": capitals(fact.letter),
        "other": capitals(word[fact.col]),
        "place": fact.col + 1,
        "times": _times(fact.copies),
        "own_times": _times(has),
    }
    if fact.row == NO_ROW:
        mark = _GIVEN_AS.get(fact.kind)
        colour = colour_of(mark) if mark else _shown_as(fact.letter, letters)
        return _(_BY_LETTER[fault]).format(colour=colour, **values)
    guess, marks = clues[fact.row]
    return _(_BY_TILE[fault]).format(
        row=rows[fact.row], guess=capitals(guess), colour=colour_of(marks[fact.col]), **values
    )


def _times(count: int) -> str:
    if count in (1, 2):
        return _("once") if count == 1 else _("twice")
    return ngettext("{count} time", "{count} times", count).format(count=count)
