"""What shows that one guess was better than another. Only what does favour it is ever shown."""

from typing import NamedTuple

from solver.app.advice.names import named
from solver.app.wording import percent
from solver.messages import _, ngettext
from solver.wordle.comparison import likely_groups
from solver.wordle.groups import Group
from solver.wordle.review import Turn
from solver.wordle.rules import GREEN
from solver.wordle.skill import Rating
from solver.words.language import capitals
from solver.words.lexicon import Lexicon


class Split(NamedTuple):
    """The groups that one guess makes of the likely words."""

    name: str
    groups: list[Group]

    @property
    def worst(self) -> int:
        return max(len(group.words) for group in self.groups)

    @property
    def caption(self) -> str:
        groups, worst = len(self.groups), self.worst
        parts = (
            _("can win at once") if any(set(group.marks) == {GREEN} for group in self.groups) else "",
            ngettext("{count:,} group", "{count:,} groups", groups).format(count=groups),
            ngettext("at most {count:,} likely word", "at most {count:,} likely words", worst).format(
                count=worst
            ),
        )
        return ", ".join(filter(None, parts))


def likely_splits(lexicon: Lexicon, turn: Turn) -> list[Split]:
    """The played guess's and the better one's, if the turn has been compared."""
    if not (turn.comparison and turn.better):
        return []
    return [
        Split(capitals(turn.clue.guess), likely_groups(lexicon, turn.before, turn.comparison.played)),
        Split(named(lexicon, turn.better.word), likely_groups(lexicon, turn.before, turn.comparison.best)),
    ]


def is_finer(best: Split, played: Split) -> bool:
    """Whether it is no worse by either figure of the caption, and better by one."""
    ours, theirs = (len(best.groups), -best.worst), (len(played.groups), -played.worst)
    return ours != theirs and ours[0] >= theirs[0] and ours[1] >= theirs[1]


def proof(lexicon: Lexicon, turn: Turn) -> str | None:
    """The plainest figure on which the best guess is ahead, if there is one."""
    played, best = likely_splits(lexicon, turn)
    names, chance = {"guess": played.name, "best": best.name}, _chance_to_win_now(best)
    if best.worst == 1 < played.worst:
        return _("After {best} you would have known the word.").format(**names)
    if best.worst < played.worst:
        text = _("At worst, {guess} leaves {more} likely words and {best} {fewer}.")
        return text.format(more=played.worst, fewer=best.worst, **names)
    if chance >= _chance_to_win_now(played) + 0.05:
        return could_win(best.name, chance)
    if is_finer(best, played):
        text = _("{best} sorts the likely words into {more} groups, and {guess} into only {fewer}.")
        return text.format(more=len(best.groups), fewer=len(played.groups), **names)
    return None


def could_win(name: str, chance: float) -> str:
    return _("{best} had a chance of {chance} to win at once.").format(best=name, chance=percent(chance))


def _chance_to_win_now(split: Split) -> float:
    return sum(group.chance for group in split.groups if set(group.marks) == {GREEN})


def gain(rating: Rating) -> str | None:
    """What the best guess is worth in the end."""
    played, best = rating.played, rating.best
    if not (played and best):
        return None
    if played.win_chance is not None and best.win_chance and best.win_chance - played.win_chance >= 0.02:
        text = _("With it you win {more} of such games, against {fewer}.")
        return text.format(more=percent(best.win_chance), fewer=percent(played.win_chance))
    saved = played.expected_guesses - best.expected_guesses
    return _("That saves {amount}.").format(amount=saving(saved)) if saved >= 0.005 else None


def saving(guesses: float) -> str:
    """A fraction of a guess, as how often a whole one is saved."""
    if guesses <= 2 / 3:
        return _("a guess in about one game in {games}").format(games=round(1 / guesses))
    whole = round(guesses)
    return ngettext("about a whole guess", "about {count} guesses", whole).format(count=whole)
