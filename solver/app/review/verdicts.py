"""A review as the page tells it, for one board or several: the result first, then a line for each turn."""

from typing import NamedTuple

from solver.app.advice.grades import STRONG, grade
from solver.app.advice.names import GAMES, boards_named, named
from solver.app.review import scorecard, typos
from solver.app.review.evidence import Split, gain
from solver.app.review.habits import TEACHINGS, costliest_slip, lesson
from solver.app.review.turn_comments import is_slip, label, typo_in, verdict
from solver.app.wording import counted, listing, percent
from solver.language import capitals
from solver.lexicon import Lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.comparison import telling_letters
from solver.wordle.game import Game
from solver.wordle.review import Review, Turn, review
from solver.wordle.review_boards import BoardsReview, BoardsTurn, review_boards
from solver.wordle.rules import GREEN, Clue, Clues
from solver.work import Drafts, relayed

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
    splits: list[Split]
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
    helper_won: bool
    helper_result: str
    lesson: str
    """It does not give away the better guess, so that the turn is still worth trying again."""
    lesson_turn: int | None
    """The slip that it comes from, from 0."""
    typo: tuple[int, str] | None
    """A turn, from 0, and the word that was probably meant."""
    summary: str


def reviewing(adviser: Adviser, game: Game, answer: str | None) -> Drafts[AnyReview]:
    """A game of one board needs its answer."""
    if game.rules.boards > 1:
        return (yield from relayed(review_boards(adviser, game), lambda draft: draft))
    assert answer, "it is asked for first"
    return (yield from relayed(review(adviser, answer, game.guesses, game.rules), lambda draft: draft))


def turn_line(lexicon: Lexicon, found: AnyReview, place: int) -> TurnLine:
    if isinstance(found, BoardsReview):
        return _boards_line(lexicon, found.turns[place])
    return _line(lexicon, found, found.turns[place])


def verdict_of(lexicon: Lexicon, found: AnyReview) -> Verdict:
    if isinstance(found, BoardsReview):
        return _boards_verdict(lexicon, found)
    typo, slip, text = typo_in(lexicon, found), costliest_slip(found), lesson(lexicon, found)
    refused = [capitals(turn.clue.guess) for turn in found.turns if turn.illegal]
    if typo or refused:
        slip = None
    elif slip and slip.comparison:
        teaching = TEACHINGS[slip.comparison.habit]
        text = f"With {capitals(slip.clue.guess)} you {teaching.deed}. {teaching.advice}"
    skill, luck = scorecard.mean_scores(found)
    return Verdict(
        headline=scorecard.headline(found),
        won=found.won,
        skill=skill,
        luck=luck,
        caveat=f"These leave out {listing(refused)}, which hard mode would refuse." if refused else None,
        helper=tuple(Clue(named(lexicon, guess), marks) for guess, marks in found.helper),
        helper_won=bool(found.helper) and found.helper[-1].solved,
        helper_result=scorecard.helpers_result(found),
        lesson=text,
        lesson_turn=len(slip.known) if slip else None,
        typo=typo,
        summary=scorecard.summary(found),
    )


def _line(lexicon: Lexicon, found: Review, turn: Turn) -> TurnLine:
    return TurnLine(
        known=Game.of(turn.known, found.rules),
        clue=turn.clue,
        grade=label(turn, lexicon),
        outcome="solved" if turn.clue.solved else f"{lexicon.counted(turn.after) or len(turn.after):,} left",
        scores=(turn.rating.skill, turn.luck) if turn.judged else None,
        reason=verdict(lexicon, found, turn),
        narrowing=scorecard.narrowing(lexicon, turn),
        splits=scorecard.splits(lexicon, turn),
        better=turn.rating.best.word if turn.rating.best and is_slip(turn) else None,
    )


def plain_clues(game: Game) -> Clues:
    """Each guess once, for a game that may have several boards."""
    if game.rules.boards == 1:
        return game.clues
    winners = {(len(clues) - 1) for clues in game.boards if clues and clues[-1].solved}
    marks = ((GREEN if place in winners else "") * game.rules.length for place in range(len(game.guesses)))
    return tuple(map(Clue, game.guesses, marks))


def _is_boards_slip(turn: BoardsTurn) -> bool:
    return turn.judged and not turn.known.fresh and turn.rating.skill < STRONG


