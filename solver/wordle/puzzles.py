"""Makes puzzles: positions from games that a person might play, each with one thing to see.

The day decides the games. A glance at the words left picks out a position and its tempting guess, and the
real rating then has to find it fair.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from datetime import date
from enum import Enum
from itertools import filterfalse, groupby, islice
from random import Random
from typing import NamedTuple
from zlib import crc32

from solver.errors import InputError
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.facts import broken_facts
from solver.wordle.game import Game
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Rules, score
from solver.wordle.search.lookahead import Breadth
from solver.wordle.search.passes import compare
from solver.wordle.skill import rate, skill
from solver.work import quietly

SOLVES, CLEARLY_WORSE, ENOUGH = 90, 70, 3
"""The least skill that solves a puzzle, the most that its tempting guess has, and the solutions it needs."""

_DAYS, _OPENERS_A_DAY = 91, 3
"""Each day's games start with openers of its own, so no position returns within so many days."""
_TRAP_DAYS, _WEEK, _PATIENCE = 4, 7, 600
"""A trap's first letter also rests between days, unless so many answers have made no puzzle."""
_COMMON, _MOST_CLUES, _MOST_WORDS = 1800, 3, 40
_MOST_ANSWERS, _GAMES_EACH = 20_000, 2
_GLANCE = Breadth(8, 1, 16)
_UNSAFE = 0.03
"""In hard mode, the tempting guess gives up at least this much of the chance to win."""
_TIME_TO_WIN = 1.89
"""A guess that cannot be the answer takes 2 guesses at least, so below this it cannot solve the puzzle."""


class Theme(Enum):
    """The values are stored."""

    WIN = "win"
    LIKELIER = "likelier"
    REPEAT = "repeat"
    TRAP = "trap"
    HARD = "hard"
    CLUES = "clues"
    TEST = "test"


DAILY = Theme.WIN, Theme.LIKELIER, Theme.REPEAT, Theme.TRAP, Theme.HARD


class Puzzle(NamedTuple):
    theme: Theme
    game: Game
    words: list[str]
    """The candidates, likeliest first."""
    answer: str
    tempting: str
    solutions: tuple[str, ...]
    """Some of them, best first."""


class _Sight(NamedTuple):
    """What can be seen of a position with no search."""

    game: Game
    words: list[str]
    known: list[str]
    """Those of the words that are everyday."""
    chances: dict[str, float]
    common: list[str]
    """Everyday words that a person might play, whether they fit or not."""


def make(adviser: Adviser, theme: Theme, day: date, seed: str = "") -> Generator[None, None, Puzzle]:
    """The same day and seed give the same puzzle, from an adviser of everyday words with no past answers."""
    index, weights, random = adviser.index, adviser.lexicon.weights, Random(f"{theme.value} {day} {seed}")
    sayable = adviser.lexicon.everyday & index.advisable
    common = list(islice(filter(sayable.__contains__, index.words), _COMMON))
    for answer, game, words, known in _positions(adviser, theme, common, day.toordinal(), random):
        yield
        if len(words) > _MOST_WORDS or not adviser.lexicon.offensive.isdisjoint(words):
            continue
        if theme is Theme.TRAP and (crc32(" ".join(words).encode()) - day.toordinal()) % _WEEK:
            continue  # other clues can leave the same words, so each set of words has its day of the week
        total = sum(map(weights.__getitem__, words))
        sight = _Sight(game, words, known, {word: weights[word] / total for word in words}, common)
        tempting = _TEMPTATIONS[theme](sight)
        if (
            tempting
            and tempting != answer
            and (found := (yield from _solutions(adviser, theme, sight, tempting)))
        ):
            return Puzzle(theme, game, words, found[0] if len(found) == 1 else answer, tempting, found)
    raise InputError(_("These words make no fair puzzle of that kind."))


