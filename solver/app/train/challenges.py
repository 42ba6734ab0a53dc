"""The player's games on friends' words, and how two games of one word compare."""

from hashlib import sha256

from solver.app.storage.saves import Format
from solver.app.train.challenge_link import Challenge
from solver.app.train.practice import Practice, read_practice, write_practice
from solver.errors import InputError
from solver.language import ENGLISH
from solver.wordle.rules import CLASSIC, LENGTHS, Rules, parse_word, quoted, rules_for

MOST_KEPT = 20
Attempts = dict[str, Practice]
"""One for each link, the one played last at the end."""

ATTEMPTS = Format[Attempts](
    "challenges",
    {},
    lambda data: {key: read_practice(game) for key, game in data.items()},
    lambda attempts: {key: write_practice(game) for key, game in attempts.items()},
)


def _key(challenge: Challenge) -> str:
    """The sender's name is no part of it."""
    rules, answer, guesses, *_ = challenge
    facts = f"{rules.turns} {rules.hard} {rules.language.code} {answer} {' '.join(guesses)}"
    return sha256(facts.encode()).hexdigest()[:12]


def attempt_at(attempts: Attempts, challenge: Challenge) -> Practice:
    fresh = Practice(challenge.answer, turns=challenge.rules.turns, language=challenge.rules.language)
    game = attempts.get(_key(challenge), fresh)
    return game if game.answer == fresh.answer else fresh  # a file may hold any game under any key


def with_attempt(attempts: Attempts, challenge: Challenge, game: Practice) -> Attempts:
    others = [(key, each) for key, each in attempts.items() if key != _key(challenge)]
    return dict([*others, (_key(challenge), game)][-MOST_KEPT:])


def with_imported(attempts: Attempts, coming: Attempts) -> Attempts:
    """Of two games on one link ours stays, unless it is unfinished and the other has gone further."""
    both = {key: game for key, game in coming.items() if key not in attempts}
    for key, ours in attempts.items():
        theirs = coming.get(key, ours)
        is_behind = not ours.over and (theirs.over or len(theirs.guesses) > len(ours.guesses))
        both[key] = theirs if is_behind else ours
    return dict(list(both.items())[-MOST_KEPT:])


def chosen_word(text: str, rules: Rules = CLASSIC) -> Challenge:
    """In the language of these rules, and at their length unless that is English."""
    language = rules.language
    length = len(language.fold(text).strip())
    if not length:
        raise InputError("Type the word that your friend should find.")
    word = parse_word(text, length if language == ENGLISH else rules.length, language)
    if length not in LENGTHS:
        raise InputError(
            f"Choose a word of {LENGTHS[0]} to {LENGTHS[-1]} letters. {quoted(text)} has {length}."
        )
    return Challenge(rules_for(length, language=language), word)


def sender(challenge: Challenge) -> str:
    return challenge.name or "Your friend"


def invitation(challenge: Challenge) -> str:
    name, count = sender(challenge), len(challenge.guesses)
    mode = " It’s hard mode." if challenge.rules.hard else ""
    if (language := challenge.rules.language) != ENGLISH:
        mode = f" It’s {'in' if language.built_in else 'from the list'} {language.name}.{mode}"
    if challenge.answer in challenge.guesses:
        return f"{name} found this word in {count}. Can you {'beat' if count > 1 else 'match'} that?{mode}"
    return f"{name} {'didn’t find this word' if count else 'chose a word for you'}. Can you find it?{mode}"


def standing(challenge: Challenge, guesses: tuple[str, ...]) -> tuple[str, bool]:
    """How the player's finished game compares with the sender's, and whether that is good news."""
    name = sender(challenge)
    ours, theirs = (len(each) if challenge.answer in each else None for each in (guesses, challenge.guesses))
    if not guesses:
        return (
            f"{name} found your word in {theirs}."
            if theirs
            else f"Your word beat {challenge.name or 'your friend'}."
        ), False
    if not challenge.guesses:
        return (f"You found it in {ours}." if ours else "Out of guesses."), bool(ours)
    if ours == theirs:
        return (f"A draw: you both took {ours}." if ours else "The word beat you both."), False
    if ours and theirs:
        return (
            f"You win, {ours} to {theirs}." if ours < theirs else f"{name} wins, {theirs} to {ours}."
        ), ours < theirs
    return (f"You win: you found it in {ours}." if ours else f"{name} wins, with {theirs}."), bool(ours)
