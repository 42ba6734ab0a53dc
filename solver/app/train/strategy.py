"""The figures and examples of the Wordle guide, all worked out from the word file."""

from collections import Counter
from collections.abc import Generator
from typing import NamedTuple

from solver.app.advice.names import named
from solver.app.wording import listing, percent
from solver.lexicon import Lexicon
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Rules, clues_for, score
from solver.work import quietly

REPEATED = Game.of(clues_for(("crane", "speed"), "forge"))
GO_FOR_IT = Game.of(clues_for(("crane", "moist"), "forge"))
TRAP = Game.of(clues_for(("crane", "sight"), "might"))
HARD_TRAP = TRAP._replace(rules=Rules(hard=True))

VOWEL_OPENER = "adieu"
_ROWS = 5
"""The length of each short list."""
_BATCH = 500


class SecondWord(NamedTuple):
    game: Game
    chance: float
    word: str


class LetterOdds(NamedTuple):
    """Shares of the answers' weight, likeliest first."""

    anywhere: list[tuple[str, float]]
    by_position: list[list[tuple[str, float]]]
    repeated: float
    """That some letter is there twice or more."""


def example_link(game: Game) -> str:
    """Opens the game in the helper, on a board that is never stored."""
    clues = ",".join(f"{guess}:{marks}" for guess, marks in game.clues)
    return f"#/wordle?example={clues}{'&hard=1' if game.rules.hard else ''}"


def letter_odds(lexicon: Lexicon) -> Generator[None, None, LetterOdds]:
    anywhere, repeated = Counter[str](), 0
    columns = [Counter[str]() for _ in range(lexicon.length)]
    for count, (word, weight) in enumerate(lexicon.weights.items()):
        if count % _BATCH == 0:
            yield
        letters = dict.fromkeys(word)
        for letter in letters:
            anywhere[letter] += weight
        for column, letter in zip(columns, word, strict=True):
            column[letter] += weight
        if len(letters) < len(word):
            repeated += weight
    total = sum(lexicon.weights.values())

    def shares(weights: Counter[str], most: int) -> list[tuple[str, float]]:
        return [(letter.upper(), weight / total) for letter, weight in weights.most_common(most)]

    return LetterOdds(
        shares(anywhere, 2 * _ROWS), [shares(each, _ROWS) for each in columns], repeated / total
    )


def on_openers(adviser: Adviser) -> Generator[None, None, str]:
    best = yield from quietly(adviser.advise(Game()))
    vowels = yield from quietly(adviser.rate_opener(VOWEL_OPENER, Rules()))
    return (
        f"{listing(each.word.upper() for each in best)} are as good as any: a game takes about "
        f"{best[0].expected_guesses:.1f} guesses if you play on well. Hunting for vowels is slower, as "
        f"they rule out few words: {VOWEL_OPENER.upper()} takes {vowels.expected_guesses:.1f}."
    )


def second_words(adviser: Adviser) -> Generator[None, None, list[SecondWord]]:
    """The best reply to each of the best opener's likeliest colourings."""
    opener = (yield from quietly(adviser.advise(Game())))[0].word
    weights = Counter[str]()
    for count, (word, weight) in enumerate(adviser.lexicon.weights.items()):
        if count % _BATCH == 0:
            yield
        weights[score(opener, word)] += weight
    replies = []
    for marks, weight in weights.most_common(_ROWS):
        game = Game.of((Clue(opener, marks),))
        advice = yield from quietly(adviser.advise(game, most=1))
        replies.append(SecondWord(game, weight / weights.total(), named(adviser.lexicon, advice[0].word)))
    return replies


def on_going_for_it(adviser: Adviser) -> Generator[None, None, str]:
    best = (yield from quietly(adviser.advise(GO_FOR_IT)))[0]
    words = _well_known(adviser, GO_FOR_IT)
    return (
        f"{_names(words)} are left. Play {best.word.upper()}: it may win now, and if not, its colours "
        "point to the word that will. A test could do no better than win next turn."
    )


def on_testing(adviser: Adviser) -> Generator[None, None, str]:
    best = (yield from quietly(adviser.advise(TRAP)))[0]
    words = _well_known(adviser, TRAP)
    tested = [word[0] for word in words if word[0] in best.word]
    return (
        f"{_names(words)} are left, with some rarer words, and trying them one by one is slow. "
        f"{best.word.upper()} cannot be the answer, but it tests {_names(tested)} at once. "
        f"{_odds(best.win_chance or 0)}"
    )


def on_hard_mode(adviser: Adviser) -> Generator[None, None, str]:
    best = (yield from quietly(adviser.advise(HARD_TRAP)))[0]
    return (
        "Hard mode makes you keep your greens, so here you must try the words one by one. "
        f"{_odds(best.win_chance or 0)}"
    )


def traps(lexicon: Lexicon) -> Generator[None, None, list[tuple[str, str]]]:
    """The largest families of likely everyday words one letter apart: the pattern, and those letters."""
    likely = max(lexicon.weights.values()) // 2
    families: dict[str, list[str]] = {}
    for count, word in enumerate(sorted(lexicon.everyday)):
        if count % _BATCH == 0:
            yield
        if lexicon.weights[word] >= likely:
            for col, letter in enumerate(word):
                families.setdefault(f"{word[:col]}_{word[col + 1 :]}", []).append(letter)
    largest = sorted(families, key=lambda pattern: -len(families[pattern]))[:_ROWS]
    return [(pattern.upper(), " ".join(families[pattern]).upper()) for pattern in largest]


def _odds(win_chance: float) -> str:
    return "You can’t lose." if win_chance == 1 else f"You win {percent(win_chance)} of the time."


def _well_known(adviser: Adviser, game: Game) -> list[str]:
    return [word for word in candidates(adviser.index, game) if word in adviser.lexicon.everyday]


def _names(words: list[str]) -> str:
    return listing(word.upper() for word in words)
