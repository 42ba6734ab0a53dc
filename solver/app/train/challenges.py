"""The player's games on friends' words, and how two games of one word compare."""

from hashlib import sha256

from solver.app.storage.slots import Format, Place
from solver.app.train.challenge_link import Challenge
from solver.app.train.practice_game import Practice, unplayed
from solver.errors import InputError
from solver.messages import _
from solver.wordle.rules import CLASSIC, LENGTHS, Rules, parse_word, quoted
from solver.words.language import capitals

MOST_KEPT = 20
Attempts = dict[str, Practice]
"""One for each link, the one played last at the end."""

ATTEMPTS = Format[Attempts]("challenges", Attempts, {}, Place.BOARDS)


def _key(challenge: Challenge) -> str:
    """The sender's name is no part of it."""
    rules, answer, guesses, *_rest = challenge
    facts = f"{rules.turns} {rules.hard} {rules.word_set.code} {answer} {' '.join(guesses)}{rules.first}"
    return sha256(facts.encode()).hexdigest()[:12]


def attempt_at(attempts: Attempts, challenge: Challenge) -> Practice:
    fresh = unplayed(challenge.answer, challenge.rules)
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
    """In the language of these rules, and for an own list at its length."""
    language = rules.language
    length = len(language.fold(text).strip())
    if not length:
        raise InputError(_("Type the word that your friend should find."))
    word = parse_word(text, rules.length if rules.word_set.is_own else length, language)
    if length not in LENGTHS:
        fault = _("Choose a word of {least} to {most} letters. {word} has {length}.")
        raise InputError(fault.format(least=LENGTHS[0], most=LENGTHS[-1], word=quoted(text), length=length))
    return Challenge(rules._replace(length=length).told(word), word)


def sender(challenge: Challenge) -> str:
    return challenge.name or _("Your friend")


def invitation(challenge: Challenge) -> str:
    count, language = len(challenge.guesses), challenge.rules.word_set
    if challenge.answer not in challenge.guesses:
        missed = _("{name} didn’t find this word. Can you find it?")
        sentences = [missed if count else _("{name} chose a word for you. Can you find it?")]
    elif count > 1:
        sentences = [_("{name} found this word in {count}. Can you beat that?")]
    else:
        sentences = [_("{name} found this word in {count}. Can you match that?")]
    if language != CLASSIC.word_set:
        sentences.append(_("It’s from the list {language}.") if language.is_own else _("It’s in {language}."))
    if challenge.rules.first:
        sentences.append(_("It starts with {letter}."))
    if challenge.rules.hard:
        sentences.append(_("It’s hard mode."))
    text, letter = " ".join(sentences), capitals(challenge.answer[0])
    return text.format(name=sender(challenge), count=count, language=language.shown_name, letter=letter)


def standing(challenge: Challenge, guesses: tuple[str, ...]) -> tuple[str, bool]:
    """How the player's finished game compares with the sender's, and whether that is good news."""
    ours, theirs = (len(each) if challenge.answer in each else 0 for each in (guesses, challenge.guesses))
    is_ahead = bool(ours) and (not theirs or ours < theirs)
    if not guesses:
        beaten = _("Your word beat {name}.") if challenge.name else _("Your word beat your friend.")
        text = _("{name} found your word in {theirs}.") if theirs else beaten
    elif not challenge.guesses:
        text = _("You found it in {ours}.") if ours else _("Out of guesses.")
    elif ours == theirs:
        text = _("A draw: you both took {ours}.") if ours else _("The word beat you both.")
    elif ours and theirs:
        text = _("You win, {ours} to {theirs}.") if is_ahead else _("{name} wins, {theirs} to {ours}.")
    else:
        text = _("You win: you found it in {ours}.") if ours else _("{name} wins, with {theirs}.")
    return text.format(name=sender(challenge), ours=ours, theirs=theirs), is_ahead