def _boards_line(lexicon: Lexicon, turn: BoardsTurn) -> TurnLine:
    solved = [each.board + 1 for each in turn.boards if each.solved]
    left = (
        f"{lexicon.counted(each.after):,} on board {each.board + 1}"
        for each in turn.boards
        if not each.solved
    )
    reasons = [None if solved else typos.query(lexicon, turn.guess), *_boards_reasons(lexicon, turn, solved)]
    return TurnLine(
        known=turn.known,
        clue=Clue(turn.guess, (GREEN if solved else "") * len(turn.guess)),
        grade=grade(turn.rating.skill) if turn.judged else "Not judged",
        outcome=boards_named(solved) if solved else "",
        scores=(turn.rating.skill, turn.luck) if turn.judged else None,
        reason=" ".join(filter(None, reasons)),
        narrowing=f"Words left: {listing(left)}." if len(solved) < len(turn.boards) else "",
        splits=[],
        better=turn.rating.best.word if turn.rating.best and _is_boards_slip(turn) else None,
    )


def _boards_reasons(lexicon: Lexicon, turn: BoardsTurn, solved: list[int]) -> list[str | None]:
    name, best = capitals(turn.guess), turn.rating.best
    credit = f"{name} solved {boards_named(solved)}." if solved else None
    if not best:
        return [credit, "No listed word fitted, so there is nothing to compare it with."]
    if turn.rating.skill >= STRONG:
        quality = "as good as any guess found" if turn.rating.skill == 100 else "a good guess"
        return [credit, f"{'It' if solved else name} was {quality}."]
    better = named(lexicon, best.word)
    chance, board = _best_chance(lexicon, turn, best.word)
    tried = set("".join(turn.known.guesses) + turn.guess)
    words = [word for each in turn.boards for word in each.before[:30]]
    letters = telling_letters(lexicon, words, set(best.word) - tried)
    if chance == 1:
        merit = f"was sure to solve board {board + 1}, and tests the others for free"
    elif chance >= max(0.2, _best_chance(lexicon, turn, turn.guess)[0] + 0.05):
        merit = f"had a chance of {percent(chance)} to solve board {board + 1}"
    elif letters:
        merit = f"would have tested {listing(map(capitals, letters))}"
    else:
        merit = "would have left boards that are easier to finish"
    return [credit, f"{better} {merit}.", gain(turn.rating)]


def _best_chance(lexicon: Lexicon, turn: BoardsTurn, word: str) -> tuple[float, int]:
    """Of the word's solving a board, on the board where that is likeliest."""
    weights, fitting = lexicon.weights, (each for each in turn.boards if word in each.before)
    chances = (
        (weights[word] / (sum(map(weights.__getitem__, each.before)) or 1), each.board) for each in fitting
    )
    return max(chances, default=(0, 0))


def _boards_verdict(lexicon: Lexicon, found: BoardsReview) -> Verdict:
    game, helper, turns = found.game, found.helper, len(found.turns)
    solved = sum(clues[-1].solved for clues in game.boards)
    slip = min(filter(_is_boards_slip, found.turns), key=lambda turn: turn.rating.skill, default=None)
    if not slip:
        text = "Keep playing like this: you chose well at every turn after the opener."
    elif slip.rating.best and _best_chance(lexicon, slip, slip.rating.best.word)[0] >= 0.5:
        text = f"{capitals(slip.guess)} cost you most. Solve a board as soon as you are nearly sure of it."
    else:
        text = (
            f"{capitals(slip.guess)} cost you most. Test the letters that the open boards' words differ in."
        )
    if not helper:
        result = "Without every answer, the helper cannot play this game."
    elif helper.solved:
        result = f"The helper would have solved it in {len(helper.guesses)}."
    else:
        result = "The helper would not have solved every board."
    skill, luck = scorecard.mean_scores(found)
    ending = "Unfinished" if game.in_play else "Lost"
    score = f"{turns if game.solved else 'unfinished' if game.in_play else 'X'}/{game.rules.turns}"
    return Verdict(
        headline=f"Solved in {turns}"
        if game.solved
        else f"{ending}: {solved} of {counted(len(game.boards), 'board')}",
        won=game.solved,
        skill=skill,
        luck=luck,
        caveat="Only a guess that solved a board is coloured.",
        helper=tuple(Clue(named(lexicon, word), marks) for word, marks in plain_clues(helper))
        if helper
        else (),
        helper_won=bool(helper and helper.solved),
        helper_result=result,
        lesson=text,
        lesson_turn=len(slip.known.guesses) if slip else None,
        typo=None,
        summary=f"Cluewise review, {GAMES[game.rules.boards]} {score}\n{scorecard.averages(found)}",
    )
