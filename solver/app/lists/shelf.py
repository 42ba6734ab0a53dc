"""Keeps, changes and removes the player's own lists. A change that the storage refuses changes nothing."""

from hashlib import sha256
from typing import Any, NamedTuple

from solver.app.lists.reader import alphabet_of
from solver.app.lists.stored import LISTS, MOST_LISTS, OwnList, own_list
from solver.app.storage.saves import Format, Saves, expect
from solver.app.wording import counted
from solver.errors import InputError
from solver.language import ENGLISH, LANGUAGES, Language

LONGEST_NAME = 40
NO_ROOM = (
    "This browser’s storage is full or blocked, so nothing was changed. "
    "Remove another word list, here or in Hangman, and try again."
)


class Words(NamedTuple):
    """Each is a text, with spaces between the words."""

    code: str = ""
    answers: str = ""
    allowed: str = ""


def _read(data: Any) -> Words:
    words = Words(*(expect(data[field], str) for field in Words._fields))
    if not words.answers.strip():
        raise ValueError("no answers")
    return words


WORDS = [Format(f"list-{slot}", Words(), _read, Words._asdict) for slot in range(MOST_LISTS)]


def openers_name(slot: int) -> str:
    return f"list-openers-{slot}"


class Whole(NamedTuple):
    """A list with its words."""

    own: OwnList
    words: Words


def fetch(device: Saves, language: Language) -> Whole:
    """Raises InputError if the list is gone, or its words are."""
    if not (own := own_list(device, language.code)):
        raise InputError(
            f"The word list “{language.name}” is not on this device. Load its words to go on with its games."
        )
    words = device.load(WORDS[own.slot])
    text = f"{words.answers} {words.allowed}".strip()
    is_sound = set(map(len, text.split())) == {own.length} and set(text) <= set(f"{own.language.alphabet} ")
    if words.code != language.code or not is_sound:
        raise InputError(
            f"The words of “{own.language.name}” are damaged. Remove the list and load it again."
        )
    return Whole(own, words)


def new_list(device: Saves, name: str, answers: list[str]) -> Whole:
    """The same answers make the same code, so a list that is loaded again gets its games back."""
    text = " ".join(sorted(answers))
    code = f"list-{sha256(text.encode()).hexdigest()[:12]}"
    if same := own_list(device, code):
        raise InputError(f"You have these words already, as “{same.language.name}”.")
    language = alphabet_of(text)._replace(code=code)
    own = OwnList(0, language, len(answers[0]), len(answers), 0, language.alphabet == ENGLISH.alphabet)
    return renamed(device, Whole(own, Words(code, text)), name)


def renamed(device: Saves, whole: Whole, name: str) -> Whole:
    name, language = " ".join(name.split()), whole.own.language
    if not name:
        raise InputError("Give the list a name.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name can have up to {LONGEST_NAME} characters.")
    others = [*LANGUAGES.values(), *(own.language for own in device.load(LISTS))]
    if any(other.name.casefold() == name.casefold() and other.code != language.code for other in others):
        raise InputError(f"There is a list called “{name}” already. Choose another name.")
    return whole._replace(own=whole.own._replace(language=language._replace(name=name, native_name=name)))


def allowing(whole: Whole, guesses: list[str]) -> Whole:
    """With these guesses in place of any others. They may bring more letters."""
    more = sorted(set(guesses).difference(whole.words.answers.split()))
    words, before = whole.words._replace(allowed=" ".join(more)), whole.own.language
    letters = alphabet_of(words.answers + words.allowed + before.alphabet)
    language = before._replace(alphabet=letters.alphabet, keyboard=letters.keyboard)
    return Whole(whole.own._replace(language=language, allowed=len(more), takes_english=False), words)


def keep(device: Saves, whole: Whole) -> None:
    """In place of the list with its code, if there is one. Raises InputError if there is no room."""
    lists, code = device.load(LISTS), whole.own.language.code
    others = [own for own in lists if own.language.code != code]
    free = sorted(set(range(MOST_LISTS)).difference(own.slot for own in others))
    if not free:
        raise InputError(f"You have {MOST_LISTS} lists, which is the most. Remove one first.")
    wanted = (own_list(device, code) or whole.own).slot
    own = whole.own._replace(slot=wanted if wanted in free else free[0])
    form = WORDS[own.slot]
    before = device.forget(form.name)
    has_words = device.save(form, whole.words)
    if not (has_words and device.save(LISTS, tuple(sorted([*others, own], key=lambda each: each.slot)))):
        device.forget(form.name)
        if before:
            device.put_back(form.name, before)
        if has_words:
            device.save(LISTS, lists)
        raise InputError(NO_ROOM)


def remove(device: Saves, code: str) -> None:
    if own := own_list(device, code):
        device.forget(WORDS[own.slot].name)
        device.forget(openers_name(own.slot))
        device.update(LISTS, lambda lists: tuple(each for each in lists if each != own))


def described(own: OwnList) -> str:
    size = f"{counted(own.answers, 'possible answer')} of {own.length} letters"
    return f"{size}, and {own.allowed:,} more to guess" if own.allowed else size


def unused_name(device: Saves, file_name: str) -> str:
    stem = " ".join((file_name.rpartition(".")[0] or file_name).replace("_", " ").split())
    stem = stem[: LONGEST_NAME - 3].strip() or "My list"
    languages = [*LANGUAGES.values(), *(own.language for own in device.load(LISTS))]
    taken = {language.name.casefold() for language in languages}
    names = (stem, *(f"{stem} {number}" for number in range(2, len(taken) + 3)))
    return next(name for name in names if name.casefold() not in taken)
