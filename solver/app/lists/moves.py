"""Makes Wordle games of lists, and changes them. A change that the storage refuses is not made."""

from collections import Counter
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from solver.app.lists import changes
from solver.app.lists.reader import MOST_BYTES, TOO_LARGE, ListReader, alphabet_of, check_size
from solver.app.lists.shelf import (
    MOST_GAMES,
    OwnList,
    SavedList,
    WordleGame,
    free_slots,
    kept_lists,
    list_of_answers,
    own_list,
    own_lists,
    words_in,
)
from solver.app.page import Page
from solver.app.storage.slots import Format, Passing, Place, Until
from solver.app.widgets.loader import Draft, ListLoader
from solver.errors import InputError
from solver.messages import _
from solver.wordle.rules import LENGTHS
from solver.words.language import ENGLISH
from solver.words.word_set import WORD_SETS

LONGEST_NAME = 40


class Naming(NamedTuple):
    code: str = ""
    name: str = ""


def _reader(page: Page, draft: Draft) -> ListReader:
    own = own_list(page, draft.target)
    return ListReader(own.length if own else None)


LOADER = ListLoader("list-draft", _reader, MOST_BYTES, TOO_LARGE, check=check_size)
"""Its target is the code of the list whose allowed guesses are being asked for."""
NAMING = Format("list-naming", Naming, Naming(), Place.TAB)
WAS_REFUSED = Passing(False, Until.NEXT_MOVE)
"""An Undo beside that message would seem to be about it."""


def id_of(control: str, own: OwnList) -> str:
    return f"{control}-{own.game.code}"


def guessed_for(page: Page) -> OwnList | None:
    return own_list(page, LOADER.draft(page).target)


def _stepped(before: Page, after: Page, told: str) -> Page:
    no_room = _(
        "This browser’s storage is full or blocked, so nothing was changed. Remove a list, and try again."
    )
    after = changes.undoably(before, after, told).tell(told, is_news=True)
    return after.or_nothing(lambda page: page.put(WAS_REFUSED, True).tell(no_room))


def _changed(page: Page, own: OwnList, told: str, **fields: Any) -> Page:
    after = changes.put_list(page, own.identity, own.saved._replace(game=own.game._replace(**fields)))
    return _stepped(page, after, told)


def _kept(page: Page, code: str) -> Page:
    page = LOADER.update(LOADER.closed(page), target="").focus(f"play-{code}")
    return page.then(lambda browser: browser.ask_to_persist())


def _game_of(page: Page, answers: list[str]) -> WordleGame:
    """The same answers make the same code, so a list that is loaded again gets its games back."""
    text = " ".join(sorted(answers))
    code, language = f"list-{sha256(text.encode()).hexdigest()[:12]}", alphabet_of(text)
    if same := own_list(page, code):
        raise InputError(_("You have these words already, as “{list}”.").format(list=same.saved.name))
    if not (free := free_slots(page)):
        text = _("You have {most} lists, which is the most. Remove one first.")
        raise InputError(text.format(most=MOST_GAMES))
    is_latin = language.alphabet == ENGLISH.alphabet
    return WordleGame(code, language.alphabet, language.keyboard, min(free), len(answers[0]), is_latin)


def answers_kept(page: Page, answers: list[str], name: str) -> Page:
    game = _game_of(page, answers)
    after, _identity = changes.added(page, list_of_answers(name := _checked_name(page, name), answers, game))
    return _kept(_stepped(page, after, _("Kept “{list}”.").format(list=name)), game.code)


@lru_cache(maxsize=8)
def lengths_in(saved: SavedList) -> Counter[int]:
    """How many of its words a Wordle game of each length would have."""
    return Counter(len(word) for word in set(words_in(saved.text)) if len(word) in LENGTHS and word.isalpha())


