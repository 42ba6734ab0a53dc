"""What is said about a whole game and its advice, on any number of boards."""

from collections.abc import Iterable, Sequence

from solver.app.advice import recommendation, sentences
from solver.app.advice.names import named, numbered
from solver.app.wording import percent
from solver.messages import _, ngettext
from solver.wordle.analysis import Analysis
from solver.wordle.explain import IN_ORDER
from solver.wordle.index import code
from solver.wordle.reading import Reading
from solver.wordle.search.passes import Suggestion
from solver.words.language import capitals
from solver.words.lexicon import Lexicon

LONG_SHOT = 100
"""Among more words than this, the chance to solve a board is no reason for a guess."""
_MOST_NAMED = 7
RISKY = 0.8
"""Below this chance to win, the turns left are called short."""


def status(lexicon: Lexicon, reading: Reading) -> str:
    """For the command line: "35 words fit", or the word where there is no doubt of it."""
    if reading.game.solved:
        return f"solved by guess {len(reading.clues)}, {capitals(reading.clues[-1].guess)}"
    if len(reading.words) == 1:
        return f"it must be {named(lexicon, reading.words[0])}"
    return sentences.count_line(lexicon, reading.words)


def _on_show(analysis: Analysis) -> Iterable[tuple[int, Reading]]:
    return enumerate(analysis.readings[: analysis.game.on_show], 1)


def _effects(analysis: Analysis, guess: str) -> tuple[list[int], list[int], list[int]]:
    """The numbers of the boards that a guess solves, may solve, and narrows down."""
    solves, may_solve, splits, bits = list[int](), list[int](), list[int](), code(guess)
    unsolved = {number: each.words for number, each in _on_show(analysis) if not each.game.solved}
    must_hit = analysis.game.turns_left <= sum(not each.game.solved for each in analysis.readings)
    for number, words in unsolved.items():
        if guess in words and (must_hit or len(words) <= LONG_SHOT):
            (may_solve if words[1:] else solves).append(number)
        elif any(code(word) & bits != code(words[0]) & bits for word in words):
            splits.append(number)
    return solves, may_solve, splits


def _is_every_board(analysis: Analysis, numbers: list[int]) -> bool:
    return len(numbers) == sum(not each.game.solved for each in analysis.readings) > 2


def reason(analysis: Analysis, guess: str) -> str:
    """For the command line and the library: a phrase such as "solves board 2, and narrows down 1 and 4"."""
    if analysis.game.rules.boards == 1:
        return sentences.role(guess, analysis.reading)
    solves, may_solve, splits = _effects(analysis, guess)
    if _is_every_board(analysis, splits):
        return "narrows down every board"
    effects = [("solves", solves), ("could solve", may_solve), ("narrows down", splits)]
    phrases: list[str] = []
    for verb, numbers in effects:
        if numbers:
            joined = numbered(numbers, "or" if numbers is may_solve else "and")
            noun = "boards" if len(numbers) > 1 and numbers is not may_solve else "board"
            phrases.append(f"{verb} {joined}" if phrases else f"{verb} {noun} {joined}")
    if len(phrases) > 1:
        phrases[-1] = f"and {phrases[-1]}"
    return ", ".join(phrases)


def _purpose(analysis: Analysis, guess: str) -> str:
    """What a guess does on several boards."""
    solves, may_solve, splits = _effects(analysis, guess)
    if _is_every_board(analysis, splits):
        return _("It narrows down every board.")
    sentences = [
        ngettext("It solves board {numbers}.", "It solves boards {numbers}.", len(solves)),
        _("It could solve board {numbers}."),
        ngettext("It narrows down board {numbers}.", "It narrows down boards {numbers}.", len(splits)),
    ]
    said = [
        text.format(numbers=numbered(numbers, "or" if numbers is may_solve else "and"))
        for text, numbers in zip(sentences, (solves, may_solve, splits), strict=True)
        if numbers
    ]
    if len(said) > 1 and len(splits) > _MOST_NAMED:
        said.pop()
    if analysis.game.on_show < len(analysis.readings) and splits:
        said.append(_("Its letters also help on the boards to come."))
    return " ".join(said) or _("It is your best chance.")


def _next_board(lexicon: Lexicon, analysis: Analysis, guess: str) -> str:
    """The one whose likeliest word has the best chance, unless the guess itself goes for a board."""
    chances = {
        number: lexicon.weights[each.words[0]] / (lexicon.weight_of(each.words) or 1)
        for number, each in _on_show(analysis)
        if each.words and not each.game.solved
    }
    if len(chances) < 2 or any(_effects(analysis, guess)[:2]):
        return ""
    closest = max(chances, key=chances.__getitem__)
    return _("Solve board {number} next: it is the closest.").format(number=closest)


