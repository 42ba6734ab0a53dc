"""What the best guess would have done that the played one did not."""

from collections.abc import Generator, Iterable
from enum import Enum
from typing import NamedTuple

from solver.wordle.facts import Kind, broken_facts
from solver.wordle.game import Game
from solver.wordle.groups import TRAP_WORDS, Group, split
from solver.wordle.index import encode
from solver.wordle.rules import GREEN, Clue, Clues, score
from solver.words.lexicon import Lexicon

_LOOKED_AT, _EXAMPLES = 30, 4
"""Of a group's words, the likeliest so many are looked at, and so many are given as examples."""
_UNLIKELY = 20
"""A word that is this many times less likely than its group's first makes a poor example."""
_TRAP_SHARE = 0.15
_STANDS_OUT, _WORTH_A_TRY = 1 / 3, 0.05


class Habit(Enum):
    """The kinds of slip. The values are stored in the history."""

    WASTED = "wasted"
    """It could tell nothing new."""
    IGNORED = "ignored"
    """It went against a clue, and not on purpose."""
    HELD_BACK = "held-back"
    """It could not win, when it was time to go for it."""
    UNLIKELY = "unlikely"
    """It was a long shot, beside a likelier word."""
    TRAP = "trap"
    RUSHED = "rushed"
    """It went for the win, when a test was worth more."""
    LETTERS = "letters"
    """Other letters or places would have told more."""


class Comparison(NamedTuple):
    habit: Habit
    """What the guess did wrong, if it did worse at all."""
    played: list[Group]
    best: list[Group]
    letters: str
    """The new letters that only the best guess tests, the most telling first."""
    places: list[tuple[str, int]]
    """Likewise each known letter that it tries in a new place, from 0."""
    together: list[str]
    """Words that the played guess cannot tell apart, and the best one can. Empty if there are none."""
    happened: bool
    """Whether those are among the words that the guess did leave."""
    trap: str | None
    """Their shared letters, such as `_ight`, if they are a family of look-alikes."""


def compare(
    lexicon: Lexicon, game: Game, words: list[str], clue: Clue, best: str
) -> Generator[None, None, Comparison]:
    """`words` are the candidates before the guess, likeliest first."""
    codes = yield from encode(words)
    played = split(lexicon, clue.guess, codes)
    yield
    advised = split(lexicon, best, codes)
    yield
    tried = {letter for each in game.clues for letter in each.guess}
    likely = words[: 4 * _LOOKED_AT]
    letters = telling_letters(lexicon, likely, set(best) - set(clue.guess) - tried)
    places = [
        (letter, col)
        for col, letter in enumerate(best)
        if letter not in letters and clue.guess[col] != letter and _varies(w[col] == letter for w in likely)
    ]
    shown = likely_groups(lexicon, words, played)
    trap, together = _trap(lexicon, shown, best) or (None, _left_together(lexicon, shown, clue, best))
    happened = bool(together) and score(clue.guess, together[0]) == clue.marks
    habit = _habit(lexicon, game, words, clue.guess, best, played, advised, is_trap=trap is not None)
    return Comparison(habit, played, advised, letters, places, together, happened, trap)


def likely_groups(lexicon: Lexicon, words: list[str], groups: list[Group]) -> list[Group]:
    """Rare words hardly count in the search, so neither a sentence nor a diagram names them."""
    least = lexicon.least_likely(words)
    kept = (group._replace(words=[w for w in group.words if lexicon.weights[w] >= least]) for group in groups)
    return [group for group in kept if group.words]


def is_overlooked(guess: str, clues: Clues, best_may_win: bool) -> bool:
    """A clue may be set aside on purpose, but not by a guess that keeps the greens and so is meant to win."""
    broken, has_greens = broken_facts(guess, clues), any(GREEN in clue.marks for clue in clues)
    return bool(broken) and (
        best_may_win or (has_greens and all(fact.kind is not Kind.AT for fact in broken))
    )