def _positions(
    adviser: Adviser, theme: Theme, common: list[str], day: int, random: Random
) -> Iterator[tuple[str, Game, list[str], list[str]]]:
    """An answer, a game so far, its candidates and the everyday ones. The player tries common words that fit.

    Each answer gets several games, or the few that lead to a puzzle most easily would come up every day.
    """
    index, lexicon, playable = adviser.index, adviser.lexicon, set(common)
    groups = _answers_for(theme, common)
    letters = Counter("".join(common))
    openers = sorted(filterfalse(repeats, common), key=lambda word: -sum(map(letters.__getitem__, word)))
    todays = groups[day % _TRAP_DAYS :: _TRAP_DAYS] or groups
    for attempt in range(_MOST_ANSWERS):
        answer = random.choice(random.choice(todays if attempt < _PATIENCE else groups))
        for guess in openers[day % _DAYS : _DAYS * _OPENERS_A_DAY : _DAYS] * _GAMES_EACH:
            game = Game(Rules(hard=theme is Theme.HARD, word_set=lexicon.word_set))
            while guess != answer and len(game.clues) < _MOST_CLUES:
                game = game.then(Clue(guess, score(guess, answer)))
                words = list(filter(lexicon.weights.get, candidates(index, game)))
                known = [word for word in words if word in lexicon.everyday and word in index.advisable]
                yield answer, game, words, known
                guess = random.choice(list(filter(playable.__contains__, known)))


def _solutions(
    adviser: Adviser, theme: Theme, sight: _Sight, tempting: str
) -> Generator[None, None, tuple[str, ...]]:
    """Three everyday words, or the only right one. Empty if the puzzle would not be fair."""
    game, is_time_to_win = sight.game, theme not in (Theme.TRAP, Theme.HARD, Theme.TEST)
    options = sight.known if is_time_to_win else (yield from _promising(adviser, game, tempting))
    if not options:
        return ()
    best = (yield from quietly(adviser.advise(game)))[0]
    lured = yield from rate(adviser, game, tempting)
    if lured.skill > CLEARLY_WORSE or is_time_to_win != (best.expected_guesses < _TIME_TO_WIN):
        return ()
    assert lured.played, "some word fits"
    if theme is Theme.HARD and (lured.played.win_chance or 0) > (best.win_chance or 0) - _UNSAFE:
        return ()
    found = [best.word]
    for word in options:
        if (
            len(found) < ENOUGH
            and word not in found
            and (yield from rate(adviser, game, word)).skill >= SOLVES
        ):
            found.append(word)
    is_fair = (
        (len(found) == ENOUGH or (is_time_to_win and len(found) == 1))
        and all(word in adviser.lexicon.everyday and word in adviser.index.advisable for word in found)
        and (theme is not Theme.REPEAT or all(map(repeats, found)))
        and (theme is not Theme.LIKELIER or found == sight.words[:1])
    )
    return tuple(found) if is_fair else ()


def _promising(adviser: Adviser, game: Game, tempting: str) -> Generator[None, None, list[str]]:
    """The everyday guesses that a narrow search likes. None if the full one is unlikely to find a puzzle."""
    position = yield from adviser.position(game)
    assert position, "the answer fits"
    shortlist = yield from position.shortlist(_GLANCE)
    guesses = [word for word in shortlist if word in adviser.lexicon.everyday and word != tempting]
    rated = yield from compare(position, [*guesses, tempting], _GLANCE)
    skills = {each.word: skill(each, rated[0]) for each in rated}
    good = [word for word, points in skills.items() if points >= SOLVES]
    return good if len(good) >= ENOUGH and skills[tempting] <= CLEARLY_WORSE else []


def repeats(word: str) -> bool:
    return len(set(word)) < len(word)


def largest_family(words: list[str]) -> tuple[str, list[str]]:
    """The most words that differ in one letter only, and their pattern, such as `_ight`."""
    return max(_families(words).items(), key=lambda item: len(item[1]))