def plan_sentence(lexicon: Lexicon, analysis: Analysis, place: int = 0) -> str:
    """What follows "Play CATCH", such as "If it is wrong, play UPBOW. You can't lose"."""
    if not analysis.advice:
        return ""
    suggestion = analysis.advice[place]
    word, purpose = suggestion.word, ""
    if analysis.game.rules.boards == 1:
        purpose = recommendation.purpose(lexicon, analysis, word)
    elif not analysis.game.fresh:
        purpose = f"{_purpose(analysis, word)} {_next_board(lexicon, analysis, word)}".strip()
    return f"{purpose} {recommendation.outlook(analysis, suggestion)}".strip()


def figures(analysis: Analysis, suggestion: Suggestion) -> str:
    """On several boards most come from a sample, so they have one decimal."""
    if analysis.game.rules.boards == 1:
        return sentences.figures(suggestion, analysis.game)
    if not all(reading.words or reading.game.solved for reading in analysis.readings):
        return _("for the boards that some word fits")
    guesses, win_chance = suggestion.expected_guesses, suggestion.win_chance
    to_go = _("last guess") if analysis.game.turns_left == 1 else sentences.about_to_finish(guesses)
    if win_chance is None:
        return to_go
    odds = _("sure to win") if win_chance == 1 else _("{chance} to win").format(chance=percent(win_chance))
    return f"{to_go} · {odds}"


def why_later(lexicon: Lexicon, analysis: Analysis, place: int) -> str | None:
    """Figures from a sample are too rough to explain an order."""
    return sentences.why_later(lexicon, analysis.advice, place) if analysis.game.rules.boards == 1 else None


def danger(lexicon: Lexicon, analysis: Analysis) -> str | None:
    """A trap, or too few turns for the boards."""
    if analysis.game.rules.boards == 1:
        return sentences.trap_warning(lexicon, analysis)
    game, unsolved = analysis.game, [each.words for each in analysis.readings if not each.game.solved]
    if not game.in_play:
        return None
    certain = {words[0] for words in unsolved if len(words) == 1}
    needed = len(certain) + sum(len(words) != 1 for words in unsolved)
    win_chance, turns = analysis.advice[0].win_chance if analysis.advice else None, game.turns_left
    if turns < needed:
        text = ngettext(
            "Too few turns: {turns} guess left for {boards} boards. "
            "The advice now goes for the likeliest words.",
            "Too few turns: {turns} guesses left for {boards} boards. "
            "The advice now goes for the likeliest words.",
            turns,
        )
    elif turns == needed > len(certain) and len(unsolved) == 1:
        text = _("No turn to spare: 1 guess left for 1 board, so every guess must solve one.")
    elif turns == needed > len(certain):
        text = _("No turn to spare: {turns} guesses left for {boards} boards, so every guess must solve one.")
    elif win_chance is not None and win_chance < RISKY:
        text = ngettext(
            "Turns are short: {turns} guesses left for {boards} board.",
            "Turns are short: {turns} guesses left for {boards} boards.",
            len(unsolved),
        )
    else:
        return None
    return text.format(turns=turns, boards=len(unsolved))


def ending(analysis: Analysis, rows: Sequence[int] = IN_ORDER) -> str | None:
    if (game := analysis.game).rules.boards == 1:
        return sentences.ending(analysis.reading, rows)
    used, boards = game.rules.turns - game.turns_left, game.rules.boards
    if game.solved:
        if game.turns_left >= 0 and boards == 2:
            text = _("Both boards solved in {used}.")
        elif game.turns_left >= 0:
            text = _("All {boards} boards solved in {used}.")
        elif boards == 2:
            text = _("Both boards solved in {used}, but the game allows {turns}.")
        else:
            text = _("All {boards} boards solved in {used}, but the game allows {turns}.")
        return text.format(boards=boards, used=used, turns=game.rules.turns)
    if game.in_play:
        return None
    unsolved = [number for number, each in enumerate(analysis.readings, 1) if not each.game.solved]
    return ngettext(
        "All {turns} guesses are used, with board {numbers} unsolved.",
        "All {turns} guesses are used, with boards {numbers} unsolved.",
        len(unsolved),
    ).format(turns=game.rules.turns, numbers=numbered(unsolved))


def warnings(lexicon: Lexicon, analysis: Analysis) -> list[str]:
    """For the command line and the library: all that there is to say, apart from the words and the advice."""
    readings = analysis.readings
    longest = max(readings, key=lambda reading: len(reading.clues)).game
    found = [
        f"Board {number}: {text}" if readings[1:] else text
        for number, reading in enumerate(readings, 1)
        for text in filter(None, [sentences.trouble(reading), sentences.unlikely(lexicon, reading)])
    ]
    once = [
        f"{capitals(letter)} is given {times} times as a yellow, and counts as one {capitals(letter)}. "
        f"If the word has {times}, write {letter}*{times}."
        for letter, times in longest.letters.repeated
    ]
    once += [
        f"{capitals(letter)} is both green and yellow, and the yellow counts as that same copy. "
        f"If the word has another, write {letter}*{most}."
        for letter, (_least, most) in longest.letters.doubtful.items()
        if letter not in dict(longest.letters.repeated)
    ]
    remarks = [ending(analysis), *sentences.row_notes(lexicon, longest), *once, danger(lexicon, analysis)]
    return [*found, *filter(None, remarks)]
