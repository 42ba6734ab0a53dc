"""A review as the page tells it, for one board or several: the result first, then a line for each turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.app.advice.grades import GOOD, STRONG, grade
from solver.app.advice.names import named, numbered, title_of
from solver.app.review import scorecard, typos
from solver.app.review.evidence import gain
from solver.app.review.habits import first_mistake, lesson
from solver.app.review.turn_comments import chance_among, is_slip, label, typo_in, verdict
from solver.app.wording import listing, percent
from solver.messages import _, ngettext, numeral
from solver.wordle.adviser import Adviser
from solver.wordle.comparison import telling_letters
from solver.wordle.game import Game
from solver.wordle.review import Review, Turn, review
from solver.wordle.review_boards import BoardsReview, BoardsTurn, review_boards
from solver.wordle.rules import GREEN, Clue, Clues
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.work import Drafts

AnyReview = Review | BoardsReview


class TurnLine(NamedTuple):
    known: Game
    """As it was before the guess."""
    clue: Clue
    """On several boards, all green if it solved one, and otherwise with no marks."""
    grade: str
    outcome: str
    scores: tuple[int, int] | None
    """Skill and luck."""
    reason: str
    narrowing: str
    words: list[str]
    """Those that fitted before it, on one board."""
    better: str | None
    """The better guess, if this one was a slip."""


class Verdict(NamedTuple):
    headline: str
    won: bool
    skill: int
    luck: int
    caveat: str | None
    """What the scores or the rows would otherwise be taken to mean."""
    helper: Clues
    helper_result: str
    lesson: str
    lesson_turn: int | None
    """The slip that it comes from, from 0."""
    typo: tuple[str, str] | None
    """A word as it was typed, and as it was probably meant."""


def reviewing(adviser: Adviser, game: Game, answer: str | None) -> Drafts[AnyReview]:
    """A game of one board needs its answer."""
    if game.rules.boards > 1:
        return review_boards(adviser, game)
    assert answer, "it is asked for first"
    return review(adviser, answer, game.guesses, game.rules)


def turn_line(lexicon: Lexicon, found: AnyReview, place: int) -> TurnLine:
    if isinstance(found, BoardsReview):
        return _boards_line(lexicon, found.turns[place])
    return _line(lexicon, found, found.turns[place])


def verdict_of(lexicon: Lexicon, found: AnyReview) -> Verdict:
    if isinstance(found, BoardsReview):
        return _boards_verdict(lexicon, found)
    slip = first_mistake(lexicon, found)
    caveat = _("These leave out {guesses}, which hard mode would refuse.")
    refused = [capitals(turn.clue.guess) for turn in found.turns if turn.illegal]
    skill, luck = scorecard.mean_scores(found)
    return Verdict(
        headline=scorecard.headline(found),
        won=found.won,
        skill=skill,
        luck=luck,
        caveat=caveat.format(guesses=listing(refused)) if refused else None,
        helper=found.helper,
        helper_result=scorecard.helpers_result(found),
        lesson=lesson(lexicon, found),
        lesson_turn=len(slip.known) if slip else None,
        typo=typo_in(lexicon, found),
    )


def summary_of(lexicon: Lexicon, found: AnyReview, number: int | None) -> str:
    if isinstance(found, Review):
        return scorecard.summary(lexicon, found, number)
    game = found.game
    score = f"{len(found.turns) if game.solved else '?' if game.in_play else 'X'}/{game.rules.turns}"
    puzzle = title_of(game.rules) + ("" if number is None else f" {numeral(number)}")
    return "\n".join([puzzle, _("Cluewise review {score}").format(score=score), scorecard.averages(found)])


def with_figures(found: AnyReview, figures: Sequence[tuple[int, int]]) -> AnyReview:
    """Each turn with the skill and luck that it was once given."""
    if not figures:
        return found
    turns: Any = found.turns
    turns = [
        turn._replace(rating=turn.rating._replace(skill=skill), luck=luck)
        for turn, (skill, luck) in zip(turns, figures, strict=False)
    ]
    return found._replace(turns=tuple(turns))


def _line(lexicon: Lexicon, found: Review, turn: Turn) -> TurnLine:
    return TurnLine(
        known=Game.of(turn.known, found.rules),
        clue=turn.clue,
        grade=label(turn, lexicon),
        outcome=scorecard.words_left(lexicon, turn),
        scores=(turn.rating.skill, turn.luck) if turn.judged else None,
        reason=verdict(lexicon, found, turn),
        narrowing=scorecard.narrowing(lexicon, turn),
        words=turn.before,
        better=turn.better.word if turn.better and is_slip(turn) else None,
    )


def _plain_clues(game: Game) -> Clues:
    """Each guess of a game of several boards, all green if it solved one."""
    winners = {(len(clues) - 1) for clues in game.boards if clues and clues[-1].solved}
    marks = ((GREEN if place in winners else "") * game.rules.length for place in range(len(game.guesses)))
    return tuple(map(Clue, game.guesses, marks))


def _is_boards_slip(turn: BoardsTurn) -> bool:
    return turn.judged and not turn.known.fresh and turn.rating.skill < STRONG


def _boards_line(lexicon: Lexicon, turn: BoardsTurn) -> TurnLine:
    solved = [each.board + 1 for each in turn.boards if each.solved]
    left = [
        _("{count:,} on board {board}").format(count=lexicon.counted(each.after), board=each.board + 1)
        for each in turn.boards
        if not each.solved
    ]
    boards = ngettext("board {numbers}", "boards {numbers}", len(solved))
    reasons = [None if solved else typos.query(lexicon, turn.guess), *_boards_reasons(lexicon, turn, solved)]
    return TurnLine(
        known=turn.known,
        clue=Clue(turn.guess, (GREEN if solved else "") * len(turn.guess)),
        grade=grade(turn.rating.skill) if turn.judged else _("Not judged"),
        outcome=boards.format(numbers=numbered(solved)) if solved else "",
        scores=(turn.rating.skill, turn.luck) if turn.judged else None,
        reason=" ".join(filter(None, reasons)),
        narrowing=_("Words left: {counts}.").format(counts=listing(left)) if left else "",
        words=[],
        better=turn.rating.best.word if turn.rating.best and _is_boards_slip(turn) else None,
    )


def _boards_reasons(lexicon: Lexicon, turn: BoardsTurn, solved: list[int]) -> list[str | None]:
    name, best = capitals(turn.guess), turn.rating.best
    credit = ngettext("{guess} solved board {numbers}.", "{guess} solved boards {numbers}.", len(solved))
    credit = credit.format(guess=name, numbers=listing(map(str, solved))) if solved else ""
    if not best:
        return [credit, _("No listed word fitted, so there is nothing to compare it with.")]
    if turn.rating.skill >= STRONG:
        if turn.rating.skill < 100:
            text = _("It was a good guess.") if solved else _("{guess} was a good guess.")
        elif solved:
            text = _("It was as good as any guess found.")
        else:
            text = _("{guess} was as good as any guess found.")
        return [credit, text.format(guess=name)]
    chance, board = _best_chance(lexicon, turn, best.word)
    tried = set("".join(turn.known.guesses) + turn.guess)
    words = [word for each in turn.boards for word in each.before[:30]]
    letters = telling_letters(lexicon, words, set(best.word) - tried)
    if chance == 1:
        text = _("{best} was sure to solve board {board}, and tests the others for free.")
    elif chance >= max(0.2, _best_chance(lexicon, turn, turn.guess)[0] + 0.05):
        text = _("{best} had a chance of {chance} to solve board {board}.")
    elif letters:
        text = _("{best} would have tested {letters}.")
    else:
        text = _("{best} would have left boards that are easier to finish.")
    spelt = letters and listing(map(capitals, letters))
    merit = text.format(
        best=named(lexicon, best.word), board=board + 1, chance=percent(chance), letters=spelt
    )
    return [credit, merit, gain(turn.rating)]


def _best_chance(lexicon: Lexicon, turn: BoardsTurn, word: str) -> tuple[float, int]:
    """The word's chance to solve the board where that is likeliest, and that board."""
    fitting = (each for each in turn.boards if word in each.before)
    return max(((chance_among(lexicon, each.before, word), each.board) for each in fitting), default=(0, 0))


