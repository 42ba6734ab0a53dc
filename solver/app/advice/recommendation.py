"""Says what a suggestion is for and how the game looks after it, as a friend would."""

from solver.app.advice.names import named
from solver.app.advice.sentences import tested_letters
from solver.app.wording import listing
from solver.messages import _, ngettext
from solver.wordle.analysis import Analysis
from solver.wordle.rules import score
from solver.wordle.search.passes import Suggestion
from solver.words.lexicon import Lexicon

_NAMED = 4
"""The most words that one sentence names."""
_FEW = 30
"""Among more words than this, none is worth naming."""
_NEARLY_SURE, _LIKELY = 0.995, 0.93


def purpose(lexicon: Lexicon, analysis: Analysis, guess: str) -> str:
    """On one board. The plan is that of the best guess, and is used once it is known."""
    words, game = analysis.reading.words, analysis.game
    if words == [guess]:
        return _("It is the only word left.")
    if game.fresh or lexicon.counted(words) > _FEW:
        if game.turns_left == 1:
            return _("It is your last guess, and no word is likelier.")
        if game.fresh:
            return ""
        if guess in words:
            return _("It could be the answer.")
        if not (letters := tested_letters(guess, analysis.reading)):
            return _("Not the answer. It tests where the letters go.")
        return _("Not the answer. It tests {letters}.").format(letters=listing(letters))
    if guess not in words:
        apart: dict[str, str] = {}
        for word in words:  # the likeliest that really get different colours
            apart.setdefault(score(guess, word), named(lexicon, word))
        return _("Not the answer, but it tells {words} apart.").format(
            words=listing([*apart.values()][:_NAMED])
        )
    is_best = guess == analysis.advice[0].word
    if game.turns_left == 1 and is_best:
        return _("It is your last guess, and no word is likelier.")
    following = list(dict.fromkeys(step.next for step in analysis.plan if step.next)) if is_best else []
    if len(following) == 1:
        return _("If it is wrong, play {word}.").format(word=named(lexicon, following[0]))
    if 0 < len(following) < _NAMED:
        names = (named(lexicon, each) for each in following)
        return _("If it is wrong, its colours point to {words}.").format(words=listing(names, "or"))
    return _("If it is wrong, its colours narrow it down.") if following else _("It could be the answer.")


def outlook(analysis: Analysis, suggestion: Suggestion) -> str:
    chance, game = suggestion.win_chance, analysis.game
    if chance == 0:
        return _("There are too few turns left to win.")
    if game.fresh or (chance is not None and _NEARLY_SURE <= chance < 1):
        total = game.rules.turns - game.turns_left + suggestion.expected_guesses
        if chance is not None and chance < _LIKELY:
            return _odds(chance)
        if not game.letters.empty:  # the turns that gave the letters are not known
            return _("You should win.")
        low = int(total + 0.2)
        if total - low < 0.2:
            return _("Usually solved in {count}.").format(count=low)
        return _("Usually solved in {least} or {most}.").format(least=low, most=low + 1)
    if chance is None:
        return ""
    if chance == 1:
        is_last_word = [each.words for each in analysis.readings] == [[suggestion.word]]
        return "" if is_last_word else _("You can't lose.")
    return _("You should win.") if chance >= _LIKELY else _odds(chance)


def _odds(chance: float) -> str:
    """By the simplest fraction that is near, such as 3 times in 4."""
    if chance < 0.095:
        part, whole = 1, round(1 / chance)
    else:
        part, whole = min(
            ((round(chance * whole), whole) for whole in (2, 3, 4, 5, 6, 8, 10)),
            key=lambda pair: abs(pair[0] / pair[1] - chance) + pair[1] / 200 + (pair[0] in (0, pair[1])),
        )
    if whole == 2:
        return _("You win about half the time.")
    text = ngettext(
        "You win about {part} time in {whole:,}.", "You win about {part} times in {whole:,}.", part
    )
    return text.format(part=part, whole=whole)


def oddness(lexicon: Lexicon, analysis: Analysis, guess: str, everyday: bool) -> str | None:
    """Why a word that few people know is advised. `everyday` is the player's choice of words."""
    if lexicon.is_familiar(guess):
        return None
    if any(guess in reading.words for reading in analysis.readings):
        return _("An unusual word, but it fits.")
    if everyday:
        return _("An unusual word, but no everyday one is as safe.")
    return _("An unusual word, as your settings allow.")