def made_a_game(page: Page, identity: str, length: int) -> Page:
    saved = kept_lists(page)[identity]
    assert saved
    words = set(words_in(saved.text))
    answers = [word for word in words if len(word) == length and word.isalpha()]
    game = _game_of(page, answers)
    told = _("“{list}” is now a Wordle game too, with {count:,} of its {total:,} words.")
    told = told.format(list=saved.name, count=len(answers), total=len(words))
    after = changes.put_list(page, identity, saved._replace(game=game))
    return _stepped(page, after, told).focus(f"play-{game.code}")


def guesses_kept(page: Page, guesses: list[str], _name: str, own: OwnList) -> Page:
    """The guesses replace any that the list had, and may bring more letters."""
    more = " ".join(sorted(set(guesses).difference(own.answers)))
    language = alphabet_of(more + own.game.alphabet)
    told = _("Kept the allowed guesses of “{list}”.").format(list=own.saved.name)
    fields = {"alphabet": language.alphabet, "keyboard": language.keyboard}
    return _kept(_changed(page, own, told, guesses=more, takes_english=False, **fields), own.game.code)


def guesses_asked(page: Page, own: OwnList) -> Page:
    return LOADER.update(page, target=own.game.code).focus(LOADER.text_id)


def guesses_dropped(page: Page, own: OwnList) -> Page:
    return LOADER.update(LOADER.closed(page), target="").focus(id_of("guesses", own))


def played(page: Page, own: OwnList) -> Page:
    return page.with_word_set(own.word_set).go("wordle")


def english_switched(page: Page, own: OwnList, is_on: bool) -> Page:
    told = (
        _("The advice may now use English words too.") if is_on else _("The advice may use only your words.")
    )
    return _changed(page, own, told, takes_english=is_on)


def _checked_name(page: Page, name: str, but: str = "") -> str:
    if not (name := " ".join(name.split())):
        raise InputError(_("Give the list a name."))
    if len(name) > LONGEST_NAME:
        raise InputError(_("A name can have up to {most} characters.").format(most=LONGEST_NAME))
    languages = {text.casefold() for each in WORD_SETS.values() for text in (each.name, each.shown_name)}
    if name.casefold() in languages or changes.free_name(page, name, but) != name:
        raise InputError(_("There is a list called “{list}” already. Choose another name.").format(list=name))
    return name


def unused_name(page: Page, file_name: str) -> str:
    stem = " ".join((file_name.rpartition(".")[0] or file_name).replace("_", " ").split())
    return changes.free_name(page, stem[: LONGEST_NAME - 3].strip() or _("My list"))


def naming_toggled(page: Page, own: OwnList) -> Page:
    if page[NAMING].code == own.game.code:
        return page.put(NAMING, Naming())
    return page.put(NAMING, Naming(own.game.code, own.saved.name)).focus("new-name", select=True)


def named(page: Page, own: OwnList) -> Page:
    try:
        name = _checked_name(page, page[NAMING].name, own.identity)
    except InputError as error:
        return page.focus("new-name").tell(str(error))
    after = changes.put_list(page, own.identity, own.saved._replace(name=name))
    return _stepped(page, after, _("Renamed the list.")).put(NAMING, Naming()).focus(id_of("rename", own))


def removed(page: Page, own: OwnList) -> Page:
    is_chosen = page.word_set.code == own.game.code
    told = _("Removed “{list}”. You are playing in English again.") if is_chosen else _("Removed “{list}”.")
    after = _stepped(page, changes.put_list(page, own.identity, None), told.format(list=own.saved.name))
    return (after.put(NAMING, Naming()) if page[NAMING].code == own.game.code else after).focus("undo-list")


def undone(before: Page, after: Page) -> Page:
    were, are = own_lists(before), own_lists(after)
    if own := next((each for each in are if each not in were), None):
        return after.focus(id_of("play", own)).tell(_("“{list}” is as it was.").format(list=own.saved.name))
    told = _("Took the list out again.") if len(are) < len(were) else _("The list is as it was before.")
    return after.focus(LOADER.read_id).tell(told)