def _boards_verdict(lexicon: Lexicon, found: BoardsReview) -> Verdict:
    game, helper, turns = found.game, found.helper, len(found.turns)
    solved = sum(clues[-1].solved for clues in game.boards if clues)
    slips = filter(_is_boards_slip, found.turns)
    slip = min(slips, key=lambda turn: max(turn.rating.skill, GOOD - 1), default=None)
    if not slip:
        text = _("Keep playing like this: you chose well at every turn after the opener.")
    elif slip.rating.best and _best_chance(lexicon, slip, slip.rating.best.word)[0] >= 0.5:
        text = _("{guess} was the first real slip. Solve a board as soon as you are nearly sure of it.")
    else:
        text = _("{guess} was the first real slip. Test the letters in which the words left differ.")
    if not helper:
        result = _("Without every answer, the helper cannot play this game.")
    elif helper.solved and turns < len(helper.guesses):
        result = _("You beat the helper, which needs {count}.").format(count=len(helper.guesses))
    elif helper.solved:
        result = _("The helper would have solved it in {count}.").format(count=len(helper.guesses))
    else:
        result = _("The helper would not have solved every board.")
    if game.solved:
        headline = _("Solved in {count}")
    elif game.in_play:
        headline = _("Unfinished: {solved} of {boards} boards")
    else:
        headline = _("Lost: {solved} of {boards} boards")
    skill, luck = scorecard.mean_scores(found)
    return Verdict(
        headline=headline.format(count=turns, solved=solved, boards=len(game.boards)),
        won=game.solved,
        skill=skill,
        luck=luck,
        caveat=_("Only a guess that solved a board is coloured."),
        helper=_plain_clues(helper) if helper else (),
        helper_result=result,
        lesson=text.format(guess=slip and capitals(slip.guess)),
        lesson_turn=len(slip.known.guesses) if slip else None,
        typo=None,
    )
