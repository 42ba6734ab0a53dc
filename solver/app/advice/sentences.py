"""What is said about one board, on the page and on the command line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.app.advice.names import count_of, named, some_named
from solver.app.wording import listing, percent
from solver.messages import _, colour_of, in_english, ngettext
from solver.wordle.analysis import Analysis
from solver.wordle.contradictions import contradictions
from solver.wordle.explain import IN_ORDER, caps, hard_mode_faults, why_not
from solver.wordle.facts import first_letter
from solver.wordle.game import Game
from solver.wordle.reading import Reading, Repair, changed_tiles
from solver.wordle.rules import Clues, score, until_solved, wrong_start
from solver.wordle.search.passes import Advice, Suggestion
from solver.words.language import capitals
from solver.words.lexicon import Lexicon

MOST_TILES_NAMED = 3
MOST_CLASHES = 2
ROLE_FIELD = 200
"""A guess tests a letter if some of this many likeliest words have it, and some do not."""
VERY_RARE = 500
"""Such a word is this many times less likely than the likeliest. About one real answer in 800 is."""


def count_line(lexicon: Lexicon, words: Sequence[str]) -> str:
    count = count_of(lexicon, words)
    return ngettext("{count:,} word fits", "{count:,} words fit", count).format(count=count)


def about_to_finish(guesses: float) -> str:
    return _("about {guesses:.1f} guesses to finish").format(guesses=guesses)


def figures(suggestion: Suggestion, game: Game) -> str:
    if suggestion.win_chance is None:
        return about_to_finish(suggestion.expected_guesses)
    to_go = _("last guess") if game.turns_left == 1 else _("{guesses:.2f} guesses to finish")
    odds = _("{chance} to win").format(chance=percent(suggestion.win_chance))
    return f"{to_go.format(guesses=suggestion.expected_guesses)} · {odds}"


def role(guess: str, reading: Reading) -> str:
    """For the command line: what a suggestion is for."""
    if guess in reading.words:
        return "the only word left" if len(reading.words) == 1 else "could be the answer"
    return f"only tests {', '.join(tested_letters(guess, reading)) or 'places'}"


def tested_letters(guess: str, reading: Reading) -> list[str]:
    field = reading.words[:ROLE_FIELD]
    letters = dict.fromkeys(guess)
    return [capitals(each) for each in letters if 0 < sum(each in word for word in field) < len(field)]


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
        return _("Quicker on average, but {word} is a word that more people know.").format(word=name)
    return _("Quicker on average, but it loses 1 game in {games:,} that {word} would win.").format(
        games=max(2, round(1 / risk)), word=name
    )


def ending(reading: Reading, rows: Sequence[int] = IN_ORDER) -> str | None:
    if not reading.game.letters.empty:  # the turns that gave the letters are not known
        if reading.answer:
            return _("Solved: {word}.").format(word=capitals(reading.answer))
        return None if reading.game.turns_left > 0 else _("No guesses are left.")
    if reading.answer:
        turns = len(until_solved(reading.clues))
        solved = _("Solved in {turns}: {word}.").format(turns=rows[turns - 1], word=capitals(reading.answer))
        return solved + " " + _("The rows after it do not count.") if turns < len(reading.clues) else solved
    allowed = reading.game.rules.turns
    if len(reading.clues) > allowed:
        too_many = _("A game has only {turns} guesses, but all {count} clues were read.")
        return too_many.format(turns=allowed, count=len(reading.clues))
    return _("All {turns} guesses are used.").format(turns=allowed) if len(reading.clues) == allowed else None


def trouble(reading: Reading, rows: Sequence[int] = IN_ORDER) -> str | None:
    """Why the marks cannot be taken as they are, if they cannot."""
    if reading.words and len(reading.repairs) == 1:
        fixed = reading.repairs[0].clues
        count = len(changed_tiles(reading.clues, fixed))
        text = ngettext("A tile looks wrong: {changes}.", "Some tiles look wrong: {changes}.", count)
        return text.format(changes=changes(reading.clues, fixed, rows)) + " " + _("These words assume so.")
    if reading.words and reading.repairs:
        return _("The game would not give these colours. The words shown fit after one of these fixes.")
    if reading.words or reading.answer:
        return None
    if clashes := contradictions(reading.game, rows):
        if reading.clues:
            lead = _("No word fits these colours, even outside the word list.")
        else:
            lead = _("No word fits these letters, even outside the word list.")
        return " ".join([lead, *clashes[:MOST_CLASHES]])
    if reading.repairs:
        return _(
            "No word fits these colours. A tile may be wrong, or the answer may be outside the word list."
        )
    if not reading.clues:
        return _(
            "No word fits these letters. Check them. If they are right, the answer is outside the word list."
        )
    return _(
        "No word fits, even with one or two tiles changed. Check the letters and colours of each row. "
        "If they are right, the answer is outside the word list."
    )


def changes(clues: Clues, fixed: Clues, rows: Sequence[int]) -> str:
    """Such as "the E of SPEED (row 2, tile 3) should be yellow"."""
    text = _("the {letter} of {word} (row {row}, tile {tile}) should be {colour}")
    return listing(text.format(**tile._asdict()) for tile in _changed(clues, fixed, rows))


def repair_offer(clues: Clues, repair: Repair, rows: Sequence[int] = IN_ORDER) -> str:
    """Such as "Make the E of SPEED yellow (row 2, tile 3)"."""
    match list(_changed(clues, repair.clues, rows)):
        case many if len(many) > MOST_TILES_NAMED:
            numbers = list(dict.fromkeys(str(tile.row) for tile in many))
            return ngettext(
                "Recolour {count} tiles in row {rows}", "Recolour {count} tiles in rows {rows}", len(numbers)
            ).format(count=len(many), rows=listing(numbers))
        case [one]:
            return _("Make the {letter} of {word} {colour} (row {row}, tile {tile})").format(**one._asdict())
        case [one, other] if one.row == other.row:
            if one.colour == other.colour:
                text = _(
                    "Make the {letter} and {other} of {word} {colour} "
                    "(row {row}, tiles {tile} and {other_tile})"
                )
            else:
                text = _(
                    "Make the {letter} of {word} {colour} and its {other} {other_colour} "
                    "(row {row}, tiles {tile} and {other_tile})"
                )
            return text.format(
                other=other.letter, other_colour=other.colour, other_tile=other.tile, **one._asdict()
            )
        case tiles:
            text = _("the {letter} of {word} {colour} (row {row}, tile {tile})")
            return _("Make {tiles}").format(tiles=listing(text.format(**tile._asdict()) for tile in tiles))


class _Tile(NamedTuple):
    word: str
    letter: str
    row: int
    tile: int
    colour: str


def _changed(clues: Clues, fixed: Clues, rows: Sequence[int]) -> Iterator[_Tile]:
    for row, col in changed_tiles(clues, fixed):
        word = capitals(clues[row].guess)
        yield _Tile(word, word[col], rows[row], col + 1, colour_of(fixed[row].marks[col]))


def unlikely(lexicon: Lexicon, reading: Reading) -> str | None:
    """Some words fit, but a wrong tile is likelier than any of them."""
    if reading.answer or not reading.words:
        return None
    if not (best := lexicon.weights[reading.words[0]]):
        return _("The game refuses the only word that fits, so check the tiles.")
    if best * VERY_RARE >= max(lexicon.weights.values()) or not lexicon.past.isdisjoint(reading.words):
        return None
    return ngettext(
        "Only a very rare word fits, so check the tiles.",
        "Only very rare words fit, so check the tiles.",
        len(reading.words),
    )


def meaning(lexicon: Lexicon, word: str) -> str | None:
    """Of a word that the player may not know."""
    if lexicon.is_familiar(word) or not (text := lexicon.meaning(word)):
        return None
    text += "" if text.endswith(("…", ".")) else "."
    return _("{word} means: {meaning}").format(word=named(lexicon, word), meaning=in_english(text))


def row_notes(lexicon: Lexicon, game: Game, rows: Sequence[int] = IN_ORDER) -> list[str]:
    """Gentle words on guesses that are unknown or that hard mode would refuse, and on capped letters."""
    notes, clues = caps(game.letters), game.clues
    for place, (guess, _marks) in enumerate(clues):
        word = capitals(guess)
        if not lexicon.knows(guess):
            notes.append(
                _("{word} is not in the word list. That is fine if the game took it.").format(word=word)
            )
        if game.rules.first and guess[0] != game.rules.first:
            notes.append(wrong_start(guess, game.rules))
        if game.rules.hard and (faults := hard_mode_faults(guess, clues[:place], rows, game.letters)):
            notes.append(" ".join([_("Hard mode would refuse {word}.").format(word=word), *faults]))
    return notes


def trap_warning(lexicon: Lexicon, analysis: Analysis) -> str | None:
    """A trap is the reason for the advice, so no other word is named."""
    if not (trap := analysis.trap):
        return None
    count = len(trap.words)
    warning = ngettext(
        "Trap: {count:,} word fits {pattern} ({words}).",
        "Trap: {count:,} words fit {pattern} ({words}).",
        count,
    ).format(count=count, pattern=capitals(trap.pattern), words=some_named(lexicon, trap.words, 4))
    if not analysis.advice:
        return warning
    best = analysis.advice[0].word
    groups = len({score(best, word) for word in trap.words})
    if groups == count > 2:
        text = _("That is why {word} is advised: it tells them all apart.")
    elif groups > 2:
        text = _("That is why {word} is advised: it splits them {groups} ways.")
    elif analysis.game.turns_left == 1:
        text = _("With one guess left, try the likeliest.")
    elif trap.breaker:
        text = _("Even so, {word} is your best play.")
    else:
        text = _("No guess that is allowed tells them apart, so try the likeliest first.")
    return f"{warning} {text.format(word=named(lexicon, best), groups=groups)}"


class Why(NamedTuple):
    fits: bool
    reasons: list[str]
    hard_mode_faults: list[str]


def why(lexicon: Lexicon, word: str, reading: Reading, rows: Sequence[int] = IN_ORDER) -> Why:
    """Why a word is, or is not, among the candidates."""
    clues, letters, name = reading.clues, reading.game.letters, capitals(word)
    faults = hard_mode_faults(word, clues, rows, letters)
    if first_letter(reading.game.rules) and word[0] != reading.game.rules.first:
        return Why(False, [wrong_start(word, reading.game.rules)], faults)
    if reasons := why_not(word, clues, rows, letters):
        return Why(False, reasons, faults)
    if word not in lexicon.weights:
        reason = _("{word} fits the clues, but it is not among the listed answers.").format(word=name)
    elif word in lexicon.newer:
        reason = _("{word} fits the clues. It is marked as new, and is outside the count.").format(word=name)
    else:
        reason = _("{word} fits the clues.").format(word=name)
    doubt = trouble(reading, rows) if word in reading.words else None
    return Why(True, [reason, doubt] if doubt else [reason], faults)


def likeliest_line(lexicon: Lexicon, chances: dict[str, float], most: int) -> str:
    return " · ".join(f"{named(lexicon, word)} {percent(chances[word])}" for word in list(chances)[:most])