def telling_letters(lexicon: Lexicon, words: list[str], letters: Iterable[str]) -> str:
    """Those that some of the words have and some lack, the most even split first."""
    total = _weight(lexicon, words)
    having = {
        letter: _weight(lexicon, (word for word in words if letter in word)) for letter in sorted(letters)
    }
    telling = [letter for letter, weight in having.items() if 0 < weight < total]
    return "".join(sorted(telling, key=lambda letter: abs(2 * having[letter] - total)))


def _habit(
    lexicon: Lexicon,
    game: Game,
    words: list[str],
    guess: str,
    best: str,
    played: list[Group],
    advised: list[Group],
    is_trap: bool,
) -> Habit:
    may_win, best_may_win = guess in words, best in words
    best_chance = lexicon.weights[best] / _weight(lexicon, words) if best_may_win else 0
    # Where the best guess splits no finer, even a small chance to win is its merit.
    least_chance = _WORTH_A_TRY if len(advised) <= len(played) else _STANDS_OUT
    time_to_win = best_may_win and (game.turns_left == 1 or best_chance > least_chance)
    if not may_win and len(played) == 1 and len(words) > 1:
        return Habit.WASTED
    if not may_win and time_to_win:
        return Habit.HELD_BACK
    if may_win and time_to_win and lexicon.weights[best] > 1.2 * lexicon.weights[guess]:
        return Habit.UNLIKELY
    if may_win and game.turns_left == 1:
        return Habit.UNLIKELY
    if is_overlooked(guess, game.clues, best_may_win):
        return Habit.IGNORED
    if is_trap:
        return Habit.TRAP
    return Habit.RUSHED if may_win and broken_facts(best, game.clues) else Habit.LETTERS


def _trap(lexicon: Lexicon, played: list[Group], best: str) -> tuple[str, list[str]] | None:
    """A likely family that differs in one letter, which the played guess leaves whole and the best breaks."""
    for group in played:
        if group.chance < _TRAP_SHARE:
            break
        families: dict[str, list[str]] = {}
        for word in _likely(lexicon, group):
            for col in range(len(word)):
                families.setdefault(f"{word[:col]}_{word[col + 1 :]}", []).append(word)
        pattern, family = max(families.items(), key=lambda item: len(item[1]))
        share = group.chance * _weight(lexicon, family) / _weight(lexicon, group.words)
        if len(family) >= TRAP_WORDS - 1 and share >= _TRAP_SHARE and len(_told_apart(family, best)) > 2:
            col = pattern.index("_")
            return pattern, [word for word in group.words if f"{word[:col]}_{word[col + 1 :]}" == pattern]
    return None


def _left_together(lexicon: Lexicon, played: list[Group], clue: Clue, best: str) -> list[str]:
    """From the group that the guess did leave, or else from the one where the best guess gains most."""
    apart = {group.marks: _told_apart(_likely(lexicon, group), best) for group in played[:_LOOKED_AT]}
    if len(apart.get(clue.marks, ())) > 1:
        return apart[clue.marks][:_EXAMPLES]
    words = max(apart.values(), key=lambda words: _weight(lexicon, words[1:]))
    return words[:_EXAMPLES] if len(words) > 1 else []


def _told_apart(words: list[str], guess: str) -> list[str]:
    """The likeliest word of each group that the guess makes."""
    firsts: dict[str, str] = {}
    for word in words:
        firsts.setdefault(score(guess, word), word)
    return list(firsts.values())


def _likely(lexicon: Lexicon, group: Group) -> list[str]:
    least = lexicon.weights[group.words[0]] / _UNLIKELY
    return [word for word in group.words[:_LOOKED_AT] if lexicon.weights[word] >= least]


def _weight(lexicon: Lexicon, words: Iterable[str]) -> int:
    return sum(map(lexicon.weights.__getitem__, words))


def _varies(flags: Iterable[bool]) -> bool:
    return len(set(flags)) > 1