def _families(words: list[str]) -> dict[str, list[str]]:
    families: dict[str, list[str]] = {}
    for word in words:
        for col in range(len(word)):
            families.setdefault(f"{word[:col]}_{word[col + 1 :]}", []).append(word)
    return families


def _answers_for(theme: Theme, common: list[str]) -> list[list[str]]:
    """In groups, each as likely as any other. Traps go by first letter, or most would be S_A_E."""
    if theme not in (Theme.TRAP, Theme.HARD):
        return [list(filter(repeats, common)) if theme is Theme.REPEAT else common]
    trapped = sorted(word for family in _families(common).values() if len(family) >= 4 for word in family)
    return [list(words) for _, words in groupby(trapped, key=lambda word: word[0])]


def _tells_apart(guess: str, words: list[str]) -> bool:
    return len({score(guess, word) for word in words}) == len(words)


def _needless_test(sight: _Sight) -> str | None:
    """Three words are left, and one of them would tell the others apart as well as any test."""
    known = sight.known
    if len(known) != 3 or min(map(sight.chances.__getitem__, known)) < 0.24:
        return None
    if sum(_tells_apart(word, known) for word in known) not in (1, ENOUGH):
        return None
    tests = (word for word in sight.common if word not in sight.chances and not repeats(word))
    return next((word for word in tests if _tells_apart(word, known)), None)


def _long_shot(sight: _Sight) -> str | None:
    known, chances = sight.known, sight.chances
    if not 2 <= len(known) <= 4 or known[0] not in sight.common or len(sight.words) > 6:
        return None
    return known[1] if chances[known[0]] / 2 >= chances[known[1]] >= 0.01 else None


def _without_a_repeat(sight: _Sight) -> str | None:
    """The likely words repeat a letter, which no row has shown twice."""
    top, clues = sight.known[0], sight.game.clues
    if not repeats(top) or sight.chances[top] < 0.4 or any(c.shown(x) > 1 for c in clues for x in top):
        return None
    return next(filterfalse(repeats, sight.known), None)


def _one_of_a_family(sight: _Sight) -> str | None:
    _, family = largest_family(sight.known)
    is_trap = len(family) >= 4 and sum(map(sight.chances.__getitem__, family)) >= 0.8
    return family[0] if is_trap else None


def _way_into_a_family(sight: _Sight) -> str | None:
    """Its greens would leave more look-alikes than there are turns, and other words are still open."""
    _, family = largest_family(sight.known)
    is_trap = len(family) > sight.game.turns_left and len(sight.known) >= len(family) + 2
    return family[0] if is_trap and sum(map(sight.chances.__getitem__, family)) >= 0.3 else None


def _near_miss(sight: _Sight) -> str | None:
    """One likely word is left, and another looks as if it fits."""
    top, clues = sight.known[0], sight.game.clues
    if sight.chances[top] < 0.9 or top not in sight.common:
        return None
    alike = (word for word in sight.common if sum(map(str.__eq__, word, top)) >= 3)
    return next((w for w in alike if w not in sight.game.guesses and len(broken_facts(w, clues)) == 1), None)


def _blind_stab(sight: _Sight) -> str | None:
    """The likely word that tells the fewest of the others apart."""
    known = sight.known
    if len(known) < 6 or len(largest_family(known)[1]) > 3:
        return None
    groups = {word: len({score(word, other) for other in known}) for word in known[:6]}
    stab = min(groups, key=groups.__getitem__)
    return stab if groups[stab] <= len(known) / 2 else None


_TEMPTATIONS: dict[Theme, Callable[[_Sight], str | None]] = {
    Theme.WIN: _needless_test,
    Theme.LIKELIER: _long_shot,
    Theme.REPEAT: _without_a_repeat,
    Theme.TRAP: _one_of_a_family,
    Theme.HARD: _way_into_a_family,
    Theme.CLUES: _near_miss,
    Theme.TEST: _blind_stab,
}
