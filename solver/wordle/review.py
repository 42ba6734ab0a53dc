"""Goes over a finished game turn by turn."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from solver.errors import InputError
from solver.messages import _, ngettext
from solver.wordle.adviser import Adviser
from solver.wordle.comparison import Comparison, compare
from solver.wordle.facts import broken_facts
from solver.wordle.game import Game
from solver.wordle.index import code
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Clues, Rules, clues_for, score, wrong_start
from solver.wordle.search import passes
from solver.wordle.search.lookahead import Breadth
from solver.wordle.search.passes import Suggestion
from solver.wordle.search.position import Position
from solver.wordle.search.shortlist import crowding
from solver.wordle.skill import Rating, rate, skill
from solver.work import Drafts, quietly

EVEN_LUCK = 50
_WORDS_PER_STEP = 2000
_SLIP, _NEARLY_BEST = 90, 85
_EVERYDAY_RIVALS = Breadth(first=6, later=3, pair_limit=30)


class Turn(NamedTuple):
    known: Clues
    """The clues before this turn."""
    clue: Clue
    before: list[str]
    after: list[str]
    """The candidates on each side of the turn, likeliest first."""
    rating: Rating
    luck: int
    illegal: bool = False
    """Hard mode would have refused the guess, so it is not scored."""
    comparison: Comparison | None = None
    """With the better guess. An opener has none, and nor has a guess that was not judged."""
    better: Suggestion | None = None
    """The guess that it is compared with: the best, or an everyday word that is nearly as good."""

    @property
    def judged(self) -> bool:
        return self.rating.played is not None


class Review(NamedTuple):
    answer: str
    rules: Rules
    turns: tuple[Turn, ...] = ()
    helper: Clues = ()
    """How the helper would have played the whole game. It stops short if the answer is not listed."""
    everyday_opener: Suggestion | None = None
    """The best one, which the player's own is set beside."""

    @property
    def won(self) -> bool:
        return any(turn.clue.solved for turn in self.turns)

    @property
    def over(self) -> bool:
        return self.won or len(self.turns) == self.rules.turns


def check_game(answer: str, guesses: Sequence[str], rules: Rules) -> None:
    if rules.boards > 1:
        raise InputError(_("That game has several boards. It can be reviewed on the page."))
    if not guesses:
        raise InputError(_("Enter at least one guess."))
    if len(guesses) > rules.turns:
        raise InputError(
            ngettext(
                "A game has at most {turns} guess, and this one has {count}.",
                "A game has at most {turns} guesses, and this one has {count}.",
                rules.turns,
            ).format(turns=rules.turns, count=len(guesses))
        )
    if rules.first and (stray := next((guess for guess in guesses if guess[0] != answer[0]), None)):
        raise InputError(wrong_start(stray, rules.told(answer)))
    if answer in guesses[:-1]:
        row = guesses.index(answer) + 1
        raise InputError(
            _("Guess {row} is the answer, so the game ended there. Remove the guesses after it.").format(
                row=row
            )
        )


def review(adviser: Adviser, answer: str, guesses: Sequence[str], rules: Rules) -> Drafts[Review]:
    """Each draft has one turn more. The helper's own game comes last."""
    check_game(answer, guesses, rules)
    rules = rules.told(answer)
    result = Review(answer, rules, everyday_opener=(yield from _everyday_opener(adviser, rules)))
    game = Game(rules=rules)
    for clue in clues_for(guesses, answer):
        turn = yield from _turn(adviser, game, clue, answer)
        result, game = result._replace(turns=(*result.turns, turn)), game.then(clue)
        yield result
    return result._replace(helper=(yield from from_here(adviser, result)))


def _everyday_opener(adviser: Adviser, rules: Rules) -> Generator[None, None, Suggestion | None]:
    advice = yield from quietly(adviser.advise(Game(rules=rules)))
    for opener in (*advice, *adviser.preferring(everyday=True).book(rules).openers):
        if opener.word in adviser.lexicon.everyday:
            if opener in advice:
                return opener
            return (yield from quietly(adviser.rate_opener(opener.word, rules)))
    return None


def _turn(adviser: Adviser, game: Game, clue: Clue, answer: str) -> Generator[None, None, Turn]:
    before, after = candidates(adviser.index, game), candidates(adviser.index, game.then(clue))
    yield
    if game.rules.hard and any(fact.binds_in_hard_mode for fact in broken_facts(clue.guess, game.clues)):
        advice = yield from quietly(adviser.advise(game, most=1))
        unscored = Rating(0, best=next(iter(advice), None))
        return Turn(game.clues, clue, before, after, unscored, EVEN_LUCK, illegal=True)
    rating = yield from rate(adviser, game, clue.guess)
    yield
    position = yield from adviser.position(game)
    luck = (yield from luck_of(position, clue.guess, answer)) if position else EVEN_LUCK
    turn = Turn(game.clues, clue, before, after, rating, luck)
    if game.fresh or rating.best is None:
        return turn
    yield
    better = rating.best
    if position and rating.skill < _SLIP and not adviser.lexicon.is_familiar(better.word):
        better = (yield from _everyday_rival(position, rating)) or better
    comparison = yield from compare(adviser.lexicon, game, before, clue, better.word)
    return turn._replace(comparison=comparison, better=better)


def _everyday_rival(position: Position, rating: Rating) -> Generator[None, None, Suggestion | None]:
    assert rating.best
    words = list(
        filter(position.index.lexicon.is_familiar, (yield from position.shortlist(_EVERYDAY_RIVALS)))
    )
    rivals = yield from passes.compare(position, words, _EVERYDAY_RIVALS)
    least = max(_NEARLY_BEST, rating.skill + 100 - _SLIP)
    return rivals[0] if rivals and skill(rivals[0], rating.best) >= least else None


def luck_of(position: Position, guess: str, answer: str) -> Generator[None, None, int]:
    """The share of the weight that would have left more to do, and half of that which leaves as much."""
    features, groups = code(guess), dict[int, list[int]]()
    for count, (word, weight) in enumerate(zip(position.codes, position.weights, strict=True)):
        if count % _WORDS_PER_STEP == 0:
            yield
        groups.setdefault(word & features, []).append(weight)
    yield
    to_do = {marks: crowding(group) for marks, group in groups.items()}
    to_do[features] = -1
    got = to_do.get(code(answer) & features, 0)
    points = sum(
        sum(group) * (2 * (to_do[marks] > got) + (to_do[marks] == got)) for marks, group in groups.items()
    )
    return round(EVEN_LUCK * points / sum(position.weights))


def from_here(adviser: Adviser, game: Review, turn: int = 0) -> Generator[None, None, Clues]:
    """The helper's guesses, from the position before a turn to the end. They stop if no listed word fits."""
    seen = {each.known: each.rating.best for each in game.turns}
    clues = game.turns[turn].known
    while True:
        if clues not in seen:
            advice = yield from quietly(adviser.advise(Game.of(clues, game.rules), most=1))
            seen[clues] = next(iter(advice), None)
        if (best := seen[clues]) is None:
            return clues[turn:]
        clues += (Clue(best.word, score(best.word, game.answer)),)
