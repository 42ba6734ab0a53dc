"""What is said about one board, on the page and on the command line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.app.advice.names import named, some_named
from solver.app.wording import counted, listing, percent
from solver.language import capitals
from solver.lexicon import Lexicon
from solver.wordle.analysis import Analysis
from solver.wordle.contradictions import contradictions
from solver.wordle.explain import IN_ORDER, caps, hard_mode_faults, why_not
from solver.wordle.game import Game
from solver.wordle.reading import Reading, Repair, changed_tiles
from solver.wordle.rules import COLOURS, Clues, score, until_solved
from solver.wordle.search.passes import Advice, Suggestion

MOST_TILES_NAMED = 3
MOST_CLASHES = 2
ROLE_FIELD = 200
"""A guess tests a letter if some of this many likeliest words have it, and some do not."""
VERY_RARE = 500
"""Such a word is this many times less likely than the likeliest. About one real answer in 800 is."""


def count_line(lexicon: Lexicon, words: Sequence[str]) -> str:
    count, kind = lexicon.counted(words), ""
    if words and not count:
        count, kind = len(words), "newer "
    return f"{count} {kind}word fits" if count == 1 else f"{count} {kind}words fit"


def newer_aside(lexicon: Lexicon, words: Sequence[str]) -> str:
    """To follow a count that is small enough for the newer words outside it to matter."""
    count = lexicon.counted(words)
    return f" +{len(words) - count} newer" if 0 < count < min(len(words), 100) else ""


def full_count(lexicon: Lexicon, words: Sequence[str]) -> str:
    return count_line(lexicon, words) + newer_aside(lexicon, words)


def figures(suggestion: Suggestion, game: Game) -> str:
    if suggestion.win_chance is None:
        return f"about {suggestion.expected_guesses:.1f} guesses to finish"
    to_go = "last guess" if game.turns_left == 1 else f"{suggestion.expected_guesses:.2f} guesses to finish"
    return f"{to_go} · {percent(suggestion.win_chance)} to win"


def role(guess: str, reading: Reading) -> str:
    """What a suggestion is for."""
    if guess in reading.words:
        return "the only word left" if len(reading.words) == 1 else "could be the answer"
    field = reading.words[:ROLE_FIELD]
    open_letters = [
        capitals(letter)
        for letter in dict.fromkeys(guess)
        if 0 < sum(letter in word for word in field) < len(field)
    ]
    return f"only tests {', '.join(open_letters) or 'places'}"


def why_later(lexicon: Lexicon, advice: Advice, place: int) -> str | None:
    """For a suggestion that shows fewer guesses than one above it."""
    later = advice[place]
    slower = (
        each for each in advice[:place] if round(each.expected_guesses, 2) > round(later.expected_guesses, 2)
    )
    earlier = next(slower, None)
    if earlier is None or earlier.win_chance is None or later.win_chance is None:
        return None
    name, risk = named(lexicon, earlier.word), earlier.win_chance - later.win_chance
    if risk <= 0:
        return f"Quicker on average, but {name} is a word that more people know."
    return f"Quicker on average, but it loses 1 game in {max(2, round(1 / risk)):,} that {name} would win."


def ending(reading: Reading, rows: Sequence[int] = IN_ORDER) -> str | None:
    if not reading.game.letters.empty:  # the turns that gave the letters are not known
        if reading.answer:
            return f"Solved: {capitals(reading.answer)}."
        return None if reading.game.turns_left > 0 else "No guesses are left."
    if reading.answer:
        turns = len(until_solved(reading.clues))
        extra = " The rows after it do not count." if turns < len(reading.clues) else ""
        return f"Solved in {rows[turns - 1]}: {capitals(reading.answer)}.{extra}"
    allowed = reading.game.rules.turns
    if len(reading.clues) > allowed:
        return f"A game has only {allowed} guesses, but all {len(reading.clues)} clues were read."
    return f"All {allowed} guesses are used." if len(reading.clues) == allowed else None


def trouble(reading: Reading, rows: Sequence[int] = IN_ORDER) -> str | None:
    """Why the marks cannot be taken as they are, if they cannot."""
    if reading.words and len(reading.repairs) == 1:
        return f"{_suspects(reading.clues, reading.repairs[0], rows)} These words assume so."
    if reading.words and reading.repairs:
        return "The game would not give these colours. The words shown fit after one of these fixes."
    if reading.words or reading.answer:
        return None
    if clashes := contradictions(reading.game, rows):
        given = "colours" if reading.clues else "letters"
        named_clashes = " ".join(clashes[:MOST_CLASHES])
        return f"No word fits these {given}, even outside the word list. {named_clashes}"
    if reading.repairs:
        return "No word fits these colours. A tile may be wrong, or the answer may be outside the word list."
    if not reading.clues:
        return (
            "No word fits these letters. Check them. If they are right, the answer is outside the word list."
        )
    return (
        "No word fits, even with one or two tiles changed. Check the letters and colours of each row. "
        "If they are right, the answer is outside the word list."
    )


def _suspects(clues: Clues, repair: Repair, rows: Sequence[int]) -> str:
    subject = "A tile looks" if len(changed_tiles(clues, repair.clues)) == 1 else "Some tiles look"
    return f"{subject} wrong: {changes(clues, repair.clues, rows)}."


def changes(clues: Clues, fixed: Clues, rows: Sequence[int] = IN_ORDER) -> str:
    """Such as "the E of SPEED (row 2, tile 3) should be yellow"."""
    tiles = _changed(clues, fixed, rows)
    return listing(f"the {letter} of {word} ({at}) should be {colour}" for word, letter, at, colour in tiles)


def repair_offer(clues: Clues, repair: Repair, rows: Sequence[int] = IN_ORDER) -> str:
    """Such as "Make the E of SPEED yellow (row 2, tile 3)"."""
    tiles = _changed(clues, repair.clues, rows)
    match list(changed_tiles(clues, repair.clues)):
        case many if len(many) > MOST_TILES_NAMED:
            numbers = [str(rows[row]) for row in dict.fromkeys(row for row, _ in many)]
            return f"Recolour {len(many)} tiles in {'rows' if numbers[1:] else 'row'} {listing(numbers)}"
        case [(row, first), (same_row, second)] if row == same_row:
            (word, one, _, colour), (_, other, _, other_colour) = tiles
            at = f"row {rows[row]}, tiles {first + 1} and {second + 1}"
            if colour == other_colour:
                return f"Make the {one} and {other} of {word} {colour} ({at})"
            return f"Make the {one} of {word} {colour} and its {other} {other_colour} ({at})"
    return "Make " + listing(f"the {letter} of {word} {colour} ({at})" for word, letter, at, colour in tiles)


def _changed(clues: Clues, fixed: Clues, rows: Sequence[int]) -> Iterator[tuple[str, str, str, str]]:
    for row, col in changed_tiles(clues, fixed):
        word = capitals(clues[row].guess)
        yield word, word[col], f"row {rows[row]}, tile {col + 1}", COLOURS[fixed[row].marks[col]]


def unlikely(lexicon: Lexicon, reading: Reading) -> str | None:
    """Some words fit, but a wrong tile is likelier than any of them."""
    if reading.answer or not reading.words:
        return None
    if not (best := lexicon.weights[reading.words[0]]):
        return "The game refuses the only word that fits, so check the tiles."
    if best * VERY_RARE >= max(lexicon.weights.values()) or not lexicon.past.isdisjoint(reading.words):
        return None
    fit = "very rare words fit" if reading.words[1:] else "a very rare word fits"
    return f"Only {fit}, so check the tiles."


def meaning(lexicon: Lexicon, word: str) -> str | None:
    if not (text := lexicon.meaning(word)):
        return None
    return f"{named(lexicon, word)} means: {text}{'' if text.endswith(('…', '.')) else '.'}"


def row_notes(lexicon: Lexicon, game: Game, rows: Sequence[int] = IN_ORDER) -> list[str]:
    """Gentle words on guesses that are unknown or that hard mode would refuse, and on capped letters."""
    notes, clues = caps(game.letters), game.clues
    for place, (guess, _) in enumerate(clues):
        if not lexicon.knows(guess):
            notes.append(f"{capitals(guess)} is not in the word list. That is fine if the game took it.")
        if game.rules.hard and (faults := hard_mode_faults(guess, clues[:place], rows, game.letters)):
            notes.append(f"Hard mode would refuse {capitals(guess)}. {' '.join(faults)}")
    return notes


def trap_warning(lexicon: Lexicon, analysis: Analysis) -> str | None:
    """A trap is the reason for the advice, so no other word is named."""
    if not (trap := analysis.trap):
        return None
    family = some_named(lexicon, trap.words, 4)
    warning = f"Trap: {counted(len(trap.words), 'word')} fit {capitals(trap.pattern)} ({family})."
    if not analysis.advice:
        return warning
    best = analysis.advice[0].word
    groups = len({score(best, word) for word in trap.words})
    if groups > 2:
        effect = "tells them all apart" if groups == len(trap.words) else f"splits them {groups} ways"
        return f"{warning} That is why {named(lexicon, best)} is advised: it {effect}."
    if analysis.game.turns_left == 1:
        return f"{warning} With one guess left, try the likeliest."
    if trap.breaker:
        return f"{warning} Even so, {named(lexicon, best)} is your best play."
    return f"{warning} No guess that is allowed tells them apart, so try the likeliest first."


class Why(NamedTuple):
    fits: bool
    reasons: list[str]
    hard_mode_faults: list[str]


def why(lexicon: Lexicon, word: str, reading: Reading, rows: Sequence[int] = IN_ORDER) -> Why:
    """Why a word is, or is not, among the candidates."""
    clues, letters, name = reading.clues, reading.game.letters, capitals(word)
    faults = hard_mode_faults(word, clues, rows, letters)
    if reasons := why_not(word, clues, rows, letters):
        return Why(False, reasons, faults)
    if word not in lexicon.weights:
        reason = f"{name} fits the clues, but it is not among the listed answers."
    elif word in lexicon.newer:
        reason = f"{name} fits the clues. It is listed with the newer words, outside the count."
    else:
        reason = f"{name} fits the clues."
    doubt = trouble(reading, rows) if word in reading.words else None
    return Why(True, [reason, doubt] if doubt else [reason], faults)


def likeliest_line(lexicon: Lexicon, chances: dict[str, float], most: int) -> str:
    return " · ".join(f"{named(lexicon, word)} {percent(chances[word])}" for word in list(chances)[:most])
