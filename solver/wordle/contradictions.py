"""Names what cannot all be true among the marks and letters that a player has given."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from solver.messages import _, colours
from solver.wordle.facts import NO_ROW, Fact, Kind
from solver.wordle.game import Game
from solver.words.language import capitals


def contradictions(game: Game, rows: Sequence[int]) -> list[str]:
    """One sentence for each. `rows` gives each clue's row number."""
    facts, length = list(game.facts()), game.rules.length
    found = [*_in_one_place(facts, rows), *_of_copies(facts, rows), *_of_room(facts, length)]
    return list(dict.fromkeys(found))


def _in_one_place(facts: list[Fact], rows: Sequence[int]) -> Iterator[str]:
    for green in _first_of_each(facts, Kind.AT):
        letter, place = capitals(green.letter), green.col + 1
        for barred in _first_of_each(facts, Kind.NOT_AT):
            if (barred.letter, barred.col) == (green.letter, green.col):
                yield _(
                    "{letter} cannot be both in place {place}{source} and not in place {place}{other_source}."
                ).format(
                    letter=letter,
                    place=place,
                    source=_source(green, rows),
                    other_source=_source(barred, rows),
                )
        for other in _first_of_each(facts, Kind.AT):
            if other.col == green.col and other.letter > green.letter:
                yield _("Place {place} cannot be both {letter}{source} and {other}{other_source}.").format(
                    place=place,
                    letter=letter,
                    source=_source(green, rows),
                    other=capitals(other.letter),
                    other_source=_source(other, rows),
                )


def _of_copies(facts: list[Fact], rows: Sequence[int]) -> Iterator[str]:
    needed = _needed(facts)
    for cap in {fact.letter: fact for fact in reversed(facts) if fact.kind is Kind.AT_MOST}.values():
        letter, copies = capitals(cap.letter), needed.get(cap.letter, 0)
        if copies and not cap.copies:
            yield _("{letter} cannot be both in the word and {grey}{source}.").format(
                letter=letter, source=_source(cap, rows), **colours()
            )
        elif copies > cap.copies:
            yield _("{letter} is needed {copies} times, but {a_grey}{source} allows {most}.").format(
                letter=letter, copies=copies, source=_source(cap, rows), most=cap.copies, **colours()
            )


def _of_room(facts: list[Fact], length: int) -> Iterator[str]:
    needed = _needed(facts)
    if sum(needed.values()) > length:
        letters = ", ".join(
            capitals(letter) for letter, copies in sorted(needed.items()) for _copy in range(copies)
        )
        yield _("{letters} are more letters than a word of {length} can hold.").format(
            letters=letters, length=length
        )
        return
    greens = {fact.col: fact.letter for fact in facts if fact.kind is Kind.AT}
    places = {
        letter: set(range(length)) - greens.keys() - _barred(facts, letter)
        for letter in sorted(needed.keys() - greens.values())
    }
    for letter, cols in places.items():
        rivals = [capitals(other) for other in places if places[other] and places[other] <= cols]
        if not cols:
            yield _("{letter} is in the word, but every place is taken or ruled out for it.").format(
                letter=capitals(letter)
            )
        elif len(rivals) > len(cols):
            yield _("{letters} cannot all fit: only place {places} is left for them.").format(
                letters=_chained(_("{items} and {last}"), rivals),
                places=_chained(_("{items} or {last}"), (str(col + 1) for col in sorted(cols))),
            )


def _chained(pattern: str, items: Iterable[str]) -> str:
    return reduce(lambda before, last: pattern.format(items=before, last=last), items)


def _needed(facts: list[Fact]) -> dict[str, int]:
    """The fewest copies of each letter that is in the word."""
    greens = [fact.letter for fact in _first_of_each(facts, Kind.AT)]
    needed = {letter: greens.count(letter) for letter in greens}
    for fact in facts:
        if fact.kind is Kind.AT_LEAST:
            needed[fact.letter] = max(fact.copies, needed.get(fact.letter, 0))
    return needed


def _barred(facts: list[Fact], letter: str) -> set[int]:
    return {fact.col for fact in facts if fact.kind is Kind.NOT_AT and fact.letter == letter}


def _first_of_each(facts: list[Fact], kind: Kind) -> list[Fact]:
    """For each letter and place, the earliest fact of this kind."""
    first: dict[tuple[str, int], Fact] = {}
    for fact in facts:
        if fact.kind is kind:
            first.setdefault((fact.letter, fact.col), fact)
    return list(first.values())


def _source(fact: Fact, rows: Sequence[int]) -> str:
    return "" if fact.row == NO_ROW else " " + _("(row {row})").format(row=rows[fact.row])
