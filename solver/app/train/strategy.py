"""The figures and examples of the Wordle guide, all worked out from the word file."""

from collections import Counter
from collections.abc import Generator, Sequence
from typing import NamedTuple

from solver.app.advice.names import named, spelt
from solver.app.wording import listing, percent
from solver.messages import _
from solver.wordle.adviser import Adviser
from solver.wordle.game import Game
from solver.wordle.reading import candidates
from solver.wordle.rules import Clue, Rules, clues_for, score
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.words.word_set import WordSet
from solver.work import Drafts, quietly

_EXAMPLES = {
    "en": "crane speed forge, crane moist forge, crane sight might, adieu",
    "es": "gente fuego, terco pampa letra, terco cuero suero, audio",
    "pt": "ceder nobre, torca punir obter, torca tirar virar, ideia",
    "fr": "verre joues, tares livre vente, tares roule coule, avoue",
    "it": "piede legno, sorte diamo gomma, sorte zecca mecca, aiuto",
    "nl": "gedoe vogel, toren vorig groep, toren geest feest, actie",
    "de": "tiefe wenig, raten ziele tiefe, raten heben geben, ideal",
}
"""Model-chosen, in the order of `Examples`. A game is its guesses, then a word that gives their colours."""
_ROWS = 5
"""The length of each short list."""
_BATCH = 500


class Examples(NamedTuple):
    repeated: Game
    """Its last guess has two Es, and the answer one."""
    go_for_it: Game
    trap: Game
    vowels: str
    answer: str
    """Of the first game."""

    @property
    def hard_trap(self) -> Game:
        return self.trap._replace(rules=self.trap.rules._replace(hard=True))


def examples_in(word_set: WordSet) -> Examples:
    *games, (vowels,) = map(str.split, _EXAMPLES[word_set.code].split(","))
    repeated, go, trap = (Game.of(clues_for(words, last), Rules(word_set=word_set)) for *words, last in games)
    return Examples(repeated, go, trap, vowels, games[0][-1])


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


class Figures(NamedTuple):
    """What has been worked out so far, from the top of the guide down."""

    odds: LetterOdds | None = None
    openers: str = ""
    second_words: Sequence[SecondWord] = ()
    going_for_it: str = ""
    testing: str = ""
    hard_mode: str = ""
    traps: Sequence[tuple[str, str]] = ()


def figures(adviser: Adviser) -> Drafts[Figures]:
    yield (found := Figures((yield from letter_odds(adviser.lexicon))))
    yield (found := found._replace(openers=(yield from on_openers(adviser))))
    yield (found := found._replace(second_words=(yield from second_words(adviser))))
    return found._replace(
        going_for_it=(yield from on_going_for_it(adviser)),
        testing=(yield from on_testing(adviser)),
        hard_mode=(yield from on_hard_mode(adviser)),
        traps=(yield from traps(adviser.lexicon)),
    )


def example_link(game: Game) -> str:
    """Opens the game in the helper, on a board that is never stored."""
    clues = ",".join(f"{guess}:{marks}" for guess, marks in game.clues)
    words = "" if (code := game.rules.word_set.code) == "en" else f"&words={code}"
    return f"#/wordle?example={clues}{'&hard=1' * game.rules.hard}{words}"


def letter_odds(lexicon: Lexicon) -> Generator[None, None, LetterOdds]:
    anywhere, repeated = Counter[str](), 0
    columns = [Counter[str]() for _col in range(lexicon.length)]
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
        return [(capitals(letter), weight / total) for letter, weight in weights.most_common(most)]

    return LetterOdds(
        shares(anywhere, 2 * _ROWS), [shares(each, _ROWS) for each in columns], repeated / total
    )


def on_openers(adviser: Adviser) -> Generator[None, None, str]:
    game, vowels = _new_game(adviser), _examples(adviser).vowels
    best = yield from quietly(adviser.advise(game))
    slower = yield from quietly(adviser.rate_opener(vowels, game.rules))
    return _(
        "{words} are as good as any: a game takes about {guesses:.1f} guesses if you play on well. "
        "Hunting for vowels is slower, as they rule out few words: {vowels} takes {slower:.1f}."
    ).format(
        words=_names(adviser, [each.word for each in best]),
        guesses=best[0].expected_guesses,
        vowels=spelt(adviser.lexicon, vowels),
        slower=slower.expected_guesses,
    )


def second_words(adviser: Adviser) -> Generator[None, None, list[SecondWord]]:
    """The best reply to each of the best opener's likeliest colourings."""
    opener = (yield from quietly(adviser.advise(_new_game(adviser))))[0].word
    weights = Counter[str]()
    for count, (word, weight) in enumerate(adviser.lexicon.weights.items()):
        if count % _BATCH == 0:
            yield
        weights[score(opener, word)] += weight
    replies = []
    for marks, weight in weights.most_common(_ROWS):
        game = _new_game(adviser).then(Clue(opener, marks))
        advice = yield from quietly(adviser.advise(game, most=1))
        replies.append(SecondWord(game, weight / weights.total(), named(adviser.lexicon, advice[0].word)))
    return replies


def on_going_for_it(adviser: Adviser) -> Generator[None, None, str]:
    best = (yield from quietly(adviser.advise(_examples(adviser).go_for_it)))[0]
    words = _well_known(adviser, _examples(adviser).go_for_it)
    return _(
        "{words} are left. Play {best}: it may win now, and if not, its colours point to the word that will. "
        "A test could do no better than win next turn."
    ).format(words=_names(adviser, words), best=spelt(adviser.lexicon, best.word))


def on_testing(adviser: Adviser) -> Generator[None, None, str]:
    best = (yield from quietly(adviser.advise(_examples(adviser).trap)))[0]
    words = _well_known(adviser, _examples(adviser).trap)
    tested = listing(capitals(word[0]) for word in words if word[0] in best.word)
    text = _(
        "{words} are left, with some rarer words, and trying them one by one is slow. "
        "{best} cannot be the answer, but it tests {letters} at once."
    ).format(words=_names(adviser, words), best=spelt(adviser.lexicon, best.word), letters=tested)
    return f"{text} {_odds(best.win_chance or 0)}"


def on_hard_mode(adviser: Adviser) -> Generator[None, None, str]:
    best = (yield from quietly(adviser.advise(_examples(adviser).hard_trap)))[0]
    return _odds(best.win_chance or 0)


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
    return [(capitals(pattern), capitals(" ".join(families[pattern]))) for pattern in largest]


def _odds(win_chance: float) -> str:
    text = _("You can’t lose.") if win_chance == 1 else _("You win {chance} of the time.")
    return text.format(chance=percent(win_chance))


def _well_known(adviser: Adviser, game: Game) -> list[str]:
    return [word for word in candidates(adviser.index, game) if word in adviser.lexicon.everyday]


def _names(adviser: Adviser, words: list[str]) -> str:
    return listing(spelt(adviser.lexicon, word) for word in words)


def _examples(adviser: Adviser) -> Examples:
    return examples_in(adviser.lexicon.word_set)


def _new_game(adviser: Adviser) -> Game:
    return Game(rules=Rules(word_set=adviser.lexicon.word_set))
