"""How the helper names words, boards and games."""

from collections.abc import Collection, Iterable

from solver.app.wording import listing, masked
from solver.messages import _, interface, ngettext
from solver.wordle.rules import CLASSIC, Rules, game_of
from solver.words.language import capitals
from solver.words.lexicon import Lexicon
from solver.words.named_games import NAMED_GAMES
from solver.words.word_set import ENGLISH_WORDS

GAMES = {game.boards: game.title for game in reversed(NAMED_GAMES.values()) if game.word_set == "en"}
"""What a game is called for its number of boards, where it has no name of its own."""
_LONGEST_NAME = 12


def title_of(rules: Rules) -> str:
    return game.title if (game := game_of(rules)) else GAMES[rules.boards]


def beside_title(rules: Rules) -> list[str]:
    """What the title leaves unsaid of a game's words."""
    game, name = game_of(rules), rules.word_set.name
    if rules.word_set.is_own and len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 1]}…"
    is_foreign = rules.word_set == ENGLISH_WORDS and interface() != "en"
    is_odd = rules.length != CLASSIC.length and not rules.word_set.is_own
    parts = (
        rules.word_set.shown_name if is_foreign else not game and rules.word_set != ENGLISH_WORDS and name,
        (game.lengths[1:] if game and not is_foreign else is_odd) and letters_named(rules.length),
        not game and rules.first and _("first letter given"),
        not game and rules.sequence and _("sequence"),
    )
    return [part for part in parts if part]


def letters_named(length: int) -> str:
    return ngettext("{count} letter", "{count} letters", length).format(count=length)


def count_of(lexicon: Lexicon, words: Collection[str]) -> int:
    """Newer words are outside the count, unless only they fit."""
    return lexicon.counted(words) or len(words)


def spelt(lexicon: Lexicon, word: str) -> str:
    """In capitals, with its accents."""
    return capitals(lexicon.spelling(word))


def named(lexicon: Lexicon, word: str) -> str:
    """For a word that the helper brings up, which is masked if it is offensive."""
    return capitals(masked(word)) if word in lexicon.offensive else spelt(lexicon, word)


def some_named(lexicon: Lexicon, words: list[str], most: int) -> str:
    names = [named(lexicon, word) for word in words[:most]]
    if (more := len(words) - most) > 0:
        names.append(ngettext("{count:,} more", "{count:,} more", more).format(count=more))
    return listing(names)


def likeliest_named(lexicon: Lexicon, words: list[str], most: int) -> str:
    """Names only the words that `count_of` counts."""
    return some_named(lexicon, [word for word in words if word not in lexicon.newer] or words, most)


def numbered(numbers: Iterable[int], last: str = "and") -> str:
    """Such as "1 and 4", or of many boards "1–6, 9 and 11"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] + 1 == number:
            runs[-1].append(number)
        else:
            runs.append([number])
    names = ([f"{run[0]}–{run[-1]}"] if len(run) > 4 else list(map(str, run)) for run in runs)
    return listing((name for each in names for name in each), last) if runs else ""
